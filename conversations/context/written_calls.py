"""Finds a tool call that a model wrote into its reply instead of making it, as small models often do."""

import ast
import json
from collections.abc import Collection
from functools import lru_cache
from typing import Any

import regex

from agents_app.providers.types import ToolCall
from conversations.context.claims import asks_consent

# What may be a call is held back and searched again with each token, so every part has a greatest length.
WORD, GAP = r"\w{1,32}", r"\s{0,32}"
FENCE = rf"(?:```(?:{WORD})?{GAP})?"
TAG = (
    r"(?:</?(?:tool_calls?|tools?|function_calls?|tool_response)>|<function=|<\|python_tag\|>|\[TOOL_CALLS\])"
)
OBJECT = rf"""(?:\[{GAP})?\{{{GAP}(?:"type":{GAP}"function",{GAP})?(?:"function":{GAP}\{{{GAP})?"""
ANY_JSON_CALL = (
    rf'{OBJECT}"(?:name|tool)"{GAP}:{GAP}"[\w.-]{{1,64}}"{GAP},{GAP}"(?:arguments|parameters)"{GAP}:'
)
NAME_IN_OBJECT = rf'{OBJECT}"{WORD}"{GAP}:{GAP}"'
WRAPPING = r"""[`*\[(<"']{0,3}(?:functions?[.=])?"""
ARGUMENTS = rf"(?:\({GAP}(?:\{{|\)|{WORD}{GAP}=)|[>: ]{{0,2}}\{{{GAP}\")"
# A line that copies a tool's schema from the prompt, which small models write before the call itself.
DEFINITION = regex.compile(r'^.*"parameters": ?\{"type": ?"object".*$', regex.MULTILINE)
COPIED_NOTE = "<system_note"  # not a call, but no more fit to be shown
UNREADABLE = "(unreadable)"


class WrittenCalls:
    """A transfer's name is a call wherever it stands. An action's is one only with its arguments."""

    def __init__(self, transfers: Collection[str], actions: Collection[str] = ()) -> None:
        # A name with no underscore could be an ordinary word.
        names = [name for name in transfers if "_" in name]
        self.pattern = _pattern(tuple(sorted(names)), tuple(sorted({*transfers, *actions} - {*names})))
        self.names = {*transfers, *actions}

    def safe_length(self, text: str, checked: int) -> int:
        """How much of an unfinished reply is certain not to be part of a call."""
        match = self.pattern.search(text, checked, partial=True)
        return match.start() if match else len(text)

    def split(self, text: str) -> tuple[str, tuple[ToolCall, ...]]:
        """A finished reply's text before any written calls, and those calls."""
        match = self.pattern.search(text)
        if not match:
            return text, ()
        if _is_only_mentioned(text, match.start()):
            return text, ()
        if match[0] == COPIED_NOTE:
            return text[: match.start()], ()
        written = DEFINITION.sub("", text[match.start() :])
        found = _json_calls(written) or self._named_call(written) or [(UNREADABLE, {})]
        calls = (ToolCall(f"written{n}", name, _as_text(given)) for n, (name, given) in enumerate(found))
        return text[: match.start()], tuple(calls)

    def _named_call(self, text: str) -> list[tuple[str, Any]]:
        match = regex.search(r"(?<!\w)\L<names>(?!\w)", text, names=self.names)
        if not match:
            return []
        rest = text[match.end() :]
        return [(match[0], _keyword_arguments(rest) or _json_at(rest, rest.find("{")) or {})]


def _is_only_mentioned(text: str, start: int) -> bool:
    """Code in the middle of a sentence: a tag's name, or a call in a reply that asks the visitor first."""
    before = text[:start].rpartition("\n")[2]
    is_quoted_tag = before.endswith(" `") and text[start:].partition(">")[2].startswith("`")
    return is_quoted_tag or (bool(before.strip()) and text[start] == "`" and asks_consent(text))


@lru_cache(maxsize=512)
def _pattern(anywhere: tuple[str, ...], with_arguments: tuple[str, ...]) -> "regex.Pattern[str]":
    if not (anywhere or with_arguments):
        return regex.compile(COPIED_NOTE)
    forms = [TAG, ANY_JSON_CALL]
    if anywhere:
        lead_in = rf"(?:<{WORD}>{GAP})?(?:{NAME_IN_OBJECT}|{WRAPPING})"
        forms.append(rf"{lead_in}(?<!\w)(?:{'|'.join(map(regex.escape, anywhere))})(?!\w)")
    if with_arguments:
        name = rf"(?:{'|'.join(map(regex.escape, with_arguments))})"
        forms += [rf'{OBJECT}"(?:name|tool)"{GAP}:{GAP}"{name}"', rf"{WRAPPING}(?<!\w){name}{ARGUMENTS}"]
    return regex.compile(rf"{COPIED_NOTE}|{FENCE}(?:{'|'.join(forms)})", regex.ASCII)


def _json_calls(text: str) -> list[tuple[str, Any]]:
    """The first JSON value, if it is a call or a list of them."""
    opening = regex.search(r"\[\s*\{|\{", text)
    value = _json_at(text, opening.start()) if opening else None
    calls = []
    for item in value if isinstance(value, list) else [value]:
        if isinstance(item, dict) and isinstance(item.get("function"), dict):
            item = item["function"]
        if isinstance(item, dict) and isinstance(name := item.get("name", item.get("tool")), str):
            given = item.get("arguments", item.get("parameters"))
            # An object with other keys is a call's arguments, one of which happens to be "name".
            if given is not None or len(item) == 1:
                calls.append((name, given or {}))
    return calls


def _json_at(text: str, start: int) -> Any:
    try:
        return json.JSONDecoder().raw_decode(text, start)[0] if start >= 0 else None
    except (ValueError, RecursionError):
        return None


def _keyword_arguments(text: str) -> dict[str, Any]:
    """Those of a call written as in Python: (order="7")."""
    match = regex.match(r"""\((?:[^()"']|"[^"]*+"|'[^']*+')*+\)""", text)
    try:
        call = ast.parse(f"f{match[0] if match else '()'}", mode="eval").body
        return {each.arg: ast.literal_eval(each.value) for each in getattr(call, "keywords") if each.arg}  # noqa: B009
    except (SyntaxError, ValueError, TypeError, RecursionError, MemoryError):
        return {}


def _as_text(arguments: Any) -> str:
    return arguments if isinstance(arguments, str) else json.dumps(arguments, ensure_ascii=False, default=str)
