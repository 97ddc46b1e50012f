"""Finding conversations by their words and by what happened in them."""

import operator
import re
from collections.abc import Iterable, Iterator, Mapping
from datetime import timedelta
from functools import reduce
from typing import Any

from django.db.models import Count, OuterRef, Q, QuerySet, Subquery, Window
from django.db.models.functions import Left

from conversations.models import Conversation, Event, Turn
from conversations.reports.scope import OCCURRENCES, WAIT_BANDS, Scope, start_of

MAX_WORDS = 8
OPENING_LENGTH = 160


def find_conversations(scope: Scope, wanted: Mapping[str, Any]) -> QuerySet[Conversation]:
    found = scope.conversations().filter(**_given(wanted, "status", "channel"))
    if day := wanted.get("day"):
        found = found.filter(created_at__gte=start_of(day), created_at__lt=start_of(day + timedelta(days=1)))
    if slug := wanted.get("agent"):
        handed_over = scope.handoffs().filter(source=slug).values("conversation")
        found = found.filter(Q(owner=slug) | Q(pk__in=handed_over))
    for ids in _evidence(scope, wanted):
        found = found.filter(pk__in=ids)
    if text := wanted.get("q"):
        found = found.filter(pk__in=_mentioning(text))
    return found


def page_of(found: QuerySet[Conversation], start: int, size: int) -> tuple[list[Any], int]:
    """The latest conversations from `start` on, and how many there are. A search runs only once."""
    newest_first = ("-updated_at", "-id")
    counted = found.annotate(total=Window(Count("*"))).order_by(*newest_first)
    totals = dict(counted.values_list("pk", "total")[start : start + size])
    turns = Turn.objects.filter(conversation=OuterRef("pk"))
    rows = Conversation.objects.filter(pk__in=totals).select_related("team").defer("stored_state")
    rows = rows.annotate(
        opening=Subquery(turns.filter(number=1).values(start=Left("text", OPENING_LENGTH))),
        failure=Subquery(turns.filter(status=Turn.Status.FAILED).values("number")[:1]),
    )
    return list(rows.order_by(*newest_first)), max(totals.values(), default=0)


def _evidence(scope: Scope, wanted: Mapping[str, Any]) -> Iterator[QuerySet[Any]]:
    """For each thing that must have happened, the ids of the conversations where it did."""
    if occurrence := OCCURRENCES.get(wanted.get("happened", "")):
        yield occurrence.rows(scope).values(occurrence.conversation)
    if hop := _given(wanted, "source", "target", "trigger"):
        yield scope.handoffs().filter(**hop).values("conversation")
    if call := _given(wanted, "purpose", "model", agent="spender"):
        yield scope.model_calls().filter(**call).values("conversation")
    if band := WAIT_BANDS.get(wanted.get("wait", "")):
        yield (
            scope.turns().filter(first_token_ms__range=(band.waits[0], band.waits[-1])).values("conversation")
        )


def _given(wanted: Mapping[str, Any], *names: str, **renamed: str) -> dict[str, Any]:
    columns = {**{name: name for name in names}, **renamed}
    return {column: wanted[name] for column, name in columns.items() if wanted.get(name)}


def _mentioning(text: str) -> QuerySet[Any]:
    """All of the words in one exchange, staff reply or note; or the visitor, or the conversation's id."""
    words = text.split()[:MAX_WORDS]
    turns = Turn.objects.filter(*(_holding(word, "text", "reply") for word in words))
    staff_lines = Event.objects.filter(*(_holding(word, "data__text") for word in words), turn=None)
    by_name = _holding(text, "user_id", "visitor_email")
    if re.fullmatch(r"[0-9a-fA-F-]{8,36}", text):
        by_name |= Q(id__istartswith=text)
    # A union, because PostgreSQL plans an OR of subqueries badly.
    others = (staff_lines.values("conversation"), Conversation.objects.filter(by_name).values("pk"))
    return turns.values("conversation").union(*others, all=True)


def _holding(word: str, *columns: str) -> Q:
    lookups = (Q((f"{column}__icontains", spelling)) for column in columns for spelling in _spellings(word))
    return reduce(operator.or_, lookups)


def _spellings(word: str) -> Iterable[str]:
    """SQLite ignores case only in ASCII, and no database knows that Turkish pairs İ with i and I with ı."""
    turkish = word.replace("I", "ı").replace("İ", "i").lower()
    capitals = turkish.replace("i", "İ").upper()
    cases = [
        word,
        word.lower(),
        word.capitalize(),
        word.upper(),
        turkish,
        capitals,
        capitals[:1] + turkish[1:],
    ]
    return {case.encode().lower(): case for case in cases}.values()  # each costs a pass, so once for ASCII
