"""Stored codes and slugs, in the words that staff read."""

from collections.abc import Collection

from django.utils.translation import gettext_lazy as _

from agents_app.models import Agent
from conversations.services.teams import name_without_agent

TRIGGERS = {
    "keyword": _("A keyword"),
    "classifier": _("The router, from examples"),
    "router_model": _("The router's model"),
    "agent": _("An agent"),
    "back": _("The visitor, going back"),
    "return": _("An agent, returning"),
    "staff": _("Staff"),
    "api": _("A button or the API"),
    "restart": _("A restart"),
}
PURPOSES = {"router": _("Routing"), "summary": _("Summaries")}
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
    """Agents' present names, read in one query. An agent that has been deleted goes by its slug."""

    def __init__(self, team_ids: Collection[int] | None = None) -> None:
        agents = Agent.objects.all() if team_ids is None else Agent.objects.filter(team__in=team_ids)
        self._agents = {(agent.team_id, agent.slug): agent for agent in agents.only("team", "slug", "name")}

    def of(self, team_id: int, slug: str) -> str:
        return str(self._agents.get((team_id, slug)) or name_without_agent(slug))

    def by_slug(self, team_id: int | None = None) -> dict[str, str]:
        return {slug: str(agent) for (team, slug), agent in self._agents.items() if team_id in (None, team)}
