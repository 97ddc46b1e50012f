"""Reads required facts from what the visitor has said, with no model."""

import re
from collections.abc import Mapping, Sequence

from agents_app.fact_formats import YES_OR_NO, is_telling, kind_of, values_in
from agents_app.spec import facts_lacking
from conversations.context.agent_state import AgentState
from conversations.context.history import TranscriptMessage
from conversations.routing.decision import Path
from conversations.saved_replies.short_answers import backs_out, is_question, yes_or_no
from conversations.saved_replies.small_talk import small_talk_in

# A word such as an order number or an address, unlike those of "I can't find it".
IDENTIFIER = r"(?<![\w.@+$€£-])((?=[\w.@+-]*[\d@])\w[\w.@+-]+\w)"
LONGEST_ANSWER = 5  # words
ANOTHER = re.compile(r"\b(?:(?:an)?other|different|second|new|previous|earlier)\b", re.IGNORECASE)
NAMES_AN_IDENTIFIER = re.compile(r"[^_]+(?:_(?:id|number|no|code))?", re.IGNORECASE)


def format_of(path: Path, fact: str) -> str:
    return next((edge.formats[fact] for edge in path if fact in edge.formats), "")


def said_by_visitor(recent: Sequence[TranscriptMessage], owner: AgentState) -> list[str]:
    """The newest first."""
    return [line.text for line in reversed(recent) if line.role == "user" and owner.view.shows(line.position)]


def facts_stated(
    path: Path, known: Mapping[str, str], said: Sequence[str], *, by_label: bool
) -> dict[str, str]:
    """The missing facts that `said`, the newest first, gives beyond doubt.

    With `by_label`, "order 5820" also gives an `order_id` that has no format.
    """
    if not (missing := facts_lacking(path, known)):
        return {}
    said = said[:1] if said and ANOTHER.search(said[0]) else said
    found = {}
    for fact in missing:
        if (format := format_of(path, fact)) or (by_label and NAMES_AN_IDENTIFIER.fullmatch(fact)):
            latest = next(filter(None, (_candidates(fact, format, text) for text in said)), [])
            if len(values := [value for value in latest if value not in known.values()]) == 1:
                found[fact] = values[0]
    # Two facts may have one format, and then a lone value could be either.
    return {fact: value for fact, value in found.items() if [*found.values()].count(value) == 1}


def value_in_answer(format: str, text: str) -> str:
    """The fact in an answer to the question for it. With no format, that is all of a real answer."""
    if kind_of(format) == YES_OR_NO:
        return {True: "yes", False: "no", None: ""}[yes_or_no(text, backing_out=None)]
    if format:
        values = values_in(format, text)
        return values[0] if len(values) == 1 else ""
    if is_question(text):
        return only_identifier(text)
    talk = small_talk_in(text)
    # "Good" may say what state a parcel came in.
    is_chatter = yes_or_no(text) or (talk and talk.intent != "agreement")
    return "" if is_chatter or backs_out(text) else text.strip()


def _candidates(fact: str, format: str, text: str) -> list[str]:
    labelled = labelled_identifier(fact, text)
    if not format:
        return [labelled] if labelled else []
    return values_in(format, labelled) or [
        each for each in values_in(format, text) if is_telling(format, each)
    ]


def only_identifier(text: str) -> str:
    """From a short answer alone: "No idea, I bought it in 2023" gives no order number."""
    found = re.findall(IDENTIFIER, text, re.ASCII)
    return found[0] if len(found) == 1 and len(text.split()) <= LONGEST_ANSWER else ""


def labelled_identifier(fact: str, text: str) -> str:
    """The 5820 of "order 5820" or "my order number is 5820", for a fact named like `order_id`."""
    label = re.escape(fact.split("_", maxsplit=1)[0])
    found = re.findall(rf"\b{label}(?: (?:number|id|is))*[ :#]+{IDENTIFIER}", text, re.ASCII | re.IGNORECASE)
    return found[0] if len(set(found)) == 1 else ""


def means_another(text: str) -> bool:
    """Whether the visitor may have left the order, or whatever else, that was last looked up."""
    return bool(ANOTHER.search(text) or re.search(r"\d{3}", text))
