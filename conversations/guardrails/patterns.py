"""The kinds that point at a place in a text, words and personal data: finding, masking and holding back."""

import unicodedata
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import lru_cache

import regex

from agents_app.matching.wording import SPACED_LETTER, fold
from agents_app.spec import GuardrailSpec
from conversations.context.redaction import MASKS, Span, personal_data_in, unfinished_from, with_masks
from conversations.routing.keywords import whole_word

HIDDEN_WORD = "[hidden]"

_PIECE = regex.compile(r"\s+|\X")  # what folds by itself: a run of spaces, or a letter with its marks
_INSIDE_A_WORD = regex.compile(rf"(?<={SPACED_LETTER})(?={SPACED_LETTER})", regex.V1)


def spans_in(guardrail: GuardrailSpec, text: str) -> list[Span]:
    if guardrail.kind == "personal_data":
        return personal_data_in(text, guardrail.types or MASKS)
    return _words_in(guardrail.words, text) if guardrail.words else []


def masked(guardrails: Iterable[GuardrailSpec], text: str) -> str:
    masking = (guardrail for guardrail in guardrails if guardrail.action == "mask")
    return with_masks(text, [span for guardrail in masking for span in spans_in(guardrail, text)])


def cleared(guardrails: Sequence[GuardrailSpec], text: str) -> str:
    """The start of an unfinished text, masked, that may be shown however it goes on."""
    acting = [guardrail for guardrail in guardrails if guardrail.action != "flag"]
    end, masks = len(text), []
    for guardrail in acting:
        spans = spans_in(guardrail, text)
        end = min(end, _undecided_from(guardrail, text))
        if guardrail.stops:
            end = min([end, *(span.start for span in spans)])
        else:
            masks += spans
    for span in sorted(masks, reverse=True):
        if span.start < end < span.end:
            end = span.start
    return with_masks(text[:end], [span for span in masks if span.end <= end])


def _undecided_from(guardrail: GuardrailSpec, text: str) -> int:
    if guardrail.kind == "personal_data":
        return unfinished_from(text, guardrail.types or MASKS)
    return _unfinished_word_from(guardrail.words, text) if guardrail.words else len(text)


def _words_in(words: tuple[str, ...], text: str) -> list[Span]:
    folded = fold(text)
    if not (present := [word for word in _folded(words) if word in folded]):
        return []
    folded, places = _fold_keeping_places(text)
    found = (match for word in present for match in whole_word(word).finditer(folded, overlapped=True))
    return [Span(places[match.start()][0], places[match.end() - 1][1], HIDDEN_WORD) for match in found]


def _unfinished_word_from(words: tuple[str, ...], text: str) -> int:
    """Where the text's end begins to spell one of the words."""
    spellings, reach = _spellings(words)
    last_stretch = reach.match(text)
    folded, places = _fold_keeping_places(text, last_stretch.start() if last_stretch else 0)
    for index, (start, _end) in enumerate(places):
        rest = _decomposed(folded[index:])
        nearest = bisect_left(spellings, rest)
        begins_one = nearest < len(spellings) and spellings[nearest].startswith(rest)
        if begins_one and not _INSIDE_A_WORD.match(folded, index):
            return start
    return len(text)


def _fold_keeping_places(text: str, start: int = 0) -> tuple[str, list[tuple[int, int]]]:
    """The folded text, and for each of its characters the stretch of `text` that it came from."""
    pieces = [(_fold_piece(match[0]), match.span()) for match in _PIECE.finditer(text, start)]
    return "".join(piece for piece, _ in pieces), [place for piece, place in pieces for _ in piece]


@lru_cache(10_000)
def _fold_piece(piece: str) -> str:
    return fold(piece) or " "


@lru_cache(256)
def _folded(words: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(filter(None, map(fold, words)))


@lru_cache(256)
def _spellings(words: tuple[str, ...]) -> tuple[list[str], regex.Pattern[str]]:
    """The words in order, and a pattern that reads back from a text's end further than any could reach."""
    spellings = sorted(map(_decomposed, _folded(words)))
    longest = max(map(len, spellings), default=0)
    return spellings, regex.compile(rf"(?r)(?:\s++|\S){{0,{2 * longest + 2}}}")


def _decomposed(text: str) -> str:
    """An accent may come in the next chunk, so "e" has to count as the start of "é"."""
    return unicodedata.normalize("NFD", text)
