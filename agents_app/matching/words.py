"""A text as the words that saved answers are matched on, each with how much it says."""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache, lru_cache
from pathlib import Path

import regex
import snowballstemmer
import yaml

from agents_app.matching.wording import SPACED_LETTER, UNSPACED, is_unspaced

FOLDER = Path(__file__).parent / "vocabulary"
SPACED_LANGUAGES = ("en", "fr", "es", "de")  # the first wins a tie
LONGEST_UNSPACED_WORD = 4

_SENTENCE_END = regex.compile(r"(?<=[.!?:;])\s+|(?<=[。！？\n])")
_RUN = regex.compile(rf"\p{{Hiragana}}+|[[{UNSPACED}]--\p{{Hiragana}}]+|{SPACED_LETTER}+", regex.V1)
_GRAMMAR_SCRIPT = regex.compile(r"\p{Hiragana}")
_LATIN_ACCENTS = regex.compile(r"(?<=\p{Latin})\p{M}+")
_JOINING_HYPHEN = regex.compile(r"(?i)(?<=\b(?:e|wi|non))-")


class Kind(Enum):
    GRAMMAR = auto()  # "the", "please"
    INCIDENTAL = auto()  # "tomorrow", "good": said in passing about any subject
    NUMBER = auto()
    EVERYDAY = auto()  # "refund", "eat"
    RARE = auto()  # on no list, so perhaps a name


@dataclass(frozen=True, slots=True)
class Word:
    stem: str
    kind: Kind
    capital: bool  # where neither a sentence's start nor a heading calls for one
    lower: bool
    follows: str  # the stem before it, articles aside
    last: bool  # in its sentence


@dataclass(frozen=True)
class Vocabulary:
    articles: frozenset[str]
    grammar: frozenset[str]
    stems: dict[str, Kind]

    def kind_of(self, word: str) -> Kind:
        if word in self.grammar or _GRAMMAR_SCRIPT.match(word):
            return Kind.GRAMMAR
        return Kind.NUMBER if word[0].isdigit() else self.stems.get(stem(word), Kind.RARE)


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def read(text: str) -> list[Word]:
    """The words that carry meaning, in order."""
    bare = _JOINING_HYPHEN.sub("", _without_accents(text))
    spaced = vocabulary(language_of(bare))
    return [word for sentence in sentences(bare) for word in _read_sentence(sentence, spaced)]


def language_of(text: str) -> str:
    """The listed language whose grammar the text uses most. Chinese is told by its script instead."""
    runs = _RUN.findall(_without_accents(text).casefold())
    return max(SPACED_LANGUAGES, key=lambda code: sum(run in vocabulary(code).grammar for run in runs))


@lru_cache(50_000)
def stem(word: str) -> str:
    # A stemmer keeps state, so threads cannot share one. English rules also undo most French plurals.
    return str(snowballstemmer.stemmer("english").stemWord(word))


@cache
def vocabulary(language: str) -> Vocabulary:
    lists = yaml.safe_load((FOLDER / f"{language}.yaml").read_text(encoding="utf-8"))
    words = {name: _without_accents(text).split() for name, text in lists.items()}
    stems = {stem(word): Kind.INCIDENTAL for word in words["incidental"]}
    stems |= {stem(word): Kind.EVERYDAY for word in words["everyday"]}
    return Vocabulary(frozenset(words["articles"]), frozenset(words["articles"] + words["grammar"]), stems)


def _read_sentence(sentence: str, spaced: Vocabulary) -> Iterator[Word]:
    tokens = [token for run in _RUN.findall(sentence) for token in _split(run)]
    is_heading = not any(token.islower() and token not in spaced.grammar for token in tokens) and (
        sum(token[0].isupper() for token in tokens) > 2
    )
    follows = ""
    for place, token in enumerate(tokens):
        folded = token.casefold()
        if folded in spaced.articles:
            continue
        kind = (vocabulary("zh") if is_unspaced(token) else spaced).kind_of(folded)
        if kind is not Kind.GRAMMAR:
            capital = place > 0 and token[0].isupper() and not is_heading
            yield Word(stem(folded), kind, capital, token.islower(), follows, place == len(tokens) - 1)
        follows = stem(folded)


def _split(run: str) -> Iterator[str]:
    """Unspaced text as the longest listed words, and what lies between them as overlapping pairs."""
    if not is_unspaced(run) or _GRAMMAR_SCRIPT.match(run):
        yield run
        return
    unlisted = ""
    while run:
        word = _listed_start(run)
        if word:
            yield from _pairs(unlisted)
            yield word
        unlisted = "" if word else unlisted + run[0]
        run = run[len(word) or 1 :]
    yield from _pairs(unlisted)


def _listed_start(run: str) -> str:
    chinese = vocabulary("zh")
    starts = (run[:length] for length in range(LONGEST_UNSPACED_WORD, 0, -1))
    return next((start for start in starts if start in chinese.grammar or start in chinese.stems), "")


def _pairs(run: str) -> list[str]:
    return [run] if len(run) == 1 else [run[start : start + 2] for start in range(len(run) - 1)]


def _without_accents(text: str) -> str:
    return unicodedata.normalize("NFC", _LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", text)))
