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
        return (weights / max(float(length), 1e-9)) @ self._by_ngram[known]


class DistinctiveWords:
    """Words that run through one group's texts and are rare elsewhere: keywords that nobody had to write."""

    def __init__(self, groups: Sequence[Sequence[Sequence[str]]]) -> None:
        counts = [Counter(stem for text in texts for stem in _stems(text)) for texts in groups]
        self._rows = {stem: row for row, stem in enumerate(sorted(set().union(*counts)))}
        found = np.zeros((len(self._rows), len(groups)), dtype=np.float32)
        for group, count in enumerate(counts):
            found[[self._rows[stem] for stem in count], group] = list(count.values())
        self._purity = found / (found.sum(axis=1, keepdims=True) + 1)
        self._coverage = found / np.array([len(texts) + 1 for texts in groups], dtype=np.float32)

    def hits(self, text: Sequence[str]) -> np.ndarray:
        """For each group: scores for the text's most exclusive word, its most typical, and all its words."""
        rows = [self._rows[stem] for stem in _stems(text) if stem in self._rows]
        purity = self._purity[rows]
        typical = purity * np.sqrt(self._coverage[rows])
        together = np.log1p((purity**2).sum(axis=0))
        return np.column_stack([purity.max(axis=0, initial=0), typical.max(axis=0, initial=0), together])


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


def _stems(text: Sequence[str]) -> list[str]:
    return list(dict.fromkeys(term.removesuffix("s")[:STEM_LETTERS] for term in text))
