"""Statements that every turn runs, written out: the ORM takes longer to build them than to run them.

Each is valid on both SQLite and PostgreSQL. Everything that runs less often uses the ORM.
"""

import json
from collections.abc import Sequence
from datetime import date
from decimal import Decimal
from functools import cache
from typing import Any
from uuid import UUID

from django.db import connection
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.models import Field, Model

from conversations.models.conversations import Conversation
from conversations.models.turns import Turn


def conversation_by_id(id: UUID | str, *, lock: bool = False) -> Conversation | None:
    try:
        key = UUID(str(id)).hex
    except ValueError:
        return None
    suffix = " FOR UPDATE" if lock and connection.features.has_select_for_update else ""
    sql = f"SELECT * FROM conversations_conversation WHERE id = %s{suffix}"
    return next(iter(Conversation.objects.raw(sql, [key])), None)


def running_turn(id: str) -> Turn | None:
    sql = "SELECT * FROM conversations_turn WHERE id = %s AND status = 'running'"
    return next(iter(Turn.objects.raw(sql, [UUID(id).hex])), None)


def has_turn_to_consider(conversation: UUID, client_id: str) -> bool:
    """Whether any turn is unfinished, or has this client_id."""
    turns = "SELECT 1 FROM conversations_turn WHERE conversation_id = %s"
    sql = (
        f"{turns} AND status IN ('queued', 'running', 'waiting')"
        f" UNION ALL {turns} AND client_id = %s AND NOT (client_id = '')"
    )
    return bool(_rows(sql, conversation.hex, conversation.hex, client_id))


def messages_from(conversation: UUID, start: int, limit: int, *, newest_first: bool) -> list[tuple[int, Any]]:
    """Each message's position and data."""
    sql = (
        "SELECT position, data FROM conversations_event WHERE conversation_id = %s AND position >= %s"
        f" ORDER BY position {'DESC' if newest_first else 'ASC'} LIMIT %s"
    )
    return [(position, json.loads(data)) for position, data in _rows(sql, conversation.hex, start, limit)]


def summary_from(conversation: UUID, start: int) -> tuple[int, str] | None:
    sql = "SELECT through, text FROM conversations_summary WHERE conversation_id = %s AND start = %s"
    return next(iter(_rows(sql, conversation.hex, start)), None)


def model_and_provider_rows() -> tuple[Any, ...]:
    sql = "SELECT * FROM agents_app_languagemodel m JOIN agents_app_provider p ON p.id = provider_id"
    return tuple(_rows(f"{sql} ORDER BY m.id"))


def any_webhook_is_enabled() -> bool:
    return bool(_rows("SELECT 1 FROM conversations_webhook WHERE enabled LIMIT 1"))


def add_spend(team_id: int, day: date, cost: Decimal) -> None:
    with connection.cursor() as cursor:
        cursor.execute(
            "INSERT INTO conversations_dailyspend AS spend (team_id, day, cost) VALUES (%s, %s, %s)"
            " ON CONFLICT (team_id, day) DO UPDATE SET cost = spend.cost + excluded.cost",
            [team_id, day.isoformat(), cost],
        )


def delete_job(kind: str, key: str) -> None:
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM conversations_job WHERE kind = %s AND key = %s", [kind, key])


def insert(rows: Sequence[Model]) -> None:
    """As bulk_create, for rows whose automatic ids nobody needs."""
    if rows:
        table, fields = rows[0]._meta.db_table, _fields_but_id(type(rows[0]))
        columns, marks = ", ".join(f'"{field.column}"' for field in fields), ", ".join(["%s"] * len(fields))
        with connection.cursor() as cursor:
            for row in rows:
                cursor.execute(f"INSERT INTO {table} ({columns}) VALUES ({marks})", _values(row, cursor.db))


def update(row: Conversation | Turn) -> None:
    """As save, for a row that exists."""
    columns = ", ".join(f'"{field.column}" = %s' for field in _fields_but_id(type(row)))
    with connection.cursor() as cursor:
        sql = f"UPDATE {row._meta.db_table} SET {columns} WHERE id = %s"
        cursor.execute(sql, [*_values(row, cursor.db), row.id.hex])


@cache
def _fields_but_id(model: type[Model]) -> list[Field]:
    return [field for field in model._meta.concrete_fields if not field.primary_key]


def _values(row: Model, database: BaseDatabaseWrapper) -> list[Any]:
    fields = _fields_but_id(type(row))
    return [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]


def _rows(sql: str, *parameters: Any) -> list[Any]:
    with connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        return list(cursor.fetchall())
