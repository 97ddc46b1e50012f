"""The part of a model's output that a visitor may see and a database can store."""

import re
from collections.abc import Callable

from agents_app.text import storable

THINKING_TAGS = [f"<{slash}{name}>" for name in ("think", "thinking", "thought") for slash in ("", "/")]

_TAG = re.compile("|".join(THINKING_TAGS))


class VisibleText:
    """Passes streamed text on, without leading space or the reasoning between thinking tags.

    A tag inside Markdown code is being talked about, not used, and stays.

    Some chat templates open the thinking themselves, so that the reply has only the closing tag. What came
    before that tag is dropped from the whole text, though `on_text` may already have had it.
    """

    def __init__(self, on_text: Callable[[str], None] | None) -> None:
        self.length = 0
        self._on_text = on_text
        self._parts: list[str] = []
        self._held = ""  # an ending that the next piece may complete: half a tag or half an emoji
        self._closing_tag = ""  # set while inside a thinking block
        self._backticks = 0
        self._seen_tag = False

    def __str__(self) -> str:
        return "".join(self._parts)

    def add(self, piece: str) -> None:
        text, self._held = self._held + piece, ""
        if "\ud800" <= text[-1:] <= "\udbff":
            text, self._held = text[:-1], text[-1]
        text = storable(text)
        if "<" in text:
            text = self._strip_thinking(text)
        self._show(text)

    def finish(self) -> None:
        self._show(storable(self._held))
        self._held = ""

    def _strip_thinking(self, text: str) -> str:
        """Show or drop the text up to the last whole tag, and return the rest."""
        position = 0
        for match in _TAG.finditer(text):
            before = text[position : match.start()]
            in_code = (self._backticks + before.count("`")) % 2
            if match[0].startswith("</") and not (self._seen_tag or in_code):
                self._parts.clear()
                self._backticks = 0
            else:
                self._show(before)
            self._handle_tag(match[0])
            position = match.end()
        start = text.rfind("<", position)
        if start >= 0 and not self._held and any(tag.startswith(text[start:]) for tag in THINKING_TAGS):
            self._held = text[start:]
            return text[position:start]
        return text[position:]

    def _handle_tag(self, tag: str) -> None:
        if self._closing_tag:
            if tag == self._closing_tag:
                self._closing_tag = ""
        elif self._backticks % 2:
            self._show(tag)
        else:
            self._seen_tag = True
            self._closing_tag = "" if tag.startswith("</") else f"</{tag[1:]}"

    def _show(self, text: str) -> None:
        if not self._parts:
            text = text.lstrip()
        if text and not self._closing_tag:
            self.length += len(text)
            self._backticks += text.count("`")
            self._parts.append(text)
            if self._on_text:
                self._on_text(text)
