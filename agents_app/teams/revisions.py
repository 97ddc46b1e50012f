"""Freezing a team's rows into revisions, which are all that a turn reads."""

import hashlib
import json
import logging
import threading
from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.db.models import OuterRef, QuerySet, Subquery
from django.utils.translation import gettext as _

from agents_app.models import Revision, Team
from agents_app.spec import TeamSpec
from agents_app.teams.rows import read_rows, write_rows
from agents_app.text import unique_slug
from agents_app.validation import TeamFileError

logger = logging.getLogger(__name__)

Author = Any  # a user, or None
CACHED_SPECS = 128
# Every message asks, and the ORM would spend far longer building this than the database does answering it.
LATEST_UNLESS_EDITED = """
    SELECT revision.id, team_id, number, digest FROM agents_app_revision revision
    JOIN agents_app_team team ON team.id = team_id
    WHERE team_id = %s AND number IS NOT NULL AND (team.review OR NOT team.changed)
    ORDER BY number DESC LIMIT 1
"""

_specs: dict[str, TeamSpec] = {}
_specs_lock = threading.Lock()


def history(team_id: int) -> QuerySet[Revision]:
    """The revisions that have been live, newest first."""
    return Revision.objects.filter(team=team_id, number__isnull=False).defer("document").order_by("-number")


def live_revision(team_id: int) -> Revision:
    """The revision for a turn that starts now. One query, unless there are edits to freeze."""
    settled = Revision.objects.raw(LATEST_UNLESS_EDITED, [team_id])
    return next(iter(settled), None) or _freeze_edits(team_id, author=None)


def live_revisions(team_ids: Collection[int]) -> dict[int, Revision]:
    """By team. One query, and more only for a team with edits to freeze."""
    published = Revision.objects.filter(team=OuterRef("pk"), number__isnull=False).order_by("-number")
    settled = Team.objects.filter(pk__in=team_ids).exclude(changed=True, review=False)
    newest = settled.annotate(live=Subquery(published.values("pk")[:1])).values("live")
    known = {each.team_id: each for each in Revision.objects.filter(pk__in=newest).defer("document")}
    return {team_id: known.get(team_id) or live_revision(team_id) for team_id in team_ids}


@transaction.atomic
def draft_revision(team_id: int) -> Revision:
    """The rows as they are now, published or not. While they are invalid, the live revision."""
    live = live_revision(team_id)
    team = lock_team(team_id)
    try:
        draft = _revision_of(team, read_rows(team_id))
    except TeamFileError:
        return live
    if draft.digest == live.digest:
        return live
    if equal := team.revisions.filter(digest=draft.digest).defer("document").first():
        return equal
    draft.save()
    return draft


def spec_of(revision: Revision) -> TeamSpec:
    spec = _specs.get(revision.digest)
    if spec is None:
        spec = TeamSpec.model_validate_json(_canonical(revision.document))
        with _specs_lock:
            spec = _specs.setdefault(revision.digest, spec)
            if len(_specs) > CACHED_SPECS:
                del _specs[next(iter(_specs))]
    return spec


def digest_of(spec: TeamSpec) -> str:
    return hashlib.sha256(_canonical(spec.model_dump(mode="json")).encode()).hexdigest()


def record_edit(team: Team, author: Author, note: str = "") -> Revision:
    """Freeze an edit now, under its author's name, unless the team asks for review."""
    with transaction.atomic():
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
    # Review is how the team is edited, not what it says, so a rollback never switches it off.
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


@transaction.atomic
def _freeze_edits(team_id: int, author: Author, note: str = "") -> Revision:
    team = lock_team(team_id)
    latest = history(team_id).first()
    if latest and (team.review or not team.changed):
        return latest
    try:
        spec = read_rows(team_id)
    except TeamFileError as error:
        logger.warning("Edits to team %s cannot go live: %s", team.slug, error)
        # With no good revision to keep, the team has no agents until it is put right.
        spec = spec_of(latest) if latest else TeamSpec(slug=unique_slug(team.slug, ()), agents=())
    return _append(team, spec, author, note)


def _append(team: Team, spec: TeamSpec, author: Author, note: str) -> Revision:
    Team.objects.filter(pk=team.pk).update(changed=False)
    latest = history(team.pk).first()
    revision = _revision_of(team, spec)
    if latest and latest.digest == revision.digest:
        return latest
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
