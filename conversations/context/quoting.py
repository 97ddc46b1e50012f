"""Puts what visitors, models and tools wrote into a prompt as data, at a bounded length."""

import json
import re

from agents_app.providers.tokens import estimate_tokens

SHORTEST_QUOTE_TOKENS = 24
NOTE_TAG = re.compile(r"<(?=\s{0,8}/?\s{0,8}system_note)", re.IGNORECASE)


def quote(text: str) -> str:
    """The text on one line, unable to close its own quotes."""
    return json.dumps(text, ensure_ascii=False)


def quote_within(text: str, tokens: int) -> str:
    """Likewise, cut to about that many tokens. The closing quote is never lost."""
    whole = quote(text)
    clipped = clip(whole, max(tokens, SHORTEST_QUOTE_TOKENS))
    return whole if clipped == whole else f'{clipped}"'


def clip(text: str, tokens: int) -> str:
    while text and (size := estimate_tokens(text)) > tokens:
        keep = min(len(text) * max(tokens, 0) // size, len(text) - 2)
        text = text[:keep] + "…" if keep > 0 else ""
    return text


def as_note(lines: list[str]) -> str:
    """What the application itself tells a model in the middle of a transcript."""
    body = without_note_tags("\n".join(lines))
    return body and f"<system_note>\n{body}\n</system_note>"


def without_note_tags(text: str) -> str:
    """Nobody else may open or close a note."""
    return NOTE_TAG.sub("&lt;", text)


def paragraphs(*parts: str) -> str:
    return "\n\n".join(part for part in parts if part)
