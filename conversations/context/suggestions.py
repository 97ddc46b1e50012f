"""Names the tool that a message seems to ask for.

A small model that ignores "use your tools" will mostly make a call that is named beside the message.
"""

from collections.abc import Collection, Sequence

from agents_app.matching.embeddings import can_read, embed
from agents_app.matching.words import sentences
from agents_app.providers.types import ToolSchema

LEAST_FIT = 0.2  # cosine between the message and a tool's name and description
NEAR_BEST = 0.1


def suggestion(tool: str) -> str:
    return f"This looks like a request for {tool}. If so, call it now."


def reminder(tool: str) -> str:
    """For a model that has talked instead. Small ones obey this wording and few others."""
    return f"Reply with only the JSON for a call of {tool or 'the right tool, if there is one'}."


def likely_look_up(text: str, tools: Sequence[ToolSchema], read_only: Collection[str]) -> str:
    """A tool's name, or "". One that changes something is never suggested, since likeness is no consent."""
    questions = [sentence for sentence in sentences(text) if sentence.rstrip().endswith(("?", "？"))]
    fits = _fits([text, *questions[-1:]], tools)
    best, highest = max(read_only, key=fits.__getitem__), max(fits.values())
    if highest < LEAST_FIT:  # as in a language that the embedding model does not know
        return best if questions and len(read_only) == 1 else ""
    return best if fits[best] >= max(LEAST_FIT, highest - NEAR_BEST) else ""


def _fits(texts: list[str], tools: Sequence[ToolSchema]) -> dict[str, float]:
    about = [f"{tool.name.replace('_', ' ')}. {tool.description}" for tool in tools]
    vectors = embed([*about, *texts]) if can_read(texts[0]) else None
    if vectors is None:
        return {tool.name: 0 for tool in tools}
    cosines = (vectors[: len(tools)] @ vectors[len(tools) :].T).max(axis=1)
    return {tool.name: cosine for tool, cosine in zip(tools, cosines, strict=True)}
