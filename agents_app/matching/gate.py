"""A small network that turns evidence into each agent's chance of owning the conversation.

Its weights are the same for every team; benchmarks/fit_gate.py fits them. It answers two questions
separately: which agent the message is most about, and whether it is a reason to leave the owner.
"""

import json
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import numpy as np

from agents_app.matching.evidence import Evidence

WEIGHTS_FILE = Path(__file__).with_name("gate_weights.json")
NOBODY = -1  # the index, after the agents', that stands for a conversation with no subject yet


@dataclass(frozen=True)
class Gate:
    subject: np.ndarray  # which agent a new request is for
    sequel: np.ndarray  # which agent a follow-up is for: much weaker evidence, so weighed apart
    hidden: np.ndarray
    hidden_bias: np.ndarray
    output: np.ndarray
    output_bias: np.ndarray

    def advance(self, evidence: Evidence, before: np.ndarray) -> np.ndarray:
        """The chances after this message, from those before it: one for each agent, then NOBODY's."""
        subject = agent_chances(evidence, self.subject)
        sequel = agent_chances(evidence, self.sequel)
        owners = np.flatnonzero(before).tolist()
        # Earlier chances are reweighted, since a follow-up can show which agent an earlier message meant.
        fit = np.append(sequel, sequel.max())[owners]
        after = np.zeros_like(before)
        for owner, weight in zip(owners, before[owners] * fit, strict=True):
            others = np.append(subject, 0)
            others[owner] = 0
            leaving = self.chance_of_leaving(evidence, subject, owner if owner < len(subject) else NOBODY)
            after += weight * leaving * others / others.sum()
            after[owner] += weight * (1 - leaving)
        return after / after.sum()

    def chance_of_fitting_nobody(self, evidence: Evidence) -> float:
        return 1 - self.chance_of_leaving(evidence, agent_chances(evidence, self.subject), NOBODY)

    def chance_of_leaving(self, evidence: Evidence, subject: np.ndarray, owner: int) -> float:
        hidden = np.tanh(leaving_inputs(evidence, subject, owner) @ self.hidden + self.hidden_bias)
        return float(1 / (1 + np.exp(-(hidden @ self.output + self.output_bias))))


def agent_chances(evidence: Evidence, weights: np.ndarray) -> np.ndarray:
    scores = subject_inputs(evidence) @ weights
    chances = np.exp((scores - scores.max()).clip(min=-20))
    return chances / chances.sum()


def subject_inputs(evidence: Evidence) -> np.ndarray:
    # Each measure counts differently in a team with many examples and in one with few.
    return np.hstack([evidence.agents, evidence.agents * evidence.agents[:, -1].mean()])


def leaving_inputs(evidence: Evidence, subject: np.ndarray, owner: int) -> np.ndarray:
    rival = max((agent for agent in np.argsort(subject)[-2:] if agent != owner), key=subject.__getitem__)
    held = owner != NOBODY
    lead = np.log(subject[rival] / subject[owner]).clip(-10, 10) / 5 if held else 0
    return np.concatenate(
        [
            evidence.agents[rival],
            evidence.agents[owner] * held,
            evidence.message,
            [held, lead, subject[rival], np.log(len(subject)) / 3],
        ]
    )


@cache
def fitted_gates() -> dict[bool, Gate]:
    """By `Evidence.by_meaning`."""
    stored = json.loads(WEIGHTS_FILE.read_bytes())
    return {
        name == "meaning": Gate(**{part: np.array(values) for part, values in weights.items()})
        for name, weights in stored.items()
    }
