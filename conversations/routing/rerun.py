"""Routes past messages again, each from the owner that it really found. No database and no network."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from agents_app.knowledge.index import LibraryIndex
from agents_app.providers.types import ModelConfig
from agents_app.spec import TeamSpec
from agents_app.variables import Variables
from conversations.routing.router import Decision, RouterInput, decide, owner_can_transfer

EARLIER_MESSAGES = 4


@dataclass(frozen=True)
class PastTurn:
    number: int
    text: str
    owner: str  # when the message arrived
    routed_to: str = ""
    ended_with: str = ""
    triggers: tuple[str, ...] = ()  # of its handoffs
    variables: Variables = field(default_factory=dict)  # those set over the team's defaults
    can_wait: bool = True
    reply: str = ""


@dataclass(frozen=True)
class Outcome:
    owner: str | None  # None: a model would be asked
    reason: str
    stays: bool = False
    belief: Mapping[str, float] = field(default_factory=dict)


@dataclass(frozen=True)
class Router:
    """One version of a team, with the models that it could ask."""

    team: TeamSpec
    models: Mapping[str, ModelConfig]
    libraries: Sequence[LibraryIndex] = ()  # as they are now

    def rerun(self, turns: Sequence[PastTurn]) -> Iterator[Outcome]:
        """An outcome for each turn of one conversation."""
        belief: Mapping[str, float] = {}
        expected = None
        for index, turn in enumerate(turns):
            outcome = self.route(turn, turns[:index], belief if turn.owner == expected else {})
            belief = outcome.belief if set(turn.triggers) <= {"classifier"} else {}
            expected = outcome.owner or turn.owner
            yield outcome

    def route(
        self, turn: PastTurn, before: Sequence[PastTurn] = (), belief: Mapping[str, float] | None = None
    ) -> Outcome:
        team = self.team
        if team.entry is None:
            return Outcome("", "The team has no agent that is switched on.")
        is_new = turn.number == 1 or turn.owner not in team.active_agents
        owner = team.entry.slug if is_new else turn.owner
        inputs = self._router_input(turn, owner, before, belief or {})
        return self._outcome(turn, inputs, decide(team, inputs))

    def _router_input(
        self, turn: PastTurn, owner: str, before: Sequence[PastTurn], belief: Mapping[str, float]
    ) -> RouterInput:
        team = self.team
        former = [
            slug for slug in _former_owners(before, turn) if slug != owner and slug in team.active_agents
        ]
        lately = [past for past in before if past.number + team.router.cooldown_turns >= turn.number]
        not_taken = {past.routed_to for past in lately if past.routed_to != past.owner and not past.triggers}
        can_transfer = owner_can_transfer(team, owner, self.models)
        declined = [e.key for e in team.edges if e.notice == "ask" and e.target in not_taken]
        return RouterInput(
            text=turn.text,
            owner=owner,
            variables={**team.variables, **turn.variables},
            earlier=tuple(past.text for past in before[-EARLIER_MESSAGES:]),
            belief=belief,
            in_cooldown=frozenset(slug for past in lately for slug in (past.owner, past.ended_with))
            - {owner},
            declined=frozenset(declined if can_transfer else ()),
            can_ask_model=team.router.model in self.models,
            owner_can_transfer=can_transfer,
            previous_owner=former[-1] if former else None,
            can_wait=turn.can_wait,
            libraries=self.libraries,
            last_exchange=tuple(text for past in before[-1:] for text in (past.text, past.reply) if text),
        )

    def _outcome(self, turn: PastTurn, inputs: RouterInput, decision: Decision) -> Outcome:
        is_a_models = (inputs.can_ask_model or inputs.owner_can_transfer) and not (
            decision.sure or decision.path
        )
        if is_a_models and inputs.owner == turn.owner:
            return Outcome(None, decision.reason, belief=decision.belief)
        reason = decision.reason
        if inputs.owner != turn.owner:
            reason = f"It would start with {self.team.active_agents[inputs.owner].label}. {reason}"
        owner = decision.target or inputs.owner
        return Outcome(owner, reason, stays=owner == turn.owner, belief=decision.belief)


def _former_owners(before: Sequence[PastTurn], turn: PastTurn) -> list[str]:
    """Whom "go back" walks through, the oldest first. Each step back takes owners off the end."""
    owners: list[str] = []

    def arrive(slug: str, *, back: bool) -> None:
        while back and slug in owners and owners[-1] != slug:
            owners.pop()
        if owners[-1:] != [slug]:
            owners.append(slug)

    for past, following in pairwise([*before, turn]):
        if "back" in past.triggers:
            arrive(past.routed_to, back=True)
        arrive(past.ended_with, back=False)
        arrive(following.owner, back=True)  # a return between two turns is taken to be by the button
    return [*owners, turn.routed_to] if "back" in turn.triggers else owners


def owner_before(turn: PastTurn, before: Outcome, after: Outcome) -> str | None:
    """Who would lose the turn to the edit, or None if it changes nothing.

    Replay calls no model, so where the choice was left to one, the choice that it really made stands.
    """
    if before.owner == after.owner:
        return None
    left_to_a_model = before.owner is None or (before.stays and "agent" in turn.triggers)
    if not left_to_a_model:
        return before.owner
    reaches_the_same_agent = after.owner in (turn.routed_to, turn.ended_with)
    return None if reaches_the_same_agent or after.owner is None else turn.ended_with
