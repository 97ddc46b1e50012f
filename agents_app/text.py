"""Text that no database can store: PostgreSQL refuses NUL, and UTF-8 has no lone surrogates."""

import re
from collections.abc import Iterable
from itertools import count

from anyascii import anyascii
from django.utils.text import slugify

UNSTORABLE = re.compile("[\0\ud800-\udfff]")
ESCAPED_NUL = re.compile(r"(?<!\\)(?:\\\\)*\\u0000")  # in JSON text, and not after an escaped backslash


def storable(text: str) -> str:
    """Without NUL and lone surrogates, both of which JSON can spell."""
    if not UNSTORABLE.search(text):
        return text
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace").replace("\0", "")


MAX_LENGTH = 64


def unique_slug(name: str, taken: Iterable[str]) -> str:
    """An ASCII slug for a name in any script, numbered if it is taken in any letter case."""
    used = {slug.lower() for slug in taken}
    base = slugify(anyascii(name))[:MAX_LENGTH].rstrip("-_") or "untitled"
    suffixes = ("" if number == 1 else f"-{number}" for number in count(1))
    candidates = (base[: MAX_LENGTH - len(suffix)].rstrip("-_") + suffix for suffix in suffixes)
    return next(slug for slug in candidates if slug not in used)
