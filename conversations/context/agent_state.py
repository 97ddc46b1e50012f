"""What each agent may read and remembers, and how an edge passes that on.

Messages are counted by their position in the transcript, from 1.
"""

from dataclasses import dataclass, field, replace
from typing import Annotated

from pydantic import Field

from agents_app.spec import ContextPolicy, EdgeSpec, Redaction

RECENT_MESSAGES = 6
NOTES_KEPT = 8


@dataclass(frozen=True)
class TranscriptView:
    start: int = 1
    # The one message before `start` that it may read: the one that caused the handoff.
    cause: Annotated[int | None, Field(alias="opening")] = None
    merged: int = 0  # how many messages before `cause` were answered with it, and count as part of it
    redact: tuple[Redaction, ...] = ()

    @property
    def causes(self) -> range:
        return range(self.cause - self.merged, min(self.cause + 1, self.start)) if self.cause else range(0)

    def shows(self, position: int) -> bool:
        return position >= self.start or position in self.causes

    def within(self, other: "TranscriptView") -> "TranscriptView":
        """What both show, with the masks of either."""
        view = TranscriptView(max(self.start, other.start), redact=_union(self.redact, other.redact))
        for one, another in ((self, other), (other, self)):
            if one.causes and all(map(another.shows, one.causes)):
                return view.with_cause(one.causes)
        return view

    def with_cause(self, positions: range) -> "TranscriptView":
        if all(map(self.shows, positions)):
            return self
        return replace(self, cause=positions[-1], merged=len(positions) - 1)


@dataclass(frozen=True)
class HandoffNote:
    """Why an agent was given the conversation."""

    source: str  # the name of whoever had it
    trigger: str
    reason: str = ""
    result: str = ""
    facts: dict[str, str] = field(default_factory=dict)  # as they were then
    seq: int = 0  # of its handoff event
    position: int = 0  # of the message that the agent was to answer
    said_through: int = 0  # the last message that others had added by then


@dataclass(frozen=True)
class SharedResults:
    """Which of another agent's tool results edges have passed on."""

    before_seq: int
    start: int = 1
    redact: tuple[Redaction, ...] = ()

    def as_read_through(self, view: TranscriptView) -> "SharedResults":
        return replace(self, start=max(self.start, view.start), redact=_union(self.redact, view.redact))


@dataclass(frozen=True)
class AgentState:
    """One agent's own state in one conversation. It rests unchanged while others own the chat."""

    view: TranscriptView = TranscriptView()
    context: ContextPolicy = "summary"
    verbatim_from: int = 1  # earlier messages reach it only as a summary
    results_from: int = 0  # the results of earlier steps have been cut from its prompt
    notes: tuple[HandoffNote, ...] = ()
    shared: dict[str, SharedResults] = field(default_factory=dict)  # by the agent that got them
    look_ups: dict[int, str] = field(default_factory=dict)  # the one suggested beside a message, by position
    caller: str | None = None  # whom it owes a result
    conditions: dict[str, str] = field(default_factory=dict)  # the `when` of the edge it came over
    never_owner: bool = False  # it has only been passed through, so its view is a limit and no right

    def with_note(self, note: HandoffNote) -> "AgentState":
        return replace(self, notes=(*self.notes, note)[-NOTES_KEPT:])

    def with_look_up(self, position: int, tool: str) -> "AgentState":
        return replace(self, look_ups={**self.look_ups, position: tool})


@dataclass(frozen=True)
class Passage:
    """What is handed along one edge, or several in a row. Each edge and agent on the way only narrows it."""

    view: TranscriptView = TranscriptView()  # for a receiver that has not had the conversation before
    limit: TranscriptView = TranscriptView()  # the edges' rules alone, for one that has a view of its own
    shared: dict[str, SharedResults] = field(default_factory=dict)

    def through(self, agent: AgentState | None) -> "Passage":
        return replace(self, view=self.view.within(agent.view)) if agent else self

    def with_results_of(self, slug: str, before_seq: int) -> "Passage":
        return replace(self, shared={**self.shared, slug: SharedResults(before_seq)})

    def across(self, edge: EdgeSpec, length: int) -> "Passage":
        """`length` is the transcript's."""
        start = {"none": length + 1, "recent": _recent_start(length)}.get(edge.context, 1)
        rules = TranscriptView(start, redact=edge.redact)
        shared = {slug: results.as_read_through(self.view) for slug, results in self.shared.items()}
        return Passage(
            self.view.within(rules), self.limit.within(rules), shared if edge.share_results else {}
        )


def state_on_arrival(
    edge: EdgeSpec, passage: Passage, *, former: AgentState | None, length: int, cause: range
) -> AgentState:
    """The receiver's state. `cause` holds the positions of the message that led to the handoff."""
    former = former or AgentState(never_owner=True)
    view = former.view.within(passage.view if former.never_owner else passage.limit).with_cause(cause)
    return AgentState(
        view=view,
        context=edge.context,
        verbatim_from=_recent_start(length) if edge.context == "summary" else 1,
        notes=tuple(note for note in former.notes if view.shows(note.position)),
        shared={**former.shared, **passage.shared},
        look_ups=former.look_ups,
        caller=edge.source if edge.returns else former.caller,
        conditions=edge.when,
    )


def _recent_start(length: int) -> int:
    return max(1, length - RECENT_MESSAGES + 1)


def _union(one: tuple[Redaction, ...], other: tuple[Redaction, ...]) -> tuple[Redaction, ...]:
    return tuple(sorted({*one, *other}))
