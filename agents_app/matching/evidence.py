"""What a message has in common with each agent's texts, as numbers that mean the same in every team."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from agents_app.matching import embeddings, phrasing, stock
from agents_app.matching.group_scorer import GroupScorer
from agents_app.matching.ngrams import DistinctiveWords, NgramIndex, stems
from agents_app.matching.wording import clip, terms, tokens

OTHER_REQUESTS = stock.GROUPS.index(stock.OTHER_REQUESTS)
CHATTER_SIMILARITY = 0.6
FOLLOW_UP_SIMILARITY = 0.25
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
        groups = groups_of(topics)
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
        phrased, parts = phrasing.fitted_phrasing(), tokens(text)
        columns.append(phrased.asks_for(phrasing.mentions_in(parts, self._words, self._agents), self._agents))
        form = [*stock.form_of(text, words), phrased.opens_subject(parts)]
        last_scorer = self._both if len(scores) > 1 else self._spelling
        return Evidence(
            agents=np.hstack([each[: self._agents] for each in columns]),
            traits=np.column_stack([self._taught, last_scorer.traits]),
            message=np.concatenate([nearest, against_all, against_peers, form]),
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
        return float((self._vectors[: -sum(map(len, stock.GROUPS))] @ vector[0]).max())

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


def groups_of(topics: Sequence[Topic]) -> list[tuple[str, ...]]:
    """Each agent's texts, then each kind of stock phrase."""
    return [*(topic.about + topic.examples for topic in topics), *stock.GROUPS]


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
