"""A conversation as staff read it: each turn with what was said, and why it went as it did."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from django.db.models import F, Prefetch, Q, QuerySet

from agents_app.models import Agent, Library
from conversations.models import Conversation, Event, GuardrailHit, ModelCall, Receipt, Turn
from conversations.reports.wording import Names
from conversations.services.privacy.export import receipts_of

TURNS_PER_PAGE = 50
SHOWN_EVENTS = ("message", "handoff", "tool", "note", "question", "question.resolved", "guardrail")


@dataclass
class Line:
    event: Event
    receipt: Receipt | None = None
    outcome: str = ""  # of a question
    hit: GuardrailHit | None = None

    @property
    def asks_colleague(self) -> bool:
        """As against a call that the colleague makes. A long name ends in a digest, hence the cut."""
        colleague = self.event.data.get("consultation", "").replace("-", "_")
        return bool(colleague) and self.event.data["name"].startswith(f"ask_{colleague[:50]}")


@dataclass
class Section:
    """One turn or, with none, what happened between two."""

    turn: Turn | None
    lines: list[Line] = field(default_factory=list)
    names: dict[str, str] = field(default_factory=dict)  # of the agents, as they were then

    @property
    def receipts(self) -> list[Receipt]:
        return [line.receipt for line in self.lines if line.receipt]

    @property
    def found_no_page(self) -> bool:
        """Whether libraries were searched, and the turn ended with nothing from them that answers."""
        if not (
            self.turn and self.turn.status == Turn.Status.COMPLETED and (searches := self.turn.searches.all())
        ):
            return False
        if self.turn.fallback:
            return self.turn.unfitted
        gave_up = any(line.event.data.get("offers_person") for line in self.lines)
        return gave_up or not any(search.passages for search in searches)

    def add(self, event: Event, receipt: Receipt | None) -> None:
        """A call's end, or a question's answer, completes the line that began it."""
        if event.type == "question.resolved":
            for line in self._lines_of("question"):
                if line.event.data["id"] == event.data["id"]:
                    line.outcome = event.data["outcome"]
        elif event.type == "tool" and event.data["status"] != "started" and (call := self._start_of(event)):
            call.event = event
        else:
            self.lines.append(Line(event, receipt))

    def _start_of(self, end: Event) -> Line | None:
        """Of calls that look the same, the first to begin is the first to end."""
        running = (line for line in self._lines_of("tool") if line.event.data["status"] == "started")
        return next((line for line in running if _call_in(line.event) == _call_in(end)), None)

    def _lines_of(self, type: str) -> list[Line]:
        return [line for line in self.lines if line.event.type == type]


def _call_in(event: Event) -> list[Any]:
    return [event.data.get(key) for key in ("name", "arguments", "consultation")]


def sections_of(conversation: Conversation, after_turn: int = 0) -> list[Section]:
    """One page of turns, in a fixed number of queries."""
    turns = list(_turns(conversation).filter(number__gt=after_turn)[: TURNS_PER_PAGE + 1])
    following = turns.pop() if len(turns) > TURNS_PER_PAGE else None
    start = turns[0].first_seq if turns and after_turn else 0
    end = following.first_seq if following else conversation.last_seq + 1
    on_this_page = Q(turn__in=turns) | Q(turn=None, seq__gte=start, seq__lt=end)
    events = conversation.events.filter(on_this_page, type__in=SHOWN_EVENTS).order_by("seq")
    sections = _in_sections(turns, events, receipts_of(conversation).filter(on_this_page))
    _name_agents(sections, conversation.team_id)
    _add_hits(sections, conversation)
    return sections


def places_to_mend(team_id: int) -> dict[str, Any]:
    """By slug, today's agents and their libraries, which a turn that found no answer links to."""
    agents = Agent.objects.filter(team=team_id).only("slug", "knowledge")
    libraries = Library.objects.in_bulk(field_name="slug")
    return {
        "agent_ids": {agent.slug: agent.pk for agent in agents},
        "libraries": {
            agent.slug: [libraries[slug] for slug in agent.knowledge if slug in libraries] for agent in agents
        },
    }


def page_of_turn(number: int) -> int:
    return (number - 1) // TURNS_PER_PAGE + 1


def calls_outside_turns(conversation: Conversation) -> QuerySet[ModelCall]:
    """The latest of them. They write summaries, in the background."""
    return conversation.model_calls.filter(turn=None).order_by("-id")[:10]


def as_pairs(values: dict[str, Any]) -> list[tuple[str, str]]:
    # Pairs, because a template would take a key named "items" for the method.
    return [
        (name, value if isinstance(value, str) else json.dumps(value, ensure_ascii=False))
        for name, value in values.items()
    ]


def _turns(conversation: Conversation) -> QuerySet[Any]:
    calls = Prefetch("model_calls", ModelCall.objects.order_by("id"))
    turns = conversation.turns.annotate(revision_number=F("revision__number")).order_by("number")
    return turns.prefetch_related(calls, "corrections", "searches")


def _name_agents(sections: list[Section], team_id: int) -> None:
    records = [(each, each.turn or each.receipts[0]) for each in sections if each.turn or each.receipts]
    names = Names([team_id])
    by_revision = names.by_revision({record.revision_id for _section, record in records})
    for section, record in records:
        section.names = by_revision.get(record.revision_id) or names.by_slug(at=record.created_at)


def _add_hits(sections: list[Section], conversation: Conversation) -> None:
    lines = {
        line.event.seq: line for each in sections for line in each.lines if line.event.type == "guardrail"
    }
    for hit in conversation.guardrail_hits.filter(seq__in=lines):
        lines[hit.seq].hit = hit


def _in_sections(turns: list[Turn], events: Iterable[Event], receipts: Iterable[Receipt]) -> list[Section]:
    receipt_at = {receipt.seq: receipt for receipt in receipts}
    by_turn = {turn.pk: Section(turn) for turn in turns}
    starting_at = {turn.first_seq: by_turn[turn.pk] for turn in turns}
    for event in events:
        own = by_turn[event.turn_id] if event.turn_id else starting_at.setdefault(event.seq, Section(None))
        own.add(event, receipt_at.get(event.seq))
    return [starting_at[seq] for seq in sorted(starting_at)]
