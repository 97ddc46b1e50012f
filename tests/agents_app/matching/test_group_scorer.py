import numpy as np
import pytest

from agents_app.matching.group_scorer import GroupScorer

STOCK_SIZES = [2, 2, 2]


def test_the_trial_gives_what_training_without_each_text_would():
    vectors = np.random.default_rng(0).random((4 + 3 + sum(STOCK_SIZES), 16)) ** 4
    vectors /= np.linalg.norm(vectors, axis=1, keepdims=True)
    trials = []
    for left_out in range(4):
        rest = np.delete(vectors, left_out, axis=0)
        scores = GroupScorer(rest @ rest.T, [3, 3, *STOCK_SIZES]).scores(rest @ vectors[left_out])
        (nearest, *_, own), (*_, other) = scores[:2]
        trials.append([own, own - max(other, 0), nearest])

    traits = GroupScorer(vectors @ vectors.T, [4, 3, *STOCK_SIZES]).traits

    assert traits[0, -3:] == pytest.approx(np.mean(trials, axis=0))
