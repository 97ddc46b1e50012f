"""Holds what happened in a conversation against what a test expects. It reads only the frames given."""

import json
import shlex
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from decimal import Decimal, InvalidOperation
from typing import Any
from urllib.parse import urldefrag

from django.utils.translation import gettext_lazy as _

from agents_app.team_tests.spec import Expect

Frames = Sequence[Mapping[str, Any]]

LABELS = {
    "owner": _("Ends up with"),
    "calls": _("It calls"),
    "contains": _("The team says"),
    "lacks": _("It does not say"),
    "cites": _("It cites"),
    "guardrail": _("Guardrail that is tripped"),
    "judge": _("In a model's opinion"),
}


@dataclass(frozen=True)
class Check:
    step: int | None  # None for the whole conversation
    kind: str  # a key of `expect`
    expected: str
    got: str  # from a judge, its reason
    passed: bool
    model: str = ""  # the judge

    @property
    def label(self) -> str:
        return str(LABELS[self.kind])


def exact_checks(expect: Expect, frames: Frames, owner: str, step: int | None) -> Iterator[Check]:
    if expect.owner:
        yield Check(step, "owner", expect.owner, owner, owner == expect.owner)

    made = [(f["name"], f["arguments"]) for f in frames if f["type"] == "tool" and f["status"] == "started"]
    all_made = "\n".join(written_call(*call) for call in made)
    for name, arguments in (pair for call in expect.calls for pair in call.items()):
        found = any(name == called and _has_arguments(given, arguments) for called, given in made)
        yield Check(step, "calls", written_call(name, arguments), all_made, found)

    said = "\n".join(frame["text"] for frame in frames if is_said_to_visitor(frame))
    for text in expect.contains:
        yield Check(step, "contains", text, said, _plain(text) in _plain(said))
    for text in expect.lacks:
        yield Check(step, "lacks", text, said, _plain(text) not in _plain(said))

    cited = list(dict.fromkeys(_cited(frames)))
    for page in expect.cites:
        found = any(page in (each, urldefrag(each).url) for each in cited)
        yield Check(step, "cites", page, "\n".join(cited), found)

    if expect.guardrail:
        tripped = [frame["slug"] for frame in frames if frame["type"] == "guardrail"]
        yield Check(step, "guardrail", expect.guardrail, ", ".join(tripped), expect.guardrail in tripped)


def is_said_to_visitor(frame: Mapping[str, Any]) -> bool:
    if frame["type"] == "question":
        return bool(frame["approver"] == "visitor")
    return frame["type"] == "message" and frame["role"] != "user"


def written_call(name: str, arguments: Mapping[str, Any]) -> str:
    """Such as: refund order_id=A-1 reason='came late'"""
    pairs = (f"{shlex.quote(key)}={shlex.quote(_as_text(value))}" for key, value in arguments.items())
    return " ".join([name, *pairs])


def _has_arguments(given: Mapping[str, Any], expected: Mapping[str, str]) -> bool:
    return all(name in given and _is_same(given[name], text) for name, text in expected.items())


def _is_same(value: Any, expected: str) -> bool:
    if isinstance(value, int | float) and not isinstance(value, bool):
        try:
            return Decimal(str(value)) == Decimal(expected)  # 48.0 is 48
        except InvalidOperation:
            return False
    return _as_text(value) == expected


def _as_text(value: Any) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)


def _plain(text: str) -> str:
    return " ".join(text.replace("’", "'").casefold().split())


def _cited(frames: Frames) -> Iterator[str]:
    """Addresses, and the title of a page that has none."""
    for frame in frames:
        yield from (source["url"] or source["title"] for source in frame.get("sources", ()))
        if frame.get("source_url"):
            yield frame["source_url"]
