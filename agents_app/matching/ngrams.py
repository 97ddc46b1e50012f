"""Similarity by spelling, which needs no model and serves any script."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

import numpy as np
from scipy import sparse

from agents_app.matching.wording import is_unspaced

STEM_LETTERS = 5


class NgramIndex:
    """Cosines between TF-IDF vectors of character n-grams. Each text is given as its terms."""

    def __init__(self, texts: Sequence[Sequence[str]]) -> None:
        self._columns: dict[str, int] = {}
        rows = [
            [self._columns.setdefault(gram, len(self._columns)) for gram in _ngrams(text)] for text in texts
        ]
        columns = np.array([column for row in rows for column in row], dtype=np.int32)
        self._unseen_idf = np.log(1 + len(texts)) + 1
        self._idf = (self._unseen_idf - np.log1p(np.bincount(columns))).astype(np.float32)
        matrix = sparse.csr_array((self._idf[columns], columns, np.cumsum([0, *map(len, rows)])))
        lengths = np.sqrt((matrix * matrix).sum(axis=1)).clip(min=1e-9)
        self._by_ngram = (matrix / lengths[:, None]).T.tocsr()

    def among_texts(self) -> np.ndarray:
        return (self._by_ngram.T @ self._by_ngram).toarray()

    def similarity(self, text: Sequence[str]) -> np.ndarray:
        grams = _ngrams(text)
        known = np.array([self._columns[gram] for gram in grams if gram in self._columns], dtype=np.int32)
        weights = self._idf[known]
        # Unseen n-grams count towards the length, so one familiar word does not make a text familiar.
        length = np.sqrt(weights @ weights + (len(grams) - len(known)) * self._unseen_idf**2)
        return self._sum_of_rows(known, weights / max(float(length), 1e-9))

    def _sum_of_rows(self, rows: np.ndarray, weights: np.ndarray) -> np.ndarray:
        # As `weights @ matrix[rows]`, which spends most of a decision's time building a matrix.
        matrix = self._by_ngram
        ends = matrix.indptr[rows + 1]
        sizes = ends - matrix.indptr[rows]
        cells = np.arange(sizes.sum()) + np.repeat(ends - sizes.cumsum(), sizes)
        values = matrix.data[cells] * np.repeat(weights, sizes)
        return np.bincount(matrix.indices[cells], values, matrix.shape[1]).astype(np.float32)


class DistinctiveWords:
    """Words that run through one group's texts and are rare elsewhere: keywords that nobody had to write."""

    def __init__(self, groups: Sequence[Sequence[Sequence[str]]]) -> None:
        counts = [Counter(stem for text in texts for stem in stems(text)) for texts in groups]
        self._rows = {stem: row for row, stem in enumerate(sorted(set().union(*counts)))}
        found = np.zeros((len(self._rows), len(groups)), dtype=np.float32)
        for group, count in enumerate(counts):
            found[[self._rows[stem] for stem in count], group] = list(count.values())
        purity = found / (found.sum(axis=1, keepdims=True) + 1)
        coverage = found / np.array([len(texts) + 1 for texts in groups], dtype=np.float32)
        self._scores = np.stack([purity, purity * np.sqrt(coverage), purity**2], axis=-1)

    def hits(self, text_stems: Sequence[str]) -> np.ndarray:
        """For each group: scores for the text's most exclusive word, its most typical, and all its words."""
        scores = self._scores[[self._rows[stem] for stem in text_stems if stem in self._rows]]
        hits = scores.max(axis=0, initial=0)
        hits[:, -1] = np.log1p(scores[:, :, -1].sum(axis=0))
        return hits

    def typicality(self, text_stems: Sequence[str]) -> np.ndarray:
        """A row for each stem: how typical it is of each group."""
        rows = np.array([self._rows.get(stem, -1) for stem in text_stems], dtype=np.intp)
        return self._scores[rows, :, 1] * (rows >= 0)[:, None]


def _ngrams(text: Sequence[str]) -> list[str]:
    grams = [f"{first}|{second}" for first, second in pairwise(text)]
    for term in text:
        if is_unspaced(term):
            grams += (term, *term)
        else:
            word = f" {term} "
            grams.append(word)
            grams += (word[start : start + n] for n in (3, 4) for start in range(len(word) - n + 1))
    return list(dict.fromkeys(grams))


def stems(text: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(map(stem, text)))


def stem(term: str) -> str:
    return term.removesuffix("s")[:STEM_LETTERS]
