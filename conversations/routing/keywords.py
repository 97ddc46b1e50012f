"""The rules that staff write: keywords, and the phrases that mean "go back"."""

from collections.abc import Iterable
from functools import lru_cache

import regex

from agents_app.matching.wording import SPACED_LETTER, fold, plain
from agents_app.spec import AgentSpec, TeamSpec

LONGEST_BACK_PHRASE = 500


def asks_to_go_back(team: TeamSpec, text: str) -> bool:
    """Only a whole message counts: "go back to the first option" is meant for the owner."""
    if len(text) > LONGEST_BACK_PHRASE or not text.strip():
        return False
    return (plain(text) or fold(text)) in {
        plain(phrase) or fold(phrase) for phrase in team.router.back_phrases
    }


def keyword_hits(agents: Iterable[AgentSpec], text: str) -> dict[str, str]:
    """The first matching keyword of each agent that has one, by slug."""
    keywords = [(agent.slug, keyword) for agent in agents for keyword in agent.keywords]
    folded = fold(text) if keywords else ""
    hits: dict[str, str] = {}
    for slug, keyword in keywords:
        wanted = fold(keyword)
        if wanted and wanted in folded and whole_word(wanted).search(folded):
            hits.setdefault(slug, keyword)
    return hits


def agents_named(agents: Iterable[AgentSpec], text: str) -> list[str]:
    """The slugs of those that a model's text mentions, by slug or by name."""
    folded = fold(text)

    def is_named(agent: AgentSpec) -> bool:
        return any(whole_word(name).search(folded) for name in {fold(agent.slug), fold(agent.label)} if name)

    return [agent.slug for agent in agents if is_named(agent)]


@lru_cache(1024)
def whole_word(keyword: str) -> regex.Pattern[str]:
    # Unlike \b, this finds "c++", "签证" inside a sentence, and "visa" between Chinese characters.
    outside_a_word = f"(?:(?<!{SPACED_LETTER})|(?!{SPACED_LETTER}))"
    return regex.compile(outside_a_word + regex.escape(keyword) + outside_a_word, regex.V1)
