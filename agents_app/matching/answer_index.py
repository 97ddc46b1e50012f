"""An agent's saved answers, read once so that a message is matched in milliseconds."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from agents_app.matching import embeddings
from agents_app.matching.wording import is_unspaced, plain
from agents_app.matching.words import Kind, Word, read
from agents_app.spec import AnswerSpec

WEIGHTS = {Kind.INCIDENTAL: 0.12, Kind.NUMBER: 0.12, Kind.EVERYDAY: 1.0, Kind.RARE: 1.0}
NAME_WEIGHT = 0.4  # a shared name is weak evidence: "weather in Tokyo" is not "flights to Tokyo"
ASIDE_WEIGHT = 0.1
ARTICLE_CHARACTERS = 300
SHORTEST_CORRECTED = 5


@dataclass(frozen=True, eq=False)
class Phrasing:
    """One way to ask for an answer."""

    text: str
    stems: dict[str, float]  # with their weights
    names: frozenset[str]
    numbers: frozenset[str]


@dataclass(frozen=True, eq=False)
class Entry:
    answer: AnswerSpec
    phrasings: tuple[Phrasing, ...]  # the question, then `also_asked`
    asked: frozenset[str]  # every stem of its phrasings
    own: frozenset[str]  # stems that a visitor can use without changing the subject
    names: frozenset[str]
    slots: frozenset[str]  # the words that its names follow, as "to" in "fly to Tokyo"
    body: frozenset[str]
    passages: tuple[frozenset[str], ...]  # a help article's lines, since it answers more than its title says


class AnswerIndex:
    def __init__(self, answers: tuple[AnswerSpec, ...]) -> None:
        questions = [{text: read(text) for text in (a.question, *a.also_asked)} for a in answers]
        bodies = [[read(line) for line in answer.answer.splitlines()] for answer in answers]
        asked = [[word for words in phrasings.values() for word in words] for phrasings in questions]
        in_capitals = _stems(word for words in asked for word in words if word.capital)
        self.ordinary = _lower_case_stems(answers, bodies) - in_capitals
        self._answers_with = Counter(stem for words in asked for stem in _stems(words))
        self._names = {word.stem for words in asked for word in words if self.may_be_name(word)}
        self._size = len(answers)
        self.entries = [self._entry(*parts) for parts in zip(answers, questions, bodies, strict=True)]
        self.exact = {plain(p.text): entry for entry in reversed(self.entries) for p in entry.phrasings}
        self.exact.pop("", None)  # a question with no words must not match every emoji
        self._containing: dict[str, list[Entry]] = defaultdict(list)
        for entry in self.entries:
            for stem in entry.asked.union(*entry.passages):
                self._containing[stem].append(entry)
        self._misspellings = {
            typo: word
            for words in asked
            for word in words
            if word.stem not in self._names and word.stem.isascii()
            for typo in _typos(word.stem)
        }
        self._vectors: np.ndarray | None = None
        self._starts = np.cumsum([0, *(len(entry.phrasings) for entry in self.entries)])[:-1]

    def may_be_name(self, word: Word) -> bool:
        return word.looks_like_a_name and (word.capital or word.stem not in self.ordinary)

    def read(self, text: str) -> list[Word]:
        """A visitor's words, with typing mistakes corrected."""
        return [self._corrected(word) for word in read(text)]

    def weigh(self, words: Iterable[Word]) -> dict[str, float]:
        return {word.stem: self._weight(word) for word in words}

    def sharing_most(self, stems: dict[str, float], limit: int) -> list[Entry]:
        shared: dict[Entry, float] = defaultdict(float)
        for stem, weight in stems.items():
            for entry in self._containing.get(stem, ()):
                shared[entry] += weight if stem in entry.asked else weight / 2
        return sorted(shared, key=shared.__getitem__, reverse=True)[:limit]

    def cosines(self, text: str) -> dict[Entry, float]:
        """How close in meaning each answer's nearest phrasing is. Empty with no embedding model."""
        if self._vectors is None:  # asked each time until it works, as the model may load late
            self._vectors = embeddings.embed([p.text for entry in self.entries for p in entry.phrasings])
        vector = embeddings.embed([text])
        if vector is None or self._vectors is None:
            return {}
        nearest = np.maximum.reduceat(self._vectors @ vector[0], self._starts)
        return dict(zip(self.entries, nearest.tolist(), strict=True))

    def _weight(self, word: Word) -> float:
        if word.stem in self._names:
            return NAME_WEIGHT
        if word.aside and word.stem not in self._answers_with and self.may_be_name(word):
            return ASIDE_WEIGHT
        spread = math.log(self._answers_with[word.stem] or 1) / math.log(self._size + 2)
        return WEIGHTS[word.kind] * (1 - spread / 2)

    def _corrected(self, word: Word) -> Word:
        if word.kind is not Kind.RARE or word.capital or word.stem in self._answers_with:
            return word
        meant = self._misspellings.get(word.stem)
        return replace(word, stem=meant.stem, kind=meant.kind) if meant else word

    def _entry(self, answer: AnswerSpec, questions: dict[str, list[Word]], body: list[list[Word]]) -> Entry:
        phrasings = tuple(
            Phrasing(
                text,
                self.weigh(words),
                names=_stems(filter(self.may_be_name, words)),
                numbers=_stems(word for word in words if word.kind is Kind.NUMBER),
            )
            for text, words in questions.items()
        )
        asked = [word for words in questions.values() for word in words]
        names = [word for word in asked if self.may_be_name(word)]
        article = body if _is_article(answer) else []
        prose = [word for line in article for word in line if not is_unspaced(word.stem)]
        return Entry(
            answer,
            phrasings,
            asked=_stems(asked),
            own=_stems(asked) | (_stems(prose) - _stems(word for word in prose if word.capital)),
            names=_stems(names),
            slots=frozenset(word.follows for word in names if word.follows) - _stems(names),
            body=_stems(word for line in body for word in line),
            passages=tuple(_stems(line) for line in article if line),
        )


@lru_cache(512)
def index_of(answers: tuple[AnswerSpec, ...]) -> AnswerIndex:
    return AnswerIndex(answers)


def _stems(words: Iterable[Word]) -> frozenset[str]:
    return frozenset(word.stem for word in words)


def _is_article(answer: AnswerSpec) -> bool:
    return bool(answer.source_url) or (len(answer.answer) > ARTICLE_CHARACTERS and not answer.also_asked)


def _lower_case_stems(answers: tuple[AnswerSpec, ...], bodies: list[list[list[Word]]]) -> frozenset[str]:
    """Words in lower case, in answers that do use capitals. These cannot be names."""
    careful = (lines for answer, lines in zip(answers, bodies, strict=True) if not answer.answer.islower())
    return _stems(word for lines in careful for line in lines for word in line if word.lower)


def _typos(stem: str) -> set[str]:
    """Neighbours swapped, or a letter dropped or doubled. A changed letter makes too many real names."""
    if len(stem) < SHORTEST_CORRECTED:
        return set()
    places = range(1, len(stem))
    swapped = {stem[: i - 1] + stem[i] + stem[i - 1] + stem[i + 1 :] for i in places}
    doubled = {stem[:i] + stem[i] + stem[i:] for i in places}
    dropped = {stem[:i] + stem[i + 1 :] for i in places if len(stem) > SHORTEST_CORRECTED}
    return swapped | doubled | dropped
