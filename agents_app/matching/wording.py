"""Text as the router compares it, in any script."""

import unicodedata

import regex

# Scripts whose words are not set apart by spaces. Korean has spaces, but joins its particles to words.
UNSPACED = r"\p{Han}\p{Hiragana}\p{Katakana}ー\p{Hangul}\p{Thai}\p{Lao}\p{Khmer}\p{Myanmar}\p{Tibetan}"
SPACED_LETTER = rf"[[\p{{L}}\p{{M}}\p{{N}}]--[{UNSPACED}]]"

_RUN = regex.compile(rf"[{UNSPACED}]+|{SPACED_LETTER}+", regex.V1)
_TOKEN = regex.compile(rf"[{UNSPACED}?!.,。]|{SPACED_LETTER}+", regex.V1)
_UNSPACED = regex.compile(f"[{UNSPACED}]")
_LATIN_ACCENTS = regex.compile(r"(?<=\p{Latin})\p{M}+")
# Marks that come and go with case: the dot that İ leaves behind, and accents, which Greek capitals drop.
_MARKS_OF_CASE = regex.compile(r"(?<=[ij]\p{M}*)\u0307|(?<=\p{Greek})\p{M}+")
_DIGITS = regex.compile(r"\d+")


def caseless(text: str) -> str:
    """Without differences of case, in any alphabet. I is the capital of both i and ı, so they are one."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFD", text.casefold().replace("ı", "i"))
    return unicodedata.normalize("NFC", _MARKS_OF_CASE.sub("", letters))


def fold(text: str) -> str:
    """Without differences of case, width, spacing or apostrophe."""
    return " ".join(caseless(unicodedata.normalize("NFKC", text)).replace("’", "'").split())


def plain(text: str) -> str:
    """Only the words, so that two ways to type one sentence are equal."""
    return " ".join(_RUN.findall(fold(text)))


def terms(text: str) -> list[str]:
    """Words without accents, every number as 0, and unspaced scripts as overlapping pairs of characters."""
    runs = _RUN.findall(_DIGITS.sub("0", without_accents(fold(text))))
    return [term for run in runs for term in (character_pairs(run) if is_unspaced(run) else [run])]


def tokens(text: str) -> list[str]:
    """As `terms`, but with punctuation, and unspaced scripts as single characters."""
    return _TOKEN.findall(_DIGITS.sub("0", without_accents(fold(text))))


def without_accents(text: str) -> str:
    return unicodedata.normalize("NFC", _LATIN_ACCENTS.sub("", unicodedata.normalize("NFKD", text)))


def character_pairs(run: str) -> list[str]:
    return [run] if len(run) == 1 else [run[start : start + 2] for start in range(len(run) - 1)]


def is_unspaced(term: str) -> bool:
    return not term.isascii() and _UNSPACED.match(term) is not None


def clip(text: str, limit: int) -> str:
    """Both ends of a long text, since a request comes before or after whatever was pasted."""
    if len(text) <= limit:
        return text
    return f"{text[: limit // 2]} … {text[-(limit // 2) :]}"
