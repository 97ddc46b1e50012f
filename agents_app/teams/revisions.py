"""Revisions: frozen copies of a team's rows, which are all that a turn reads."""

import hashlib
import json
import logging
import threading
from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from agents_app.models import Revision, Team
from agents_app.spec import TeamSpec
from agents_app.teams.rows import read_rows, write_rows
from agents_app.text import unique_slug
from agents_app.validation import TeamFileError

logger = logging.getLogger(__name__)

Author = Any  # a user, or None
CACHED_SPECS = 128
# Each team's latest revision, unless it has edits that should be live by now. This is plain SQL because
# every message runs it, and the ORM takes far longer to build it than the database takes to answer.
LATEST_UNLESS_EDITED = """
    SELECT revision.id, team_id, number, digest FROM agents_app_team team
    JOIN agents_app_revision revision ON team_id = team.id
        AND number = (SELECT MAX(number) FROM agents_app_revision WHERE team_id = team.id)
    WHERE team.id IN ({}) AND (team.review OR NOT team.changed)
"""

_specs: dict[str, TeamSpec] = {}
_specs_lock = threading.Lock()


def history(team_id: int) -> QuerySet[Revision]:
    """The revisions that have been live, newest first."""
    return Revision.objects.filter(team=team_id, number__isnull=False).defer("document").order_by("-number")


def live_revision(team_id: int) -> Revision:
    """The revision for a turn that starts now. One query, unless there are edits to freeze."""
    return live_revisions([team_id])[team_id]


def live_revisions(team_ids: Collection[int]) -> dict[int, Revision]:
    """By team. One query, and more only for a team with edits to freeze."""
    latest = _latest_unless_edited(team_ids)
    return {team_id: latest.get(team_id) or _freeze_edits(team_id, author=None) for team_id in team_ids}


@transaction.atomic
def draft_revision(team_id: int) -> Revision:
    """The rows as they are now, published or not. While they are invalid, the live revision."""
    live = live_revision(team_id)
    team = lock_team(team_id)
    try:
        spec = read_rows(team_id)
    except TeamFileError:
        return live
    if spec == spec_of(live):
        return live
    draft = _revision_of(team, spec)
    if equal := team.revisions.filter(digest=draft.digest).defer("document").first():
        return equal
    draft.save()
    return draft


def spec_of(revision: Revision) -> TeamSpec:
    spec = _specs.get(revision.digest)
    if spec is None:
        spec = TeamSpec.from_stored(json.loads(_canonical(revision.document)))
        with _specs_lock:
            spec = _specs.setdefault(revision.digest, spec)
            if len(_specs) > CACHED_SPECS:
                del _specs[next(iter(_specs))]
    return spec


def digest_of(spec: TeamSpec) -> str:
    return hashlib.sha256(_canonical(spec.model_dump(mode="json")).encode()).hexdigest()


@transaction.atomic
def record_edit(team: Team, author: Author, note: str = "") -> Revision:
    """Freeze an edit now, under its author's name, unless the team asks for review."""
    Team.objects.filter(pk=team.pk).update(changed=True)  # bulk writes send no signal
    return _freeze_edits(team.pk, author, note)


@transaction.atomic
def publish(team: Team, author: Author, note: str = "") -> Revision:
    """Make the rows live, review or not. Raises TeamFileError if they are invalid."""
    team = lock_team(team.pk)
    return _append(team, read_rows(team.pk), author, note)


@transaction.atomic
def replace_team(team: Team, spec: TeamSpec, author: Author, note: str) -> Revision:
    """Overwrite the whole team and make it live. What was live stays in the history."""
    team = lock_team(team.pk)
    if team.agents.exists():
        live_revision(team.pk)  # edits that no turn has frozen yet would otherwise be lost
    write_rows(team, spec)
    return publish(team, author, note)


@transaction.atomic
def restore(revision: Revision, author: Author) -> Revision:
    """Bring a revision back as the newest, without any model or tool that was deleted since."""
    team = lock_team(revision.team_id)
    # The review setting guards edits, so restoring an older version must not switch it off.
    spec = spec_of(revision).model_copy(update={"review": team.review})
    return replace_team(team, spec, author, _("Restored version %s") % revision.number)


def has_unpublished_edits(team: Team) -> bool:
    """Whether the rows differ from what is live: they wait for review, or are invalid."""
    live = spec_of(live_revision(team.pk))
    try:
        return read_rows(team.pk).model_copy(update={"review": live.review}) != live
    except TeamFileError:
        return True


def lock_team(team_id: int) -> Team:
    # no_key: conversations that point at the team can still be created meanwhile.
    return Team.objects.select_for_update(no_key=True).get(pk=team_id)


def _latest_unless_edited(team_ids: Collection[int]) -> dict[int, Revision]:
    sql = LATEST_UNLESS_EDITED.format(", ".join(["%s"] * len(team_ids)) or "NULL")
    return {revision.team_id: revision for revision in Revision.objects.raw(sql, list(team_ids))}


@transaction.atomic
def _freeze_edits(team_id: int, author: Author, note: str = "") -> Revision:
    team = lock_team(team_id)
    if live := _latest_unless_edited([team_id]).get(team_id):
        return live
    try:
        spec = read_rows(team_id)
    except TeamFileError as error:
        logger.warning("Edits to team %s cannot go live: %s", team.slug, error)
        # With no valid revision to keep, the team has no agents until its rows are fixed.
        latest = history(team_id).first()
        spec = spec_of(latest) if latest else TeamSpec(slug=unique_slug(team.slug, ()), agents=())
    return _append(team, spec, author, note)


def _append(team: Team, spec: TeamSpec, author: Author, note: str) -> Revision:
    Team.objects.filter(pk=team.pk).update(changed=False)
    latest = history(team.pk).first()
    # Specs are compared, not digests: an older release's document lacks the keys that were added since.
    if latest and spec_of(latest) == spec:
        return latest
    revision = _revision_of(team, spec)
    revision.number = (latest.number or 0) + 1 if latest else 1
    revision.author = author
    revision.note = note[:200]
    revision.save()
    return revision


def _revision_of(team: Team, spec: TeamSpec) -> Revision:
    return Revision(team=team, document=spec.model_dump(mode="json"), digest=digest_of(spec))


def _canonical(document: dict[str, Any]) -> str:
    # PostgreSQL reorders an object's keys and SQLite does not.
    return json.dumps(document, sort_keys=True)
