"""What is wrong or risky in a team as it is being edited, in plain words, with a link to each fix."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal
from urllib.parse import urlencode

from django.db.models import Model
from django.urls import reverse
from django.utils.translation import gettext as _

from agents_app.matching import embeddings
from agents_app.matching.classifier import collisions
from agents_app.models import LanguageModel, Team, Tool
from agents_app.providers.presets import PRESETS
from agents_app.spec import EdgeSpec, TeamSpec
from agents_app.teams.rows import edges_of, read_rows
from agents_app.text import printable
from agents_app.validation import Problem, TeamFileError
from agents_app.variables import PLACEHOLDER

ENOUGH_EXAMPLES = 5
LEVELS = ["error", "warning", "info"]


@dataclass(frozen=True)
class Finding:
    code: str
    text: str
    fix_url: str
    level: Literal["error", "warning", "info"] = "warning"


def check_team(team: Team, *, serving: bool = True) -> list[Finding]:
    """The findings, most serious first. With `serving` off, the embedding model is not loaded."""
    try:
        spec = read_rows(team.pk)
    except TeamFileError as error:
        return [_cannot_go_live(team, problem) for problem in error.problems]
    if spec.entry is None:
        text = _("This team has no agent that is switched on, so nobody can answer.")
        return [Finding("no_agents", text, _add_url("agent", team=team.pk), "error")]
    checks = _Checks(team, spec, spec.entry.slug)
    findings = [*checks.run(), *(checks.missing_embeddings() if serving else ())]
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
        case _:
            key = list(problem.path)
    place = ", ".join(printable(str(part)) for part in [row, *key] if not isinstance(part, int))
    text = _("No edit can go live until this is put right. In {}: {}").format(place, problem.cause)
    return Finding("invalid", text, _change_url(row), "error")


class _Checks:
    def __init__(self, team: Team, spec: TeamSpec, entry: str) -> None:
        self.team = team
        self.spec = spec
        self.entry = entry
        self.agents = spec.active_agents
        self.ai_agents = [agent for agent in self.agents.values() if not agent.is_desk]
        self.edges = [edge for edge in spec.edges if set(edge.key) <= self.agents.keys()]
        self.uses_classifier = spec.router.mode == "cascade" and bool(self.edges)
        self.rows = {row.slug: row for row in team.agents.all()}
        self.tools = Tool.objects.filter(slug__in={slug for agent in self.ai_agents for slug in agent.tools})
        slugs = {spec.router.model, spec.summary_model, *map(spec.model_of, self.ai_agents)} - {None}
        models = LanguageModel.objects.filter(slug__in=slugs).select_related("provider")
        self.models: dict[str | None, LanguageModel] = {model.slug: model for model in models}

    def run(self) -> Iterator[Finding]:
        yield from self.unreachable_agents()
        yield from self.dead_ends()
        yield from self.no_way_to_a_person()
        yield from self.unusable_handoffs()
        yield from self.nothing_to_answer_with()
        yield from self.missing_keys()
        yield from self.unset_variables()
        yield from self.unapproved_tools()
        if self.spec.router.mode != "agents":
            yield from self.shared_keywords()
        if self.uses_classifier:
            yield from self.too_few_examples()
            yield from self.confusable_agents()

    def unreachable_agents(self) -> Iterator[Finding]:
        reached = _reachable({self.entry}, (edge.key for edge in self.edges))
        for slug, agent in self.agents.items():
            if slug not in reached:
                text = _("Nobody can reach {}: no handoffs lead there from {}, where conversations start.")
                text = text.format(agent.label, self.agents[self.entry].label)
                yield Finding("unreachable", text, self._new_edge_url(self.entry, slug))

    def dead_ends(self) -> Iterator[Finding]:
        entered_without_return = {edge.target for edge in self.edges if not edge.returns}
        stuck = entered_without_return - {edge.source for edge in self.edges}
        for agent in self.ai_agents:
            if agent.slug in stuck:
                text = _("%s is a dead end: it has no handoff for a visitor who changes the subject.")
                yield Finding("dead_end", text % agent.label, self._new_edge_url(agent.slug, self.entry))

    def no_way_to_a_person(self) -> Iterator[Finding]:
        desks = [slug for slug, agent in self.agents.items() if agent.is_desk]
        if not desks:
            text = _("There is no way to a person. Add a desk of people and a handoff to it.")
            yield Finding("no_person", text, _add_url("agent", team=self.team.pk, kind="human"), "info")
            return
        backwards = [(edge.target, edge.source) for edge in self.edges]
        served = _reachable(desks, backwards + [edge.key for edge in self.edges if edge.returns])
        if cut_off := [agent for agent in self.ai_agents if agent.slug not in served]:
            text = _("There is no way to a person from %s.") % ", ".join(agent.label for agent in cut_off)
            yield Finding("no_person", text, self._new_edge_url(cut_off[0].slug, desks[0]))

    def unusable_handoffs(self) -> Iterator[Finding]:
        for agent in self.ai_agents:
            model = self.models.get(self.spec.model_of(agent))
            unrouted = [edge for edge in self.edges if edge.source == agent.slug and not self._routes(edge)]
            if unrouted and not (model and model.supports_tools):
                text = _(
                    "{} cannot hand over to {}: the router is not allowed to, and the agent has no model "
                    "that can call tools."
                ).format(agent.label, ", ".join(self.agents[edge.target].label for edge in unrouted))
                yield Finding("unusable_handoff", text, self._agent_url(agent.slug))
        if self.spec.router.mode == "model" and not self.spec.router.model:
            text = _("The router is set to ask a model on every turn, but has no model.")
            yield Finding("no_router_model", text, _change_url(self.team))

    def nothing_to_answer_with(self) -> Iterator[Finding]:
        for agent in self.ai_agents:
            if not self.spec.model_of(agent) and not agent.answers:
                text = _("%s has no model and no saved answers, so it cannot answer questions.") % agent.label
                yield Finding("no_answers", text, self._agent_url(agent.slug))

    def missing_keys(self) -> Iterator[Finding]:
        for provider in dict.fromkeys(model.provider for model in self.models.values()):
            preset = PRESETS.get(provider.preset)
            if not provider.key and (provider.api_key_env or (preset and preset.needs_key)):
                text = _("%s has no API key.") % provider
                if provider.api_key_env:
                    text += " " + _("Enter one, or set %s where Handoff runs.") % provider.api_key_env
                yield Finding("no_key", text, _change_url(provider), "error")

    def unset_variables(self) -> Iterator[Finding]:
        users = defaultdict(list)
        for name, user in dict.fromkeys(self._variable_uses()):
            if name not in self.spec.variables:
                users[name].append(user)
        for name in sorted(users):
            text = _(
                "Nothing in this team sets the variable “{}”, which is used by {}. Give it a default, "
                "unless your own program sends it with each conversation."
            )
            yield Finding("unset_variable", text.format(name, ", ".join(users[name])), _change_url(self.team))

    def _variable_uses(self) -> Iterator[tuple[str, str]]:
        texts = [
            (_("the team's own texts"), text) for text in (self.spec.instructions, self.spec.chat.greeting)
        ]
        for agent in self.ai_agents:
            own = [agent.system_prompt, agent.no_answer, *(saved.answer for saved in agent.answers)]
            texts += [(agent.label, text) for text in own]
        for edge in self.edges:
            user = _("the handoff from {} to {}").format(*(self.agents[end].label for end in edge.key))
            texts.append((user, edge.notice_text))
            yield from ((name, user) for name in edge.when)
        for tool in self.tools:
            yield from ((name, _("the tool %s") % tool.slug) for name in tool.variables)
        for user, text in texts:
            yield from ((name, user) for name in PLACEHOLDER.findall(text))

    def unapproved_tools(self) -> Iterator[Finding]:
        for tool in self.tools if self.spec.public else ():
            if tool.approval == Tool.Approval.NONE and (tool.kind == Tool.Kind.MCP or tool.method != "GET"):
                text = _(
                    "Anyone can chat with this team, and its tool %s can change things with no approval."
                )
                yield Finding("unapproved_tool", text % tool.slug, _change_url(tool), "error")

    def shared_keywords(self) -> Iterator[Finding]:
        first_agent_with: dict[str, str] = {}
        for agent in self.agents.values():
            for keyword in dict.fromkeys(word.strip().casefold() for word in agent.keywords):
                if (other := first_agent_with.setdefault(keyword, agent.slug)) != agent.slug:
                    text = _("{} and {} share the keyword “{}”, so it cannot decide between them.")
                    text = text.format(self.agents[other].label, agent.label, printable(keyword))
                    yield Finding("shared_keyword", text, self._agent_url(agent.slug))

    def too_few_examples(self) -> Iterator[Finding]:
        targets = {edge.target for edge in self.edges if edge.router}
        for agent in self.agents.values():
            count = len(agent.examples) + sum(1 + len(saved.also_asked) for saved in agent.answers)
            if agent.slug in targets and count < ENOUGH_EXAMPLES:
                text = _(
                    "{} has too few examples for the router to recognise its messages: {}, counting saved "
                    "questions. Give it at least {}."
                ).format(agent.label, count, ENOUGH_EXAMPLES)
                yield Finding("few_examples", text, self._agent_url(agent.slug))

    def confusable_agents(self) -> Iterator[Finding]:
        by_pair = defaultdict(list)
        for clash in collisions(self.spec):
            sides = sorted([(clash.agent, clash.example), (clash.other_agent, clash.other_example)])
            slugs, examples = zip(*sides, strict=True)
            by_pair[slugs].append(_("“{}” is like “{}”").format(*map(printable, examples)))
        for slugs, shown in by_pair.items():
            text = _("The router may confuse {} and {}: {}. Reword or remove one of each pair.")
            text = text.format(*(self.agents[slug].label for slug in slugs), "; ".join(shown[:3]))
            yield Finding("confusable", text, self._agent_url(slugs[0]))

    def missing_embeddings(self) -> Iterator[Finding]:
        if self.uses_classifier and embeddings.status() == "unavailable":
            text = _(
                "The embedding model is not loaded, so the router compares spelling and not meaning. "
                "More examples make up for some of that."
            )
            yield Finding("no_embeddings", text, self._agent_url(self.entry), "info")

    def _routes(self, edge: EdgeSpec) -> bool:
        return edge.router and self.spec.router.mode != "agents"

    def _agent_url(self, slug: str) -> str:
        return _change_url(self.rows[slug])

    def _new_edge_url(self, source: str, target: str) -> str:
        ends = {"source": self.rows[source].pk, "target": self.rows[target].pk}
        return _add_url("edge", team=self.team.pk, **ends)


def _reachable(start: Iterable[str], links: Iterable[tuple[str, str]]) -> set[str]:
    """All that can be reached from `start` along the links."""
    following = defaultdict(set)
    for source, target in links:
        following[source].add(target)
    reached, newest = set(start), set(start)
    while newest := {target for slug in newest for target in following[slug]} - reached:
        reached |= newest
    return reached


def _change_url(row: Model) -> str:
    return reverse(f"admin:agents_app_{row._meta.model_name}_change", args=[row.pk])


def _add_url(model_name: str, **initial: object) -> str:
    return f"{reverse(f'admin:agents_app_{model_name}_add')}?{urlencode(initial)}"
