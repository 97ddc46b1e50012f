"""A team and its parts: agents, edges, guardrails and settings."""

import hashlib
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from decimal import Decimal
from functools import cached_property
from typing import Annotated, Literal

from django.utils.translation import gettext as _
from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    StringConstraints,
    ValidationInfo,
    field_validator,
)

from agents_app.fact_formats import check_format, with_hint
from agents_app.spec.base import Spec
from agents_app.spec.values import (
    COLOUR_PATTERN,
    TRANSFER_PREFIX,
    ContextPolicy,
    Dollars,
    Languages,
    Name,
    NamedTexts,
    OptionalText,
    Reasoning,
    Redaction,
    RouterMode,
    Slug,
    Title,
    ToolSlug,
    WebAddress,
    check_email,
    check_fact_name,
    check_origin,
)
from agents_app.typed_hours import DAYS, read_closures, read_spans, read_time_zone, spread_over_days
from agents_app.variables import Variables, conditions_hold, fill

ANY_STAFF = "any-staff"  # the owner after a takeover in a team with no desk
PUBLIC_DAILY_BUDGET = Decimal(5)
MAX_GUARDRAILS = 50


class AnswerSpec(Spec):
    question: Annotated[str, StringConstraints(min_length=1)]
    answer: Annotated[str, StringConstraints(min_length=1)]
    also_asked: tuple[str, ...] = ()
    source_url: WebAddress = ""


Spans = Annotated[tuple[str, ...], BeforeValidator(read_spans)]


class HoursSpec(Spec):
    """A desk's office hours. A day with no span is closed."""

    time_zone: Annotated[str, AfterValidator(read_time_zone)] = ""  # empty: the server's
    mon: Spans = ()
    tue: Spans = ()
    wed: Spans = ()
    thu: Spans = ()
    fri: Spans = ()
    sat: Spans = ()
    sun: Spans = ()
    closed: Annotated[tuple[str, ...], BeforeValidator(read_closures)] = ()


def _check_some_day_is_open(hours: HoursSpec | None) -> HoursSpec | None:
    if hours and not any(getattr(hours, day) for day in DAYS):
        raise ValueError(_("No day has hours. Add some, such as mon-fri: 09:00-17:00 or daily: 00:00-24:00."))
    return hours


Hours = Annotated[
    HoursSpec | None,
    BeforeValidator(lambda typed: spread_over_days(typed) or None if isinstance(typed, dict) else typed),
    AfterValidator(_check_some_day_is_open),
]


class AgentSpec(Spec):
    slug: Slug
    name: Title = ""
    kind: Literal["ai", "human"] = "ai"
    enabled: bool = True
    description: str = ""
    system_prompt: str = ""
    model: Slug | None = None
    temperature: Annotated[float, Field(ge=0, le=2)] | None = None
    max_tokens: Annotated[int, Field(ge=1, le=1_000_000)] | None = None
    reasoning: Reasoning | None = None
    keywords: tuple[str, ...] = ()
    examples: tuple[str, ...] = ()
    answers: tuple[AnswerSpec, ...] = ()
    knowledge: tuple[Slug, ...] = ()  # libraries
    sections: tuple[str, ...] = ()  # those whose questions the router sends here. It searches them all
    no_answer: str = ""
    tools: tuple[ToolSlug, ...] = ()
    consults: tuple[Slug, ...] = ()  # agents that it may ask a question
    email: Annotated[str, StringConstraints(max_length=254), AfterValidator(check_email)] = ""
    wait_minutes: Annotated[int, Field(ge=1, le=1440)] | None = None  # before a desk's visitor is overdue
    hours: Hours = None

    @property
    def label(self) -> str:
        return self.name or self.slug

    @property
    def is_desk(self) -> bool:
        return self.kind == "human"


