"""What the router is told and what it answers."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from agents_app.knowledge.index import LibraryIndex
from agents_app.spec import EdgeSpec, facts_lacking
from agents_app.variables import Variables

Path = tuple[EdgeSpec, ...]


@dataclass(frozen=True)
class RouterInput:
    text: str
    owner: str
    variables: Variables = field(default_factory=dict)
    facts: Mapping[str, str] = field(default_factory=dict)
    earlier: tuple[str, ...] = ()  # the visitor's last few messages, oldest first
    belief: Mapping[str, float] = field(default_factory=dict)  # the last decision's; {} after other handoffs
    in_cooldown: frozenset[str] = frozenset()  # agents that only a keyword or near certainty goes back to
    declined: frozenset[tuple[str, str]] = frozenset()  # keys of edges that the visitor said no to
    can_ask_model: bool = False  # there is a router model to settle doubt
    owner_can_transfer: bool = False  # its model takes tools
    can_wait: bool = True  # False closes edges that ask or lead to a desk
    previous_owner: str | None = None  # whom "go back" leads to, if anyone
    with_staff: bool = False  # staff hold the conversation, whatever kind of agent its owner now is
    libraries: Sequence[LibraryIndex] = ()  # those that the team's agents name
    last_exchange: tuple[str, ...] = ()  # the visitor's previous message, and any reply to it

    def follow(self, path: Path, trigger: str, reason: str) -> "Decision":
        return Decision(path, trigger, reason, missing=facts_lacking(path, self.facts))


@dataclass(frozen=True)
class SecondRequest:
    """The half of a message that another agent answers, once the first half has been answered."""

    after: str  # the first half
    text: str
    path: Path  # from whoever answers the first half
    trigger: str


@dataclass(frozen=True)
class Decision:
    path: Path = ()  # empty: the owner stays
    trigger: str | None = None  # "back", "keyword", "classifier" or "router_model"
    reason: str = ""  # for staff; never quotes the visitor
    sure: bool = True  # False: a model may decide otherwise
    unfitted: bool = False  # the message fits nobody
    scores: Mapping[str, float] = field(default_factory=dict)  # the classifier's top few
    belief: Mapping[str, float] = field(default_factory=dict)  # doubt to carry into the next turn
    missing: Mapping[str, str] = field(default_factory=dict)  # facts to collect before the path is taken
    runner_up: Path = ()  # to an agent that is nearly as likely as the owner, who keeps the conversation
    skipped: bool = False  # the router has no say in this conversation
    mixed: bool = False  # the message touches on more than one agent's subject
    then: SecondRequest | None = None

    @property
    def target(self) -> str | None:
        return self.path[-1].target if self.path else None
