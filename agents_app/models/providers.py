import os
from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _

from agents_app.models.fields import EncryptedTextField
from agents_app.models.secrets import clear_secrets_if_moved
from agents_app.providers.presets import preset_for
from agents_app.providers.types import ModelConfig


class Provider(models.Model):
    class Kind(models.TextChoices):
        OPENAI_COMPATIBLE = "openai_compatible", _("OpenAI-compatible chat")
        OPENAI_RESPONSES = "openai_responses", _("OpenAI Responses")
        ANTHROPIC = "anthropic", _("Anthropic Messages")

    slug = models.SlugField(max_length=64, unique=True)
    name = models.CharField(_("name"), max_length=200, blank=True)
    preset = models.CharField(_("service"), max_length=64, blank=True)
    kind = models.CharField(_("protocol"), max_length=32, choices=Kind, default=Kind.OPENAI_COMPATIBLE)
    base_url = models.CharField(_("address"), max_length=500)
    api_key = EncryptedTextField(_("API key"), blank=True)
    api_key_env = models.CharField(_("key variable"), max_length=100, blank=True, editable=False)
    needs_key = models.BooleanField(_("needs an API key"), default=False)
    first_token_timeout = models.FloatField(_("seconds to wait for a reply to start"), default=60)

    class Meta:
        ordering = ["slug"]

    def __str__(self) -> str:
        return self.name or self.slug

    def save(self, **options: Any) -> None:
        secrets = ["api_key", "api_key_env"]
        clear_secrets_if_moved(self, "base_url", lambda url: url.rstrip("/"), secrets, options)
        super().save(**options)

    @property
    def key(self) -> str:
        return self.api_key or (os.environ.get(self.api_key_env, "") if self.api_key_env else "")

    @property
    def lacks_key(self) -> bool:
        preset = preset_for(self.preset, self.base_url)
        return not self.key and bool(self.needs_key or self.api_key_env or preset.needs_key)


class LanguageModel(models.Model):
    slug = models.SlugField(max_length=64, unique=True)
    provider = models.ForeignKey(Provider, models.PROTECT, related_name="language_models")
    name = models.CharField(_("name at the provider"), max_length=200)
    context_window = models.PositiveIntegerField(_("context window"), default=32_000)
    supports_tools = models.BooleanField(_("can call tools"), default=True)
    supports_images = models.BooleanField(_("can see images"), default=False)
    guided = models.BooleanField(_("guide its choices"), default=False)
    input_price = models.DecimalField(max_digits=12, decimal_places=6, null=True, blank=True)
    cached_input_price = models.DecimalField(max_digits=12, decimal_places=6, null=True, blank=True)
    output_price = models.DecimalField(max_digits=12, decimal_places=6, null=True, blank=True)
    fallback = models.ForeignKey("self", models.SET_NULL, null=True, blank=True, related_name="+")

    class Meta:
        ordering = ["slug"]

    def __str__(self) -> str:
        return f"{self.name} ({self.provider})"

    def config(self) -> ModelConfig:
        return ModelConfig(
            slug=self.slug,
            name=self.name,
            provider=self.provider.slug,
            kind=self.provider.kind,
            base_url=self.provider.base_url,
            api_key=self.provider.key,
            preset=self.provider.preset,
            context_window=self.context_window,
            supports_tools=self.supports_tools,
            supports_images=self.supports_images,
            guided=self.guided and self.supports_tools and self.provider.kind == "openai_compatible",
            first_token_timeout=self.provider.first_token_timeout,
            input_price=self.input_price,
            cached_input_price=self.cached_input_price,
            output_price=self.output_price,
            fallback=self.fallback.slug if self.fallback else None,
        )
