"""Names the tool that a message seems to ask for.

A small model that ignores "use your tools" will mostly make a call that is named beside the message.
"""

from collections.abc import Collection, Mapping, Sequence

from agents_app.matching.embeddings import calibrated, can_read, embed
from agents_app.matching.words import questions_in

# Cosines between the message and a tool's name and description.
LEAST_FIT = 0.2
NEAR_BEST = 0.1
LEAST_FIT_TO_TRANSFER = 0.35
LEAD_TO_TRANSFER = 0.15


def suggestion(tool: str) -> str:
    return f"This looks like a request for {tool}. If so, call it now."


def reminder(tool: str) -> str:
    """For a model that has talked instead. Small ones obey this wording and few others."""
    return f"Reply with only the JSON for a call of {tool or 'the right tool, if there is one'}."


def described(name: str, description: str) -> str:
    return f"{name.replace('_', ' ')}. {description}"


def likely_tool(
    text: str, actions: Mapping[str, str], read_only: Collection[str], transfers: Mapping[str, Sequence[str]]
) -> str:
    """A look-up, a transfer or "". Never a tool that changes something, since likeness is no consent.

    `actions` describes each of the agent's own, and `transfers` those of the colleague behind each transfer.
    """
    questions = questions_in(text)
    wordings = [text, *questions[-1:]]
    own = {name: _fit(wordings, [about]) for name, about in actions.items()}
    best_own = max(own.values(), default=0)
    theirs = {name: _fit(wordings, about) for name, about in transfers.items()}
    if max(theirs.values(), default=0) >= max(LEAST_FIT_TO_TRANSFER, best_own + LEAD_TO_TRANSFER):
        return max(theirs, key=theirs.__getitem__)
    if not read_only:
        return ""
    look_up = max(read_only, key=own.__getitem__)
    if best_own >= LEAST_FIT:
        return look_up if own[look_up] >= max(LEAST_FIT, best_own - NEAR_BEST) else ""
    # Nothing fits, as in a language that the embedding model does not know, but there may be no choice.
    names_a_record = any(character.isdigit() for character in text)
    return look_up if questions and len(read_only) == 1 and (names_a_record or len(actions) == 1) else ""


def _fit(wordings: list[str], descriptions: Sequence[str]) -> float:
    vectors = embed([*wordings, *descriptions]) if descriptions and can_read(wordings[0]) else None
    if vectors is None:
        return 0
    return calibrated(float((vectors[: len(wordings)] @ vectors[len(wordings) :].T).max()))
