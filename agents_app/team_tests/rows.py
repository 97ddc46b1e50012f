"""Writes a team's tests, and records each change for its history."""

from collections.abc import Iterator, Sequence
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from agents_app.models import LanguageModel, Team, TeamTest, TeamTestChange
from agents_app.team_tests.spec import MAX_TESTS, TeamTestSpec
from agents_app.teams.revisions import Author, lock_team

Action = TeamTestChange.Action


class CannotSaveTest(ValueError):
    """The text says why, for whoever wrote the test."""


@transaction.atomic
def save_test(team: Team, spec: TeamTestSpec, author: Author, row: TeamTest | None = None) -> TeamTest:
    """Add the test at the end, or put it in that row."""
    lock_team(team.pk)
    others = dict(team.tests.exclude(pk=row.pk if row else 0).values_list("name", "position"))
    if spec.name in others:
        raise CannotSaveTest(_("This team already has a test called “%s”.") % spec.name)
    if len(others) >= MAX_TESTS:
        raise CannotSaveTest(_("A team has at most %d tests.") % MAX_TESTS)
    return _write(row or TeamTest(team=team, position=max(others.values(), default=0) + 1), spec, author)


@transaction.atomic
def delete_test(row: TeamTest, author: Author) -> None:
    """With its results and their conversations."""
    _record(row, Action.DELETED, author)
    row.delete()


@transaction.atomic
def replace_tests(team: Team, specs: Sequence[TeamTestSpec], author: Author) -> None:
    """A test that keeps its name keeps its row, and so its results."""
    stored = {row.name: row for row in team.tests.all()}
    for position, spec in enumerate(specs):
        row = stored.pop(spec.name, None) or TeamTest(team=team)
        row.position = position
        _write(row, spec, author)
    for row in stored.values():
        delete_test(row, author)


def changes_to_tests(team: Team, specs: Sequence[TeamTestSpec]) -> Iterator[tuple[str, Action]]:
    """What `replace_tests` would do, by name."""
    stored = dict(team.tests.values_list("name", "definition"))
    for spec in specs:
        if spec.name not in stored:
            yield spec.name, Action.ADDED
        elif stored.pop(spec.name) != spec.definition:
            yield spec.name, Action.CHANGED
    yield from ((name, Action.DELETED) for name in stored)


def export_tests(team: Team) -> list[dict[str, Any]]:
    """As a team file has them, without any model that has been deleted."""
    models = set(LanguageModel.objects.values_list("slug", flat=True))
    tests = [{"name": row.name, **row.spec.definition} for row in team.tests.all()]
    for test in tests:
        if test.get("model") not in models:
            test.pop("model", None)
        for expect in (part.get("expect", {}) for part in [test, *test.get("steps", ())]):
            if calls := expect.get("calls"):
                expect["calls"] = [call if any(call.values()) else next(iter(call)) for call in calls]
    return tests


def _write(row: TeamTest, spec: TeamTestSpec, author: Author) -> TeamTest:
    if (row.name, row.definition) != (spec.name, spec.definition):
        row.name, row.definition = spec.name, spec.definition
        _record(row, Action.CHANGED if row.pk else Action.ADDED, author)
    row.save()
    return row


def _record(row: TeamTest, action: Action, author: Author) -> None:
    TeamTestChange.objects.create(team_id=row.team_id, name=row.name, action=action, author=author)
