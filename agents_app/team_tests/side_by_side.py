"""How a team's tests stand on its live version and on its draft, for the pages that show both."""

from dataclasses import dataclass

from agents_app.models import Revision, Team
from agents_app.team_tests.results import Comparison, compare, is_running
from agents_app.teams.revisions import digest_of, draft_revision, live_revision, spec_of


@dataclass(frozen=True)
class SideBySide:
    live: Revision
    has_draft: bool
    running: bool
    rows: list[Comparison]

    @property
    def broken(self) -> int:
        return sum(row.is_broken for row in self.rows)

    @property
    def mended(self) -> int:
        return sum(row.is_mended for row in self.rows)

    @property
    def passing(self) -> int:
        """On the draft, which is the live version if nothing waits."""
        return sum(bool(row.draft and row.draft.passed) for row in self.rows)


def side_by_side(team: Team) -> SideBySide:
    live, draft = live_revision(team.pk), draft_revision(team.pk)
    running = is_running(team)  # read first, or a page could stop refreshing with a result still to come
    rows = compare(team, digest_of(spec_of(live)), digest_of(spec_of(draft))) if team.tests.exists() else []
    return SideBySide(live, draft != live, running, rows)
