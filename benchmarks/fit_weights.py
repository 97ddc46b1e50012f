"""The gate's weights, from labelled turns. Each turn is shown with its true owner before it."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
from scipy.optimize import minimize
from sklearn.neural_network import MLPClassifier

from agents_app.matching.classifier import topics_of
from agents_app.matching.evidence import Evidence, EvidenceExtractor
from agents_app.matching.gate import NOBODY, Gate, agent_chances, leaving_inputs, subject_inputs
from benchmarks.fit_scenes import Scene

NETWORKS = 3  # averaged, since one alone carries over to a new set by luck
NETWORK = {"hidden_layer_sizes": 12, "activation": "tanh", "alpha": 0.12, "batch_size": 512, "max_iter": 20}
LEARNING_RATE = 0.004
SOFTMAX_DECAY = 1e-4
OUT_OF_SCOPE_WEIGHT = 4.0  # in a whole set, where such messages are rarer than in life


@dataclass(frozen=True)
class Step:
    """One labelled turn, with the agents as row numbers of its evidence."""

    source: str
    whole: bool
    evidence: Evidence
    holder: int
    agent: int

    @property
    def leaves(self) -> bool:
        return self.agent not in (NOBODY, self.holder)


def steps_of(scene: Scene) -> Iterator[Step]:
    read = cache(EvidenceExtractor(topics_of(scene.team)).read)
    rows = {slug: row for row, slug in enumerate(scene.team.active_agents)}
    for case in scene.cases:
        holder = NOBODY
        for turn in case:
            agent = rows[turn.agent] if turn.agent else NOBODY
            yield Step(scene.source, scene.kind == "whole", read(turn.text), holder, agent)
            holder = holder if agent == NOBODY else agent


def fit(steps: Sequence[Step]) -> Gate:
    weights = _weights(steps)
    subject = _fit_softmax(steps, weights * [step.leaves for step in steps])
    sequel = _fit_softmax(steps, weights * [step.agent == step.holder != NOBODY for step in steps])
    return Gate(subject, sequel, *_fit_leaving(steps, weights, subject))


def _weights(steps: Sequence[Step]) -> np.ndarray:
    """Every set weighs the same: once as the whole team, and once as all the small ones."""
    turns = Counter((step.source, step.whole) for step in steps)
    weights = np.array([1 / turns[step.source, step.whole] for step in steps])
    weights[[step.whole and step.agent == NOBODY for step in steps]] *= OUT_OF_SCOPE_WEIGHT
    return weights / weights.mean()


def _fit_softmax(steps: Sequence[Step], weights: np.ndarray) -> np.ndarray:
    steps = [steps[index] for index in np.flatnonzero(weights)]
    weights = weights[weights > 0] / weights.sum()
    inputs = np.vstack([subject_inputs(step.evidence) for step in steps]).astype(float)
    sizes = [len(step.evidence.agents) for step in steps]
    starts = np.cumsum([0, *sizes[:-1]])
    right = starts + [step.agent for step in steps]

    def loss(guess: np.ndarray) -> tuple[float, np.ndarray]:
        scores = inputs @ guess
        totals = np.logaddexp.reduceat(scores, starts)
        errors = np.exp(scores - np.repeat(totals, sizes)) * np.repeat(weights, sizes)
        errors[right] -= weights
        value = weights @ (totals - scores[right]) + SOFTMAX_DECAY * guess @ guess / 2
        return value, errors @ inputs + SOFTMAX_DECAY * guess

    return minimize(loss, np.zeros(inputs.shape[1]), jac=True, method="L-BFGS-B", tol=1e-6).x


def _fit_leaving(steps: Sequence[Step], weights: np.ndarray, subject: np.ndarray) -> tuple[np.ndarray, ...]:
    """Several small networks, joined side by side into one that takes unscaled inputs."""
    rows = [
        leaving_inputs(step.evidence, agent_chances(step.evidence, subject), step.holder) for step in steps
    ]
    inputs = np.array(rows, dtype=np.float32)
    mean, spread = inputs.mean(axis=0), inputs.std(axis=0).clip(min=0.05)
    networks = [
        MLPClassifier(**NETWORK, learning_rate_init=LEARNING_RATE, random_state=seed).fit(
            (inputs - mean) / spread, [step.leaves for step in steps], sample_weight=weights
        )
        for seed in range(NETWORKS)
    ]
    hidden = np.hstack([network.coefs_[0] for network in networks]) / spread[:, None]
    hidden_bias = np.hstack([network.intercepts_[0] for network in networks]) - mean @ hidden
    output = np.hstack([network.coefs_[1][:, 0] for network in networks]) / NETWORKS
    return hidden, hidden_bias, output, np.mean([network.intercepts_[1][0] for network in networks])
