"""Reads a visitor's short answer to a question of ours: yes, no, or "never mind"."""

import re

from conversations.saved_replies.small_talk import phrases_in

ANSWERS = ("politeness", "consent", "refusal", "backing_out", "not_knowing")
END_OF_CLAUSE = re.compile(r"[,.;!\n，。；！—]| - ")


def yes_or_no(text: str, *, backing_out: bool | None = False) -> bool | None:
    """None unless the whole message is one or the other: "yes, but what does it cost?" is a question.

    `backing_out` is what "never mind" counts as.
    """
    said = set() if is_question(text) else _answers_in(text)
    if said in ({"consent"}, {"refusal"}):
        return "consent" in said
    return backing_out if said and said <= {"refusal", "backing_out"} else None


def only_backs_out(text: str) -> bool:
    """Whether the message says nothing but that the visitor will not, or cannot, answer."""
    return bool(_answers_in(text) - {"consent"})


def backs_out(text: str) -> bool:
    return only_backs_out(text) or says_never_mind(text)


def says_never_mind(text: str) -> bool:
    """The message may go on: "Never mind, I'll ring you"."""
    opening = END_OF_CLAUSE.split(text, maxsplit=2)[:2]
    return any("backing_out" in _answers_in(clause) for clause in opening)


def is_question(text: str) -> bool:
    return text.rstrip().endswith(("?", "？"))


def _answers_in(text: str) -> set[str]:
    return {phrase.intent for phrase in phrases_in(text, ANSWERS)} - {"politeness"}
