"""What a required fact looks like: a named kind, or examples such as A-12345.

Staff never write a pattern. Those built here repeat nothing without a bound, so a search takes linear time.
"""

import re
import unicodedata
from functools import lru_cache

from django.utils.translation import gettext as _

from agents_app.languages import for_visitor
from agents_app.text import printable

YES_OR_NO = "yes or no"  # read from a whole answer, and so with no pattern
KINDS = {
    "email": r"[A-Za-z0-9][A-Za-z0-9._%+'-]{0,63}+@(?:[A-Za-z0-9-]{1,63}+\.){1,8}[A-Za-z]{2,24}",
    "phone": r"(?!\d{4}-\d\d-\d\d\b|\d\d[.-]\d\d[.-]\d{4}\b)[+(]{0,2}\d(?:[ ().-]{0,2}+\d){6,14}",
    "number": r"\d{1,40}+(?:[.,]\d{1,10}+){0,4}",
    "code": r"(?=[A-Za-z/_-]{0,40}+\d)[A-Za-z0-9][A-Za-z0-9/_-]{1,60}[A-Za-z0-9]",
}
SHORTEST_TELLING_EXAMPLE = 4  # letters and digits
# Not part of a longer word, code, address or price.
BEFORE = r"(?<![A-Za-z\d_@$€£¥])(?<![A-Za-z\d][-/.])"
AFTER = r"(?![A-Za-z\d_@]|[-/][A-Za-z\d]|\.\d)"
DASHES = re.compile("[‐-―−ー]")


def check_format(format: str) -> str:
    if not (kind_of(format) or all(re.search(r"\d", example) for example in format.split(","))):
        cause = _(
            "“%(format)s” is not a format. Give an example with a digit, as in A-12345, or one of: %(kinds)s."
        )
        raise ValueError(cause % {"format": printable(format), "kinds": ", ".join([*KINDS, YES_OR_NO])})
    return format


def kind_of(format: str) -> str:
    name = format.strip().lower().replace("e-mail", "email")
    return name if name in KINDS or name == YES_OR_NO else ""


def examples_of(format: str) -> list[str]:
    return [] if kind_of(format) else [*filter(None, map(str.strip, format.split(",")))]


def with_hint(description: str, format: str) -> str:
    """How the fact is asked for."""
    if examples := examples_of(format):
        return for_visitor("%(fact)s (such as %(example)s)") % {"fact": description, "example": examples[0]}
    return for_visitor("%s (yes or no)") % description if kind_of(format) == YES_OR_NO else description


def values_in(format: str, text: str) -> list[str]:
    """The different values in the text that have that format."""
    found = [] if kind_of(format) == YES_OR_NO else _pattern(format).findall(_plain(text))
    return list({value.casefold(): value for value in found}.values())


def is_telling(format: str, value: str) -> bool:
    """Whether the value can be trusted where nobody asked for it. The 2 of "I bought 2" cannot."""
    if kind_of(format) == "phone":
        return not value.isdigit() or value.startswith("0")
    return kind_of(format) in ("", "email") and sum(map(str.isalnum, value)) >= SHORTEST_TELLING_EXAMPLE


@lru_cache(256)
def _pattern(format: str) -> re.Pattern[str]:
    shapes = ["".join(map(_like, _plain(example))) for example in examples_of(format)]
    return re.compile(f"{BEFORE}(?:{'|'.join(shapes) or KINDS[kind_of(format)]}){AFTER}")


def _like(character: str) -> str:
    """Any digit for a digit, and any letter for a letter. A space or a mark may be left out."""
    if character.isdecimal():
        return r"\d"
    if character.isalpha():
        return "[A-Za-z]" if character.isascii() else f"(?i:{character})"
    return re.escape(character) + "?+"


def _plain(text: str) -> str:
    return DASHES.sub("-", unicodedata.normalize("NFKC", text))
