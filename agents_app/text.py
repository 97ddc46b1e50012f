"""Making text fit for the database, for an error message and for a slug."""

import re
from collections.abc import Iterable
from itertools import count

from anyascii import anyascii
from django.utils.text import Truncator, slugify

MAX_SLUG_LENGTH = 64
# PostgreSQL refuses NUL, and UTF-8 has no lone surrogates.
UNSTORABLE = re.compile("[\0\ud800-\udfff]")
ESCAPED_NUL = re.compile(r"(?<!\\)(?:\\\\)*\\u0000")  # in JSON text, and not after an escaped backslash


def storable(text: str) -> str:
    """The text without NUL and lone surrogates, both of which can arrive as JSON escapes."""
    if not UNSTORABLE.search(text):
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").replace("\0", "")


def printable(text: str) -> str:
    """A user's text, made short and safe to quote in a terminal or a page."""
    return Truncator("".join(char if char.isprintable() else "?" for char in text[:100])).chars(70)


def unique_slug(name: str, taken: Iterable[str]) -> str:
    """An ASCII slug for a name in any script, numbered if it is taken in any letter case."""
    used = {slug.lower() for slug in taken}
    base = slugify(anyascii(name))[:MAX_SLUG_LENGTH].rstrip("-_") or "untitled"
    suffixes = ("" if number == 1 else f"-{number}" for number in count(1))
    candidates = (base[: MAX_SLUG_LENGTH - len(suffix)].rstrip("-_") + suffix for suffix in suffixes)
    return next(slug for slug in candidates if slug not in used)
