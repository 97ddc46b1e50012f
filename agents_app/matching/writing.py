"""What a text is written in."""

import unicodedata

import regex

from agents_app.matching.words import language_of

_NOT_LATIN = regex.compile(r"[\p{L}--\p{Latin}]", regex.V1)


def language_or_script(text: str) -> str:
    """A language's code, such as "en", or for letters other than Latin ones a script, such as "HEBREW"."""
    letter = _NOT_LATIN.search(text)
    return unicodedata.name(letter[0], "OTHER").split()[0] if letter else language_of(text)
