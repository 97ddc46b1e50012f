"""Masks for e-mail addresses, card numbers and phone numbers. In doubt, they hide.

The patterns read a copy of the text in which each character has its plainest form and keeps its place.
"""

import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import NamedTuple

import regex

from agents_app.matching.wording import UNSPACED

MASKS = {"email": "[e-mail hidden]", "card": "[card hidden]", "phone": "[phone hidden]"}
SHORTEST_PHONE, SHORTEST_CARD, LONGEST_PHONE = 7, 13, 15

UNSEEN = "\u200d"  # stands for every character that takes no room. \w matches it
PLAIN_FORMS = {
    UNSEEN: regex.compile(r"[\p{Cf}\p{Me}\p{Variation_Selector}]"),
    "-": regex.compile(r"[\p{Dash}⁃˗─━ㅡ➖]"),
    "'": regex.compile("[‘’ʼ´]"),
}

LETTER = rf"[^\W{UNSPACED}]"
# With a Chinese or Japanese keyboard, the keys for a dot and a hyphen type these.
JOINT = rf"(?<={LETTER})[。・ー](?={LETTER})"
# In a script with no spaces, an address ends where the script changes.
LOCAL = rf"(?:{LETTER}|[.!#$%&'*+/=?^`{{|}}~-]|{JOINT})"
LABEL = r"[\w-]++"
LAST_LABEL = rf"(?:(?:{LETTER}|-)++|[{UNSPACED}]++)"
DOMAIN = rf"(?:{LABEL}(?:\.|{JOINT}))+{LAST_LABEL}"
# A phone's keyboard adds spaces, and has the comma beside the dot. "2 @ 3.50" is no address.
MISTYPED_DOMAIN = rf"{LABEL}(?:\. |[,。])(?=\p{{L}}{{2}})(?:{DOMAIN}|{LAST_LABEL})"
SPACED_DOMAIN = rf" ?@ ?{DOMAIN}(?<=\p{{L}}{{2}})"
# Each run of characters is tried once, from its start, so that a long message takes linear time.
EMAIL = regex.compile(
    rf"(?:(?<!{LOCAL}){LOCAL}++|(?<![{UNSPACED}])[{UNSPACED}]++)"
    rf"(?:@{DOMAIN}|@{MISTYPED_DOMAIN}|{SPACED_DOMAIN})"
)

# What people type between digits. Before three digits or two, a comma is part of an amount.
IN_GAP = r"[\s.()\[\]/_~ーـ。・·•‧∙٫-]"
GAP = rf"{UNSEEN}*+(?:{IN_GAP}{UNSEEN}*+){{0,5}}"
COMMA = r"[,、،](?=\d{4})"
NUMERAL = "[〇○零一二三四五六七八九幺]"  # in runs of their own, since they also begin ordinary words
# Between digits, the numeral 一 is typed as a dash.
NUMBER = regex.compile(rf"\+?\(?(?:\d(?:(?:{GAP}|{COMMA}|一)\d)+|{NUMERAL}(?:{GAP}{NUMERAL})+){UNSEEN}*")
DIGIT = regex.compile(rf"\d|{NUMERAL}")
DAY, YEAR, DATE_GAP = r"[0-3]?\d", r"[12]\d{3}", "[-./ー]"
DATE = (
    rf"(?:{YEAR}{DATE_GAP}{DAY}{DATE_GAP}{DAY}|{DAY}{DATE_GAP}{DAY}{DATE_GAP}{YEAR}|{DAY}/{DAY}/\d\d)"
    r"(?:\s\d\d?)?"  # the hour of a time that follows
)
DATES = regex.compile(rf"\(?{DATE}(?:[\s~-]+{DATE})*")

# The end of a text that more characters could turn into an address or a number. Both err on the long side.
IN_LOCAL, IN_DOMAIN = rf"(?:{LOCAL}|[。・ー])", r"[\w.,。・-]*+"
UNFINISHED_EMAIL = regex.compile(
    rf"(?:(?<!{IN_LOCAL}){IN_LOCAL}++|(?<![{UNSPACED}])[{UNSPACED}]++)"
    rf"(?: | ?@ ?{IN_DOMAIN}(?:(?<=\.) {IN_DOMAIN})?)?\Z"
)
UNFINISHED_NUMBER = regex.compile(rf"(?r)(?:[+(\d]|{NUMERAL})(?:[+,、،\d{UNSEEN}]|{NUMERAL}|{IN_GAP})*")


class Span(NamedTuple):
    start: int
    end: int
    mask: str


def redact(text: str, kinds: Collection[str]) -> str:
    return with_masks(text, personal_data_in(text, kinds)) if kinds else text


def is_masked(text: str) -> bool:
    return any(mask in text for mask in MASKS.values())


def personal_data_in(text: str, kinds: Collection[str]) -> list[Span]:
    text, spans = _plain_copy(text), []
    if "email" in kinds:
        spans += [Span(*address.span(), MASKS["email"]) for address in EMAIL.finditer(text)]
        text = with_masks(text, [Span(start, end, "x" * (end - start)) for start, end, _ in spans])
    if "card" in kinds or "phone" in kinds:
        numbers = NUMBER.finditer(text)
        spans += [Span(*number.span(), mask) for number in numbers if (mask := _mask_for(number[0], kinds))]
    return spans


def unfinished_from(text: str, kinds: Collection[str]) -> int:
    """Where a text that is still being written may have begun one of these kinds. Else its length."""
    text = _plain_copy(text)
    address = UNFINISHED_EMAIL.search(text) if "email" in kinds else None
    number = UNFINISHED_NUMBER.match(text) if "card" in kinds or "phone" in kinds else None
    return min((found.start() for found in (address, number) if found), default=len(text))


def with_masks(text: str, spans: Iterable[Span]) -> str:
    """Spans that overlap share the first one's mask."""
    pieces, done = [], 0
    for start, end, mask in sorted(spans):
        if start >= done:
            pieces += [text[done:start], mask]
        done = max(done, end)
    return "".join(pieces) + text[done:]


def _plain_copy(text: str) -> str:
    return text if text.isascii() else "".join(map(_plain_form, text))


@lru_cache(10_000)
def _plain_form(character: str) -> str:
    if (digit := unicodedata.digit(character, None)) is not None:
        return str(digit)
    for form, pattern in PLAIN_FORMS.items():
        if pattern.match(character):
            return form
    usual = unicodedata.normalize("NFKC", character)
    return usual if len(usual) == 1 else character


def _mask_for(number: str, kinds: Collection[str]) -> str | None:
    if DATES.fullmatch(number.replace(UNSEEN, "")):
        return None
    # Length decides, not a checksum: a mistyped card, or one followed by its expiry date, is still secret.
    digits = len(DIGIT.findall(number))
    if "card" in kinds and digits >= SHORTEST_CARD and not (number[0] == "+" and digits <= LONGEST_PHONE):
        return MASKS["card"]
    return MASKS["phone"] if "phone" in kinds and digits >= SHORTEST_PHONE else None
