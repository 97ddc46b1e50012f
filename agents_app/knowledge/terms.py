"""Text as the terms that search matches, in any language.

Passages store theirs, so a change here must raise FORMAT in `documents.py`.
"""

import zlib
from dataclasses import dataclass
from functools import lru_cache

import regex

from agents_app.matching.wording import character_pairs, is_unspaced, plain, without_accents
from agents_app.matching.words import stem, vocabulary

QUESTION_WORDS = {"when", "where", "who", "why"}
FRAGMENT = 4

_LATIN = regex.compile(r"[\p{Latin}\d]")
_SYLLABIC = regex.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Hangul}]")


@dataclass(frozen=True)
class Terms:
    """Each is a 32-bit hash, so that no vocabulary has to be kept."""

    words: list[int]
    fragments: list[int]  # parts of words, which still match after an inflection, a compound or a typo


def terms_of(text: str, language: str = "en") -> Terms:
    """Without the grammar words of English and of `language`."""
    terms, grammar = Terms([], []), _grammar(language)
    for word in plain(without_accents(text)).split():
        if word not in grammar:
            words, fragments = _terms_of_word(word)
            terms.words.extend(words)
            terms.fragments.extend(fragments)
    return terms


@lru_cache
def _grammar(language: str) -> frozenset[str]:
    return (vocabulary("en").grammar | vocabulary(language).grammar | QUESTION_WORDS) - {"id"}


@lru_cache(50_000)
def _terms_of_word(word: str) -> tuple[list[int], list[int]]:
    words = character_pairs(word) if is_unspaced(word) else [stem(word[:100])]
    if _LATIN.match(word):  # the two ends find as much as every fragment would, in half the memory
        fragments = [f" {word[:FRAGMENT]}", f"{words[0][-FRAGMENT:]} "]
    elif _SYLLABIC.match(word):
        fragments = list(word)
    else:
        spaced = f" {word} "
        fragments = [spaced[start : start + FRAGMENT] for start in range(max(1, len(word) - 1))]
    return [_hashed("word", each) for each in words], [_hashed("fragment", each) for each in fragments]


def _hashed(kind: str, term: str) -> int:
    return zlib.crc32(f"{kind}:{term}".encode())
