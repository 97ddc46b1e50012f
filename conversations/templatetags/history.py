"""How the pages that read history write amounts, times and codes."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from django import template
from django.urls import reverse
from django.utils.formats import number_format
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from agents_app.models import Edge, Library
from conversations.reports import transcript, wording
from conversations.services.direction import with_directions
from conversations.services.teams import name_without_agent
from conversations.state import UsageTotals, load

register = template.Library()

SMALLEST_SHOWN = Decimal("0.0001")
WORDS: dict[str, Mapping[str, Any]] = {
    "trigger": wording.TRIGGERS,
    "purpose": wording.PURPOSES,
    "redaction": wording.REDACTIONS,
    "outcome": wording.OUTCOMES,
    "context": dict(Edge.Context.choices),
}


@register.filter
def dollars(amount: Decimal | None) -> str:
    if amount is None:
        return _("price unknown")
    if 0 < amount < SMALLEST_SHOWN:
        return _("under %s") % dollars(SMALLEST_SHOWN)
    places = 0 if not amount else 2 if amount >= Decimal("0.1") else 4
    return "$" + number_format(round(amount, places), places, force_grouping=True)


@register.filter
def at_least(known: Decimal, unpriced: bool) -> str:
    """A total, to which calls at unknown prices may have added."""
    if not unpriced:
        return dollars(known)
    return _("at least %s") % dollars(known) if known >= SMALLEST_SHOWN else dollars(None)


@register.filter
def usage_totals(usage: dict[str, Any]) -> UsageTotals:
    return load(UsageTotals, usage)


@register.filter
def duration(ms: int | None) -> str:
    if ms is None:
        return "–"
    return _("%d ms") % ms if ms < 1000 else _("%s s") % number_format(round(ms / 1000, 1), 1)


@register.filter
def long_duration(seconds: int | None) -> str:
    if seconds is None:
        return "–"
    minutes, hours = seconds // 60, seconds // 3600
    if hours:
        return _("%(hours)d h %(minutes)d min") % {"hours": hours, "minutes": minutes % 60}
    if minutes:
        return _("%(minutes)d min %(seconds)d s") % {"minutes": minutes, "seconds": seconds % 60}
    return _("%s s") % seconds


@register.filter
def in_words(code: str, kind: str) -> str:
    return str(WORDS[kind].get(code, code))


@register.filter
def named(slug: str, names: Mapping[str, str]) -> str:
    return names.get(slug) or name_without_agent(slug)


@register.filter
def answers_url(slug: str, agent_ids: Mapping[str, int]) -> str:
    """The saved answers on an agent's form, or nothing if the agent has been deleted."""
    if slug not in agent_ids:
        return ""
    return reverse("admin:agents_app_agent_change", args=[agent_ids[slug]], fragment="answers")


@register.filter
def libraries_of(slug: str, libraries: Mapping[str, list[Library]]) -> list[Library]:
    return libraries.get(slug, [])


@register.filter
def is_web_address(url: str) -> bool:
    return url.lower().startswith(("http://", "https://"))


@register.filter
def ranked(scores: Mapping[str, float]) -> list[tuple[str, int]]:
    """Percentages, the highest first."""
    return sorted(((slug, round(100 * score)) for slug, score in scores.items()), key=lambda pair: -pair[1])


register.filter("pairs", transcript.as_pairs)
register.filter("page_of_turn", transcript.page_of_turn)


@register.filter
def mixed_text(text: str) -> SafeString:
    """Someone's words, which may run right to left."""
    return mark_safe(with_directions(format_html("<bdi>{}</bdi>", text)))
