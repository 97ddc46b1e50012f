"""Conversations and turns as JSON, in the full view. `visibility` narrows it for visitors."""

from typing import Any

from django.conf import settings

from agents_app.spec import TeamSpec
from conversations.models import Conversation, Turn
from conversations.state import UsageTotals, load

Json = dict[str, Any]


def turn_as_json(turn: Turn) -> Json:
    return {
        "id": str(turn.id),
        "status": str(turn.status),
        "owner": turn.owner,
        "reply": turn.reply,
        "sources": list(turn.sources),
        "question": turn.question,
        "handoffs": list(turn.handoffs),
        "error": turn.error,
        "flag": str(turn.flag) or None,
        "merged_into": turn.merged_into and str(turn.merged_into),
        "retryable": is_retryable(turn),
        "usage": usage_as_json(turn.usage),
        "latency_ms": turn.latency_ms,
    }


def conversation_as_json(conversation: Conversation, team: TeamSpec) -> Json:
    owner = team.active_agents.get(conversation.owner)
    return {
        "id": str(conversation.id),
        "team": team.slug,
        "owner": conversation.owner,
        "owner_name": owner.label if owner else team.label,
        "status": str(conversation.status),
        "language": conversation.language or settings.LANGUAGE_CODE,
        "user_id": conversation.user_id or None,
        "variables": conversation.variables,
        "facts": conversation.facts,
        "message_count": conversation.message_count,
        "usage": usage_as_json(conversation.usage),
        "rating": conversation.rating
        and {"score": conversation.rating, "comment": conversation.rating_comment},
        "last_seq": conversation.last_seq,
        "created_at": conversation.created_at.isoformat(),
        "updated_at": conversation.updated_at.isoformat(),
    }


def usage_as_json(stored: Json) -> Json:
    totals = load(UsageTotals, stored)
    return {
        "model_calls": totals.model_calls,
        "input_tokens": totals.input_tokens,
        "output_tokens": totals.output_tokens,
        "cached_tokens": totals.cached_tokens,
        "estimated": totals.estimated,
        "cost_usd": None if totals.unpriced else f"{totals.known_cost.normalize():f}",
    }


def is_retryable(turn: Turn) -> bool:
    if turn.status == Turn.Status.CANCELLED:
        return not turn.tool_runs.filter(status="unknown").exists()
    return turn.error is not None and turn.error["code"] != "tool_outcome_unknown"
