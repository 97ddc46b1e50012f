"""Tells a request from a follow-up or a passing mention, by the wording around its subject.

"I also need a car" asks for one, and "is there parking for a car?" does not, in any team. The weights of
words and runs of words are fitted on English and Chinese by benchmarks/fit_phrasing.py.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np
from scipy.special import expit

from agents_app.matching.ngrams import DistinctiveWords, stem
from agents_app.matching.wording import is_unspaced

WEIGHTS_FILE = Path(__file__).with_name("phrasing_weights.json")
START, END = "^", "$"
MOST_MENTIONS = 3
LEAST_STRENGTH = 0.12
MOST_LOG_ODDS = 6


@dataclass(frozen=True)
class Mention:
    """The word of a message that is most typical of one agent."""

    agent: int
    strength: float
    before: Sequence[str]
    after: Sequence[str]

    def features(self) -> set[str]:
        before, after = [START, *self.before], [*self.after, END]
        return {
            *_runs("before:", before, 2),
            *_runs("after:", after, 2),
            *_runs("near before:", before[-5:], 2),
            *_runs("near after:", after[:3], 2),
            *(" ".join([*before[-length:], "_"]) for length in (1, 2, 3)),
            *(" ".join(["_", *after[:length]]) for length in (1, 2)),
        }


@dataclass(frozen=True)
class Phrasing:
    opening: Mapping[str, float]  # by a message's feature: log-odds that it opens a subject
    asking: Mapping[str, float]  # by a mention's feature: log-odds that its agent is wanted

    def opens_subject(self, tokens: Sequence[str]) -> float:
        return _log_odds(self.opening, message_features(tokens))

    def asks_for(self, mentions: Sequence[Mention], agents: int) -> np.ndarray:
        """A row for each agent: a chance and log-odds, both scaled by how strongly it is mentioned."""
        rows = np.zeros((agents, 2))
        for mention in mentions:
            log_odds = _log_odds(self.asking, mention.features())
            rows[mention.agent] = mention.strength * expit(log_odds), mention.strength * log_odds / 2
        return rows


def message_features(tokens: Sequence[str]) -> set[str]:
    return set(_runs("", [START, *tokens, END], 3))


def mentions_in(tokens: Sequence[str], words: DistinctiveWords, agents: int) -> list[Mention]:
    # In a script without spaces a token is a character, and a word is taken to be two.
    widths = [2 if is_unspaced(token) else 1 for token in tokens]
    stems = [stem("".join(tokens[at : at + width])) for at, width in enumerate(widths)]
    strengths = words.typicality(stems)[:, :agents]
    strongest = strengths.max(axis=0, initial=0)
    mentions = []
    for agent in np.argsort(-strongest, kind="stable")[:MOST_MENTIONS].tolist():
        if strongest[agent] >= LEAST_STRENGTH:
            at = int(strengths[:, agent].argmax())
            mentions.append(Mention(agent, float(strongest[agent]), tokens[:at], tokens[at + widths[at] :]))
    return mentions


@cache
def fitted_phrasing() -> Phrasing:
    return Phrasing(**json.loads(WEIGHTS_FILE.read_bytes()))


def _runs(label: str, tokens: Sequence[str], longest: int) -> Iterator[str]:
    for length in range(1, longest + 1):
        yield from (label + " ".join(tokens[at : at + length]) for at in range(len(tokens) - length + 1))


def _log_odds(weights: Mapping[str, float], features: set[str]) -> float:
    # Sorted, since a set's order differs between processes, and so would the last digits of the sum.
    total = sum(weights[feature] for feature in sorted(features & weights.keys()))
    return min(max(total, -MOST_LOG_ODDS), MOST_LOG_ODDS)
