"""Fits the gate's network on whole conversations, through the chances that it carries from turn to turn."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from agents_app.matching.gate import KEEPS, MOST_LOG_ODDS, MOVES, NOBODY, OPENS, RESUMES, TAKES, Gate, advance

NETWORKS = 6  # averaged, since one alone carries over to a new set by luck
HIDDEN = 32
EPOCHS = 10
TALKS_PER_BATCH = 96
LEARNING_RATE = 0.01
DECAY = 0.1
NOISE = 0.6  # on the inputs, in standard deviations, so that no one measure is trusted too far
SETTLED = 0.25  # the share of turns after which the owner is known, as when a model has handed off
WRONG_LABELS = 0.02


@dataclass(frozen=True)
class Talk:
    """Some turns of a conversation."""

    inputs: np.ndarray  # by turn, agent and input
    owners: np.ndarray  # before the first turn, then after each
    weight: float = 1  # of each turn


class Batch:
    """Talks side by side, padded to the same numbers of turns and agents."""

    def __init__(self, talks: Sequence[Talk]) -> None:
        turns, agents = np.max([talk.inputs.shape[:2] for talk in talks], axis=0)
        self.inputs = np.vstack([talk.inputs.reshape(-1, talk.inputs.shape[2]) for talk in talks])
        self.filled = np.zeros((len(talks), turns, agents), dtype=bool)
        self.owners = np.zeros((turns + 1, len(talks), agents + 1))
        self.previous = np.zeros((turns, len(talks), agents), dtype=bool)  # the owner before the present one
        self.weights = np.zeros((turns, len(talks), 1))
        for row, talk in enumerate(talks):
            length = len(talk.inputs)
            self.filled[row, :length, : talk.inputs.shape[1]] = True
            self.owners[np.arange(length + 1), row, talk.owners] = 1
            self.weights[:length, row, 0] = talk.weight
            for turn in np.flatnonzero(np.diff(talk.owners)) + 1:
                self.previous[turn:, row] = np.arange(agents) == talk.owners[turn - 1]

    def gradient(self, log_odds: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        """Of the loss, which is the surprise at each turn's true owner."""
        padded = np.zeros((*self.filled.shape, len(MOVES)))
        padded[self.filled] = np.exp(log_odds.clip(-MOST_LOG_ODDS, MOST_LOG_ODDS))
        odds = padded.transpose(1, 3, 0, 2)
        odds[:, TAKES] = np.where(self.previous, odds[:, RESUMES], odds[:, TAKES])
        settled = rng.random(self.weights.shape) < SETTLED
        steps, after = [], self.owners[0]
        for turn, is_settled in enumerate(settled):
            before = np.where(is_settled, self.owners[turn], after)
            after = advance(before, odds[turn])
            total = after.sum(axis=1, keepdims=True) + 1e-30
            after = after / total
            steps.append((before, after, total))

        slopes, carried = np.zeros_like(odds), np.zeros_like(after)
        for turn, (before, after, total) in reversed(list(enumerate(steps))):
            by_after = carried - self.weights[turn] * self.owners[turn + 1] / (after + WRONG_LABELS)
            by_unscaled = (by_after - (by_after * after).sum(axis=1, keepdims=True)) / total
            own, nobody, by_own = before[:, :NOBODY], before[:, NOBODY:], by_unscaled[:, :NOBODY]
            weighed = odds[turn] * by_own
            slopes[turn, KEEPS] = weighed[KEEPS] * own
            slopes[turn, TAKES] = weighed[TAKES] * (own.sum(axis=1, keepdims=True) - own)
            slopes[turn, OPENS] = weighed[OPENS] * nobody
            carried[:, :NOBODY] = weighed[KEEPS] - weighed[TAKES] + weighed[TAKES].sum(axis=1, keepdims=True)
            carried[:, NOBODY] = weighed[OPENS].sum(axis=1) + by_unscaled[:, NOBODY]
            carried *= ~settled[turn]
        slopes[:, RESUMES] = slopes[:, TAKES] * self.previous
        slopes[:, TAKES] *= ~self.previous
        return (slopes.transpose(2, 0, 3, 1)[self.filled] / self.weights.sum()).astype(np.float32)


def fit_gate(talks: Sequence[Talk]) -> Gate:
    """Several small networks, joined side by side into one that takes unscaled inputs."""
    rng = np.random.default_rng(0)
    groups = np.array_split(rng.permutation(len(talks)), max(1, len(talks) // TALKS_PER_BATCH))
    batches = [Batch([talks[index] for index in group]) for group in groups]
    sample = np.vstack([batch.inputs for batch in batches[:10]])
    mean, spread = sample.mean(axis=0), sample.std(axis=0).clip(min=0.05)
    for batch in batches:
        batch.inputs = (batch.inputs - mean) / spread
    hiddens, biases, outputs, output_biases = zip(
        *(_descend(batches, rng) for _ in range(NETWORKS)), strict=True
    )
    hidden = np.hstack(hiddens) / spread[:, None]
    return Gate(
        hidden,
        np.hstack(biases) - mean @ hidden,
        np.vstack(outputs) / NETWORKS,
        np.mean(output_biases, axis=0),
    )


def _descend(batches: Sequence[Batch], rng: np.random.Generator) -> list[np.ndarray]:
    """AdamW, at a rate that falls to nothing."""
    width, most_rows = batches[0].inputs.shape[1], max(len(batch.inputs) for batch in batches)
    starts = [
        rng.normal(0, 0.05, (width, HIDDEN)),
        [0] * HIDDEN,
        rng.normal(0, 0.05, (HIDDEN, len(MOVES))),
        [0, -3, -1, -3],
    ]
    hidden, hidden_bias, output, output_bias = parts = [np.array(each, dtype=np.float32) for each in starts]
    means, squares = ([np.zeros_like(part) for part in parts] for _ in range(2))
    noise = NOISE * rng.standard_normal((3 * most_rows, width), dtype=np.float32)
    noise[:, -1] = 0  # closeness is what tells a stray request, and by a narrow margin
    order = np.concatenate([rng.permutation(len(batches)) for _ in range(EPOCHS)])
    for step, index in enumerate(order, start=1):
        batch = batches[index]
        inputs = batch.inputs + noise[rng.integers(2 * most_rows) :][: len(batch.inputs)]
        units = np.maximum(inputs @ hidden + hidden_bias, 0)
        by_output = batch.gradient(units @ output + output_bias, rng)
        by_units = (by_output @ output.T) * (units > 0)
        slopes = [inputs.T @ by_units, by_units.sum(axis=0), units.T @ by_output, by_output.sum(axis=0)]
        rate = LEARNING_RATE * (1 - step / len(order))
        for part, slope, mean, square in zip(parts, slopes, means, squares, strict=True):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope**2 - square)
            part -= rate * (
                mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-8) + DECAY * part * (part.ndim > 1)
            )
    return parts
