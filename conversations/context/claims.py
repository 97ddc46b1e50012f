"""Notices when a reply stands in for a tool call: it claims a deed, promises one, or evades the call.

This goes by wording, mostly English, with the commonest forms of French, Spanish, Catalan and German.
"""

import re
from dataclasses import dataclass
from typing import Literal

Lapse = Literal["claim", "promise", "evasion"]

LONGEST_LAPSE = 400  # a longer reply is an answer, even if it mentions a next step or a limit
NOW = r"(?:now |just |go ahead and |need to )?"
WILL = rf"\b(?:I(?:['’]ll| will|['’]m going to| am going to|['’]m| am)|let me|while I) {NOW}"
HAVE = r"(?:['’]ve| have)? (?:now |just |already |successfully |gone ahead and )?"
BEEN = r"\b(?:has|have) (?:now |just )?been (?:successfully )?"
DONE = (
    r"(?:refunded|cancell?ed|booked|rebooked|reserved|(?:re)?scheduled|processed|issued|initiated|submitted"
    r"|updated|changed|reset|renewed|credited|ordered|created|opened|filed|blocked|frozen|upgraded|moved"
    r"|sent|requested|reported|unlocked|flagged|forwarded|escalated|put (?:you )?down)\b"
)
DONE_ABROAD = r"(?:rembours|reembols|annul|anul|cancel|r[ée]serv|modifi|chang|cambi|ouvert|abiert|cr[ée][éa])"
PASS = r"(?:transfer|connect|forward|hand|pass|redirect|escalat|put)\w*"
ACT = (
    r"(?:check|look(?:ing)? (?:up|into|that|it)|search|retriev|fetch|pull|process|cancel|refund|book|updat"
    r"|chang|reset|initiat|send|report|open|unlock|submit|fil(?:e|ing)|request|arrang|us(?:e|ing) the"
    r"|call(?:ing)? the)"
)

TRANSFER = re.compile(rf"{WILL}{PASS} (?:you|this|your (?:request|question|call|chat|case))\b", re.I)
ACTION = re.compile(rf"{WILL}{ACT}|\b(?:je vais(?! bien)|voy a|vaig a|ich werde) ", re.I)
OWN_DEED = re.compile(rf"\bI{HAVE}{DONE}|\bj['’]ai {DONE_ABROAD}", re.I)
ANY_DEED = re.compile(rf"(?:{BEEN}|\bwe{HAVE}){DONE}|\b(?:a été|ha sido|hemos) {DONE_ABROAD}", re.I)
CANNOT = r"\bI(?: can['’]t| cannot|['’]m unable to| am unable to| do(?:n['’]t| not) have(?: the)?)"
REFUSAL = re.compile(rf"{CANNOT} (?:access|check|look|see|provide|help|ability|information)", re.I)
HEDGED = re.compile(r"\b(?:if|once|when|after|whether|sorry (?:to hear )?that)\b[^.!?\n,]*", re.I)
CONSENT = re.compile(r"\b(?:(?:shall|should|may|can) I|(?:like|want) (?:me|us) to)\b[^.!\n]*\?", re.I)
ASKS = re.compile(r"\?|\b(?:please|you) (?:provide|tell|give|share)\b", re.I)
WAITS_FOR_VISITOR = re.compile(
    r"\?|\b(?:please (?!hold|wait|bear|give me a)|veuillez (?!attendre|patienter)"
    r"|(?:once|if|as soon as|when you|si|por favor|bitte)\b)",
    re.I,
)


@dataclass(frozen=True)
class ReplyCheck:
    """What is known when a model starts a reply, against which its words are read."""

    has_called: bool = False  # in this turn
    has_looked_up: bool = False  # in the conversation; then "it has been refunded" may be a report
    has_acted: bool = False
    suggested: str = ""  # the tool that was named to it
    prompt: str = ""

    def lapse(self, text: str) -> Lapse | None:
        stated = HEDGED.sub("", text)
        if not self.has_acted and (
            OWN_DEED.search(stated) or (not self.has_looked_up and ANY_DEED.search(stated))
        ):
            return "claim"
        if not self.has_called and (promises_transfer(text) or _promises(ACTION, text)):
            return "promise"
        return "evasion" if self.suggested and len(text) <= LONGEST_LAPSE and self._evades(text) else None

    def _evades(self, text: str) -> bool:
        """It says that it cannot, or gives a figure that it has not read."""
        has_own_figure = any(figure not in self.prompt for figure in re.findall(r"\d{2,}", text))
        return has_own_figure or bool(REFUSAL.search(text) and not ASKS.search(text))


def asks_consent(text: str) -> bool:
    return bool(CONSENT.search(text))


def asks_or_declines(text: str) -> bool:
    return bool(ASKS.search(text) or re.search(CANNOT, text, re.I))


def promises_transfer(text: str) -> bool:
    return _promises(TRANSFER, text)


def _promises(pattern: re.Pattern[str], text: str) -> bool:
    return len(text) <= LONGEST_LAPSE and bool(pattern.search(text)) and not WAITS_FOR_VISITOR.search(text)
