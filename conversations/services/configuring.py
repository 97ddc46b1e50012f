"""Changing a team with an API key."""

from typing import Any

from django.utils.translation import gettext as _

from agents_app.models import Team
from agents_app.teamfile import import_team
from conversations.models import ApiKey
from conversations.services.errors import Refusal
from conversations.services.teams import team_for


def check_may_configure(key: ApiKey, slug: str) -> None:
    if not key.can_configure:
        raise Refusal(403, "forbidden", _("This key may not change teams."))
    if not key.all_teams:
        team_for(key, slug)  # so it can make no new team either


def write_team(key: ApiKey, slug: str, document: dict[str, Any]) -> tuple[Team, bool]:
    """The team, and whether it is new. A bad file raises TeamFileError."""
    check_may_configure(key, slug)
    if document.get("slug") != slug:
        raise Refusal(400, "bad_team_file", _("slug: This must be the slug in the address, %a.") % slug[:80])
    created = not Team.objects.filter(slug=slug).exists()
    team = import_team(
        document,
        may_edit_shared=key.can_edit_shared,
        may_read_environment=False,
        note=_("Written with the API key “%s”") % key,
    )
    return team, created
