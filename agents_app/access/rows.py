"""Narrows a queryset to the rows that belong to some teams."""

from typing import TypeVar

from django.db.models import Model, QuerySet

from agents_app.access.roles import TeamIds
from agents_app.models import LanguageModel, Library, Provider, Tool
from agents_app.teams.shared_rows import slugs_used_by

Row = TypeVar("Row", bound=Model)

PATHS_TO_TEAM = {
    "agents_app.Team": "pk",
    "agents_app.Agent": "team",
    "agents_app.Edge": "source__team",
    "agents_app.Guardrail": "team",
    "agents_app.SavedAnswer": "agent__team",
    "conversations.CannedReply": "team",
    "conversations.Conversation": "team",
    "conversations.Correction": "team",
    "conversations.Mail": "conversation__team",
    "conversations.Mailbox": "team",
    "conversations.Question": "turn__conversation__team",
    "conversations.Turn": "conversation__team",
    "conversations.UnansweredQuestion": "turn__conversation__team",
}


def within(teams: TeamIds, rows: QuerySet[Row]) -> QuerySet[Row]:
    """The teams' own rows, the tools and libraries that they use, and every model. Of other kinds, none."""
    if teams is None or rows.model in (Provider, LanguageModel):
        return rows
    if rows.model in (Tool, Library):
        return rows.filter(slug__in=slugs_used_by(teams, rows.model()))  # type: ignore[arg-type]
    path = PATHS_TO_TEAM.get(rows.model._meta.label)
    return rows.filter(**{f"{path}__in": teams}) if path else rows.none()


def team_ids_of(model: type[Model], pk: object) -> list[int | None]:
    """The row's team, which is None for a row that all teams have. Empty if there is no such row."""
    return list(model._default_manager.filter(pk=pk).values_list(PATHS_TO_TEAM[model._meta.label], flat=True))
