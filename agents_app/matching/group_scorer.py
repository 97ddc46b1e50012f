"""Scores a message against groups of texts: one group for each agent, then those of the stock phrases."""

from collections.abc import Sequence

import numpy as np
from scipy.linalg import cho_solve, get_lapack_funcs
from threadpoolctl import threadpool_limits

from agents_app.matching import stock

# These products are small: more threads would only spin, on cores that other chats need.
threadpool_limits(1, user_api="blas")

RIDGE = 0.15


class GroupScorer:
    """One measure of similarity between texts, turned into scores for each group of texts."""

    def __init__(self, similarity: np.ndarray, sizes: Sequence[int]) -> None:
        self._starts = np.cumsum([0, *sizes[:-1]])
        members = np.repeat(np.eye(len(sizes), dtype=np.float32), sizes, axis=0)
        to_groups = similarity @ members
        within = (to_groups * members).sum(axis=0)
        self._centre_lengths = np.sqrt(within.clip(min=1e-9))
        first_stock = self._starts[-len(stock.GROUPS)]
        agents, phrases = slice(first_stock), slice(first_stock, None)
        factor = _factor(similarity)
        self._against_all = _ridge(factor, members)
        # Agents are also scored against agents only, which isolates the subject, and stock phrases
        # against stock phrases only, which isolates the form.
        self._against_peers = np.vstack(
            [
                _ridge(factor[agents, agents], members[agents]),  # a leading block shares its factor
                _ridge(_factor(similarity[phrases, phrases]), members[phrases]),
            ]
        )
        # What a score is worth: a group that is narrow, or like any stock phrase, is easily near.
        pairs = np.multiply(sizes, np.subtract(sizes, 1)).clip(min=1)
        cohesion = (within - similarity.diagonal() @ members) / pairs
        like_stock = to_groups[phrases].mean(axis=0) / self._centre_lengths
        own = slice(-len(stock.GROUPS))
        fitted = self._against_peers[agents, own]
        trial = _trial(similarity[agents, agents], factor[agents, agents], members[agents, own], fitted)
        self.traits = np.column_stack([cohesion[own], like_stock[own], trial])  # a row for each agent

    def scores(self, similarity: np.ndarray) -> np.ndarray:
        """For each group: similarity to its nearest text, centre and description, and two regressions."""
        kernel = _kernel(similarity)
        return np.column_stack(
            [
                np.maximum.reduceat(similarity, self._starts),
                np.add.reduceat(similarity, self._starts) / self._centre_lengths,
                similarity[self._starts],
                kernel @ self._against_all,
                kernel @ self._against_peers,
            ]
        )


def _kernel(similarity: np.ndarray) -> np.ndarray:
    # Higher powers let close texts count for more than many distant ones.
    return similarity * (1 + similarity * (1 + 2 * similarity)) / 4


def _factor(similarity: np.ndarray) -> np.ndarray:
    kernel = _kernel(similarity)
    kernel[np.diag_indices_from(kernel)] += RIDGE
    return np.linalg.cholesky(kernel)  # NumPy's, since it runs without the GIL


def _ridge(factor: np.ndarray, targets: np.ndarray) -> np.ndarray:
    # Closed form, with nothing to converge. The transpose is in LAPACK's order, which saves a copy.
    return cho_solve((factor.T, False), targets, check_finite=False)


def _trial(similarity: np.ndarray, factor: np.ndarray, members: np.ndarray, fitted: np.ndarray) -> np.ndarray:
    """What a true match scores in this team: each group's own texts, with each left out in turn."""
    inverse, _ = get_lapack_funcs("trtri", [factor])(factor, lower=True)
    left_out = members - fitted / (inverse**2).sum(axis=0)[:, None]  # exact, with no refit
    own = (left_out * members).sum(axis=1)
    lead = own - np.where(members, 0, left_out).max(axis=1)
    groups = members.argmax(axis=1)
    siblings = (groups[:, None] == groups) & ~np.eye(len(groups), dtype=bool)
    nearest = similarity.max(axis=1, where=siblings, initial=0)
    return members.T @ np.column_stack([own, lead, nearest]) / members.sum(axis=0)[:, None]
