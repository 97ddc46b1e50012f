"""Scores passages for a question, by its words, its meaning and the exchange before it. No database.

A passage's *fit* is on one scale for every library: about 0.1 if it is unrelated, and 0.7 if it answers.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from agents_app.knowledge.index import UNIT_WEIGHT, ByteVectors, LibraryIndex, Segment
from agents_app.knowledge.passages import without_links
from agents_app.knowledge.terms import Terms, terms_of
from agents_app.matching import embeddings
from agents_app.matching.wording import clip
from agents_app.matching.words import language_of

RELATED = 0.21  # a lower score is never shown or sent
MEANING_SHARE = 0.6
# A question in another language can match few words, so a multilingual model's meaning makes up for them:
# fully if the library has none of the question's words, and not at all once it has this share of them.
KNOWN_SHARES, MEANING_ADDED = (0, 0.7), (0.3, 0)
WORDS_ALONE_FLOOR = 0.12  # about what the meaning of an unrelated passage adds
# The earlier exchange mostly multiplies a fit, so that it settles a vague question but yields to a new one.
CONTEXT_ADDED = 0.2
CONTEXT_MULTIPLIED = 2
PAGE_SHARE = 0.4  # a follow-up may be about another part of the same page
CONTEXT_CAP = 0.45  # or a passage that the last reply quoted would win again
# The fewer the passages, the less likely a chance match, and so the more that a weak one is worth.
LIBRARY_SIZES, WORTH_OF_A_MATCH = (50, 1000), (1.3, 1)
UNSEEN_PASSAGES = 100  # counted with the real ones, or every word of a tiny library would seem common
MAX_QUESTION_CHARACTERS = 1000
MAX_CONTEXT_CHARACTERS = 600


@dataclass(frozen=True)
class Query:
    text: str
    earlier: tuple[str, ...] = ()  # the visitor's previous message, and the reply to it


@dataclass(frozen=True)
class Hit:
    passage_id: int
    score: float
    fit: float  # to the question alone


class Ranking:
    def __init__(self, segments: Sequence[tuple[str, Segment]], query: Query) -> None:
        self._segments = segments  # each with its library's slug
        context = [without_links(text[:4000])[:MAX_CONTEXT_CHARACTERS] for text in query.earlier]
        texts = [clip(query.text, MAX_QUESTION_CHARACTERS), *context]
        fits = _fits([segment for _, segment in self._segments], texts) if self._segments else []
        self._fits = [each[0] for each in fits]
        self._scores = [
            _in_context(segment, each[0], each[1:])
            for (_, segment), each in zip(self._segments, fits, strict=True)
        ]

    def best(self, limit: int) -> list[Hit]:
        hits = [
            Hit(int(segment.ids[row]), float(scores[row]), float(fits[row]))
            for (_, segment), scores, fits in zip(self._segments, self._scores, self._fits, strict=True)
            for row in np.argpartition(-scores, min(limit, len(scores) - 1))[:limit]
            if scores[row] >= RELATED
        ]
        return sorted(hits, key=lambda hit: (-hit.score, hit.passage_id))[:limit]

    def best_score(self, includes: Callable[[str, str], bool]) -> float:
        """Among the passages whose library and section `includes` accepts."""
        best = 0.0
        for (library, segment), scores in zip(self._segments, self._scores, strict=True):
            included = np.array([includes(library, section) for section in segment.sections.tolist()])
            best = max(best, float(scores.max(where=included[segment.section_of], initial=0)))
        return best


def rank(libraries: Sequence[LibraryIndex], query: Query) -> Ranking:
    segments = tuple((library.slug, segment) for library in libraries for segment in library.segments)
    return _recent_ranking(segments, query, embeddings.model_name())


def forget_rankings() -> None:
    """They keep their segments in memory."""
    _recent_ranking.cache_clear()


@lru_cache(4)  # in one turn a guardrail, the router and the owner mostly ask the same
def _recent_ranking(segments: tuple[tuple[str, Segment], ...], query: Query, model: str) -> Ranking:
    return Ranking(segments, query)


def _in_context(segment: Segment, fits: np.ndarray, earlier: np.ndarray) -> np.ndarray:
    if not len(earlier):
        return fits
    context = earlier.clip(0, CONTEXT_CAP).mean(axis=0)
    context += PAGE_SHARE * (segment.best_on_its_page(context) - context)
    return fits + context * (CONTEXT_ADDED + CONTEXT_MULTIPLIED * fits)


def _fits(segments: list[Segment], texts: list[str]) -> list[np.ndarray]:
    """For each segment, a row for each text and a column for each passage."""
    readable = [row for row, text in enumerate(texts) if embeddings.can_read(text)]
    embedded = embeddings.embed([texts[row] for row in readable]) if readable else None
    vectors = None if embedded is None else ByteVectors.of(embedded)
    worth = float(
        np.interp(np.log(sum(len(each.ids) for each in segments)), np.log(LIBRARY_SIZES), WORTH_OF_A_MATCH)
    )
    read = [terms_of(text, language_of(text)) for text in texts]
    meaning_shares = np.array([[_meaning_share(segments, read[row])] for row in readable], np.float32)
    fits = []
    for segment, by_words in zip(segments, _word_shares(segments, read), strict=True):
        fit = WORDS_ALONE_FLOOR + (1 - WORDS_ALONE_FLOOR) * worth * by_words
        if vectors is not None and segment.has_vector.any():
            by_meaning = meaning_shares * embeddings.calibrated(segment.cosines(vectors))
            by_both = by_meaning + (1 - MEANING_SHARE) * by_words[readable]
            fit[readable] = np.where(segment.has_vector, worth * by_both, fit[readable])
        fits.append(fit)
    return fits


def _meaning_share(segments: list[Segment], terms: Terms) -> float:
    if not (terms.words and embeddings.is_multilingual()):
        return MEANING_SHARE
    words = np.unique(np.array(terms.words, np.uint32))
    known = {row for segment in segments for row in segment.weights_of(words)[0].tolist()}
    return MEANING_SHARE + float(np.interp(len(known) / len(words), KNOWN_SHARES, MEANING_ADDED))


def _word_shares(segments: list[Segment], texts: list[Terms]) -> list[np.ndarray]:
    """BM25, as a share of what a passage that had each of the text's terms would score."""
    # The context is long, and whole words do for it.
    read = [texts[0], *(Terms(each.words, []) for each in texts[1:])]
    terms = np.unique(np.array([term for each in read for term in each.words + each.fragments], np.uint32))
    found = [segment.weights_of(terms) for segment in segments]
    total, holders = UNSEEN_PASSAGES + sum(len(segment.ids) for segment in segments), np.zeros(len(terms))
    for held, weights in found:
        holders[held] += np.diff(weights.indptr)
    rarity = np.log1p((total - holders + 0.5) / (holders + 0.5))

    shares = np.zeros((len(terms), len(texts)), np.float32)
    rarest = np.log(2 * total + 2)
    for column, each in enumerate(read):
        kinds = [(each.words, rarest)]
        if each.fragments:
            kinds.append((each.fragments, 2 * rarest))
        for own, rare_word in kinds:
            rows = np.searchsorted(terms, np.unique(np.array(own, np.uint32)))
            whole = rarity[rows].sum()
            # The whole is padded, so that a match of only one or two common words counts for less.
            shares[rows, column] += rarity[rows] / (whole + min(rare_word, 3 * whole)) / len(kinds)
    shares /= UNIT_WEIGHT
    return [(weights @ shares[held]).T.copy() for held, weights in found]
