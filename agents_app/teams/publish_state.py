"""Which version of a team is live, and which edits wait to be published."""

import hashlib
from typing import NamedTuple

from agents_app.models import Revision, Team
from agents_app.teams import revisions
from agents_app.teams.changes import Change, changes_between
from agents_app.teams.rows import read_rows
from agents_app.validation import TeamFileError


class PublishState(NamedTuple):
    live: Revision
    seen: str  # differs after any edit or new version, so a page that sends it back can be found stale
    changes: list[Change]
    waiting: bool = False
    invalid: bool = False


def publish_state_of(team: Team) -> PublishState:
    live = revisions.live_revision(team.pk)
    try:
        draft = read_rows(team.pk)
    except TeamFileError as error:
        seen = f"{live.number}-{hashlib.sha256(str(error).encode()).hexdigest()}"
        return PublishState(live, seen, [], invalid=True)
    published = revisions.spec_of(live).model_copy(update={"review": draft.review})
    seen = f"{live.number}-{revisions.digest_of(draft)}"
    return PublishState(live, seen, changes_between(published, draft), waiting=published != draft)
