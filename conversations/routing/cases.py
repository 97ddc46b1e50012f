"""Reads labelled cases: JSON Lines, each line one message or one conversation."""

import json
from collections.abc import Callable, Collection
from typing import Any, TypeVar

from conversations.routing.evaluation import Case, LabelledTurn

T = TypeVar("T")


class CasesError(ValueError):
    pass


def read_cases(data: bytes, slugs: Collection[str]) -> list[Case]:
    return read_lines(data, lambda row: _case(row, slugs))


def read_lines(data: bytes, read_row: Callable[[Any], T]) -> list[T]:
    """`read_row` raises ValueError for a line that it cannot use."""
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise CasesError(f"Line {line}: this is not UTF-8 text. Save the file as UTF-8.") from error
    cases = []
    # Not splitlines(), which also splits at separators that JSON allows inside a string.
    for number, row in enumerate(text.replace("\r\n", "\n").replace("\r", "\n").split("\n"), start=1):
        try:
            cases += [read_row(json.loads(row))] if row.strip() else []
        except json.JSONDecodeError as error:
            raise CasesError(
                f"Line {number}, column {error.colno}: not valid JSON ({error.msg}). "
                "Each line must hold one whole object."
            ) from error
        except RecursionError as error:
            raise CasesError(f"Line {number}: nested too deeply.") from error
        except ValueError as error:
            raise CasesError(f"Line {number}: {error}") from error
    if not cases:
        raise CasesError("The file has no cases.")
    return cases


def _case(row: Any, slugs: Collection[str]) -> Case:
    if not isinstance(row, dict) or ("turns" in row) == ("text" in row):
        raise ValueError('expected one object, with either "text" and "agent", or "turns".')
    if "text" in row:
        return [_turn(row, "text", slugs)]
    if not isinstance(row["turns"], list) or not row["turns"]:
        raise ValueError('"turns" must be a list of one turn or more.')
    turns = []
    for number, turn in enumerate(row["turns"], start=1):
        try:
            turns.append(_turn(turn, "user", slugs))
        except ValueError as error:
            raise ValueError(f"turn {number}: {error}") from error
    return turns


def _turn(row: Any, text_key: str, slugs: Collection[str]) -> LabelledTurn:
    text = row.get(text_key) if isinstance(row, dict) else None
    if not isinstance(text, str) or not text.strip():
        raise ValueError(f'"{text_key}" must hold the visitor\'s message, as text.')
    if "agent" not in row:
        raise ValueError('"agent" is missing. Give a slug, or null if nobody fits.')
    agent = row["agent"].strip() if isinstance(row["agent"], str) else row["agent"]
    if agent is not None and not (isinstance(agent, str) and agent in slugs):
        shown = json.dumps(agent, ensure_ascii=False)[:80]
        raise ValueError(f"the team has no enabled agent {shown}. Use null or one of: {', '.join(slugs)}.")
    return LabelledTurn(text, agent)
