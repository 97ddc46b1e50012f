"""Checks of the models that a team may call, fallbacks included."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from agents_app.providers.pricing import has_price
from agents_app.teams.checks.draft import Draft, Finding, change_url


def missing_keys(draft: Draft) -> Iterator[Finding]:
    for provider in dict.fromkeys(model.provider for model in draft.models.values()):
        if provider.lacks_key:
            text = _("%s has no API key.") % provider
            if provider.api_key_env:
                text += " " + _("Enter one, or set %s where Handoff runs.") % provider.api_key_env
            yield Finding("no_key", text, change_url(provider), "error")


def missing_prices(draft: Draft) -> Iterator[Finding]:
    spec = draft.spec
    if spec.daily_limit is None and spec.conversation_budget is None:
        return
    is_chosen = spec.daily_budget is not None or spec.conversation_budget is not None
    for model in draft.models.values():
        is_half = (model.input_price is None) != (model.output_price is None)
        if not has_price(model.config()):
            lack = (
                _("%s has only one of its two prices.") if is_half else _("The prices of %s are not known.")
            )
            effect = _("Its calls do not count towards this team's budget. Enter both, or 0 if it is free.")
            yield Finding(
                "no_price", f"{lack % model} {effect}", change_url(model), "warning" if is_chosen else "info"
            )
        elif is_half:
            text = _("%s has only one of its two prices, so the budget counts list prices instead.") % model
            yield Finding("no_price", text, change_url(model))
