"""An agent's saved answers, read once so that a message is matched in milliseconds."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from agents_app.matching import embeddings
from agents_app.matching.readings import Body, Question, Readings, count_unread, phrasings_of, stems_of
from agents_app.matching.training import TrainedCache, Trainer
from agents_app.matching.words import Kind, Word, read
from agents_app.spec import AgentSpec, AnswerSpec

WEIGHTS = {Kind.INCIDENTAL: 0.12, Kind.NUMBER: 0.12, Kind.EVERYDAY: 1.0, Kind.RARE: 1.0}
NAME_WEIGHT = 0.4  # a shared name is weak evidence: "weather in Tokyo" is not "flights to Tokyo"
ASIDE_WEIGHT = 0.1
SHORTEST_CORRECTED = 5
CACHED_INDEXES = 512
MOST_READ_IN_A_TURN = 100  # questions and bodies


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


class AnswerIndex:
    def __init__(
        self, answers: tuple[AnswerSpec, ...], readings: Readings, *, by_meaning: bool = True
    ) -> None:
        questions, bodies = list(map(readings.questions, answers)), list(map(readings.body, answers))
        self._by_meaning = by_meaning
        asked = [[word for question in each for word in question.words] for each in questions]
        in_capitals = stems_of(word for words in asked for word in words if word.capital)
        self.ordinary = frozenset[str]().union(*(body.ordinary for body in bodies)) - in_capitals
        self._answers_with = Counter(stem for words in asked for stem in stems_of(words))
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
        vectors, vector = self.vectors() if self._by_meaning else None, embeddings.embed([text])
        if vector is None or vectors is None:
            return {}
        nearest = embeddings.calibrated(np.maximum.reduceat(vectors @ vector[0], self._starts))
        return dict(zip(self.entries, nearest.tolist(), strict=True))

    def vectors(self) -> np.ndarray | None:
        if (model := embeddings.model_name()) not in self._vectors:
            self._vectors[model] = embeddings.embed([p.text for each in self.entries for p in each.phrasings])
        return self._vectors[model]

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
                names=stems_of(filter(self.may_be_name, question.words)),
                numbers=stems_of(word for word in question.words if word.kind is Kind.NUMBER),
            )
            for question in questions
        )
        asked = [word for question in questions for word in question.words]
        names = [word for word in asked if self.may_be_name(word)]
        return Entry(
            answer,
            phrasings,
            asked=stems_of(asked),
            names=stems_of(names),
            slots=frozenset(word.follows for word in names if word.follows) - stems_of(names),
            body=body.stems,
            prose=body.prose,
        )


class IndexTrainer(Trainer[AnswerIndex]):
    def __init__(self, agent: AgentSpec) -> None:
        super().__init__(f"answers of {agent.slug}", agent.answers)
        self.answers = agent.answers

    def texts(self) -> list[str]:
        return [answer.question for answer in self.answers]

    def work(self, stored: Any) -> object:
        readings = self._recall(stored).as_stored(self.answers)
        phrasings = [text for answer in self.answers for text in phrasings_of(answer)]
        return {"readings": readings, "vectors": embeddings.as_stored(phrasings)}

    def build(self, stored: Any) -> AnswerIndex:
        index = AnswerIndex(self.answers, self._recall(stored))
        if stored:
            index.vectors()  # while they are remembered
        return index

    def stand_in(self, stored: Any) -> AnswerIndex | None:
        """It has every question, but compares by spelling alone, and has not read the new answers' texts."""
        if count_unread(self.answers, stored and stored["readings"]) <= MOST_READ_IN_A_TURN:
            return None
        return AnswerIndex(
            self.answers, replace(self._recall(stored), skips_new_bodies=True), by_meaning=False
        )

    def _recall(self, stored: Any) -> Readings:
        if not stored:
            return Readings()
        embeddings.remember(stored["vectors"])
        return Readings.from_stored(stored["readings"])


_indexes = TrainedCache[AnswerIndex](CACHED_INDEXES)


def index_of(agent: AgentSpec) -> AnswerIndex:
    return _indexes.get(IndexTrainer(agent))


def _typos(stem: str) -> set[str]:
    """Neighbours swapped, or a letter dropped or doubled. A changed letter makes too many real names."""
    if len(stem) < SHORTEST_CORRECTED:
        return set()
    places = range(1, len(stem))
    swapped = {stem[: i - 1] + stem[i] + stem[i - 1] + stem[i + 1 :] for i in places}
    doubled = {stem[:i] + stem[i] + stem[i:] for i in places}
    dropped = {stem[:i] + stem[i + 1 :] for i in places if len(stem) > SHORTEST_CORRECTED}
    return swapped | doubled | dropped
