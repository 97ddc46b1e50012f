"""The languages that a team can serve visitors in, by Django's codes."""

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
