"""YAML as people type it: no value is converted, and each remembers its line.

It builds values from the parser's events, because a loader would turn `no` into False, keep the last of
two equal keys, and recurse without limit.
"""

import re
from collections.abc import Iterator
from typing import Any

import yaml
from django.utils.translation import gettext as _

from agents_app.teamfile.lost_keys import lost_key
from agents_app.text import printable
from agents_app.validation import Path, Problem, TeamFileError
from agents_app.validation.normalising import MAX_DEPTH, MAX_VALUES, REPEATED, too_deep, too_large

NULLS = {"", "~", "null", "Null", "NULL"}
PLAIN_TAGS = {f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq")}
LINE_BREAK = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
# YAML reads the end of "order #123" or "colour: #ff0000" as a comment, which nobody means.
ACCIDENTAL_COMMENT = re.compile(r" *(#\d+|#[0-9a-fA-F]{6})\b")
COLON = re.compile(r"\s*:")
MAX_REJOINED_LENGTH = 10_000


class YamlReader:
    def __init__(self, text: str) -> None:
        self.lines: dict[Path, int] = {}
        self._text = text
        self._source = LINE_BREAK.split(text)
        self._events: Iterator[Any] = yaml.parse(text, Loader=yaml.CBaseLoader)
        self._anchors: dict[str, Any] = {}
        self._count = 0

    def read(self) -> Any:
        try:
            teams = [
                self._value(next(self._events), ())
                for event in self._events
                if isinstance(event, yaml.DocumentStartEvent)
            ]
        except yaml.MarkedYAMLError as error:
            raise self._syntax_error(error) from None
        except yaml.reader.ReaderError as error:
            line = self._text.encode().count(b"\n", 0, error.position) + 1
            name = f"U+{error.character:04X}" if error.character else "NUL"
            cause = _("This holds a %s character. Remove it, and save the file as UTF-8.") % name
            raise TeamFileError(Problem((), cause, line)) from None
        teams = [team for team in teams if team]
        if len(teams) > 1:
            raise TeamFileError(Problem((), _("The file has several parts divided by “---”. Keep one team.")))
        return teams[0] if teams else None

    def _value(self, event: Any, path: Path) -> Any:
        self._count += 1
        if self._count > MAX_VALUES:
            raise too_large()
        if len(path) > MAX_DEPTH:
            raise too_deep(_line(event))
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise _needs_quotes(event, path, "*")
            return self._anchors[event.anchor]
        if event.tag and event.tag not in PLAIN_TAGS:
            raise _needs_quotes(event, path, "!")
        if isinstance(event, yaml.MappingStartEvent):
            value: Any = self._mapping(path, in_braces=bool(event.flow_style))
        elif isinstance(event, yaml.SequenceStartEvent):
            value = self._list(path)
        else:
            value = self._scalar(event, path)
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _children(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _list(self, path: Path) -> list[Any]:
        items: list[Any] = []
        for event in self._children():
            self.lines[(*path, len(items))] = _line(event)
            if (item := self._value(event, (*path, len(items)))) != "":
                items.append(item)
        return items

    def _mapping(self, path: Path, in_braces: bool) -> dict[str, Any]:
        mapping: dict[str, Any] = {}
        unquoted = None  # the last key, if its value is text without quotes
        for key in self._children():
            if not isinstance(key, yaml.ScalarEvent):
                raise _needs_quotes(key, path, "{")
            event = next(self._events)
            value = self._value(event, (*path, key.value))
            is_bare = in_braces and value is None and not self._match_after(key, COLON)
            if is_bare and unquoted and len(mapping[unquoted]) < MAX_REJOINED_LENGTH:
                _refuse_lost_key(key, (*path, unquoted), after_comma=True)
                # In {answer: Under Account, then Invoices}, the comma belongs to the sentence.
                mapping[unquoted] += ("," if self._follows_comma(key) else ", ") + key.value
                continue
            if in_braces and _is_unquoted(event):
                _refuse_lost_key(event, (*path, key.value), after_comma=False)
            self.lines[(*path, key.value)] = _line(key)
            mapping[key.value] = REPEATED if key.value in mapping else value
            unquoted = key.value if _is_unquoted(event) and isinstance(mapping[key.value], str) else None
        return self._merged(mapping, path)

    def _merged(self, mapping: dict[str, Any], path: Path) -> dict[str, Any]:
        bases = mapping.pop("<<", [])
        for base in bases if isinstance(bases, list) else [bases]:
            if not isinstance(base, dict):
                cause = _("Give “<<” once, with an alias or a list of aliases.")
                raise TeamFileError(Problem(path, cause, self.lines[(*path, "<<")]))
            self._count += len(base) + len(mapping)
            if self._count > MAX_VALUES:
                raise too_large()
            mapping = base | mapping
        return mapping

    def _scalar(self, event: Any, path: Path) -> str | None:
        if not _is_unquoted(event):
            return event.value
        if comment := self._match_after(event, ACCIDENTAL_COMMENT):
            cause = _("“%s” would be dropped as a comment. Put the value in quotes.") % comment[1]
            raise TeamFileError(Problem(path, cause, _line(event)))
        in_list = bool(path) and isinstance(path[-1], int)
        return None if event.value in NULLS and not in_list else event.value

    def _match_after(self, event: Any, pattern: re.Pattern[str]) -> re.Match[str] | None:
        return pattern.match(self._source_line(event.end_mark), event.end_mark.column)

    def _follows_comma(self, event: Any) -> bool:
        return self._source_line(event.start_mark).endswith(",", 0, event.start_mark.column)

    def _source_line(self, mark: Any) -> str:
        return self._source[min(mark.line, len(self._source) - 1)]

    def _syntax_error(self, error: Any) -> TeamFileError:
        mark = error.problem_mark
        if re.match(r" *\t", self._source_line(mark)):
            cause = _("This line is indented with a tab. YAML needs spaces.")
        elif self._source_line(mark).startswith("```"):
            cause = _("Remove the lines of backticks (```) around the YAML.")
        elif any("\xa0" in line for line in self._source[max(mark.line - 1, 0) : mark.line + 1]):
            cause = _("This line or the one above holds a no-break space. Retype its spaces.")
        else:
            cause = _(
                "This is not valid YAML: %s. Check the indentation, close every quote and bracket, "
                "and put quotes around text that holds “: ” or starts with a symbol."
            ) % " ".join(filter(None, [error.problem, error.context]))
        return TeamFileError(Problem((), cause, min(mark.line + 1, len(self._source))))


def _line(event: Any) -> int:
    return event.start_mark.line + 1


def _is_unquoted(event: Any) -> bool:
    return isinstance(event, yaml.ScalarEvent) and not event.style and event.tag != "tag:yaml.org,2002:str"


def _refuse_lost_key(event: Any, path: Path, after_comma: bool) -> None:
    if words := lost_key(event.value, path[:-1], after_comma):
        cause = _(
            "“%s” could be a setting or part of this text. Write a setting as “, key: value”, with the "
            "comma and the space, or put the whole text in quotes."
        )
        raise TeamFileError(Problem(path, cause % printable(words), _line(event)))


def _needs_quotes(event: Any, path: Path, symbol: str) -> TeamFileError:
    cause = _("Text that starts with “%s” needs quotes around it.") % symbol
    if symbol == "*":
        cause += " " + _("An alias needs its anchor earlier in the file.")
    return TeamFileError(Problem(path, cause, _line(event)))
