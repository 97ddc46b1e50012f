"""Messages that are only a greeting, thanks or the like, and stock lines in the visitor's language."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import regex
import yaml
from anyascii import anyascii
from django.utils.translation import gettext_lazy as _

from agents_app.matching.wording import is_unspaced, plain
from agents_app.matching.words import language_of

# Of several in one message ("hi, what can you do?"), the first listed here is answered.
INTENTS = ("abilities", "identity", "goodbye", "thanks", "greeting", "agreement")
MAX_CHARACTERS = 100
SHORTHAND = {"u": "you", "ya": "you", "r": "are", "ur": "your", "wat": "what", "pls": "please"}

LINES = {
    "greeting": _("Hello! What can I help you with?"),
    "thanks": _("You're welcome! Is there anything else?"),
    "goodbye": _("Goodbye, and come back any time!"),
    "abilities": _("I'm an automated assistant, and for now I reply with saved answers."),
    "agreement": _("All right. What else can I help you with?"),
    "colleagues": _("On this team: %(names)s. Just ask, and your question goes to the right one."),
    "miss": _("Sorry, I don't have a saved answer for that."),
    "offer": _("Here are some things you can ask:"),
    "abilities_with_pages": _("I'm an automated assistant, and I answer from our help pages."),
    "quote": _("From %(page)s:"),
    "closest": _("These pages come closest:"),
    "no_page": _("Sorry, I don't know: I couldn't find that in our help pages."),
    "limit": _("Sorry, a usage limit has been reached, so for now I can give only ready-made answers."),
    "person": _("You can ask to talk to a person."),
}

_CHINESE = regex.compile(r"\p{Han}")
_JAPANESE = regex.compile(r"[\p{Hiragana}\p{Katakana}]")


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


def visitor_language(text: str) -> str:
    return "zh" if _CHINESE.search(text) and not _JAPANESE.search(text) else language_of(text)


def line(name: str, language: str) -> str:
    return str(_phrasebook().get(language, {}).get("replies", LINES)[name])


def _tokens(text: str) -> tuple[str, ...]:
    runs = [SHORTHAND.get(run, run) for run in plain(text.replace("'", "").replace("’", "")).split()]
    return tuple(token for run in runs for token in (run if is_unspaced(run) else [anyascii(run)]))


@cache
def _phrasebook() -> dict[str, Any]:
    return dict(yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8")))


@cache
def _phrases(intents: tuple[str, ...]) -> dict[tuple[str, ...], SmallTalk]:
    return {
        _tokens(phrase): SmallTalk(intent, language)
        for language, book in _phrasebook().items()
        for intent in intents
        for phrase in book[intent].split("|")
    }
