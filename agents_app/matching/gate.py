"""A small network that turns evidence into each agent's chance of owning the conversation.

Its weights are the same for every team; benchmarks/fit_gate.py fits them. For each agent it gives the odds
of the message if that agent keeps the conversation, takes it from another, is the first to have it, or
resumes it as the previous owner.
"""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from statistics import median

import numpy as np
from scipy.special import expit

from agents_app.matching import embeddings
from agents_app.matching.evidence import Evidence

WEIGHTS_FILE = Path(__file__).with_name("gate_weights.json")
KEEPS, TAKES, OPENS, RESUMES = MOVES = range(4)
NOBODY = -1  # the index, after the agents', that stands for a conversation with no subject yet
MOST_LOG_ODDS = 20
LEAST_CLOSENESS = 0.28  # to a well-taught team's texts, for a message to be in its scope
CLOSENESS_FOR_E = 0.015
# From where a message starts to count as a rewording of an example, to where it fully does.
REWORDING_LIKENESS = {True: (0.6, 0.8), False: (0.35, 0.6)}  # by `Evidence.by_meaning`
REWORDING_LEAD = (0.05, 0.25)  # over any other agent's texts, and over stock follow-ups
REWORDING_ODDS = 50


@dataclass(frozen=True)
class Gate:
    hidden: np.ndarray
    hidden_bias: np.ndarray
    output: np.ndarray
    output_bias: np.ndarray

    def odds(self, evidence: Evidence) -> np.ndarray:
        """A row for each of MOVES, with a column for each agent."""
        hidden = (gate_inputs(evidence) @ self.hidden + self.hidden_bias).clip(min=0)
        odds = np.exp((hidden @ self.output + self.output_bias).clip(-MOST_LOG_ODDS, MOST_LOG_ODDS)).T
        odds[OPENS] *= _chance_of_being_in_scope(evidence)
        return odds * _favour_for_rewording(evidence)


def advance(before: np.ndarray, odds: np.ndarray) -> np.ndarray:
    """The chances after a message, not yet scaled to a sum of 1: one for each agent, then NOBODY's."""
    own, nobody = before[..., :NOBODY], before[..., NOBODY:]
    others = (own.sum(axis=-1, keepdims=True) - own).clip(min=0)
    return np.concatenate([own * odds[KEEPS] + others * odds[TAKES] + nobody * odds[OPENS], nobody], axis=-1)


def gate_inputs(evidence: Evidence) -> np.ndarray:
    """A row for each agent: its measures, its lead on the best of the others, and what all rows share."""
    agents = evidence.agents
    second, best = np.sort(agents, axis=0)[-2:]
    lead = agents - np.where(agents == best, second, best)
    shared = [*evidence.message, *evidence.traits.mean(axis=0), np.log(len(agents)) / 3, evidence.closeness]
    return np.hstack([agents, lead, evidence.traits, np.tile(shared, (len(agents), 1))])


def _chance_of_being_in_scope(evidence: Evidence) -> float:
    """The more a team has been taught, the more it means that nothing it was taught is near.

    A rule, since the network learns this badly: few labelled sets have real stray requests.
    """
    if not evidence.by_meaning:
        return 1
    least = LEAST_CLOSENESS * median(evidence.traits[:, 0].tolist())
    return float(expit((embeddings.calibrated(evidence.closeness) - least) / CLOSENESS_FOR_E))


def _favour_for_rewording(evidence: Evidence) -> np.ndarray:
    """Lets one example, such as a correction, outweigh the many that lean the other way."""
    agents = len(evidence.agents)
    lead = evidence.nearest[:agents] - np.sort(evidence.nearest)[-2]
    likeness = np.interp(evidence.likeness, REWORDING_LIKENESS[evidence.by_meaning], (0, 1))
    return REWORDING_ODDS ** (likeness * np.interp(lead, REWORDING_LEAD, (0, 1)))


def gate_for(evidence: Evidence) -> Gate:
    """Each kind of embedding model has its own idea of how near is near."""
    return fitted_gates()[embeddings.model_kind() if evidence.by_meaning else "spelling"]


@cache
def fitted_gates() -> dict[str, Gate]:
    stored = json.loads(WEIGHTS_FILE.read_bytes())
    return {
        name: Gate(**{part: np.array(values) for part, values in weights.items()})
        for name, weights in stored.items()
    }
