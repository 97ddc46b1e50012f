"""Tells that a visitor asks for a person, so that a desk needs no examples in each of a team's languages."""

from collections.abc import Iterable
from functools import cache

import regex

from agents_app.matching.wording import plain, without_accents

LONGEST_MESSAGE = 500

# Each must match a whole clause of `plain` text without accents. Only the listed words may come before the
# request, so "I don't want to talk to a person" does not match. Model-written.
_EN = "(?:(?:an?|the|real|live|actual) )*(?:human(?: being| agent)?|person|operator|representative)"
_FR = (
    "(?:(?:une?|vraie?|etre) )*(?:humaine?|personne(?: reelle)?|conseill(?:er|ere)|operat(?:eur|rice)|"
    "agent humain)"
)
_ES = "(?:una? )?(?:persona(?: real| de verdad)?|(?:ser |agente )?humano|operadora?|asesora?)"
_CA = "(?:una? )?(?:persona(?: real| de debo| de veritat)?|(?:esser |agent )?huma|operadora?)"
_DE = "(?:(?:eine[mnr]?|ein|echte[mnr]?|richtige[mnr]?) )*(?:mensch(?:en)?|mitarbeiter(?:in)?|person)"
_HE = "(?:נציגה?|בן אדם|אדם)(?: (?:אנושית?|אמיתית?|שירות))*"
_ZH = "(?:人工|真人)(?:客服|服务)?"
REQUESTS = {
    "en": "(?:(?:i|can|could|may|want|need|d|would|like|to|just|let|me|you|please) )*"
    "(?:(?:talk|speak|chat) (?:to|with) |(?:get|give) me |(?:transfer|connect|pass|put) me (?:through )?"
    f"(?:to|with) )?{_EN}(?: (?:please|now))*",
    "fr": "(?:(?:je|j|veux|voudrais|souhaite|aimerais|peux|puis|pourrais|est|ce|que|il|possible|de) )*"
    f"(?:(?:parler|discuter) (?:a|avec) (?:{_FR}|quelqu un)|(?:passez? moi )?{_FR})"
    "(?: (?:s il (?:vous|te) plait|svp|maintenant))*",
    "es": "(?:(?:quiero|quisiera|necesito|puedo|podria|prefiero|me|gustaria) )*"
    f"(?:(?:hablar|pas[ae]me|ponme) con (?:{_ES}|alguien)|{_ES})(?: (?:por favor|ahora))*",
    "ca": "(?:(?:vull|voldria|necessito|puc|podria|prefereixo|m|agradaria) )*"
    f"(?:(?:parlar|parla|passa m|passeu me) amb (?:{_CA}|algu)|{_CA})(?: (?:si us plau|sisplau|ara))*",
    "de": "(?:(?:ich|mochte|will|wurde|muss|brauche|kann|konnte|gerne?|bitte|jetzt|lieber) )*"
    f"(?:mit (?:{_DE}|jemandem) (?:sprechen|reden|chatten)|(?:verbinden sie|verbinde) mich (?:bitte )?"
    f"mit {_DE}|{_DE}(?: sprechen)?)(?: bitte)?",
    "he": "(?:(?:אני )?(?:רוצה|צריך|צריכה|מבקשת?|אפשר|אשמח|בבקשה) )*"
    f"(?:(?:לדבר|לשוחח|שיחה) עם (?:{_HE}|מישהו)|(?:ת|ה)עביר[וי]? אותי (?:ל|אל ){_HE}|{_HE})(?: בבקשה)?",
    "zh-hans": f"(?:请|麻烦|帮我|给我|我要|我想|我需要|能|可以)*(?:转接?到?|找|接|联系|[和跟与])?{_ZH}"
    "(?:说话|交谈|对话|沟通|聊天?)?[吧吗]?",
}
# These alone may answer a question, such as "For how many?" or "Who is it for?".
_AMBIGUOUS = regex.compile("(?:(?:an?|the|une?|una|eine?) )?(?:person|personne|persona|אדם|mitarbeiter$)")
_IS_REAL = regex.compile("reelle|real|de verdad|de debo|de veritat|אמיתי")
_CLAUSE_END = regex.compile(r"[,.;!?。，；！？\n]+")


def asks_for_person(languages: Iterable[str], text: str) -> bool:
    if len(text) > LONGEST_MESSAGE:
        return False
    clauses = [without_accents(plain(clause)) for clause in _CLAUSE_END.split(text)]
    clear = [clause for clause in clauses if not _AMBIGUOUS.match(clause) or _IS_REAL.search(clause)]
    return any(_request(language).fullmatch(clause) for language in languages for clause in clear)


@cache
def _request(language: str) -> regex.Pattern[str]:
    return regex.compile(REQUESTS[language])
