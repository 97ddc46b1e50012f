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
    redact: tuple[Redaction, ...] = ()

    def shows(self, position: int) -> bool:
        return position >= self.start or position == self.cause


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

    def with_note(self, note: HandoffNote) -> "AgentState":
        return replace(self, notes=(*self.notes, note)[-NOTES_KEPT:])

    def with_look_up(self, position: int, tool: str) -> "AgentState":
        return replace(self, look_ups={**self.look_ups, position: tool})


def state_across(
    edge: EdgeSpec, *, source: AgentState, former: AgentState | None, length: int, seq: int, cause: int | None
) -> AgentState:
    """The receiver's state. `length` is the transcript's, `seq` the handoff's, and `cause` its message."""
    recent_start = max(1, length - RECENT_MESSAGES + 1)
    view = (former or source).view
    if edge.context == "none":
        view = replace(view, start=length + 1, cause=None)
    elif edge.context == "recent":
        recent_cause = view.cause if view.cause and view.cause >= recent_start else None
        view = replace(view, start=max(view.start, recent_start), cause=recent_cause)
    if cause and not view.shows(cause):
        view = replace(view, cause=cause)
    shared = dict(former.shared) if former else {}
    if edge.share_results:
        for slug, results in {**source.shared, edge.source: SharedResults(seq)}.items():
            shared[slug] = results.as_read_through(source.view)
    still_owed = former.caller if former else None
    return AgentState(
        view=replace(view, redact=_union(view.redact, edge.redact)),
        context=edge.context,
        verbatim_from=recent_start if edge.context == "summary" else 1,
        notes=tuple(note for note in former.notes if view.shows(note.position)) if former else (),
        shared=shared,
        look_ups=former.look_ups if former else {},
        caller=edge.source if edge.returns else still_owed,
        conditions=edge.when,
    )


def _union(one: tuple[Redaction, ...], other: tuple[Redaction, ...]) -> tuple[Redaction, ...]:
    return tuple(sorted({*one, *other}))
