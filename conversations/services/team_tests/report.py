"""A run's results, added up and written out as text, JSON and JUnit XML."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from decimal import Decimal
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from django.utils.text import Truncator
from django.utils.translation import gettext as _

from agents_app.models import TeamTestResult, TeamTestRun
from agents_app.team_tests.results import ResultSet, Status, result_sets_of
from conversations.services.representations import Json
from conversations.services.team_tests.checking import Check
from conversations.state import UsageTotals, load

# What XML cannot hold, and the control characters that a terminal would obey.
UNPRINTABLE = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
SHOWN_CHARACTERS = 2000


@dataclass
class Report:
    run: TeamTestRun
    result_sets: list[ResultSet] = field(init=False)

    def __post_init__(self) -> None:
        self.result_sets = result_sets_of(self.run)

    @property
    def results(self) -> list[TeamTestResult]:
        return [result for result_set in self.result_sets for result in result_set.results]

    @property
    def finished(self) -> int:
        return sum(result.status != Status.PENDING for result in self.results)

    @property
    def is_running(self) -> bool:
        return self.finished < len(self.results)

    @property
    def repeat(self) -> int:
        return max((len(result_set.results) for result_set in self.result_sets), default=1)

    @property
    def passed(self) -> int:
        """How many tests passed every time."""
        return sum(result_set.passed for result_set in self.result_sets)

    @property
    def usage(self) -> UsageTotals:
        each = [load(UsageTotals, result.usage) for result in self.results]
        return UsageTotals(
            model_calls=sum(usage.model_calls for usage in each),
            known_cost=sum((usage.known_cost for usage in each), Decimal(0)),
            unpriced=any(usage.unpriced for usage in each),
            estimated=any(usage.estimated for usage in each),
        )

    @property
    def summary(self) -> str:
        counts = {"passed": self.passed, "tests": len(self.result_sets), "repeat": self.repeat}
        if self.repeat == 1:
            return _("%(passed)d of %(tests)d passed.") % counts
        return _("%(passed)d of %(tests)d passed every time, in %(repeat)d runs each.") % counts


def checks_of(result: TeamTestResult) -> list[Check]:
    return [Check(**stored) for stored in result.checks]


def as_json(report: Report) -> Json:
    usage = report.usage
    return {
        "team": report.run.team.slug,
        "version": report.run.revision.number,
        "repeat": report.repeat,
        "total": len(report.result_sets),
        "passed": report.passed,
        "model_calls": usage.model_calls,
        "cost_usd": None if usage.unpriced else f"{usage.known_cost.normalize():f}",
        "tests": [
            {
                "name": result_set.test.name,
                "passed": result_set.passed,
                "runs": [
                    {"id": each.pk, "status": each.status, "error": each.error or None, "checks": each.checks}
                    for each in result_set.results
                ],
            }
            for result_set in report.result_sets
        ],
    }


def as_junit(report: Report) -> bytes:
    """One case for each test, which fails unless it passed every time."""
    slug, failures = report.run.team.slug, sum(result_set.failed for result_set in report.result_sets)
    errors = len(report.result_sets) - report.passed - failures
    counts = {"tests": str(len(report.result_sets)), "failures": str(failures), "errors": str(errors)}
    root = Element("testsuites", counts)
    suite = SubElement(root, "testsuite", counts, name=slug)
    for result_set in report.result_sets:
        seconds = f"{sum(result.duration_ms for result in result_set.results) / 1000:.3f}"
        name = harmless(result_set.test.name)
        case = SubElement(suite, "testcase", classname=slug, name=name, time=seconds)
        if not result_set.passed:
            lines = list(faults_of(result_set.worst))
            tag = "failure" if result_set.failed else "error"
            SubElement(case, tag, message=lines[0]).text = "\n".join(lines)
    indent(root)
    return bytes(tostring(root, encoding="utf-8", xml_declaration=True))


def faults_of(result: TeamTestResult) -> Iterator[str]:
    if result.status in (Status.ERROR, Status.STOPPED):
        yield harmless(result.error or result.get_status_display())
    for check in checks_of(result):
        if not check.passed:
            place = _("Step %d") % check.step if check.step else _("At the end")
            got = " ".join(Truncator(check.got).chars(SHOWN_CHARACTERS).split()) or _("nothing")
            lead = _("the model “%s” says no") % check.model if check.model else _("got")
            yield harmless(_("{}, expected {}: {}").format(place, check.kind, check.expected))
            yield harmless(f"  {lead}: {got}")


def harmless(text: str) -> str:
    return UNPRINTABLE.sub("\ufffd", text)
