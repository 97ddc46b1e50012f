"""A library's passages in memory. It is held in segments, so that a change to one page rebuilds only one."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numkong
import numpy as np
from scipy import sparse

# BM25's usual constants.
SATURATION = 1.2
LENGTH_SHARE = 0.75
UNIT_WEIGHT = 100  # weights are kept in hundredths, which fit a byte


class StoredPassage(NamedTuple):
    id: int
    page_id: int
    section: str
    terms: bytes
    vector: bytes


class ByteVectors(NamedTuple):
    """A byte for each number. That moves a cosine by about 0.001, for a quarter of the memory and time."""

    steps: np.ndarray
    step_sizes: np.ndarray  # one for each vector

    @classmethod
    def of(cls, vectors: np.ndarray) -> "ByteVectors":
        vectors = vectors.astype(np.float32)
        sizes = np.abs(vectors).max(axis=1, initial=1e-6) / 127
        return cls((vectors / sizes[:, None]).round().astype(np.int8), sizes)


class Segment:
    def __init__(self, passages: Sequence[StoredPassage]) -> None:
        self.ids = np.array([passage.id for passage in passages])
        _, self._page_of = np.unique([passage.page_id for passage in passages], return_inverse=True)
        self.sections, self.section_of = np.unique([p.section for p in passages], return_inverse=True)
        self._terms, self._weights = _term_weights([np.frombuffer(p.terms, "<u4") for p in passages])
        self.has_vector = np.array([bool(passage.vector) for passage in passages])
        width = max(len(passage.vector) for passage in passages)
        padded = b"".join(passage.vector or bytes(width) for passage in passages)
        self._vectors = ByteVectors.of(np.frombuffer(padded, "<f2").reshape(len(passages), width // 2))

    def cosines(self, vectors: ByteVectors) -> np.ndarray:
        """A row for each of these vectors, and a column for each passage."""
        products = np.asarray(numkong.cdist(vectors.steps, self._vectors.steps, metric="dot"), np.float32)
        return products * self._vectors.step_sizes * vectors.step_sizes[:, None]

    def best_on_its_page(self, scores: np.ndarray) -> np.ndarray:
        """For each passage, the highest score of any passage of the same page."""
        best = np.zeros(self._page_of.max() + 1, scores.dtype)
        np.maximum.at(best, self._page_of, scores)
        return best[self._page_of]

    def weights_of(self, terms: np.ndarray) -> tuple[np.ndarray, sparse.csc_array]:
        """Which of these terms it holds, and the weight of each of those in each passage."""
        columns = np.searchsorted(self._terms, terms)
        held = np.flatnonzero(columns < len(self._terms))
        held = held[self._terms[columns[held]] == terms[held]]
        return held, self._weights[:, columns[held]]


@dataclass(frozen=True, eq=False)
class LibraryIndex:
    id: int
    slug: str
    segments: tuple[Segment, ...]


def _term_weights(passages: list[np.ndarray]) -> tuple[np.ndarray, sparse.csc_array]:
    """The sorted terms, and their weights by passage. One mention in an average passage weighs a unit."""
    lengths = np.array([len(terms) for terms in passages])
    terms, columns = np.unique(np.concatenate(passages), return_inverse=True)
    rows = np.repeat(np.arange(len(passages), dtype=np.int32), lengths)
    mentions = np.ones(len(rows), np.float32), (rows, columns.astype(np.int32))
    weights = sparse.csc_array(mentions, shape=(len(passages), len(terms))).copy()  # the copy is trimmed
    damping = SATURATION * (1 - LENGTH_SHARE + LENGTH_SHARE * lengths / max(lengths.mean(), 1))
    weights.data *= (
        UNIT_WEIGHT * (SATURATION + 1) / (weights.data + damping[weights.indices].astype(np.float32))
    )
    weights.data = weights.data.round().astype(np.uint8)
    return terms, weights
