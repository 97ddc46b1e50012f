"""Runs labelled conversations through the router and scores where they end up."""

import time
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from statistics import median

from agents_app.knowledge.index import LibraryIndex
from agents_app.spec import TeamSpec
from conversations.routing.router import Decision, RouterInput, decide

EARLIER_MESSAGES = 3


@dataclass(frozen=True)
class LabelledTurn:
    text: str
    agent: str | None  # None: nobody fits
    reply: str = ""


Case = Sequence[LabelledTurn]


@dataclass(frozen=True)
class Outcome:
    turn: LabelledTurn
    expected: str  # the labelled agent or, where nobody fits, whoever should keep the message
    switches: bool | None  # whether the labelled agent differs from the one before; None on a first turn
    before: str
    after: str
    decision: Decision
    seconds: float

    @property
    def right(self) -> bool:
        return self.after == self.expected


def route_case(team: TeamSpec, case: Case, libraries: Sequence[LibraryIndex] = ()) -> Iterator[Outcome]:
    """Closed loop, with no model: the router's own choice owns the next turn, right or wrong.

    The visitor is taken to accept a handoff that asks, and to supply any required fact.
    """
    if team.entry is None:
        raise ValueError("The team has no enabled agent.")
    owners = [team.entry.slug]
    left_at: dict[str, int] = {}
    decision = Decision()
    labelled: str | None = None
    for number, turn in enumerate(case):
        before = owners[-1]
        inputs = RouterInput(
            text=turn.text,
            owner=before,
            variables=team.variables,
            earlier=tuple(earlier.text for earlier in case[max(0, number - EARLIER_MESSAGES) : number]),
            libraries=libraries,
            last_exchange=tuple(filter(None, (case[number - 1].text, case[number - 1].reply)))
            if number
            else (),
            belief=decision.belief,
            previous_owner=owners[-2] if len(owners) > 1 else None,
            in_cooldown=frozenset(
                s for s, left in left_at.items() if number - left <= team.router.cooldown_turns
            ),
        )
        started = time.perf_counter()
        decision = decide(team, inputs)
        seconds = time.perf_counter() - started
        if decision.trigger == "back":
            owners.pop()
        elif decision.target:
            owners.append(decision.target)
        if decision.then:
            left_at[owners[-1]] = number
            owners.append(decision.then.path[-1].target)
        if owners[-1] != before:
            left_at[before] = number
        switches = turn.agent != labelled if number and turn.agent else None
        labelled = turn.agent or labelled
        yield Outcome(turn, turn.agent or before, switches, before, owners[-1], decision, seconds)


def score(outcomes: Sequence[Outcome]) -> dict[str, float | None]:
    """Shares run from 0 to 1, and are None where no turn is of that kind."""
    return {
        "turns": len(outcomes),
        "accuracy": share(o.right for o in outcomes if o.turn.agent),
        "switch_recall": share(o.right for o in outcomes if o.switches),
        "false_switch_rate": share(
            o.after != o.before and not o.right for o in outcomes if o.switches is False
        ),
        "out_of_scope_recall": share(o.right for o in outcomes if not o.turn.agent),
        "unsure_share": share(not o.decision.sure for o in outcomes),
        "sure_accuracy": share(o.right for o in outcomes if o.decision.sure),
        "ms_per_turn": round(1000 * median(o.seconds for o in outcomes), 2) if outcomes else None,
    }


def confusions(outcomes: Iterable[Outcome]) -> Counter[tuple[str | None, str]]:
    """Wrong turns, counted by the labelled agent and the one that had the conversation instead."""
    return Counter((outcome.turn.agent, outcome.after) for outcome in outcomes if not outcome.right)


def share(flags: Iterable[bool]) -> float | None:
    counted = list(flags)
    return round(sum(counted) / len(counted), 4) if counted else None
