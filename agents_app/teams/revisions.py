"""Revisions: frozen copies of a team's rows, which are all that a turn reads."""

import hashlib
import logging
import threading
from collections.abc import Collection
from typing import Any

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from agents_app.models import Revision, Team
from agents_app.spec import TeamSpec
from agents_app.team_tests.results import require_passing
from agents_app.teams.agent_names import record_names
from agents_app.teams.parts import canonical, pack, unpack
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


def draft_revision(team_id: int) -> Revision:
    """The rows as they are now, published or not. While they are invalid, the live revision."""
    return _frozen_draft(team_id) or _freeze_draft(team_id)


def spec_of(revision: Revision) -> TeamSpec:
    spec = _specs.get(revision.digest)
    if spec is None:
        spec = TeamSpec.from_stored(unpack(revision.team_id, revision.document))
        with _specs_lock:
            spec = _specs.setdefault(revision.digest, spec)
            if len(_specs) > CACHED_SPECS:
                del _specs[next(iter(_specs))]
    return spec


def digest_of(spec: TeamSpec) -> str:
    return _digest(spec.model_dump(mode="json"))


@transaction.atomic
def record_edit(team: Team, author: Author, note: str = "") -> Revision:
    """Freeze an edit now, under its author's name, or as a draft if the team asks for review."""
    Team.objects.filter(pk=team.pk).update(changed=True)  # bulk writes send no signal
    live = _freeze_edits(team.pk, author, note)
    draft_revision(team.pk)  # now, so that no test chat has to read the rows
    return live


@transaction.atomic
def publish(team: Team, author: Author, note: str = "") -> Revision:
    """Make the rows live, review or not. Raises TeamFileError if they are invalid, or must be tested."""
    team = lock_team(team.pk)
    spec, latest = read_rows(team.pk), history(team.pk).first()
    if team.require_tests and latest and spec_of(latest) != spec:
        require_passing(team, digest_of(spec))
    return _append(team, spec, author, note)


@transaction.atomic
def replace_team(team: Team, spec: TeamSpec, author: Author, note: str) -> Revision:
    """Overwrite the whole team and make it live. What was live stays in the history."""
    _overwrite(lock_team(team.pk), spec)
    return publish(team, author, note)


@transaction.atomic
def restore(revision: Revision, author: Author) -> Revision:
    """Bring a revision back as the newest, without any model or tool that was deleted since."""
    team = lock_team(revision.team_id)
    # The review setting guards edits, so restoring an older version must not switch it off.
    spec = spec_of(revision).model_copy(update={"review": team.review})
    _overwrite(team, spec)
    # Whatever its tests say: this is how a bad version is undone in a hurry.
    return _append(team, read_rows(team.pk), author, _("Restored version %s") % revision.number)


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


def _overwrite(team: Team, spec: TeamSpec) -> None:
    if team.agents.exists():
        live_revision(team.pk)  # edits that no turn has frozen yet would otherwise be lost
    write_rows(team, spec)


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


def _frozen_draft(team_id: int) -> Revision | None:
    changed, digest = Team.objects.values_list("changed", "draft_digest").get(pk=team_id)
    if changed:
        return None
    return _with_digest(team_id, digest) if digest else live_revision(team_id)


@transaction.atomic
def _freeze_draft(team_id: int) -> Revision:
    team = lock_team(team_id)
    live = live_revision(team_id)
    if frozen := _frozen_draft(team_id):
        return frozen
    try:
        spec = read_rows(team_id)
    except TeamFileError:
        spec = spec_of(live)
    draft = live
    if spec != spec_of(live):
        draft = _with_digest(team_id, digest_of(spec)) or _store(team, spec)
    Team.objects.filter(pk=team_id).update(changed=False, draft_digest="" if draft == live else draft.digest)
    return draft


def _with_digest(team_id: int, digest: str) -> Revision | None:
    return Revision.objects.filter(team=team_id, digest=digest).defer("document").first()


def _append(team: Team, spec: TeamSpec, author: Author, note: str) -> Revision:
    Team.objects.filter(pk=team.pk).update(changed=False, draft_digest="")
    latest = history(team.pk).first()
    # Specs are compared, not digests: an older release's document lacks the keys that were added since.
    if latest and spec_of(latest) == spec:
        return latest
    number = (latest.number or 0) + 1 if latest else 1
    return _store(team, spec, number=number, author=author, note=note[:200])


def _store(team: Team, spec: TeamSpec, **columns: Any) -> Revision:
    document = spec.model_dump(mode="json")
    columns["has_guardrails"] = bool(spec.guardrails)
    revision = team.revisions.create(document=pack(team.pk, document), digest=_digest(document), **columns)
    record_names(revision, spec)
    return revision


def _digest(document: dict[str, Any]) -> str:
    return hashlib.sha256(canonical(document).encode()).hexdigest()
