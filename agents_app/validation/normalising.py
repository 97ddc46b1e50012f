"""Reduce a document to mappings, lists and storable text, within stated limits.

Numbers and booleans become text too. Each field then reads its own type from that text, which is how
`no` is false under `public` and a word under `keywords`.
"""

from typing import Any

from django.utils.translation import gettext as _

from agents_app.text import UNSTORABLE
from agents_app.validation.problems import Path, Problem, TeamFileError

MAX_DEPTH = 20
MAX_VALUES = 200_000
MAX_CHARACTERS = 10_000_000

REPEATED = object()  # the value that the JSON and YAML readers give a key that appears twice


def normalise(document: Any) -> Any:
    return _Normaliser().copy(document, ())


def too_deep(line: int | None = None) -> TeamFileError:
    return TeamFileError(Problem((), _("This is nested more than %d levels deep.") % MAX_DEPTH, line))


def too_large() -> TeamFileError:
    cause = _(
        "This is too large: a team holds at most {values:,} values and {characters:,} characters, "
        "counting each use of an alias."
    )
    return TeamFileError(Problem((), cause.format(values=MAX_VALUES, characters=MAX_CHARACTERS)))


class _Normaliser:
    def __init__(self) -> None:
        self.values = 0
        self.characters = 0

    def copy(self, value: Any, path: Path) -> Any:
        self.values += 1
        if self.values > MAX_VALUES or self.characters > MAX_CHARACTERS:
            raise too_large()
        if len(path) > MAX_DEPTH:
            raise too_deep()
        if value is REPEATED:
            raise TeamFileError(Problem(path, _("This key is given twice. Keep one.")))
        if isinstance(value, dict):
            return {self.text(key, path): self.copy(item, (*path, str(key))) for key, item in value.items()}
        if isinstance(value, list | tuple):
            items = [self.copy(item, (*path, index)) for index, item in enumerate(value)]
            return [item for item in items if not _is_blank(item)]
        return None if value is None else self.text(value, path)

    def text(self, value: Any, path: Path) -> str:
        text = str(value).lower() if isinstance(value, bool) else str(value)
        self.characters += len(text)
        if found := UNSTORABLE.search(text):
            name = "NUL" if found[0] == "\x00" else f"U+{ord(found[0]):X}"
            raise TeamFileError(Problem(path, _("This holds a %s character, which cannot be stored.") % name))
        return text.replace("\r\n", "\n")


def _is_blank(item: Any) -> bool:
    return item is None or (isinstance(item, str) and not item.strip())
