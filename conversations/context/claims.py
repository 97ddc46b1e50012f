"""Notices when a reply in English promises or claims something that only a tool call could do."""

import re

LONGEST_PROMISE = 400  # a longer reply is an answer that mentions a next step
NOW = r"(?:now |just |go ahead and )?"
WILL = rf"\b(?:I(?:['’]ll| will|['’]m going to| am going to|['’]m| am)|let me|while I) {NOW}"
HAVE = r"\b(?:I|we)(?:['’]ve| have)? (?:now |just |already |successfully |gone ahead and )?"
BEEN = r"\b(?:has|have) (?:now |just )?been (?:successfully )?"
DONE = (
    r"(?:refunded|cancell?ed|booked|rebooked|reserved|(?:re)?scheduled|processed|issued|initiated|submitted"
    r"|updated|changed|reset|renewed|credited|ordered|created|opened|filed|blocked|frozen|upgraded|moved)\b"
)

PASS = r"(?:transfer|connect|forward|hand|pass|redirect|escalat|put)\w*"
TRANSFER = re.compile(rf"{WILL}{PASS} (?:you|this|your)\b", re.I)
ACT = (
    r"(?:check|look(?:ing)? (?:up|into|that|it)|search|retriev|fetch|pull|process|cancel|refund|book|updat"
    r"|chang|reset|initiat|us(?:e|ing) the|call(?:ing)? the)"
)
ACTION = re.compile(WILL + ACT, re.I)
WAITS_FOR_VISITOR = re.compile(
    r"\?|\b(?:please (?!hold|wait|bear|give me a)|once|if|as soon as|when you)", re.I
)
OWN_DEED = re.compile(HAVE + DONE, re.I)
ANY_DEED = re.compile(BEEN + DONE, re.I)


def promises_transfer(text: str) -> bool:
    return _promises(TRANSFER, text)


def promises_action(text: str) -> bool:
    return _promises(ACTION, text)


def claims_action(text: str, *, has_looked_up: bool) -> bool:
    """After a look-up, "it has been refunded" may be a report of what was found."""
    return bool(OWN_DEED.search(text) or (not has_looked_up and ANY_DEED.search(text)))


def _promises(pattern: re.Pattern[str], text: str) -> bool:
    return len(text) <= LONGEST_PROMISE and bool(pattern.search(text)) and not WAITS_FOR_VISITOR.search(text)
