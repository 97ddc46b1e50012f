"""What a person needs to know before taking a conversation, gathered without calling a model."""

from dataclasses import dataclass

from django.utils.text import Truncator

from conversations.models import Conversation

EXTRACT_MESSAGES = 3
EXTRACT_CHARACTERS = 300


@dataclass(frozen=True)
class Briefing:
    reason: str  # of the latest handoff
    summary: str  # if a model has written one
    extract: list[str]  # the visitor's opening message, and their latest


def brief(conversation: Conversation) -> Briefing:
    reasons = conversation.receipts.order_by("-seq").values_list("reason", flat=True)
    summaries = conversation.summaries.order_by("start").values_list("text", flat=True)
    latest = conversation.turn_count - EXTRACT_MESSAGES + 2
    turns = conversation.turns.filter(number__in=[1, *range(max(latest, 1), conversation.turn_count + 1)])
    texts = dict.fromkeys(turns.order_by("number").values_list("text", flat=True))  # a retry repeats its text
    extract = [Truncator(" ".join(text.split())).chars(EXTRACT_CHARACTERS) for text in texts]
    return Briefing(reasons.first() or "", summaries.first() or "", extract)
