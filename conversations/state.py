"""The values that conversations and turns keep in their JSON columns.

Stored rows outlive releases: give a new field a default, and keep a renamed one's key as its alias.
"""

from dataclasses import dataclass, field
from datetime import datetime
from decimal import Decimal
from functools import cache
from typing import Annotated, Any, TypeVar

from pydantic import Field, TypeAdapter

from agents_app.knowledge.excerpts import Excerpt
from agents_app.providers.types import Message, ToolCall
from agents_app.spec import EdgeSpec
from agents_app.tools.context import Hop
from conversations.context.agent_state import AgentState, Passage
from conversations.context.claims import Lapse
from conversations.routing.decision import SecondRequest

T = TypeVar("T")


@dataclass(frozen=True)
class HandoffRequest:
    """A change of owner that someone has asked for."""

    path: tuple[EdgeSpec, ...]
    trigger: str
    reason: str = ""
    result: str = ""
    decided_by: str = ""
    scores: dict[str, float] = field(default_factory=dict)
    decision_ms: int = 0
    cost: Decimal | None = Decimal(0)
    cause: int | None = None  # the position of the message that led to it, if not the one being answered


@dataclass(frozen=True)
class AwaitedFact:
    """A handoff held up while the owner asks for a fact."""

    handoff: Annotated[HandoffRequest, Field(alias="move")]
    fact: str
    request: str  # what the visitor wanted, for the receiver to answer
    asked_by_model: bool = False  # then the model gets the first chance to read the answer


@dataclass(frozen=True)
class PendingHook:
    """An `@on_handoff` function that a handoff has yet to see to its end."""

    key: str
    hop: Hop
    deadline: datetime | None = None  # set once it has started


@dataclass
class DeskRecord:
    """What has passed between the visitor and staff, so that nobody is told anything twice."""

    told_online: bool | None = None  # whether the last notice said that staff are online
    told_opening: datetime | None = None  # when it said that a closed desk opens
    alerted: dict[str, datetime] = field(default_factory=dict)  # desk → when it was last mailed
    remote_reply_at: datetime | None = None  # of the last staff message that came by API key
    address_token: int = 0  # the version of the token in use when the visitor's address was left


@dataclass
class MailRecord:
    """How far a visitor who writes by e-mail has been answered."""

    turn: int | None = None  # the number of the latest turn whose message was a mail
    sent_through: int = 0  # the last seq that a mail or draft covers


@dataclass
class ConversationState:
    """What a conversation remembers about its owners, from turn to turn."""

    agents: Annotated[dict[str, AgentState], Field(alias="seats")] = field(default_factory=dict)
    former_owners: Annotated[list[str], Field(alias="trail")] = field(default_factory=list)  # that spoke
    owner_spoke: bool = False
    passage: Passage | None = None  # what the owner was handed, in case it only hands it on
    # For each agent that was left lately, and each edge that the visitor declined: its cooldown's last turn.
    cooldowns: Annotated[dict[str, int], Field(alias="cooling")] = field(default_factory=dict)
    declined: list[tuple[str, str, int]] = field(default_factory=list)
    belief: dict[str, float] = field(default_factory=dict)  # the classifier's chances after the last turn
    actions: list[str] = field(default_factory=list)  # the names of the tools that have run
    has_acted: bool = False  # a tool that changes something has succeeded
    unfinished_call: tuple[int, str] | None = None  # a turn's number, and the tool that lacked a value in it
    has_files: bool = False  # a message has carried one
    awaited_fact: Annotated[AwaitedFact | None, Field(alias="collecting")] = None
    typed_answers: list[str] = field(default_factory=list)  # client ids of messages that answered questions
    open_receipt: int | None = None  # the receipt that awaits its receiver's first prompt
    pending_hooks: list[PendingHook] = field(default_factory=list)
    desk: DeskRecord = field(default_factory=DeskRecord)
    mail: MailRecord = field(default_factory=MailRecord)

    def agent_state(self, slug: str) -> AgentState:
        return self.agents.get(slug) or AgentState()


@dataclass
class OwnerProgress:
    """What the present owner has done so far in a turn."""

    steps: list[Message] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    bad_requests: int = 0
    empty_replies: int = 0
    refused_calls: int = 0
    actions_sent: list[str] = field(default_factory=list)  # the calls that may have changed something
    suggested: str = ""  # the transfer tool that the router would have it call
    must_transfer: bool = False  # only a fact holds that transfer up
    lapse: Lapse | None = None  # of its last reply, for which it is being asked again
    first_reply: str = ""
    withheld: str = ""  # the part of that reply that the visitor was not shown
    reminder: str = ""  # kept afterwards, since it gets only one
    lacked_facts: list[str] = field(default_factory=list)  # a target for each refused transfer
    # The router's handoff, to make unless the owner's model calls a tool. Its text is held back meanwhile.
    deferred: HandoffRequest | None = None
    deferred_facts: dict[str, str] = field(default_factory=dict)  # what the message is then taken to give
    has_searched: bool = False
    passages: list[Excerpt] | None = None  # for the message; None if it called for no search
    found_by_tool: list[Excerpt] = field(default_factory=list)

    @property
    def pages_read(self) -> list[Excerpt]:
        return [*(self.passages or ()), *self.found_by_tool]


@dataclass
class Progress:
    """How far a turn has come. Saved with each write, so that any worker can carry on."""

    merge: bool = False  # while it is queued: it may share a reply with its neighbours
    routed: bool = False
    request: str = ""  # what saved answers should answer, where that is not the turn's message
    second_request: SecondRequest | None = None  # for another agent, once the owner has answered
    first_answer: str = ""  # once the turn has gone on to that request
    first_sources: list[dict[str, str]] = field(default_factory=list)
    calls: list[ToolCall] = field(default_factory=list)  # still to run
    step: int = 0  # the conversation's last seq when they were asked for
    handoff: Annotated[HandoffRequest | None, Field(alias="move")] = None  # to make once the calls have run
    accepted: bool | None = None  # the answer to the question that the turn waited on
    handoffs_made: Annotated[int, Field(alias="moves_made")] = 0
    calls_made: int = 0
    actions_done: list[str] = field(default_factory=list)  # each call that changed something, as text
    used_edges: Annotated[list[tuple[str, str]], Field(alias="spent_edges")] = field(default_factory=list)
    of_owner: Annotated[OwnerProgress, Field(alias="stint")] = field(default_factory=OwnerProgress)


@dataclass
class UsageTotals:
    model_calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cached_tokens: int = 0
    known_cost: Decimal = Decimal(0)
    unpriced: bool = False
    estimated: bool = False


def load(kind: type[T], stored: Any) -> T:
    return _adapter(kind).validate_python(stored)  # type: ignore[arg-type]


def dump(value: Any) -> Any:
    return _adapter(type(value)).dump_python(value, mode="json", exclude_defaults=True, by_alias=True)  # type: ignore[arg-type]


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)
