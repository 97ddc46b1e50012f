"""What each agent may read and remembers, and how an edge passes that on.

Messages are counted by their position in the transcript, from 1.
"""

from dataclasses import dataclass, field, replace

from agents_app.spec import ContextPolicy, EdgeSpec, Redaction

RECENT_MESSAGES = 6
NOTES_KEPT = 3


@dataclass(frozen=True)
class View:
    start: int = 1
    opening: int | None = None  # the one message before `start` that it may read: the handoff's cause
    redact: tuple[Redaction, ...] = ()

    def shows(self, position: int) -> bool:
        return position >= self.start or position == self.opening


@dataclass(frozen=True)
class Note:
    """Why an agent was given the conversation."""

    source: str  # the name of whoever had it
    trigger: str
    reason: str = ""
    result: str = ""


@dataclass(frozen=True)
class Seat:
    """One agent's own state in one conversation. It rests unchanged while others own the chat."""

    view: View = View()
    context: ContextPolicy = "summary"
    verbatim_from: int = 1  # earlier messages reach it only as a summary
    notes: tuple[Note, ...] = ()
    caller: str | None = None  # whom it owes a result
    conditions: dict[str, str] = field(default_factory=dict)  # the `when` of the edge it came over

    def noting(self, note: Note) -> "Seat":
        return replace(self, notes=(*self.notes, note)[-NOTES_KEPT:])


def seat_across(edge: EdgeSpec, *, source: Seat, former: Seat | None, length: int, cause: int | None) -> Seat:
    """The receiver's seat. `length` is the transcript's; `cause` is the message that it must answer."""
    recent_start = max(1, length - RECENT_MESSAGES + 1)
    view = (former or source).view
    if edge.context == "none":
        view = replace(view, start=length + 1, opening=None)
    elif edge.context == "recent":
        opening = view.opening if view.opening and view.opening >= recent_start else None
        view = replace(view, start=max(view.start, recent_start), opening=opening)
    if cause and not view.shows(cause):
        view = replace(view, opening=cause)
    still_owed = former.caller if former else None
    return Seat(
        view=replace(view, redact=tuple(sorted({*view.redact, *edge.redact}))),
        context=edge.context,
        verbatim_from=recent_start if edge.context == "summary" else 1,
        notes=former.notes if former else (),
        caller=edge.source if edge.returns else still_owed,
        conditions=edge.when,
    )
