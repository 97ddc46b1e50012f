"""An agent's saved answers, read once so that a message is matched in milliseconds."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from agents_app.matching import embeddings
from agents_app.matching.versions import VersionCache
from agents_app.matching.wording import is_unspaced, plain
from agents_app.matching.words import Kind, Word, read
from agents_app.matching.writing import written_in
from agents_app.spec import AgentSpec, AnswerSpec

WEIGHTS = {Kind.INCIDENTAL: 0.12, Kind.NUMBER: 0.12, Kind.EVERYDAY: 1.0, Kind.RARE: 1.0}
NAME_WEIGHT = 0.4  # a shared name is weak evidence: "weather in Tokyo" is not "flights to Tokyo"
ASIDE_WEIGHT = 0.1
SHORTEST_CORRECTED = 5
CACHED_INDEXES = 512
CACHED_TEXTS = 30_000  # read once, so that an edit reads only what it changed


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
    names: frozenset[str]
    slots: frozenset[str]  # the words that its names follow, as "to" in "fly to Tokyo"
    body: tuple[str, ...]  # the answer's stems, in order
    prose: tuple[str, ...]  # those of them that it does not write as names

    def owns(self, stem: str) -> bool:
        """Whether a visitor can use the word without changing the subject."""
        return stem in self.asked or stem in self.prose


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    plain: str
    words: tuple[Word, ...]
    language: str


@dataclass(frozen=True, slots=True)
class Body:
    stems: tuple[str, ...]
    prose: tuple[str, ...]
    ordinary: tuple[str, ...]  # those written in small letters, which cannot be names


class AnswerIndex:
    def __init__(self, answers: tuple[AnswerSpec, ...]) -> None:
        questions = [list(map(_read_question, dict.fromkeys((a.question, *a.also_asked)))) for a in answers]
        bodies = [_read_body(answer.answer) for answer in answers]
        asked = [[word for question in each for word in question.words] for each in questions]
        in_capitals = _stems(word for words in asked for word in words if word.capital)
        self.ordinary = frozenset[str]().union(*(body.ordinary for body in bodies)) - in_capitals
        self._answers_with = Counter(stem for words in asked for stem in _stems(words))
        self._names = {word.stem for words in asked for word in words if self.may_be_name(word)}
        self._size = len(answers)
        self.languages = {question.language for each in questions for question in each}
        self.entries = [self._entry(*parts) for parts in zip(answers, questions, bodies, strict=True)]
        self.exact: dict[str, Entry] = {}
        self._containing: dict[str, list[Entry]] = defaultdict(list)
        for entry, phrasings in zip(self.entries, questions, strict=True):
            for question in phrasings:
                self.exact.setdefault(question.plain, entry)
            for stem in entry.asked.union(entry.body):
                self._containing[stem].append(entry)
        self.exact.pop("", None)  # a question with no words must not match every emoji
        last_uses: dict[str, Word] = {}
        for word in reversed([word for words in asked for word in words]):
            last_uses.setdefault(word.stem, word)
        self._misspellings = {
            typo: word
            for stem, word in reversed(last_uses.items())
            if stem not in self._names and stem.isascii()
            for typo in _typos(stem)
        }
        self._vectors: dict[str, np.ndarray | None] = {}  # by embedding model, which may load late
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
        if (model := embeddings.model_name()) not in self._vectors:
            self._vectors[model] = embeddings.embed([p.text for each in self.entries for p in each.phrasings])
        vectors, vector = self._vectors[model], embeddings.embed([text])
        if vector is None or vectors is None:
            return {}
        nearest = embeddings.calibrated(np.maximum.reduceat(vectors @ vector[0], self._starts))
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

    def _entry(self, answer: AnswerSpec, questions: list[Question], body: Body) -> Entry:
        phrasings = tuple(
            Phrasing(
                question.text,
                self.weigh(question.words),
                names=_stems(filter(self.may_be_name, question.words)),
                numbers=_stems(word for word in question.words if word.kind is Kind.NUMBER),
            )
            for question in questions
        )
        asked = [word for question in questions for word in question.words]
        names = [word for word in asked if self.may_be_name(word)]
        return Entry(
            answer,
            phrasings,
            asked=_stems(asked),
            names=_stems(names),
            slots=frozenset(word.follows for word in names if word.follows) - _stems(names),
            body=body.stems,
            prose=body.prose,
        )


_indexes = VersionCache[AnswerIndex](CACHED_INDEXES)


def index_of(agent: AgentSpec) -> AnswerIndex:
    questions = (answer.question for answer in agent.answers)
    return _indexes.get(agent.answers, lambda: AnswerIndex(agent.answers), agent.slug, questions)


@lru_cache(CACHED_TEXTS)
def _read_question(text: str) -> Question:
    return Question(text, plain(text), tuple(read(text)), written_in(text))


@lru_cache(CACHED_TEXTS)
def _read_body(text: str) -> Body:
    words = [word for line in text.splitlines() for word in read(line)]
    # In an answer that uses no capitals at all, small letters say nothing.
    ordinary = () if text.islower() else tuple({word.stem for word in words if word.lower})
    prose = _stems(words) - _stems(word for word in words if word.capital or is_unspaced(word.stem))
    return Body(tuple(word.stem for word in words), tuple(prose), ordinary)


def _stems(words: Iterable[Word]) -> frozenset[str]:
    return frozenset(word.stem for word in words)


def _typos(stem: str) -> set[str]:
    """Neighbours swapped, or a letter dropped or doubled. A changed letter makes too many real names."""
    if len(stem) < SHORTEST_CORRECTED:
        return set()
    places = range(1, len(stem))
    swapped = {stem[: i - 1] + stem[i] + stem[i - 1] + stem[i + 1 :] for i in places}
    doubled = {stem[:i] + stem[i] + stem[i:] for i in places}
    dropped = {stem[:i] + stem[i + 1 :] for i in places if len(stem) > SHORTEST_CORRECTED}
    return swapped | doubled | dropped
