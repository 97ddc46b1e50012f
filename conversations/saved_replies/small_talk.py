"""Messages that are only a greeting, thanks or the like, and stock lines in the visitor's language."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import regex
import yaml
from anyascii import anyascii

from agents_app.languages import for_visitor_lazy, override_visitor_language, visitor_language
from agents_app.matching.wording import is_unspaced, plain
from agents_app.matching.words import language_of

# Of several in one message ("hi, what can you do?"), the first listed here is answered.
INTENTS = ("abilities", "identity", "goodbye", "thanks", "greeting", "agreement")
MAX_CHARACTERS = 100
TOLD_FROM_A_MESSAGE = ("fr", "zh-hans")  # the others are too easily mistaken in a few words
SHORTHAND = {"u": "you", "ya": "you", "r": "are", "ur": "your", "wat": "what", "pls": "please"}

LINES = {
    "greeting": for_visitor_lazy("Hello! What can I help you with?"),
    "thanks": for_visitor_lazy("You're welcome! Is there anything else?"),
    "goodbye": for_visitor_lazy("Goodbye, and come back any time!"),
    "abilities": for_visitor_lazy("I'm an automated assistant, and for now I reply with saved answers."),
    "agreement": for_visitor_lazy("All right. What else can I help you with?"),
    "colleagues": for_visitor_lazy(
        "On this team: %(names)s. Just ask, and your question goes to the right one."
    ),
    "miss": for_visitor_lazy("Sorry, I don't have a saved answer for that."),
    "offer": for_visitor_lazy("Here are some things you can ask:"),
    "abilities_with_pages": for_visitor_lazy("I'm an automated assistant, and I answer from our help pages."),
    "quote": for_visitor_lazy("From %(page)s:"),
    "closest": for_visitor_lazy("These pages come closest:"),
    "no_page": for_visitor_lazy("Sorry, I don't know: I couldn't find that in our help pages."),
    "limit": for_visitor_lazy(
        "Sorry, a usage limit has been reached, so for now I can give only ready-made answers."
    ),
    "person": for_visitor_lazy("You can ask to talk to a person."),
}

_CHINESE = regex.compile(r"\p{Han}")
_JAPANESE = regex.compile(r"[\p{Hiragana}\p{Katakana}]")
_HEBREW = regex.compile(r"\p{Hebrew}")
_UNSPELLED = regex.compile(r"['’]|(?=\p{Mn})\p{Hebrew}")  # apostrophes, and Hebrew's vowel points


@dataclass(frozen=True)
class SmallTalk:
    intent: str
    language: str


def small_talk_in(text: str) -> SmallTalk | None:
    """None unless the whole message is small talk: "thanks, and a visa?" is a question."""
    found = phrases_in(text, ("padding", *INTENTS))
    return next((talk for intent in INTENTS for talk in found if talk.intent == intent), None)


def phrases_in(text: str, intents: tuple[str, ...]) -> list[SmallTalk]:
    """Empty unless the whole text is made of the phrasebook's phrases for those intents."""
    if len(text) > MAX_CHARACTERS:
        return []
    phrases, rest, found = _phrases(intents), _tokens(text), []
    while rest:
        length = next((n for n in range(len(rest), 0, -1) if rest[:n] in phrases), 0)
        if not length:
            return []
        found.append(phrases[rest[:length]])
        rest = rest[length:]
    return found


def written_in(text: str) -> str:
    if _HEBREW.search(text):
        return "he"
    return "zh-hans" if _CHINESE.search(text) and not _JAPANESE.search(text) else language_of(text)


def line(name: str, language: str) -> str:
    """`language` is that of the message. It decides only where the conversation has none."""
    with override_visitor_language(
        visitor_language.get() or (language if language in TOLD_FROM_A_MESSAGE else "")
    ):
        return str(LINES[name])


def _tokens(text: str) -> tuple[str, ...]:
    runs = [SHORTHAND.get(run, run) for run in plain(_UNSPELLED.sub("", text)).split()]
    # In Latin letters, Hebrew words would be mistaken for others.
    words = [run if is_unspaced(run) or _HEBREW.match(run) else anyascii(run) for run in runs]
    return tuple(token for word in words for token in (word if is_unspaced(word) else [word]))


@cache
def _phrasebook() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")))


@cache
def _phrases(intents: tuple[str, ...]) -> dict[tuple[str, ...], SmallTalk]:
    """A phrase that two languages share is taken for the one that is listed first."""
    return {
        _tokens(phrase): SmallTalk(intent, language)
        for language, book in reversed(_phrasebook().items())
        for intent in intents
        for phrase in book[intent].split("|")
    }
