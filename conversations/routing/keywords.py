"""The rules that staff write: keywords, and the phrases that mean "go back"."""

from collections.abc import Iterable
from functools import lru_cache

import regex

from agents_app.matching.wording import SPACED_LETTER, fold, plain, without_accents
from agents_app.spec import AgentSpec, TeamSpec

LONGEST_BACK_PHRASE = 500
# A team's own phrases are English unless staff change them. These join them for each language that it names.
# "Retour" alone is left out, since it is also what a customer calls sending goods back.
BACK_PHRASES = {
    "fr": "revenir en arrière|reviens en arrière|revenez en arrière|retour en arrière|retourner en arrière|"
    "revenir|précédent|agent précédent|revenir à l'agent précédent",
    "he": "חזרה|חזור|חזרי|לחזור|תחזור|אחורה|חזרה אחורה|חזור אחורה|לחזור אחורה|תחזיר אותי|הסוכן הקודם",
    "zh-hans": "返回|回去|后退|回到上一个|返回上一个|返回上一步|回到上一步|上一步|上一位客服",
    "ca": "torna enrere|tornar enrere|torneu enrere|enrere|torna|tornar|agent anterior",
    "es": "volver atrás|vuelve atrás|volver|vuelve|atrás|regresar|agente anterior",
    "de": "zurück|geh zurück|gehe zurück|zurückgehen|zurück bitte|bitte zurück|vorheriger Agent",
}


def asks_to_go_back(team: TeamSpec, text: str) -> bool:
    """Only a whole message counts: "go back to the first option" is meant for the owner."""
    if len(text) > LONGEST_BACK_PHRASE or not text.strip():
        return False
    return _compared(text) in _back_phrases(team.router.back_phrases, team.languages)


@lru_cache(1024)
def _back_phrases(own: tuple[str, ...], languages: tuple[str, ...]) -> frozenset[str]:
    """A team that has removed all of its own gets none."""
    stock = [phrase for code in languages if code in BACK_PHRASES for phrase in BACK_PHRASES[code].split("|")]
    return frozenset(map(_compared, [*own, *stock] if own else []))


def _compared(text: str) -> str:
    return without_accents(plain(text) or fold(text))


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
