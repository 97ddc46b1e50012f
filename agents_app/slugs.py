from collections.abc import Iterable
from itertools import count

from anyascii import anyascii
from django.utils.text import slugify

MAX_LENGTH = 64


def unique_slug(name: str, taken: Iterable[str]) -> str:
    """An ASCII slug for a name in any script, numbered if it is taken in any letter case."""
    used = {slug.lower() for slug in taken}
    base = slugify(anyascii(name))[:MAX_LENGTH].rstrip("-_") or "untitled"
    suffixes = ("" if number == 1 else f"-{number}" for number in count(1))
    candidates = (base[: MAX_LENGTH - len(suffix)].rstrip("-_") + suffix for suffix in suffixes)
    return next(slug for slug in candidates if slug not in used)
