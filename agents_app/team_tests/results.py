"""Which results hold for a version of a team and today's tests, and whether it may go live."""

from collections import defaultdict
from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from agents_app.models import Team, TeamTest, TeamTestResult, TeamTestRun
from agents_app.validation import Problem, TeamFileError

Status = TeamTestResult.Status
WORST_FIRST = [Status.FAILED, Status.ERROR, Status.PENDING, Status.STOPPED, Status.PASSED]


class NotTested(TeamFileError):
    """The team requires that its tests pass, and on this version they have not."""


@dataclass(frozen=True)
class ResultSet:
    """One test's results in one run."""

    test: TeamTest
    results: list[TeamTestResult]

    @property
    def worst(self) -> TeamTestResult:
        return min(self.results, key=lambda result: WORST_FIRST.index(Status(result.status)))

    @property
    def passes(self) -> int:
        return sum(result.status == Status.PASSED for result in self.results)

    @property
    def passed(self) -> bool:
        return self.passes == len(self.results)

    @property
    def failed(self) -> bool:
        return self.worst.status == Status.FAILED


@dataclass(frozen=True)
class Comparison:
    """A side is None if the test, as it is now, has not been run on that version."""

    test: TeamTest
    live: ResultSet | None
    draft: ResultSet | None

    @property
    def is_broken(self) -> bool:
        return bool(self.live and self.draft and self.live.passed and self.draft.failed)

    @property
    def is_mended(self) -> bool:
        return bool(self.live and self.draft and self.live.failed and self.draft.passed)


def result_sets_of(run: TeamTestRun) -> list[ResultSet]:
    by_test = defaultdict(list)
    for result in run.results.select_related("test"):
        by_test[result.test].append(result)
    return [ResultSet(test, results) for test, results in by_test.items()]


def runs_of(team: Team) -> QuerySet[TeamTestRun]:
    return TeamTestRun.objects.filter(team=team).order_by("-id")


def is_running(team: Team) -> bool:
    return runs_of(team).filter(results__status=Status.PENDING).exists()


def current_result_sets(team: Team, digest: str) -> dict[int, ResultSet]:
    """By test, from the latest run on that spec. A test that was edited since has none."""
    run = runs_of(team).filter(digest=digest).first()
    result_sets = result_sets_of(run) if run else []
    return {each.test.pk: each for each in result_sets if each.results[0].definition == each.test.definition}


def compare(team: Team, live_digest: str, draft_digest: str) -> list[Comparison]:
    live, draft = current_result_sets(team, live_digest), current_result_sets(team, draft_digest)
    return [Comparison(test, live.get(test.pk), draft.get(test.pk)) for test in team.tests.all()]


def require_passing(team: Team, digest: str) -> None:
    passed = [pk for pk, result_set in current_result_sets(team, digest).items() if result_set.passed]
    if others := list(team.tests.exclude(pk__in=passed).values_list("name", flat=True)):
        cause = _(
            "This team requires that its tests pass before a change goes live, and with this change "
            "{count} of {total} have not, such as “{name}”."
        ).format(count=len(others), total=len(others) + len(passed), name=others[0])
        raise NotTested(Problem((), cause))
