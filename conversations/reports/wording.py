"""Stored codes in the words that staff read, and slugs as the names that their agents had."""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from agents_app.models import AgentName, Revision
from agents_app.teams.revisions import spec_of
from conversations.services.teams import name_without_agent

TRIGGERS = {
    "keyword": _("A keyword or name"),
    "classifier": _("The local router"),
    "router_model": _("The router's model"),
    "agent": _("An agent"),
    "back": _("The visitor, going back"),
    "return": _("An agent, returning"),
    "staff": _("Staff"),
    "api": _("A button or the API"),
    "restart": _("A restart"),
    "guardrail": _("A guardrail"),
}
PURPOSES = {
    "guardrail": _("Guardrails"),
    "router": _("Routing"),
    "summary": _("Summaries"),
    "visitor": _("Simulated visitor"),
    "judge": _("Judge"),
    "draft": _("Drafts for staff"),
}
REDACTIONS = {"email": _("e-mail addresses"), "phone": _("phone numbers"), "card": _("card numbers")}
OUTCOMES = {
    "started": _("Running"),
    "succeeded": _("Succeeded"),
    "failed": _("Failed"),
    "unknown": _("Outcome unknown"),
    "accepted": _("Accepted"),
    "declined": _("Declined"),
    "withdrawn": _("Withdrawn"),
}


class Names:
    """Every name that these teams' agents have had, read in one query."""

    def __init__(self, team_ids: Collection[int] | None = None) -> None:
        rows = AgentName.objects.all() if team_ids is None else AgentName.objects.filter(team__in=team_ids)
        self._names: dict[tuple[int, str], list[AgentName]] = defaultdict(list)
        for row in rows:
            self._names[row.team_id, row.slug].append(row)

    def of(self, team_id: int, slug: str, at: datetime | None = None) -> str:
        """Its name at that moment. With none, its latest, which says so if the agent has been deleted."""
        if not (names := self._names.get((team_id, slug))):
            return name_without_agent(slug)
        if at:
            return next((row for row in names if not row.until or at < row.until), names[-1]).name
        return gettext("%s (deleted)") % names[-1].name if names[-1].until else names[-1].name

    def by_slug(self, team_id: int | None = None, at: datetime | None = None) -> dict[str, str]:
        return {slug: self.of(team, slug, at) for team, slug in self._names if team_id in (None, team)}

    def in_revision(self, revision: Revision) -> dict[str, str]:
        """As a turn on that revision knew them, even if it is a draft."""
        its_own = {agent.slug: agent.label for agent in spec_of(revision).agents}
        return self.by_slug(revision.team_id, revision.created_at) | its_own

    def by_revision(self, ids: Collection[int | None]) -> dict[int | None, dict[str, str]]:
        revisions = Revision.objects.filter(pk__in=[pk for pk in ids if pk]).defer("document")
        return {revision.pk: self.in_revision(revision) for revision in revisions}
