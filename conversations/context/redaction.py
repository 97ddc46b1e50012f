"""Masks for e-mail addresses, card numbers and phone numbers. In doubt, they hide."""

import re
from collections.abc import Collection

import regex

from agents_app.matching.wording import UNSPACED

MASKS = {"email": "[e-mail hidden]", "card": "[card hidden]", "phone": "[phone hidden]"}

# In a script with no spaces, an address ends where the script changes.
LOCAL = rf"(?:[^\W{UNSPACED}]|[.!#$%&'*+/=?^`{{|}}~-])"
LAST_LABEL = rf"(?:(?:[^\W{UNSPACED}]|-)++|[{UNSPACED}]++)"
# Each run of characters is tried once, from its start, so that a long message takes linear time.
EMAIL = regex.compile(
    rf"(?:(?<!{LOCAL}){LOCAL}++|(?<![{UNSPACED}])[{UNSPACED}]++)[@＠](?:[\w-]++\.)+{LAST_LABEL}"
)
# Digits with the gaps that people type between them. \d takes the digits of every script.
NUMBER = re.compile(r"[+＋]?[(（]?\d(?:[\s.()（）\-‐-―－]{0,3}\d)+")
DATE = re.compile(r"(\d{4}[-.]\d\d?[-.]\d\d?|\d\d?[-.]\d\d?[-.]\d{4})(\s\d\d?)?")
SHORTEST_PHONE, SHORTEST_CARD = 7, 13


def redact(text: str, kinds: Collection[str]) -> str:
    if "email" in kinds:
        text = EMAIL.sub(MASKS["email"], text)
    if "card" in kinds or "phone" in kinds:
        text = NUMBER.sub(lambda match: _masked(match[0], kinds), text)
    return text


def is_masked(text: str) -> bool:
    return any(mask in text for mask in MASKS.values())


def _masked(number: str, kinds: Collection[str]) -> str:
    # Length decides, not a checksum: a mistyped card, or one followed by its expiry date, is still secret.
    digits = sum(character.isdigit() for character in number)
    if "card" in kinds and digits >= SHORTEST_CARD and not (number[0] in "+＋" and digits <= 15):
        return MASKS["card"]
    if "phone" in kinds and digits >= SHORTEST_PHONE and not DATE.fullmatch(number):
        return MASKS["phone"]
    return number
