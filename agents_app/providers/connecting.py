"""Saves a Provider and a LanguageModel from a preset, for `handoff start --model` and the admin."""

import os
import re
from collections.abc import Collection
from itertools import chain, count

from django.db import transaction
from django.utils.translation import gettext as _

from agents_app.matching.wording import caseless
from agents_app.models import LanguageModel, Provider, Team
from agents_app.providers.client import parse_address
from agents_app.providers.presets import PRESETS
from agents_app.providers.types import ProviderError
from agents_app.teams.shared_rows import teams_using
from agents_app.text import unique_slug

MAX_NAME_LENGTH = 200
MAX_ADDRESS_LENGTH = 500


@transaction.atomic
def connect_model(
    *,
    preset: str,
    name: str,
    api_key: str = "",
    api_key_env: str = "",
    base_url: str = "",
    for_teams: Collection[Team] = (),
) -> LanguageModel:
    """Create or reuse a provider and one of its models. Another key gets another provider.

    It makes no request. Raises ValueError, with a message for whoever typed the values.
    """
    if preset not in PRESETS:
        message = _("There is no provider called “%(preset)s”. Choose one of: %(choices)s.")
        raise ValueError(message % {"preset": preset, "choices": ", ".join(PRESETS)})
    name = name.strip()
    if not name or len(name) > MAX_NAME_LENGTH or not name.isprintable():
        raise ValueError(_("Give the model's name, on one line of at most %d characters.") % MAX_NAME_LENGTH)
    api_key, variable = api_key.strip(), api_key_env.strip()
    _check_key(api_key, variable)
    address = _address(preset, base_url)
    key = api_key or os.environ.get(variable, "")
    saved = list(Provider.objects.filter(preset=preset, base_url=address))
    provider = _with_key(saved, key, for_teams) if key else _with_any_key(saved, for_teams)
    provider = provider or _new_provider(preset, address)
    if key and not provider.key:
        provider.api_key, provider.api_key_env = api_key, variable
    if PRESETS[preset].needs_key and not provider.key:
        raise ValueError(_no_key(provider, variable))
    provider.save()
    return provider.language_models.filter(name=name).first() or LanguageModel.objects.create(
        slug=unique_slug(name, set(LanguageModel.objects.values_list("slug", flat=True))),
        provider=provider,
        name=name,
        context_window=PRESETS[preset].context_window,
    )


def free_provider_name(name: str) -> str:
    """The name, numbered if a provider is shown under it already."""
    taken = {caseless(str(provider)) for provider in Provider.objects.all()}
    numbered = (f"{name[: MAX_NAME_LENGTH - 10]} {number}" for number in count(2))
    return next(free for free in chain([name[:MAX_NAME_LENGTH]], numbered) if caseless(free) not in taken)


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


def _with_key(saved: list[Provider], key: str, teams: Collection[Team]) -> Provider | None:
    """The provider that has this key, or else one that has none and that no other team uses."""
    same = (provider for provider in saved if provider.key == key)
    waiting = (
        provider for provider in saved if not provider.key and set(teams_using(provider)) <= set(teams)
    )
    return next(chain(same, waiting), None)


def _with_any_key(saved: list[Provider], teams: Collection[Team]) -> Provider | None:
    """For when no key is given: the provider that these teams use, or else the only one."""
    usable = [provider for provider in saved if not provider.lacks_key] or saved
    theirs = [provider for provider in usable if not set(teams).isdisjoint(teams_using(provider))]
    candidates = theirs or [provider for provider in usable if not provider.key] or usable
    if len({provider.key for provider in candidates}) > 1:
        raise ValueError(_("Several keys are saved for this address. Enter the one to use."))
    return next(iter(candidates), None)


def _new_provider(preset: str, address: str) -> Provider:
    url, label = parse_address(address), str(PRESETS[preset].label)
    place = url.netloc.decode() + url.path.removesuffix("/v1").rstrip("/")
    name = (
        place
        if preset == "custom"
        else label
        if address == PRESETS[preset].base_url
        else f"{label} at {place}"
    )
    slug = unique_slug(
        url.host if preset == "custom" else preset, Provider.objects.values_list("slug", flat=True)
    )
    return Provider(
        slug=slug, name=free_provider_name(name), preset=preset, kind=PRESETS[preset].kind, base_url=address
    )


def _check_key(api_key: str, variable: str) -> None:
    if not (api_key.isascii() and api_key.isprintable()):
        raise ValueError(_("The API key holds a line break or an unusual character. Copy it again."))
    if variable and not re.fullmatch(r"\w{1,92}_API_KEY", variable, re.ASCII):
        raise ValueError(_("The name of the key's variable must end in _API_KEY."))


def _no_key(provider: Provider, variable: str) -> str:
    if variable:
        return _("{} needs an API key, but {} is not set.").format(provider, variable)
    return _("%s needs an API key.") % provider