class EdgeSpec(Spec):
    source: Slug
    target: Slug
    description: str = ""
    tool_name: Name | None = None
    context: ContextPolicy = "summary"
    redact: tuple[Redaction, ...] = ()
    share_results: bool = False
    notice: Literal["announce", "silent", "ask"] = "announce"
    notice_text: str = ""
    requires: dict[Annotated[Name, AfterValidator(check_fact_name)], OptionalText] = {}
    formats: dict[Name, Annotated[Title, AfterValidator(check_format)]] = {}  # of required facts
    when: NamedTexts = {}
    returns: bool = False
    router: bool = True

    @field_validator("formats")
    @classmethod
    def _only_of_required_facts(cls, formats: dict[str, str], info: ValidationInfo) -> dict[str, str]:
        for name in formats:
            if name not in info.data.get("requires", formats):
                raise ValueError(_("“%s” has a format, but is not among the facts in requires.") % name)
        return formats

    @property
    def key(self) -> tuple[str, str]:
        return self.source, self.target

    @property
    def tool(self) -> str:
        return self.tool_name or transfer_tool_name(self.target)

    def missing_facts(self, facts: Mapping[str, str]) -> dict[str, str]:
        """Each with the words in which it is asked for."""
        return {
            name: with_hint(about or name, self.formats[name]) if name in self.formats else about
            for name, about in self.requires.items()
            if not facts.get(name)
        }

    def announcement(self, variables: Variables) -> str:
        """The edge's own notice text, if any. An edge that asks has used it as the question already."""
        return fill(self.notice_text, variables) if self.notice == "announce" else ""


class GuardrailSpec(Spec):
    """validation/guardrails.py says which settings each kind takes."""

    slug: Slug
    name: Title = ""
    kind: Literal["words", "personal_data", "topic", "off_topic", "policy"]
    checks: Literal["visitor", "agent"] = "visitor"
    action: Literal["block", "mask", "person", "flag"] = "block"
    words: Annotated[tuple[Title, ...], Field(max_length=2000)] = ()
    types: tuple[Redaction, ...] = ()  # none means all
    examples: Annotated[tuple[str, ...], Field(max_length=500)] = ()
    policy: Annotated[str, StringConstraints(max_length=4000)] = ""
    model: Slug | None = None
    reply: str = ""

    @property
    def label(self) -> str:
        return self.name or self.slug

    @property
    def stops(self) -> bool:
        return self.action in ("block", "person")


class RouterSpec(Spec):
    mode: RouterMode = "cascade"
    model: Slug | None = None
    cooldown_turns: Annotated[int, Field(ge=0, le=100)] = 2
    fallback_agent: Slug | None = None
    back_phrases: tuple[str, ...] = ("go back", "back", "take me back", "previous agent")


class ChatSpec(Spec):
    title: Title = ""
    greeting: str = ""
    colour: Annotated[str, StringConstraints(pattern=COLOUR_PATTERN)] = "#4f46e5"
    suggestions: tuple[str, ...] = ()
    origins: tuple[Annotated[str, AfterValidator(check_origin)], ...] = ()
    ratings: bool = False
    uploads: bool = False


