"""What a message has in common with each agent's texts, as numbers that mean the same in every team."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from scipy.linalg import cho_solve
from threadpoolctl import threadpool_limits

from agents_app.matching import embeddings, stock
from agents_app.matching.ngrams import DistinctiveWords, NgramIndex, stems
from agents_app.matching.wording import clip, terms

# These products are small: more threads would only spin, on cores that other chats need.
threadpool_limits(1, user_api="blas")

STOCK_GROUPS = (stock.SMALL_TALK, stock.FOLLOW_UPS, stock.OTHER_REQUESTS)
OTHER_REQUESTS = STOCK_GROUPS.index(stock.OTHER_REQUESTS)
CHATTER_SIMILARITY = 0.6
FOLLOW_UP_SIMILARITY = 0.25
RIDGE = 0.15
MEANING_SHARE = 0.7
SPELLED_CHARACTERS = 1000
EMBEDDED_CHARACTERS = 260
RECENT_MESSAGES = 64
EARLIER_MESSAGES = 3
WELL_TAUGHT = np.log1p(30)  # examples


@dataclass(frozen=True)
class Topic:
    """All that the classifier learns about one agent."""

    slug: str
    about: tuple[str, ...]  # its name with its description, then its name alone; never empty
    examples: tuple[str, ...]


@dataclass(frozen=True)
class Evidence:
    agents: np.ndarray  # a row for each agent: how the message compares with its texts
    traits: np.ndarray  # a row for each agent: how well it is taught, up to 1, and what its texts are like
    message: np.ndarray  # its form, and its similarity to the stock phrases
    by_meaning: bool  # whether embeddings are among the columns
    chatter: bool  # it is closer to a greeting or a stock follow-up than to any agent's text
    request: bool  # it is worded more like a new request than like either of those
    follow_up: bool  # a greeting or a stock follow-up is somewhat near, and nearer than any stock request
    likeness: float  # to the nearest of the agents' texts, by meaning if that can be read
    nearest: np.ndarray  # that likeness for each agent, then for the greetings and the stock follow-ups
    closeness: float  # the mean of that, and of how well the best agent's texts together account for it
    runner_up: float  # how well the second best agent's texts do


class EvidenceExtractor:
    """Trained on one team's texts, with the stock phrases as three more groups after the agents."""

    def __init__(self, topics: Sequence[Topic]) -> None:
        groups = [*(topic.about + topic.examples for topic in topics), *STOCK_GROUPS]
        group_terms = [[terms(clip(text, SPELLED_CHARACTERS)) for text in group] for group in groups]
        sizes = [len(group) for group in groups]
        self._agents = len(topics)
        self._recent_scores: dict[str, list[np.ndarray]] = {}  # guardrails and the router read one message
        self._taught = np.log1p([len(topic.examples) for topic in topics]).clip(max=WELL_TAUGHT) / WELL_TAUGHT
        self._words = DistinctiveWords(group_terms)
        self._names = DistinctiveWords([[terms(topic.about[-1])] for topic in topics])
        self._ngrams = NgramIndex([text for group in group_terms for text in group])
        by_spelling = self._ngrams.among_texts()
        self._spelling = GroupScorer(by_spelling, sizes)
        self._vectors = _embed([text for group in groups for text in group])
        if self._vectors is not None:
            by_meaning = self._vectors @ self._vectors.T
            self._meaning = GroupScorer(by_meaning, sizes)
            self._both = GroupScorer(_blend(by_meaning, by_spelling), sizes)

    def read(self, text: str, earlier: Sequence[str] = ()) -> Evidence:
        """`earlier` holds the visitor's messages before this one, oldest first."""
        text = clip(text, SPELLED_CHARACTERS)
        words = terms(text)
        scores = self._recent_scores.get(text) or self._score(text, words)
        nearest, _, _, against_all, against_peers = scores[-1][self._agents :].T
        nearest_agent = scores[-1][: self._agents, 0].max()
        likenesses = scores[min(1, len(scores) - 1)][: self._agents + OTHER_REQUESTS, 0]
        likeness = float(likenesses[: self._agents].max())
        accounts = [0.0, *sorted(scores[-1][: self._agents, -1].tolist())]
        whole, new, said = _stems_by_novelty(words, earlier)
        columns = [*scores, *map(self._words.hits, (whole, new, said))]
        if len(scores) > 1:  # spelling alone cannot tell an agent's name in passing from its subject
            columns += [self._names.hits(part)[:, :1] for part in (whole, new)]
        last_scorer = self._both if len(scores) > 1 else self._spelling
        return Evidence(
            agents=np.hstack([each[: self._agents] for each in columns]),
            traits=np.column_stack([self._taught, last_scorer.traits[: self._agents]]),
            message=np.concatenate([nearest, against_all, against_peers, stock.form_of(text, words)]),
            by_meaning=len(scores) > 1,
            chatter=not words
            or bool(nearest[:OTHER_REQUESTS].max() > max(CHATTER_SIMILARITY, nearest_agent)),
            request=bool(against_peers.argmax() == OTHER_REQUESTS),
            follow_up=bool(
                nearest[:OTHER_REQUESTS].max() > max(FOLLOW_UP_SIMILARITY, nearest[OTHER_REQUESTS])
            ),
            likeness=likeness,
            nearest=likenesses,
            closeness=(likeness + accounts[-1]) / 2,
            runner_up=accounts[-2],
        )

    def likeness_by_meaning(self, text: str) -> float | None:
        """`Evidence.likeness`, for a fraction of the work of `read`. None if the model cannot read it."""
        if self._vectors is None or (vector := _embed([text])) is None or not vector.any():
            return None
        return float((self._vectors[: -sum(map(len, STOCK_GROUPS))] @ vector[0]).max())

    def _score(self, text: str, words: Sequence[str]) -> list[np.ndarray]:
        """By spelling, then if the model can read it by meaning, and by both."""
        by_spelling = self._ngrams.similarity(words)
        views = [(self._spelling, by_spelling)]
        if self._vectors is not None and (vector := _embed([text])) is not None and vector.any():
            by_meaning = self._vectors @ vector[0]
            views += [(self._meaning, by_meaning), (self._both, _blend(by_meaning, by_spelling))]
        scores = [view.scores(similarity) for view, similarity in views]
        if len(self._recent_scores) >= RECENT_MESSAGES:
            self._recent_scores.clear()
        self._recent_scores[text] = scores
        return scores


