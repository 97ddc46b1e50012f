"""Saves a Provider and a LanguageModel from a preset, for `handoff start --model` and the admin."""

import os
import re

from django.db import transaction
from django.utils.translation import gettext as _

from agents_app.models import LanguageModel, Provider
from agents_app.providers.client import parse_address
from agents_app.providers.presets import PRESETS
from agents_app.providers.types import ProviderError
from agents_app.text import unique_slug

MAX_NAME_LENGTH = 200
MAX_ADDRESS_LENGTH = 500


@transaction.atomic
def connect_model(
    *, preset: str, name: str, api_key: str = "", api_key_env: str = "", base_url: str = ""
) -> LanguageModel:
    """Create or reuse a provider and one of its models. A key given here replaces the provider's.

    It makes no request. Raises ValueError, with a message for whoever typed the values.
    """
    if preset not in PRESETS:
        message = _("There is no provider called “%(preset)s”. Choose one of: %(choices)s.")
        raise ValueError(message % {"preset": preset, "choices": ", ".join(PRESETS)})
    name = name.strip()
    if not name or len(name) > MAX_NAME_LENGTH or not name.isprintable():
        raise ValueError(_("Give the model's name, on one line of at most %d characters.") % MAX_NAME_LENGTH)
    provider = _provider_at(preset, _address(preset, base_url))
    _set_key(provider, api_key.strip(), api_key_env.strip())
    provider.save()
    return provider.language_models.filter(name=name).first() or LanguageModel.objects.create(
        slug=unique_slug(name, set(LanguageModel.objects.values_list("slug", flat=True))),
        provider=provider,
        name=name,
        context_window=PRESETS[preset].context_window,
    )


def _address(preset: str, typed: str) -> str:
    address = typed.strip() or PRESETS[preset].base_url
    if not address:
        raise ValueError(_("This provider has no standard address. Give yours."))
    try:
        url = parse_address(address)
    except ProviderError:
        raise ValueError(_("The address must be a URL that starts with http:// or https://.")) from None
    if url.userinfo:
        raise ValueError(_("The address is shown to staff, so it may not hold a password. Use the API key."))
    if url.path == "/":
        url = url.copy_with(path=PRESETS[preset].usual_path)
    if len(str(url)) > MAX_ADDRESS_LENGTH:
        raise ValueError(_("The address is longer than %d characters.") % MAX_ADDRESS_LENGTH)
    return str(url)


def _provider_at(preset: str, address: str) -> Provider:
    if provider := Provider.objects.filter(preset=preset, base_url=address).first():
        return provider
    name = parse_address(address).host if preset == "custom" else str(PRESETS[preset].label)
    slug = unique_slug(
        name if preset == "custom" else preset, set(Provider.objects.values_list("slug", flat=True))
    )
    return Provider(
        slug=slug, name=name[:MAX_NAME_LENGTH], preset=preset, kind=PRESETS[preset].kind, base_url=address
    )


def _set_key(provider: Provider, api_key: str, variable: str) -> None:
    if not (api_key.isascii() and api_key.isprintable()):
        raise ValueError(_("The API key holds a line break or an unusual character. Copy it again."))
    if variable and not re.fullmatch(r"\w{1,92}_API_KEY", variable, re.ASCII):
        raise ValueError(_("The name of the key's variable must end in _API_KEY."))
    if api_key or (variable and os.environ.get(variable)):
        provider.api_key, provider.api_key_env = api_key, variable
    if PRESETS[provider.preset].needs_key and not provider.key:
        if variable:
            raise ValueError(
                _("%(provider)s needs an API key, but %(variable)s is not set.")
                % {"provider": provider, "variable": variable}
            )
        raise ValueError(_("%s needs an API key.") % provider)
