"""The languages that a team can serve visitors in, by Django's codes, and how a sentence gets into one.

Django's active language is the staff's. The visitor's is kept beside it, so that one function can write a
notice with `for_visitor` and a reason for staff with `gettext`.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from contextvars import ContextVar

from django.utils import translation
from django.utils.functional import lazy
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from agents_app.text import printable

LANGUAGES = {
    "en": gettext_lazy("English"),
    "fr": gettext_lazy("French"),
    "he": gettext_lazy("Hebrew"),
    "zh-hans": gettext_lazy("Simplified Chinese"),
    "ca": gettext_lazy("Catalan"),
    "es": gettext_lazy("Spanish"),
    "de": gettext_lazy("German"),
}
TRADITIONAL_CHINESE = {"hant", "tw", "hk", "mo"}

# Blank where there is no conversation, or its team has no languages. The staff's is then used.
visitor_language: ContextVar[str] = ContextVar("visitor_language", default="")


def language_for(tag: str) -> str | None:
    """Which of LANGUAGES a tag such as fr-FR, zh or zh_CN means, if any."""
    language, *variants = tag.strip().lower().replace("_", "-").split("-")
    if language == "zh" and ("hans" in variants or TRADITIONAL_CHINESE.isdisjoint(variants)):
        return "zh-hans"
    return language if language in LANGUAGES else None


def check_language(tag: str) -> str:
    if language := language_for(tag):
        return language
    cause = _("“{}” is not a language that the chat comes in. Choose from: {}.")
    raise ValueError(cause.format(printable(tag), ", ".join(LANGUAGES)))


def choose_language(offered: Sequence[str], wanted: Iterable[str]) -> str:
    """The first wanted tag that is on offer, or else the first on offer. Blank if there are none."""
    matches = (language for tag in wanted if (language := language_for(tag)) and language in offered)
    return next(matches, offered[0] if offered else "")


@contextmanager
def override_visitor_language(language: str) -> Iterator[None]:
    """Sets the visitor's language, for this task or thread only."""
    token = visitor_language.set(language)
    try:
        yield
    finally:
        visitor_language.reset(token)


@contextmanager
def override_both_languages(language: str) -> Iterator[None]:
    """Sets Django's language too, for a page, mail or date that only the visitor reads. Blank leaves it."""
    with override_visitor_language(language), translation.override(language or translation.get_language()):
        yield


def for_visitor(message: str, /, **values: object) -> str:
    """`gettext` in the visitor's language. Only sentences that are marked so go into the catalogues."""
    with override_both_languages(visitor_language.get()):
        text = translation.gettext(message)
    return text % values if values else text


for_visitor_lazy = lazy(for_visitor, str)
