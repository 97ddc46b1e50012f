"""Every agent that a team has had, and what it was called. A slug stands for one agent for good."""

from agents_app.models import Agent, AgentName, Revision
from agents_app.spec import ANY_STAFF, TeamSpec


def record_names(revision: Revision, spec: TeamSpec) -> None:
    """Call it for each new revision, with its team locked."""
    rows = AgentName.objects.filter(team=revision.team_id)
    labels = {agent.slug: agent.label for agent in spec.agents}
    if revision.number is None:
        known = set(rows.exclude(since=None).values_list("slug", flat=True))
        new, since = labels.keys() - known, None
    else:
        live = dict(rows.filter(until=None).exclude(since=None).values_list("slug", "name"))
        ended = [slug for slug, name in live.items() if labels.get(slug) != name]
        rows.filter(slug__in=ended, until=None).update(until=revision.created_at)
        new, since = {slug for slug in labels if live.get(slug) != labels[slug]}, revision.created_at
    rows.filter(slug__in=new, since=None).delete()
    AgentName.objects.bulk_create(
        AgentName(team_id=revision.team_id, slug=slug, name=labels[slug], since=since) for slug in new
    )


def slugs_ever_used(team_id: int) -> set[str]:
    """A new agent takes none of these, or it would inherit another's chats, figures and corrections."""
    return {ANY_STAFF} | {
        slug
        for model in (Agent, AgentName)
        for slug in model.objects.filter(team=team_id).values_list("slug", flat=True)
    }


def last_name_of(team_slug: str, slug: str) -> str | None:
    return AgentName.objects.filter(team__slug=team_slug, slug=slug).values_list("name", flat=True).last()
