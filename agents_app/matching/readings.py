"""Saved answers read into words, which is the slow part of indexing them, and a form to store that in."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import pairwise
from typing import Any, Self

import numpy as np

from agents_app.matching.wording import is_unspaced, plain
from agents_app.matching.words import Kind, Word, read
from agents_app.matching.writing import language_or_script
from agents_app.spec import AnswerSpec

CACHED_TEXTS = 30_000  # read once, so that an edit reads only what it changed


@dataclass(frozen=True, slots=True)
class Question:
    text: str
    plain: str
    words: tuple[Word, ...]
    language: str


@dataclass(frozen=True, slots=True)
class Body:
    stems: tuple[str, ...] = ()
    prose: tuple[str, ...] = ()
    ordinary: tuple[str, ...] = ()  # those written in small letters, which cannot be names


@dataclass(frozen=True)
class Readings:
    """The questions and bodies that were read earlier. Any other text is read when it is asked for."""

    known_questions: dict[str, Question] = field(default_factory=dict)
    known_bodies: dict[str, Body] = field(default_factory=dict)  # by `_digest`
    skips_new_bodies: bool = False

    def questions(self, answer: AnswerSpec) -> list[Question]:
        return [self.known_questions.get(text) or _read_question(text) for text in phrasings_of(answer)]

    def body(self, answer: AnswerSpec) -> Body:
        known = self.known_bodies.get(_digest(answer.answer)) if self.known_bodies else None
        return known or (Body() if self.skips_new_bodies else _read_body(answer.answer))

    def as_stored(self, answers: Sequence[AnswerSpec]) -> dict[str, Any]:
        questions = (question for answer in answers for question in self.questions(answer))
        bodies = map(self.body, answers)
        return {
            "questions": [(q.text, q.plain, list(map(_word_as_row, q.words)), q.language) for q in questions],
            "digests": [_digest(answer.answer) for answer in answers],
            "bodies": _as_numbers(
                part for body in bodies for part in (body.stems, body.prose, body.ordinary)
            ),
        }

    @classmethod
    def from_stored(cls, stored: dict[str, Any]) -> Self:
        questions = {
            text: Question(
                text, bare, tuple(Word(stem, Kind[kind], *rest) for stem, kind, *rest in words), code
            )
            for text, bare, words, code in stored["questions"]
        }
        parts = _from_numbers(**stored["bodies"])
        bodies = map(Body, parts[0::3], parts[1::3], parts[2::3])
        return cls(questions, dict(zip(stored["digests"], bodies, strict=True)))


def count_unread(answers: Sequence[AnswerSpec], stored: dict[str, Any] | None) -> int:
    """The questions and bodies that are not in what `Readings.as_stored` gave."""
    known = {*stored["digests"], *(text for text, *_ in stored["questions"])} if stored else set()
    return sum(text not in known for each in answers for text in (_digest(each.answer), *phrasings_of(each)))


def phrasings_of(answer: AnswerSpec) -> Iterable[str]:
    return dict.fromkeys((answer.question, *answer.also_asked))


def stems_of(words: Iterable[Word]) -> frozenset[str]:
    return frozenset(word.stem for word in words)


@lru_cache(CACHED_TEXTS)
def _read_question(text: str) -> Question:
    return Question(text, plain(text), tuple(read(text)), language_or_script(text))


@lru_cache(CACHED_TEXTS)
def _read_body(text: str) -> Body:
    words = [word for line in text.splitlines() for word in read(line)]
    # In an answer that uses no capitals at all, small letters say nothing.
    ordinary = () if text.islower() else tuple({word.stem for word in words if word.lower})
    prose = stems_of(words) - stems_of(word for word in words if word.capital or is_unspaced(word.stem))
    return Body(tuple(word.stem for word in words), tuple(prose), ordinary)


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="surrogatepass")).hexdigest()


def _word_as_row(word: Word) -> tuple[object, ...]:
    return word.stem, word.kind.name, word.capital, word.lower, word.follows, word.aside


def _as_numbers(lists: Iterable[Sequence[str]]) -> dict[str, Any]:
    """A million stems load far sooner as numbers, and then each is in memory only once."""
    places: dict[str, int] = {}
    rows = [[places.setdefault(stem, len(places)) for stem in each] for each in lists]
    numbers = np.array([place for row in rows for place in row], dtype=np.min_scalar_type(len(places)))
    return {"stems": list(places), "numbers": numbers, "bounds": np.cumsum([0, *map(len, rows)])}


def _from_numbers(stems: list[str], numbers: np.ndarray, bounds: np.ndarray) -> list[tuple[str, ...]]:
    whole = tuple(np.array(stems, dtype=object)[numbers].tolist())
    return [whole[start:end] for start, end in pairwise(bounds.tolist())]
