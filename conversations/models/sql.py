"""The few statements that are written out, because building them in the ORM costs each turn a millisecond.

Two also take a lock that the ORM lacks. Each is valid on both SQLite and PostgreSQL.
"""

import json
from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from typing import Any
from uuid import UUID

from django.db import connection, transaction

from agents_app.models import Library
from conversations.models.conversations import Conversation
from conversations.models.turns import UNFINISHED
from conversations.models.webhooks import Webhook


def conversation_by_id(id: UUID | str, *, lock: bool = False) -> Conversation | None:
    try:
        key = UUID(str(id)).hex
    except ValueError:
        return None
    suffix = " FOR UPDATE" if lock and connection.features.has_select_for_update else ""
    sql = f"SELECT * FROM conversations_conversation WHERE id = %s{suffix}"
    return next(iter(Conversation.objects.raw(sql, [key])), None)


def what_to_consider(conversation: Conversation, client_id: str) -> set[str]:
    """With "turn" if one is unfinished or has this client_id, and "guardrail" if the team may have any."""
    unfinished = ", ".join(f"'{status}'" for status in UNFINISHED)
    turns = "SELECT 'turn' FROM conversations_turn WHERE conversation_id = %s"
    revisions = "FROM agents_app_revision WHERE team_id = %s"
    parts = [
        f"{turns} AND status IN ({unfinished})",
        f"{turns} AND client_id = %s AND NOT (client_id = '')",
        "SELECT 'guardrail' FROM agents_app_guardrail WHERE team_id = %s",
        f"SELECT 'guardrail' {revisions} AND has_guardrails AND number = (SELECT MAX(number) {revisions})",
    ]
    key, team = conversation.id.hex, conversation.team_id
    return {kind for (kind,) in _rows(" UNION ALL ".join(parts), key, key, client_id, team, team, team)}


def messages_from(conversation: UUID, start: int, limit: int, *, newest_first: bool) -> list[tuple[int, Any]]:
    """Each message's position and data."""
    sql = (
        "SELECT position, data FROM conversations_event WHERE conversation_id = %s AND position >= %s"
        f" ORDER BY position {'DESC' if newest_first else 'ASC'} LIMIT %s"
    )
    return [(position, json.loads(data)) for position, data in _rows(sql, conversation.hex, start, limit)]


def place_message(conversation: UUID, seq: int, position: int) -> None:
    sql = "UPDATE conversations_event SET position = %s WHERE conversation_id = %s AND seq = %s"
    with connection.cursor() as cursor:
        cursor.execute(sql, [position, conversation.hex, seq])


def admit_message(conversation: Conversation, turn: UUID, seq: int) -> bool:
    """Give a turn's message the next position, unless the epoch or the transcript has moved on."""
    length = conversation.transcript_length
    lengthen = (
        "UPDATE conversations_conversation SET transcript_length = %s"
        " WHERE id = %s AND epoch = %s AND transcript_length = %s"
    )
    mark_checked = "UPDATE conversations_turn SET position = %s, unchecked_seq = NULL WHERE id = %s"
    with transaction.atomic(), connection.cursor() as cursor:
        # First, so that the conversation's row is locked for the rest.
        cursor.execute(lengthen, [length + 1, conversation.id.hex, conversation.epoch, length])
        if not cursor.rowcount:
            return False
        cursor.execute(mark_checked, [length + 1, turn.hex])
        place_message(conversation.id, seq, length + 1)
    return True


def model_and_provider_rows() -> tuple[Any, ...]:
    sql = "SELECT * FROM agents_app_languagemodel m JOIN agents_app_provider p ON p.id = provider_id"
    return tuple(_rows(f"{sql} ORDER BY m.id"))


def webhooks_for(team_id: int) -> list[Webhook]:
    sql = "SELECT id, events, url FROM conversations_webhook WHERE enabled AND COALESCE(team_id, %s) = %s"
    return list(Webhook.objects.raw(sql + _kept_until_commit(), [team_id, team_id]))


def libraries_named(slugs: Sequence[str]) -> list[Library]:
    sql = f"SELECT id FROM agents_app_library WHERE slug IN ({', '.join(['%s'] * len(slugs))})"
    return list(Library.objects.raw(sql + _kept_until_commit(), slugs)) if slugs else []


def _kept_until_commit() -> str:
    """A turn that refers to a row would fail if that were deleted first."""
    return " FOR KEY SHARE" if connection.features.has_select_for_update else ""


def add_spend(team_id: int, day: date, cost: Decimal) -> None:
    """The ORM cannot insert or increment in one statement."""
    with connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO conversations_dailyspend AS spend (team_id, day, cost) VALUES (%s, %s, %s)"
            " ON CONFLICT (team_id, day) DO UPDATE SET cost = spend.cost + excluded.cost",
            [team_id, day.isoformat(), cost],
        )


def _rows(sql: str, *parameters: Any) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return list(cursor.fetchall())