class GroupScorer:
    """One measure of similarity between texts, turned into scores for each group of texts."""

    def __init__(self, similarity: np.ndarray, sizes: Sequence[int]) -> None:
        self._starts = np.cumsum([0, *sizes[:-1]])
        members = np.repeat(np.eye(len(sizes), dtype=np.float32), sizes, axis=0)
        to_groups = similarity @ members
        within = (to_groups * members).sum(axis=0)
        self._centre_lengths = np.sqrt(within.clip(min=1e-9))
        first_stock = self._starts[-len(STOCK_GROUPS)]
        agents, phrases = slice(first_stock), slice(first_stock, None)
        # What a score is worth: a group that is narrow, or like any stock phrase, is easily near.
        pairs = np.multiply(sizes, np.subtract(sizes, 1)).clip(min=1)
        cohesion = (within - similarity.diagonal() @ members) / pairs
        self.traits = np.column_stack([cohesion, to_groups[phrases].mean(axis=0) / self._centre_lengths])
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


def _stems_by_novelty(words: Sequence[str], earlier: Sequence[str]) -> tuple[list[str], ...]:
    """All, the new, and the earlier messages'. After talk of a hotel, "a taxi to the hotel" is a taxi."""
    before = (_stems_of(clip(text, EMBEDDED_CHARACTERS)) for text in earlier[-EARLIER_MESSAGES:])
    whole, said = stems(words), dict.fromkeys(stem for each in before for stem in each)
    return whole, [stem for stem in whole if stem not in said], list(said)


@lru_cache(1024)
def _stems_of(text: str) -> list[str]:
    return stems(terms(text))


def _blend(by_meaning: np.ndarray, by_spelling: np.ndarray) -> np.ndarray:
    return MEANING_SHARE * by_meaning + (1 - MEANING_SHARE) * by_spelling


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


def _embed(texts: Sequence[str]) -> np.ndarray | None:
    """A row of zeros for a text that the model cannot read: to it, all such texts look alike."""
    readable = np.array([embeddings.can_read(text) for text in texts])
    found = embeddings.embed(
        [clip(texts[row], EMBEDDED_CHARACTERS) for row in np.flatnonzero(readable).tolist()]
    )
    if found is None:
        return None
    vectors = np.zeros((len(texts), found.shape[1]), dtype=np.float32)
    vectors[readable] = found
    return vectors
