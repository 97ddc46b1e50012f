"""A team file's bytes as a document of mappings, lists and text."""

import json
from collections.abc import Mapping
from typing import Any

from django.utils.translation import gettext as _

from agents_app.teamfile.yaml_reader import YamlReader
from agents_app.validation import Path, Problem, TeamFileError
from agents_app.validation.normalising import REPEATED, normalise, too_deep

MAX_MEGABYTES = 5
MAX_BYTES = MAX_MEGABYTES * 1024 * 1024


class Document(dict[str, Any]):
    """A parsed file that remembers the line of each value, for later errors."""

    lines: Mapping[Path, int] = {}


def parse(data: bytes, filename: str) -> dict[str, Any]:
    """Read JSON if the name ends in .json, and otherwise YAML. Every value stays the text that was typed."""
    text = _decode(data)
    if filename.lower().endswith(".json") or text.lstrip().removeprefix("{").lstrip().startswith('"'):
        value, lines = _read_json(text), {}
    else:
        reader = YamlReader(text)
        value, lines = reader.read(), reader.lines
    if not isinstance(value, dict):
        raise TeamFileError(
            Problem((), _("This is not a team file, which has at least “slug” and “agents”."))
        )
    try:
        document = Document(normalise(value))
    except TeamFileError as error:
        error.add_lines(lines)
        raise
    document.lines = lines
    return document


def _decode(data: bytes) -> str:
    if len(data) > MAX_BYTES:
        raise TeamFileError(Problem((), _("The file is larger than the limit of %d MB.") % MAX_MEGABYTES))
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise TeamFileError(Problem((), _("This is not UTF-8 text. Save the file as UTF-8."), line)) from None
    if not text.strip():
        raise TeamFileError(Problem((), _("The file is empty.")))
    return text


def _read_json(text: str) -> Any:
    try:
        return json.loads(text, parse_int=str, parse_float=str, object_pairs_hook=_mark_repeats)
    except json.JSONDecodeError as error:
        raise TeamFileError(Problem((), _("This is not valid JSON: %s.") % error.msg, error.lineno)) from None
    except RecursionError:
        raise too_deep() from None


def _mark_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        mapping[key] = REPEATED if key in mapping else value
    return mapping
