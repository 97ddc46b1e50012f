"""Each event of a conversation's log: its fields, and which of them a visitor may see.

These are stored as JSON and sent to clients, so a field may be added but never renamed.
"""

import uuid
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Literal, TypedDict, TypeVar, get_type_hints

T = TypeVar("T")
Visible = Annotated[T, "visible"]  # any other field is for staff and API keys alone
IfSet = Annotated[T, "if set"]  # left out of the JSON while it is empty

Role = Literal["user", "agent", "staff", "notice"]
Outcome = Literal["accepted", "declined", "withdrawn"]


class Source(TypedDict):
    title: str
    url: str  # empty for a page that has no address


class FileInfo(TypedDict):
    id: str
    name: str
    content_type: str
    size: int  # in bytes


class EventData:
    type: ClassVar[str]

    def as_json(self) -> dict[str, Any]:
        optional = _OPTIONAL_FIELDS[self.type]
        return {name: value for name, value in vars(self).items() if value or name not in optional}


@dataclass(frozen=True)
class Message(EventData):
    type = "message"
    role: Visible[Role]
    text: Visible[str]
    id: Visible[str] = field(default_factory=lambda: str(uuid.uuid4()))
    author: Visible[str | None] = None
    author_name: Visible[str | None] = None
    client_id: Visible[str | None] = None
    complete: Visible[bool] = True
    about: Visible[IfSet[Literal["handoff", "desk", "closed"] | None]] = None  # a notice's subject
    saved: Visible[IfSet[bool]] = False  # it is a saved answer, and no model wrote it
    suggestions: Visible[IfSet[Sequence[str]]] = ()
    source_url: Visible[IfSet[str]] = ""
    sources: Visible[list[Source]] = field(default_factory=list)  # the pages that it used
    files: Visible[list[FileInfo]] = field(default_factory=list)
    offers_person: Visible[IfSet[bool]] = False  # the agent could not help, and a desk can be asked for
    imported: IfSet[bool] = False  # an OpenAI-protocol client brought it as history


@dataclass(frozen=True)
class Handoff(EventData):
    type = "handoff"
    source: Visible[str]
    target: Visible[str]
    trigger: str
    reason: str
    source_name: Visible[str]
    target_name: Visible[str]


@dataclass(frozen=True)
class Question(EventData):
    type = "question"
    id: Visible[str]
    kind: Visible[Literal["handoff", "tool"]]
    text: Visible[str]
    approver: Visible[str]


@dataclass(frozen=True)
class QuestionResolved(EventData):
    type = "question.resolved"
    id: Visible[str]
    outcome: Visible[Outcome]


@dataclass(frozen=True)
class Status(EventData):
    type = "status"
    status: Visible[str]


@dataclass(frozen=True)
class Tool(EventData):
    type = "tool"
    name: Visible[str]
    status: Visible[str]
    arguments: dict[str, Any]
    result: str | None = None
    consultation: IfSet[str] = ""  # the colleague who is asked, or who calls. Visitors get no such event


@dataclass(frozen=True)
class Note(EventData):
    type = "note"
    author: str
    text: str
    client_id: IfSet[str] = ""


@dataclass(frozen=True)
class Guardrail(EventData):
    type = "guardrail"
    slug: str
    action: str  # what was done: `person` with no way to a desk is `block`
    checks: str  # "visitor" or "agent"
    unchecked: IfSet[bool] = False  # no model gave a verdict, so the text was stopped to be safe


@dataclass(frozen=True)
class Rating(EventData):
    type = "rating"
    score: Visible[int]


@dataclass(frozen=True)
class TurnWaiting(EventData):
    type = "turn.waiting"
    turn: Visible[dict[str, Any]]


@dataclass(frozen=True)
class TurnEnded(EventData):
    type = "turn.ended"
    turn: Visible[dict[str, Any]]


def _marked(kind: type, mark: str) -> tuple[str, ...]:
    hints = get_type_hints(kind, include_extras=True)
    return tuple(name for name, hint in hints.items() if mark in getattr(hint, "__metadata__", ()))


TYPES = {kind.type: kind for kind in EventData.__subclasses__()}
_OPTIONAL_FIELDS = {name: _marked(kind, "if set") for name, kind in TYPES.items()}
# An event with no visible field is not sent to visitors at all.
VISIBLE_FIELDS = {name: fields for name, kind in TYPES.items() if (fields := _marked(kind, "visible"))}
