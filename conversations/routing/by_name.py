"""Finds the agent that a visitor asks for by name: "put me through to Billing", or just "Billing, please"."""

from collections.abc import Iterable
from functools import lru_cache

import regex

from agents_app.matching.wording import SPACED_LETTER, fold, plain
from agents_app.spec import AgentSpec

LONGEST_MESSAGE = 500

# These are matched against `plain` text, which is in lower case and has spaces for its punctuation.
_ASKING = (
    "(?:talk|speak|chat) (?:to|with)|(?:transfer|connect|pass|hand|switch|put|forward) (?:me|us|this)"
    "(?: back| over| through| on| in touch)? (?:to|with)|(?:transfer|switch|go) back to|"
    "parler (?:à|a|au|aux|avec)|passez moi|passe moi|hablar con|p[aá]s[ae]me con|parlar amb|passa m amb|"
    "verbinden sie mich mit|verbinde mich mit|לדבר עם|אותי ל|אותי אל|"
    "转接到?|转到|转给|帮我转|我要找"
)
_BEFORE = (
    "the|your|an?|someone|somebody|in|from|at|le|la|les|l|el|los|las|de|del|dem|der|service|servicio|"
    "servei|équipe|equipo|equip|departamento|departament|מחלקת|צוות"
)
_ROLE = "team|department|dept|desk|agent|assistant|bot|specialist|support|people|abteilung|部门|部|团队|客服"
_POLITE = "please|pls|now|again|instead|thanks|s il vous plaît|svp|por favor|si us plau|bitte|בבקשה|请|吧|吗"
_SUBJECT = "about|regarding|because|for|to|so|and|i|à propos|pour|sobre|wegen|לגבי"
_NO_LETTER_BEFORE = f"(?<!{SPACED_LETTER})"

# The name is first replaced by @, which `plain` text never has.
_AGENT = (
    f"(?:(?:{_BEFORE}) )*(?:{_NO_LETTER_BEFORE}|(?<=ל))@(?: ?(?:{_ROLE}))*"  # Hebrew joins "to" to a name
)
_PLEASE = f"(?: ?(?:{_POLITE}))*"
_REQUEST = regex.compile(
    rf"(?:{_NO_LETTER_BEFORE}|(?!{SPACED_LETTER}))"
    rf"(?:(?:{_ASKING}) ?{_AGENT}{_PLEASE}(?:$| (?:{_SUBJECT})\b)|mit {_AGENT}{_PLEASE} (?:sprechen|reden))",
    regex.V1,
)
# "The hotel" answers a question; "the hotel team" asks for somebody.
_ALONE = regex.compile(f"(?:@|(?:the )?@ ?(?:{_ROLE})){_PLEASE}")
_CLAUSE_END = regex.compile(r"[,.;!?。，；！？\n]+(?=\s|$|\P{ASCII})|[。，；！？]")
_NOT_A_WISH = regex.compile(
    r"\b(?:not|no need|don t|dont|never|stop|why|tried|already|"
    r"ne|pas|no (?:quiero|vull|me)|nicht|לא|אל)\b|不|别"
)
_TRAILING_ROLE = regex.compile(f" (?:{_ROLE})$")


def asked_for(agents: Iterable[AgentSpec], text: str) -> str | None:
    """The slug, if the text asks for exactly one. A name that is only mentioned does not count."""
    if len(text) > LONGEST_MESSAGE:
        return None
    whole = plain(text)
    named = [
        (agent.slug, name) for agent in agents for name in _names(agent.label, agent.slug) if name in whole
    ]
    if not named:
        return None
    clauses = [plain(clause) for clause in _CLAUSE_END.split(fold(text))]
    wanted = {
        slug
        for slug, name in named
        if _ALONE.fullmatch(whole.replace(name, "@")) or any(_asks_for(name, clause) for clause in clauses)
    }
    return wanted.pop() if len(wanted) == 1 else None


def _asks_for(name: str, clause: str) -> bool:
    clause = clause.replace(name, "@")
    found = _REQUEST.search(clause)
    return found is not None and not _NOT_A_WISH.search(clause[: found.start()])


@lru_cache(4096)
def _names(label: str, slug: str) -> frozenset[str]:
    return frozenset(filter(None, (plain(label), plain(slug), _TRAILING_ROLE.sub("", plain(label)))))
