"""What is wrong or risky in a team as it is being edited, in plain words, with a link to each fix."""

from django.db.models import Model
from django.utils.translation import gettext as _

from agents_app.models import Team
from agents_app.teams.checks import (
    consulting,
    guardrails,
    handoffs,
    knowledge,
    languages,
    models,
    routing,
    tools,
    variables,
)
from agents_app.teams.checks.draft import Draft, Finding, add_url, change_url
from agents_app.teams.rows import edges_of, read_rows
from agents_app.text import printable
from agents_app.validation import Problem, TeamFileError

LEVELS = ["error", "warning", "info"]
CHECKS = [
    handoffs.unreachable_agents,
    handoffs.dead_ends,
    handoffs.no_way_to_a_person,
    handoffs.unusable_handoffs,
    handoffs.bypassed_conditions,
    handoffs.bypassed_hiding,
    consulting.unusable_consults,
    consulting.limits_when_consulted,
    consulting.rules_bypassed_by_consulting,
    knowledge.nothing_to_answer_with,
    knowledge.unusable_libraries,
    knowledge.unknown_sections,
    guardrails.unusable_guardrails,
    models.missing_keys,
    models.missing_prices,
    variables.unset_variables,
    tools.missing_functions,
    tools.missing_headers,
    tools.private_addresses,
    tools.unapproved_tools,
    routing.shared_keywords,
    routing.too_few_examples,
    routing.confusable_agents,
    languages.english_only_model,
    handoffs.desks_without_mail,
]


def check_team(team: Team, *, serving: bool = True) -> list[Finding]:
    """The findings, most serious first. With `serving` off, the embedding model is not loaded."""
    try:
        spec = read_rows(team.pk)
    except TeamFileError as error:
        return [_cannot_go_live(team, problem) for problem in error.problems]
    if spec.entry is None:
        text = _("This team has no agent that is switched on, so nobody can answer.")
        return [Finding("no_agents", text, add_url("agent", team=team.pk), "error")]
    draft = Draft(team, spec, spec.entry.slug)
    checks = [*CHECKS, routing.missing_embeddings, guardrails.blind_to_meaning] if serving else CHECKS
    findings = [finding for check in checks for finding in check(draft)]
    return sorted(findings, key=lambda finding: LEVELS.index(finding.level))


def _cannot_go_live(team: Team, problem: Problem) -> Finding:
    row: Model = team
    match problem.path:
        case ("agents", int(agent), "answers", int(answer), *key):
            row = team.agents.all()[agent].answers.all()[answer]
        case ("agents", int(agent), *key):
            row = team.agents.all()[agent]
        case ("edges", int(edge), *key):
            row = edges_of(team.pk)[edge]
        case ("guardrails", int(guardrail), *key):
            row = team.guardrails.all()[guardrail]
        case _:
            key = list(problem.path)
    place = ", ".join(printable(str(part)) for part in [row, *key] if not isinstance(part, int))
    text = _("No edit can go live until this is put right. In {}: {}").format(place, problem.cause)
    return Finding("invalid", text, change_url(row), "error")