class TeamSpec(Spec):
    format: Annotated[int, Field(ge=1, le=1)] = 1
    slug: Slug
    name: Title = ""
    description: str = ""
    public: bool = False
    show_agents: bool = True
    languages: Languages = ()  # of the chat and stock sentences. The first is the default
    instructions: str = ""
    variables: NamedTexts = {}
    entry_agent: Slug | None = None
    default_model: Slug | None = None
    summary_model: Slug | None = None
    router: RouterSpec = RouterSpec()
    max_handoffs_per_turn: Annotated[int, Field(ge=0, le=20)] = 4
    max_tool_calls_per_turn: Annotated[int, Field(ge=1, le=200)] = 30
    history_tokens: Annotated[int, Field(ge=100, le=10_000_000)] = 24_000
    daily_budget: Dollars | None = None
    conversation_budget: Dollars | None = None
    retention_days: Annotated[int, Field(ge=1, le=36_500)] | None = None
    review: bool = False
    chat: ChatSpec = ChatSpec()
    agents: tuple[AgentSpec, ...]
    edges: tuple[EdgeSpec, ...] = ()
    guardrails: Annotated[tuple[GuardrailSpec, ...], Field(max_length=MAX_GUARDRAILS)] = ()

    @field_validator("edges")
    @classmethod
    def _keep_default_tool_names_distinct(cls, edges: tuple[EdgeSpec, ...]) -> tuple[EdgeSpec, ...]:
        """The targets a-b and a_b would share a name, so the one with a hyphen gets a suffix."""
        uses = Counter((edge.source, edge.tool) for edge in edges if not edge.tool_name)
        return tuple(
            edge.model_copy(update={"tool_name": _with_suffix(edge.tool, edge.target)})
            if not edge.tool_name and "-" in edge.target and uses[edge.source, edge.tool] > 1
            else edge
            for edge in edges
        )

    @property
    def label(self) -> str:
        return self.name or self.slug

    @cached_property
    def active_agents(self) -> dict[str, AgentSpec]:
        return {agent.slug: agent for agent in self.agents if agent.enabled}

    @property
    def entry(self) -> AgentSpec | None:
        """The agent that conversations start with; None while the team has no enabled agent."""
        agents = self.active_agents
        return agents.get(self.entry_agent or "") or next(iter(agents.values()), None)

    @property
    def daily_limit(self) -> Decimal | None:
        if self.daily_budget is None and self.public:
            return PUBLIC_DAILY_BUDGET
        return self.daily_budget

    def model_of(self, agent: AgentSpec) -> str | None:
        return None if agent.is_desk else agent.model or self.default_model

    def colleagues_of(self, agent: AgentSpec) -> list[AgentSpec]:
        """Those of the agents that it consults that can answer."""
        named = (self.active_agents.get(slug) for slug in agent.consults)
        return [colleague for colleague in named if colleague and self.model_of(colleague)]

    def guardrails_on(self, checks: str) -> list[GuardrailSpec]:
        return [guardrail for guardrail in self.guardrails if guardrail.checks == checks]

    @property
    def screens_messages(self) -> bool:
        """Whether a visitor's message has to pass guardrails before any agent may read it."""
        return any(guardrail.action != "mask" for guardrail in self.guardrails_on("visitor"))

    def judge_of(self, guardrail: GuardrailSpec) -> str | None:
        """The model that decides for the guardrail. Only a policy falls back on the team's."""
        return guardrail.model or (self.default_model if guardrail.kind == "policy" else None)

    def open_edges(self, source: str, variables: Variables) -> list[EdgeSpec]:
        return [edge for edge in self._outgoing.get(source, ()) if conditions_hold(edge.when, variables)]

    def waits_on(self, edge: EdgeSpec) -> bool:
        """Whether taking the edge means waiting: for the visitor's consent, or for a person."""
        return edge.notice == "ask" or self.active_agents[edge.target].is_desk

    def can_pass_over(self, edge: EdgeSpec) -> bool:
        """Whether the router may take a further edge straight after this one."""
        return edge.router and not edge.returns and not self.waits_on(edge)

    @cached_property
    def _outgoing(self) -> dict[str, list[EdgeSpec]]:
        outgoing = defaultdict(list)
        for edge in self.edges:
            if edge.target in self.active_agents and edge.target != edge.source:
                outgoing[edge.source].append(edge)
        return dict(outgoing)


def facts_lacking(path: Iterable[EdgeSpec], facts: Mapping[str, str]) -> dict[str, str]:
    return {name: description for edge in path for name, description in edge.missing_facts(facts).items()}


def transfer_tool_name(target: str) -> str:
    name = TRANSFER_PREFIX + target.replace("-", "_")
    return name if len(name) <= 64 else _with_suffix(name, target)


def _with_suffix(name: str, target: str) -> str:
    return f"{name[:55]}_{hashlib.sha256(target.encode()).hexdigest()[:8]}"
