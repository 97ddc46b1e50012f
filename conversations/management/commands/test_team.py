import json
import logging
import time
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser

from agents_app.links import path_to
from agents_app.management.base import DatabaseCommand, team_named
from agents_app.models import Revision, Team, TeamTestRun
from agents_app.team_tests.results import Status
from agents_app.teams.revisions import draft_revision, live_revision
from agents_app.teams.rows import read_rows
from agents_app.validation import TeamFileError
from conversations.jobs import run_own_jobs
from conversations.services.errors import Refusal
from conversations.services.team_tests.report import Report, as_json, as_junit, faults_of, harmless
from conversations.services.team_tests.runs import start_run, stop_run

POLL_SECONDS = 0.1


class Command(DatabaseCommand):
    help = "Run a team's tests on its live version. Exits with 1 unless all of them pass."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug")
        parser.add_argument("--draft", action="store_true", help="test the edits that wait to be published")
        parser.add_argument("--repeat", type=int, default=1, metavar="N", help="run each test N times")
        parser.add_argument("--json", action="store_true", help="print the results as JSON")
        parser.add_argument("--junit", type=Path, metavar="FILE", help="also write them as JUnit XML")

    def handle(self, *args: Any, slug: str, junit: Path | None, **options: Any) -> None:
        team = team_named(slug)
        revision = _draft_of(team) if options["draft"] else live_revision(team.pk)
        if junit:
            _write(junit, b"")  # so that a wrong path costs no model calls, and no old report remains
        logging.getLogger("conversations").setLevel(logging.WARNING)  # or each turn prints a line
        run_own_jobs()
        try:
            run = start_run(team, revision, options["repeat"])
        except Refusal as refusal:
            raise CommandError(refusal.detail) from None
        self._wait_for(run)

        report = Report(run)
        if junit:
            _write(junit, as_junit(report))
        if options["json"]:
            self.stdout.write(json.dumps(as_json(report), indent=2))
        else:
            self._describe(report)
        if not report.result_sets or report.passed < len(report.result_sets):
            raise CommandError(report.summary)

    def _wait_for(self, run: TeamTestRun) -> None:
        pending = run.results.filter(status=Status.PENDING)
        try:
            while left := pending.count():
                if self.stderr.isatty():
                    self.stderr.write(f"{left} to go \r", style_func=str, ending="")
                time.sleep(POLL_SECONDS)
        except KeyboardInterrupt:
            stop_run(run)  # or a server would carry on with it

    def _describe(self, report: Report) -> None:
        for result_set in report.result_sets:
            times = f" (passed {result_set.passes} of {report.repeat})" if report.repeat > 1 else ""
            self.stdout.write(f"{result_set.worst.status.upper():8}{harmless(result_set.test.name)}{times}")
            if not result_set.passed:
                link = path_to("admin:team_test_result", report.run.team_id, result_set.worst.pk)
                for line in [*faults_of(result_set.worst), f"Transcript: {link}"]:
                    self.stdout.write(f"        {line}")
        number, usage = report.run.revision.number, report.usage
        cost = f"{'at least ' if usage.unpriced else ''}${usage.known_cost:.4f}"
        version = f"Version {number}" if number else "The draft"
        self.stdout.write(f"{version}: {report.summary} Model calls: {usage.model_calls}, costing {cost}.")


def _draft_of(team: Team) -> Revision:
    try:
        read_rows(team.pk)
    except TeamFileError as error:
        raise CommandError(f"The draft has a mistake, so it cannot be tested.\n{error}") from None
    return draft_revision(team.pk)


def _write(path: Path, content: bytes) -> None:
    try:
        path.write_bytes(content)
    except OSError as error:
        raise CommandError(f"Cannot write {path}: {error.strerror}.") from error
