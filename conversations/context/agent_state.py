"""What each agent may read and remembers, and how an edge passes that on.

Messages are counted by their position in the transcript, from 1.
"""

from dataclasses import dataclass, field, replace
from typing import Annotated

from pydantic import Field

from agents_app.spec import ContextPolicy, EdgeSpec, Redaction

RECENT_MESSAGES = 6
NOTES_KEPT = 3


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


@dataclass(frozen=True)
class AgentState:
    """One agent's own state in one conversation. It rests unchanged while others own the chat."""

    view: TranscriptView = TranscriptView()
    context: ContextPolicy = "summary"
    verbatim_from: int = 1  # earlier messages reach it only as a summary
    notes: tuple[HandoffNote, ...] = ()
    caller: str | None = None  # whom it owes a result
    conditions: dict[str, str] = field(default_factory=dict)  # the `when` of the edge it came over

    def with_note(self, note: HandoffNote) -> "AgentState":
        return replace(self, notes=(*self.notes, note)[-NOTES_KEPT:])


def state_across(
    edge: EdgeSpec, *, source: AgentState, former: AgentState | None, length: int, cause: int | None
) -> AgentState:
    """The receiver's state. `length` is the transcript's; `cause` is the message that it must answer."""
    recent_start = max(1, length - RECENT_MESSAGES + 1)
    view = (former or source).view
    if edge.context == "none":
        view = replace(view, start=length + 1, cause=None)
    elif edge.context == "recent":
        recent_cause = view.cause if view.cause and view.cause >= recent_start else None
        view = replace(view, start=max(view.start, recent_start), cause=recent_cause)
    if cause and not view.shows(cause):
        view = replace(view, cause=cause)
    still_owed = former.caller if former else None
    return AgentState(
        view=replace(view, redact=tuple(sorted({*view.redact, *edge.redact}))),
        context=edge.context,
        verbatim_from=recent_start if edge.context == "summary" else 1,
        notes=former.notes if former else (),
        caller=edge.source if edge.returns else still_owed,
        conditions=edge.when,
    )
