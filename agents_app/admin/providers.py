"""Providers, and the language models that they serve."""

from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminPasswordWidget, UnfoldAdminSelectWidget, UnfoldBooleanWidget

from agents_app.admin.base import COLLAPSED, AutoSlugForm, text_column, types_of
from agents_app.admin.fields import SecretField
from agents_app.admin.secret_fields import SecretFieldAdmin
from agents_app.admin.shared_rows import SharedRowAdmin
from agents_app.matching.wording import caseless
from agents_app.models import LanguageModel, Provider
from agents_app.providers.presets import PRESETS
from agents_app.safe_forms.site import site
from agents_app.teamfile.references import fallback_chain, installed_fallbacks
from agents_app.teamfile.spec import ModelSpec, ProviderSpec


class ProviderForm(AutoSlugForm):
    preset = forms.ChoiceField(
        label=_("Service"),
        required=False,
        choices=[("", _("Tell from the address")), *((key, preset.label) for key, preset in PRESETS.items())],
        widget=UnfoldAdminSelectWidget,
    )
    new_secret = SecretField(
        label=_("API key"),
        widget=UnfoldAdminPasswordWidget({"autocomplete": "new-password"}),
        help_text=_("Stored encrypted and never shown again. Changing the address clears it."),
    )
    forget_secret = forms.BooleanField(
        label=_("Remove the saved key"), required=False, widget=UnfoldBooleanWidget
    )

    field_types = types_of(ProviderSpec)

    class Meta:
        labels = {"slug": _("Short name")}
        help_texts = {
            "slug": _("Used in team files. It is made from the name, and never changes."),
            "base_url": _("Such as https://api.example.com/v1."),
            "needs_key": _("Its teams' checks then say so while it has none."),
            "kind": _("Most services speak OpenAI-compatible chat."),
            "first_token_timeout": _("Raise it for a slow model, such as one on your own computer."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.key:
            self.fields["new_secret"].widget.attrs["placeholder"] = _("A key is set. Leave empty to keep it.")

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        others = Provider.objects.exclude(pk=self.instance.pk)
        if "name" in self.changed_data and caseless(name) in {caseless(str(other)) for other in others}:
            raise ValidationError(_("Another provider has this name. Choose one that tells them apart."))
        return name

    def clean_new_secret(self) -> str:
        key: str = self.cleaned_data["new_secret"]
        if not (key.isascii() and key.isprintable()):
            raise ValidationError(_("The key holds an unusual character. Copy it again."))
        return key


@admin.register(Provider, site=site)
class ProviderAdmin(SharedRowAdmin, SecretFieldAdmin):
    form = ProviderForm
    secret = "api_key"
    secret_cleared = _(
        "The address changed, so the saved key was cleared. Enter the key for the new address."
    )
    list_display = ["title", "base_url", "kind", "key_state"]
    list_before_template = "admin/handoff/model_list_intro.html"
    show_add_link = False
    fieldsets = [
        (None, {"fields": ["name", "base_url", "new_secret", "forget_secret", ("preset", "kind")]}),
        (_("Advanced"), {"classes": COLLAPSED, "fields": ["first_token_timeout", "needs_key", "slug"]}),
    ]

    title = text_column(_("Provider"), ordering="name")

    @admin.display(description=_("API key"))
    def key_state(self, provider: Provider) -> Any:
        if provider.api_key:
            return _("Saved")
        if provider.key:
            return _("From the server's %(variable)s") % {"variable": provider.api_key_env}
        return _("None")

    def consequences_of_deleting(self, obj: Provider) -> list[Any]:
        return [_("Its saved key is deleted. No model uses it.")]


class LanguageModelForm(AutoSlugForm):
    field_types = types_of(ModelSpec)
    empty_labels = {
        "provider": _("Choose a provider"),
        "fallback": _("None: reply with saved answers and pages"),
    }

    class Meta:
        labels = {
            "slug": _("Short name"),
            "fallback": _("If it fails, use"),
            "input_price": _("Text it reads"),
            "cached_input_price": _("Text it has read before (cached)"),
            "output_price": _("Text it writes"),
        }
        help_texts = {
            "slug": _("Used in team files. It is made from the name, and never changes."),
            "name": _("Exactly as the provider spells it."),
            "fallback": _("A model at another provider keeps your agents answering through an outage."),
            "context_window": _("How many tokens it can read at once, as its provider states."),
            "supports_tools": _("When off, its agents cannot use tools or hand over by themselves."),
            "supports_images": _("When off, its agents are told only that an image was sent."),
            "guided": _(
                "For a small model that you host, which talks about tools instead of using them. "
                "It then takes one action for each message. Only at an OpenAI-compatible provider."
            ),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.limit_choices(
            "fallback", LanguageModel.objects.select_related("provider").exclude(pk=self.instance.pk)
        )

    def clean_fallback(self) -> LanguageModel | None:
        fallback = self.cleaned_data["fallback"]
        if fallback and self.instance.slug in fallback_chain(fallback.slug, installed_fallbacks()):
            raise ValidationError(_("That model falls back to this one, so they would go in a circle."))
        return fallback

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if any(data.get(name) is not None for name in ("input_price", "cached_input_price", "output_price")):
            for name in ("input_price", "output_price"):
                if name in data and data[name] is None:
                    self.add_error(name, _("Give this price too, or the others cannot be used."))
        return data


@admin.register(LanguageModel, site=site)
class LanguageModelAdmin(SharedRowAdmin):
    form = LanguageModelForm
    list_display = ["model_name", "provider", "falls_back_to", "supports_tools"]
    list_select_related = ["provider", "fallback__provider"]
    list_before_template = "admin/handoff/model_list_intro.html"
    show_add_link = False
    fieldsets = [
        (None, {"fields": [("name", "provider"), "fallback", "supports_images", "guided"]}),
        (
            _("Prices"),
            {
                "classes": COLLAPSED,
                "description": _("US dollars for a million tokens. Leave them empty to use list prices."),
                "fields": [("input_price", "cached_input_price", "output_price")],
            },
        ),
        (_("Advanced"), {"classes": COLLAPSED, "fields": ["context_window", "supports_tools", "slug"]}),
    ]

    model_name = text_column(_("Model"), "name", ordering="name")

    @admin.display(description=_("If it fails"))
    def falls_back_to(self, model: LanguageModel) -> str:
        return str(model.fallback or _("Saved answers"))

    def effects_of_losing(self, obj: LanguageModel) -> list[Any]:
        effects: list[Any] = [
            _("Agents that answer with it will use their team's model, or else saved answers.")
        ]
        if relying := ", ".join(map(str, LanguageModel.objects.filter(fallback=obj))):
            effects.append(_("These models lose their fallback: %s.") % relying)
        return effects
