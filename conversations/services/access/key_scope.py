"""The teams and conversations that an API key may list or change. A list takes a fixed number of queries."""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from agents_app.models import Revision, Team
from agents_app.teamfile.importing import carry_out, plan_import
from agents_app.teamfile.preview import effects_on_other_teams
from agents_app.teams.revisions import live_revisions, spec_of
from conversations.models import ApiKey, Conversation
from conversations.services.errors import Refusal
from conversations.services.representations import conversation_as_json
from conversations.services.teams import team_for

FILTERS = {
    "team": "team__slug",
    "user_id": "user_id",
    "owner": "owner",
    "status": "status",
    "channel": "channel",
    "created_after": "created_at__gt",
    "created_before": "created_at__lt",
    "updated_after": "updated_at__gt",
}


def teams_of(key: ApiKey) -> QuerySet[Team]:
    return (Team.objects if key.all_teams else key.teams).order_by("slug")


def find_conversations(key: ApiKey, wanted: Mapping[str, Any]) -> QuerySet[Conversation]:
    found = Conversation.objects.exclude(channel=Conversation.Channel.TEST).defer("stored_state")
    if not key.all_teams:
        found = found.filter(team__in=key.teams.all())
    lookups = {lookup: wanted[name] for name, lookup in FILTERS.items() if name in wanted}
    return found.filter(**lookups).order_by("-created_at", "-id")


def conversations_as_json(conversations: Sequence[Conversation]) -> list[dict[str, Any]]:
    live = live_revisions({conversation.team_id for conversation in conversations})
    return [conversation_as_json(each, spec_of(live[each.team_id])) for each in conversations]


def teams_as_json(teams: Sequence[Team]) -> list[dict[str, Any]]:
    live = live_revisions([team.pk for team in teams])
    return [_team_as_json(live[team.pk]) for team in teams]


def _team_as_json(revision: Revision) -> dict[str, Any]:
    team = spec_of(revision)
    return {
        "slug": team.slug,
        "name": team.label,
        "description": team.description,
        "public": team.public,
        "revision": revision.number,
    }


def check_may_configure(key: ApiKey, slug: str) -> None:
    if not key.can_configure:
        raise Refusal(403, "forbidden", _("This key may not change teams."))
    if not key.all_teams:
        team_for(key, slug)  # so it can make no new team either


@transaction.atomic
def write_team(key: ApiKey, slug: str, document: dict[str, Any]) -> tuple[Team, bool, list[str]]:
    """The team, whether it is new, and what changed for other teams. A bad file raises TeamFileError."""
    check_may_configure(key, slug)
    if document.get("slug") != slug:
        raise Refusal(400, "bad_team_file", _("slug: This must be the slug in the address, %a.") % slug[:80])
    created = not Team.objects.filter(slug=slug).exists()
    plan = plan_import(document, may_edit_shared=key.can_edit_shared, may_read_environment=False)
    effects = effects_on_other_teams(plan, name_them=key.all_teams)
    return carry_out(plan, note=_("Written with the API key “%s”") % key), created, effects
