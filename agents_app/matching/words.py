"""A text as the words that saved answers are matched on, each with how much it says."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import groupby
from pathlib import Path

import regex
import snowballstemmer
import yaml

from agents_app.matching.wording import (
    SPACED_LETTER,
    UNSPACED,
    caseless,
    character_pairs,
    is_unspaced,
    without_accents,
)

FOLDER = Path(__file__).parent / "vocabulary"
SPACED_LANGUAGES = ("en", "fr", "es", "de")  # the first wins a tie
LONGEST_UNSPACED_WORD = 4

_SENTENCE_END = regex.compile(r"(?<=[.!?:;])\s+|(?<=[。！？\n])")
_RUN = regex.compile(rf"\p{{Hiragana}}+|[[{UNSPACED}]--\p{{Hiragana}}]+|{SPACED_LETTER}+", regex.V1)
_GRAMMAR_SCRIPT = regex.compile(r"\p{Hiragana}")
# Spelt apart or together as people please: "e-mail", "log in".
_LOOSE_JOINT = regex.compile(r"(?i)(?<=\b(?:e|wi|non))-|(?<=\b(?:log|sign))[ -](?=in\b)")
_ADDRESS = regex.compile(r"https?://[^\s)]+|[\w.+-]{1,64}@[\w.-]+", regex.ASCII)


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
    capital: bool  # capitalised, and not because it starts a sentence or is in a heading
    lower: bool  # written in small letters, in a script that has capitals
    follows: str  # the stem before it, articles aside
    aside: bool = False  # a name that describes the visitor, as in "from San Francisco"

    @property
    def looks_like_a_name(self) -> bool:
        return self.kind is Kind.RARE or (self.capital and self.kind is Kind.EVERYDAY)


@dataclass(frozen=True)
class Vocabulary:
    articles: frozenset[str]
    asides: frozenset[str]
    grammar: frozenset[str]
    kinds: dict[str, Kind]
    synonyms: dict[str, str]

    def stem_of(self, word: str) -> str:
        return self.synonyms.get(stem(word), stem(word))

    def kind_of(self, word: str) -> Kind:
        if word in self.grammar or _GRAMMAR_SCRIPT.match(word):
            return Kind.GRAMMAR
        if word[0].isdigit():
            return Kind.NUMBER
        return self.kinds.get(word) or self.kinds.get(stem(word), Kind.RARE)


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _SENTENCE_END.split(text) if sentence.strip()]


def questions_in(text: str) -> list[str]:
    return [sentence for sentence in sentences(text) if sentence.rstrip().endswith(("?", "？"))]


def read(text: str) -> list[Word]:
    """The words that carry meaning, in order."""
    bare = _LOOSE_JOINT.sub("", _ADDRESS.sub(" ", without_accents(text)))
    spaced = vocabulary(language_of(bare))
    return [word for sentence in sentences(bare) for word in _read_sentence(sentence, spaced)]


def language_of(text: str) -> str:
    """The listed language whose grammar the text uses most. Chinese is told by its script instead."""
    runs = _RUN.findall(caseless(without_accents(text)))
    return max(SPACED_LANGUAGES, key=lambda code: sum(run in vocabulary(code).grammar for run in runs))


@lru_cache(50_000)
def stem(word: str) -> str:
    # A stemmer keeps state, so threads cannot share one. English rules also undo most French plurals.
    return str(snowballstemmer.stemmer("english").stemWord(word))


@cache
def vocabulary(language: str) -> Vocabulary:
    lists = yaml.safe_load((FOLDER / f"{language}.yaml").read_text(encoding="utf-8"))
    asides = frozenset(" ".join(map(stem, pattern.split())) for pattern in lists.pop("asides"))
    groups = [[stem(word) for word in without_accents(group).split()] for group in lists.pop("synonyms")]
    words = {name: without_accents(text).split() for name, text in lists.items()}
    kinds = dict.fromkeys(words["everyday"], Kind.EVERYDAY) | dict.fromkeys(
        words["incidental"], Kind.INCIDENTAL
    )
    # A listed form outranks its stem: "monthly" says more than "month".
    kinds = {stem(word): kind for word, kind in kinds.items()} | kinds
    synonyms = {word: group[0] for group in groups for word in group}
    grammar = frozenset(words["articles"] + words["grammar"])
    return Vocabulary(frozenset(words["articles"]), asides, grammar, kinds, synonyms)


def _read_sentence(sentence: str, spaced: Vocabulary) -> list[Word]:
    tokens = [token for run in _RUN.findall(sentence) for token in _split(run)]
    capitals_count = not _is_heading(tokens, spaced)
    words: list[Word] = []
    for place, token in enumerate(tokens):
        folded = caseless(token)
        if folded in spaced.articles:
            continue
        language = vocabulary("zh") if is_unspaced(token) else spaced
        word = Word(
            language.stem_of(folded),
            language.kind_of(folded),
            capital=capitals_count and (token[0] if place else token[1:]).isupper(),
            lower=token.islower(),
            follows=words[-1].stem if words else "",
        )
        words.append(word)
    marked = _mark_asides(words, spaced.asides | vocabulary("zh").asides)
    return [word for word in marked if word.kind is not Kind.GRAMMAR]


def _mark_asides(words: list[Word], patterns: frozenset[str]) -> list[Word]:
    marked: list[Word] = []
    for is_name, group in groupby(words, key=lambda word: word.looks_like_a_name):
        run = list(group)
        before = run[0].follows
        after = "".join(word.stem for word in words[len(marked) + len(run) :][:1])
        if is_name and not patterns.isdisjoint({f"{before} _", f"_ {after}", f"{before} _ {after}"}):
            run = [replace(word, aside=True) for word in run]
        marked += run
    return marked


def _is_heading(tokens: list[str], language: Vocabulary) -> bool:
    """In "How To Reset Your Password", capitals say nothing about names."""
    in_capitals = [token for token in tokens[1:] if token[0].isupper() and len(token) > 1]
    common = [token for token in in_capitals if language.kind_of(caseless(token)) is not Kind.RARE]
    return len(common) > 1 and not any(t.islower() and t not in language.grammar for t in tokens)


def _split(run: str) -> Iterator[str]:
    """Unspaced text as the longest listed words, and what lies between them as overlapping pairs."""
    if not is_unspaced(run) or _GRAMMAR_SCRIPT.match(run):
        yield run
        return
    unlisted = ""
    while run:
        word = _listed_start(run)
        if word:
            yield from character_pairs(unlisted)
            yield word
        unlisted = "" if word else unlisted + run[0]
        run = run[len(word) or 1 :]
    yield from character_pairs(unlisted)


def _listed_start(run: str) -> str:
    chinese = vocabulary("zh")
    starts = (run[:length] for length in range(LONGEST_UNSPACED_WORD, 0, -1))
    return next((start for start in starts if start in chinese.grammar or start in chinese.kinds), "")
