"""Checking a team file against the installation, and creating or replacing its team."""

from collections.abc import Collection
from dataclasses import dataclass
from itertools import islice
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from agents_app.models import Team
from agents_app.team_tests.rows import replace_tests
from agents_app.teamfile.copies import with_own_copies
from agents_app.teamfile.references import broken_references
from agents_app.teamfile.shared import TABLES, SharedChange, apply_changes, refuse_forbidden, shared_changes
from agents_app.teamfile.spec import TeamFile
from agents_app.teams.revisions import Author, replace_team
from agents_app.teams.rows import read_rows
from agents_app.validation import Problem, TeamFileError, validate_team
from agents_app.validation.problems import MAX_PROBLEMS


@dataclass(frozen=True)
class ImportPlan:
    file: TeamFile
    shared: list[SharedChange]


def plan_import(
    document: dict[str, Any],
    *,
    may_edit_shared: bool | Collection[str],
    may_read_environment: bool,
    separate: bool = False,
) -> ImportPlan:
    """Check everything and write nothing. `may_edit_shared` may name sections, such as {"tools"}.

    A `separate` import changes no installed provider, model or tool. It adds a copy of each that differs.
    """
    if isinstance(may_edit_shared, bool):
        may_edit_shared = TABLES if may_edit_shared else ()
    try:
        file = validate_team(document, TeamFile)
        if not file.agents:
            raise TeamFileError(Problem(("agents",), _("A team needs at least one agent.")))
        if problems := list(islice(broken_references(file), MAX_PROBLEMS)):
            raise TeamFileError(*problems)
        if separate:
            file, changes = with_own_copies(file, may_read_environment)
        else:
            changes = shared_changes(file, may_read_environment)
        refuse_forbidden(changes, may_edit_shared)
    except TeamFileError as error:
        error.add_lines(getattr(document, "lines", {}))
        raise
    return ImportPlan(file, changes)


@transaction.atomic
def import_team(
    document: dict[str, Any],
    *,
    author: Author = None,
    may_edit_shared: bool | Collection[str] = True,
    may_read_environment: bool = True,
    note: str = "",
) -> Team:
    """Create or replace the team with the document's slug and make it live, all or nothing."""
    plan = plan_import(document, may_edit_shared=may_edit_shared, may_read_environment=may_read_environment)
    return carry_out(plan, author, note)


@transaction.atomic
def carry_out(plan: ImportPlan, author: Author = None, note: str = "") -> Team:
    apply_changes(plan.shared)
    team, _created = Team.objects.get_or_create(slug=plan.file.slug)
    replace_team(team, plan.file, author, note or _("Imported from a team file"))
    # Only now, so that a file cannot lift the requirement that it has to meet.
    if "tests" in plan.file.model_fields_set:
        replace_tests(team, plan.file.tests, author)
    if "require_tests" in plan.file.model_fields_set or not plan.file.review:
        Team.objects.filter(pk=team.pk).update(require_tests=plan.file.require_tests)
    team.refresh_from_db()
    return team


@transaction.atomic
def copy_team(team: Team, *, slug: str, name: str, author: Author = None) -> Team:
    """A copy of the rows as they are now. It starts closed to visitors."""
    spec = read_rows(team.pk).model_copy(update={"name": name, "public": False})
    copy = Team.objects.create(slug=slug, require_tests=team.require_tests)
    replace_team(copy, spec, author, _("Copied from %s") % team)
    replace_tests(copy, [test.spec for test in team.tests.all()], author)
    copy.refresh_from_db()
    return copy
