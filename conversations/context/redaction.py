"""Masks for e-mail addresses, card numbers and phone numbers. In doubt, they hide.

The patterns read a copy of the text in which each character has its plainest form and keeps its place.
"""

import unicodedata
from collections.abc import Callable, Collection
from functools import lru_cache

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
GAP = rf"{UNSEEN}*+(?:[\s.()\[\]/_~ーـ。・·•‧∙٫-]{UNSEEN}*+){{0,5}}"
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


def redact(text: str, kinds: Collection[str]) -> str:
    if "email" in kinds:
        text = _mask(text, EMAIL, lambda address: MASKS["email"])
    if "card" in kinds or "phone" in kinds:
        text = _mask(text, NUMBER, lambda number: _mask_for(number, kinds))
    return text


def is_masked(text: str) -> bool:
    return any(mask in text for mask in MASKS.values())


def _mask(text: str, pattern: regex.Pattern[str], mask_for: Callable[[str], str | None]) -> str:
    pieces, done = [], 0
    for match in pattern.finditer(text if text.isascii() else "".join(map(_plain_form, text))):
        if mask := mask_for(match[0]):
            pieces += [text[done : match.start()], mask]
            done = match.end()
    return "".join(pieces) + text[done:]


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
