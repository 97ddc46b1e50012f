"""The filters above the home page and the list of conversations, and links that set them."""

import re
from collections.abc import Iterator
from datetime import date
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.http import QueryDict
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.http import urlencode
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from agents_app.access.roles import TeamIds
from agents_app.spec import SLUG_PATTERN
from conversations.models import Conversation
from conversations.reports.scope import OCCURRENCES, PERIODS, RATINGS, USUAL_DAYS, WAIT_BANDS, Scope
from conversations.reports.wording import PURPOSES, TRIGGERS, Names

CHANNELS = [choice for choice in Conversation.Channel.choices if choice[0] != Conversation.Channel.TEST]


def list_url(scope: Scope, **filters: Any) -> str:
    given = {
        name: value for name, value in {"team": scope.team_id, "days": scope.days, **filters}.items() if value
    }
    return f"{reverse('admin:conversations_conversation_changelist')}?{urlencode(given)}"


def _choice(label: Any, anything: Any, choices: Any, **options: Any) -> forms.TypedChoiceField:
    return forms.TypedChoiceField(label=label, choices=[("", anything), *choices], required=False, **options)


def _labels(options: dict[str, Any]) -> list[tuple[str, Any]]:
    return [(name, option.label) for name, option in options.items()]


def _carried(label: Any) -> forms.CharField:
    return forms.CharField(label=label, required=False, max_length=64, widget=forms.HiddenInput)


class ScopeForm(forms.Form):
    team = _choice(_("Team"), _("All teams"), [], coerce=int)
    days = forms.TypedChoiceField(label=_("Period"), choices=PERIODS, coerce=int)

    def __init__(self, data: QueryDict | dict[str, Any], allowed: TeamIds) -> None:
        super().__init__(data)
        self.everything = Scope(allowed=allowed)
        self.teams = {
            team.pk: team for team in self.everything.teams().only("slug", "name", "public", "chat_ratings")
        }
        self.offer("team", {pk: str(team) for pk, team in self.teams.items()})

    @classmethod
    def for_report(cls, query: QueryDict, allowed: TeamIds) -> "ScopeForm":
        days = next((days for days in PERIODS if str(days) == query.get("days")), USUAL_DAYS)
        return cls({"team": query.get("team"), "days": days}, allowed)

    def offer(self, name: str, choices: dict[Any, str]) -> None:
        field: Any = self.fields[name]
        field.choices = [*field.choices, *choices.items()]

    def scope(self) -> Scope:
        self.is_valid()
        days, team_id = (self.cleaned_data.get(name) or None for name in ("days", "team"))
        return Scope(days, team_id, allowed=self.everything.allowed)


class SearchForm(ScopeForm):
    q = forms.CharField(
        label=_("Search"),
        required=False,
        max_length=200,
        widget=forms.SearchInput({"placeholder": _('Words, "a phrase", a visitor or an id'), "dir": "auto"}),
    )
    days = _choice(_("Active"), _("At any time"), PERIODS.items(), coerce=int)
    agent = _choice(_("Agent"), _("Any agent"), [])
    happened = _choice(_("What happened"), _("Anything"), _labels(OCCURRENCES))
    status = _choice(_("Status"), _("Any status"), Conversation.Status.choices)
    channel = _choice(_("Channel"), _("Any channel"), CHANNELS)
    rating = _choice(_("Rating"), _("Rated or not"), _labels(RATINGS))

    # These come from the home page's charts.
    counted_for = _carried(_("Counts for"))
    source = _carried(_("Handed over by"))
    target = _carried(_("Handed over to"))
    trigger = _carried(_("Handoff decided by"))
    spender = _carried(_("Model calls by"))
    purpose = _carried(_("Model calls for"))
    model = _carried(_("Model"))
    wait = _choice(_("Wait for the first word"), "", _labels(WAIT_BANDS), widget=forms.HiddenInput)
    day = forms.DateField(
        label=_("Started on"),
        required=False,
        widget=forms.HiddenInput,
        validators=[MinValueValidator(date(2000, 1, 1)), MaxValueValidator(date(9000, 1, 1))],
    )
    page = forms.IntegerField(
        label=_("Page"), required=False, min_value=1, max_value=10**6, widget=forms.HiddenInput
    )

    field_order = ["q"]

    def __init__(self, data: QueryDict, allowed: TeamIds) -> None:
        team = data.get("team__id__exact")  # as Django's lists spell it
        super().__init__({"team": team, **data.dict()}, allowed)
        self.names = Names(allowed)
        if not (self.data.get("rating") or self._has_ratings()):
            del self.fields["rating"]
        team_id = next((pk for pk in self.teams if str(pk) == self.data["team"]), None)
        self.agents = self.names.by_slug() | self.names.by_slug(team_id)
        offered = self.names.by_slug(team_id)
        if re.fullmatch(SLUG_PATTERN, chosen := self.data.get("agent", "")):  # perhaps another team's
            offered.setdefault(chosen, self.agents.get(chosen) or chosen)
        self.offer("agent", dict(sorted(offered.items(), key=lambda agent: agent[1].casefold())))

    def chips(self) -> Iterator[dict[str, Any]]:
        """The filters that have no control of their own, each with the link that lifts it."""
        given = {name: value for name, value in self.cleaned_data.items() if name != "page"}
        for field in self.hidden_fields():
            if value := given.get(field.name):
                text = gettext("%(filter)s: %(value)s") % {
                    "filter": field.label,
                    "value": self._said(field.name),
                }
                yield {
                    "name": field.name,
                    "value": str(value),
                    "text": text,
                    "without": list_url(Scope(), **given | {field.name: None}),
                }

    def _has_ratings(self) -> bool:
        rated = self.everything.conversations().filter(RATINGS["any"].condition)
        return any(team.chat_ratings for team in self.teams.values()) or rated.exists()

    def _said(self, name: str) -> Any:
        value = self.cleaned_data[name]
        if name == "day":
            return date_format(value)
        if name == "wait":
            return WAIT_BANDS[value].label
        words: dict[str, Any] = {"trigger": TRIGGERS, "purpose": PURPOSES, "model": {}}
        return words.get(name, self.agents).get(value, value)
