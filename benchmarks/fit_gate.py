"""Fits the classifier's gate on labelled data sets, and scores it on sets that it was not fitted on.

    python -m benchmarks.fit_gate FOLDER [--validate] [--write]

FOLDER holds NAME_team.json and NAME_dev.jsonl for each set, in the formats of docs/routing.md.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.optimize import minimize
from sklearn.neural_network import MLPClassifier

from agents_app.matching.evidence import Evidence
from agents_app.matching.gate import NOBODY, Gate, agent_chances, leaving_inputs, subject_inputs
from benchmarks.fit_scenes import Scene

HIDDEN_UNITS = 16
DECAY = 0.05
SUBJECT_DECAY = 1e-4
OUT_OF_SCOPE_WEIGHT = 3.0


@dataclass(frozen=True)
class Step:
    """One labelled turn, with the agents as row numbers of its evidence."""

    evidence: Evidence
    holder: int
    agent: int
    weight: float


def steps_of(scene: Scene, evidence: dict[str, Evidence], weight: float) -> Iterator[Step]:
    rows = {slug: row for row, slug in enumerate(scene.team.active_agents)}
    for case in scene.cases:
        holder = NOBODY
        for turn in case:
            agent = rows[turn.agent] if turn.agent else NOBODY
            rare = scene.kind == "whole" and agent == NOBODY
            yield Step(evidence[turn.text], holder, agent, weight * (OUT_OF_SCOPE_WEIGHT if rare else 1))
            holder = holder if agent == NOBODY else agent


def fit(readings: Sequence[tuple[Scene, dict[str, Evidence]]], by_meaning: bool) -> Gate:
    """Every set weighs the same, half of it as the whole team and half as the small ones."""
    turns: Counter[tuple[str, bool]] = Counter()
    for scene, _ in readings:
        turns[scene.source, scene.kind == "whole"] += sum(map(len, scene.cases))
    steps = [
        step
        for scene, evidence in readings
        for step in steps_of(scene, evidence, 5000 / turns[scene.source, scene.kind == "whole"])
        if step.evidence.by_meaning == by_meaning
    ]
    subject = fit_softmax([step for step in steps if step.agent not in (NOBODY, step.holder)])
    sequel = fit_softmax([step for step in steps if step.agent == step.holder != NOBODY])
    return Gate(subject, sequel, *fit_leaving(steps, subject))


def fit_softmax(steps: Sequence[Step]) -> np.ndarray:
    """A softmax over agents, fitted on the turns that bring up a subject."""
    inputs = np.vstack([subject_inputs(step.evidence) for step in steps]).astype(float)
    sizes = [len(step.evidence.agents) for step in steps]
    starts = np.cumsum([0, *sizes[:-1]])
    right = starts + [step.agent for step in steps]
    weights = np.array([step.weight for step in steps])
    weights /= weights.sum()

    def loss(subject: np.ndarray) -> tuple[float, np.ndarray]:
        scores = inputs @ subject
        totals = np.logaddexp.reduceat(scores, starts)
        errors = np.exp(scores - np.repeat(totals, sizes)) * np.repeat(weights, sizes)
        errors[right] -= weights
        value = weights @ (totals - scores[right]) + SUBJECT_DECAY * subject @ subject / 2
        return value, errors @ inputs + SUBJECT_DECAY * subject

    return minimize(loss, np.zeros(inputs.shape[1]), jac=True, method="L-BFGS-B").x


def fit_leaving(steps: Sequence[Step], subject: np.ndarray) -> tuple[np.ndarray, ...]:
    inputs = np.array(
        [leaving_inputs(s.evidence, agent_chances(s.evidence, subject), s.holder) for s in steps], np.float32
    )
    mean, spread = inputs.mean(axis=0), inputs.std(axis=0).clip(min=0.05)
    network = MLPClassifier(
        HIDDEN_UNITS,
        "tanh",
        alpha=DECAY,
        batch_size=512,
        learning_rate_init=0.002,
        max_iter=40,
        random_state=0,
    )
    leaves = [step.agent not in (NOBODY, step.holder) for step in steps]
    network.fit((inputs - mean) / spread, leaves, sample_weight=[step.weight for step in steps])
    hidden = network.coefs_[0] / spread[:, None]
    hidden_bias = network.intercepts_[0] - mean @ hidden
    return hidden, hidden_bias, network.coefs_[1][:, 0], network.intercepts_[1][0]
