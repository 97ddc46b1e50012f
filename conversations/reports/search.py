"""Finding conversations by their words and by what happened in them."""

import operator
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from datetime import timedelta
from functools import reduce
from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import Count, OuterRef, Q, QuerySet, Subquery, Window
from django.db.models.fields.json import KT
from django.db.models.functions import Coalesce, Left

from conversations.models import Conversation, Event, Receipt, Turn
from conversations.models.attachments import TEXT_OR_FILE_NAME
from conversations.reports.scope import OCCURRENCES, RATINGS, RESOLVED, WAIT_BANDS, Scope, start_of

NEWEST_FIRST = ("-updated_at", "-id")
MAX_TERMS = 8
TERM = re.compile(r'["“„]([^"“”]*)["”“]|([^\s"“”„]+)')
TRIGGERS_WITH_NOTES = ("staff", "api", "agent", "return")  # the router's own reasons would match everything
OPENING_LENGTH = 160
EXPORTED_OPENING_LENGTH = 2000


def find_conversations(scope: Scope, wanted: Mapping[str, Any]) -> QuerySet[Conversation]:
    found = scope.conversations().filter(**_given(wanted, "status", "channel"))
    if day := wanted.get("day"):
        found = found.filter(created_at__gte=start_of(day), created_at__lt=start_of(day + timedelta(days=1)))
    if slug := wanted.get("agent"):
        handed_over = scope.handoffs().filter(source=slug).values("conversation")
        found = found.filter(Q(owner=slug) | Q(pk__in=handed_over))
    if slug := wanted.get("counted_for"):
        found = found.filter(Q(escalated_from=slug) | Q(escalated_from="", owner=slug))
    if rating := RATINGS.get(wanted.get("rating", "")):
        found = found.filter(rating.condition)
    for ids in _evidence(scope, wanted):
        found = found.filter(pk__in=ids)
    if text := wanted.get("q"):
        found = found.filter(*(Q(pk__in=_mentioning(term)) for term in _terms(text)))
    return found


def page_of(found: QuerySet[Conversation], number: int, size: int) -> tuple[list[Any], Page[Any]]:
    """That page of the latest conversations or, past the end, the last. A search usually runs only once."""
    counted = found.annotate(total=Window(Count("*"))).order_by(*NEWEST_FIRST)
    totals = dict(counted.values_list("pk", "total")[(number - 1) * size : number * size])
    if not totals and number > 1:
        return page_of(found, min(number - 1, Paginator(found.order_by("pk"), size).num_pages), size)
    failed = Turn.objects.filter(conversation=OuterRef("pk"), status=Turn.Status.FAILED)
    rows = _with_openings(totals, OPENING_LENGTH).annotate(failure=Subquery(failed.values("number")[:1]))
    total = max(totals.values(), default=0)
    return list(rows), Paginator(range(total), size).page(number)


def rows_to_export(ids: Collection[Any]) -> QuerySet[Any]:
    return (
        _with_openings(ids, EXPORTED_OPENING_LENGTH).defer("variables", "facts").annotate(resolved=RESOLVED)
    )


def _with_openings(ids: Collection[Any], length: int) -> QuerySet[Any]:
    first_turn = Turn.objects.filter(conversation=OuterRef("pk"), number=1)
    first_said = Event.objects.filter(conversation=OuterRef("pk"), position=1)  # staff may have begun it
    opening = Coalesce(
        Subquery(first_turn.values(start=Left(TEXT_OR_FILE_NAME, length))),
        Subquery(first_said.values(start=Left(KT("data__text"), length))),
    )
    rows = Conversation.objects.filter(pk__in=ids).select_related("team").defer("stored_state")
    return rows.annotate(opening=opening).order_by(*NEWEST_FIRST)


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


def _terms(text: str) -> list[str]:
    """Words and quoted phrases. Each costs a pass over all messages, so only the longest few are kept."""
    terms = (" ".join((phrase or word).split()) for phrase, word in TERM.findall(text))
    return sorted(dict.fromkeys(filter(None, terms)), key=len, reverse=True)[:MAX_TERMS] or [text]


def _mentioning(term: str) -> QuerySet[Any]:
    """In any message, note or rating's comment; or in the visitor's name, or the conversation's id."""
    by_name = _holding(term, "user_id", "visitor_email", "rating_comment")
    if re.fullmatch(r"[0-9a-fA-F-]{8,36}", term):
        by_name |= Q(id__istartswith=term)
    turns = Turn.objects.filter(_holding(term, "text", "reply"))
    staff_lines = Event.objects.filter(_holding(term, "data__text"), turn=None)
    notes = Receipt.objects.filter(_holding(term, "reason"), trigger__in=TRIGGERS_WITH_NOTES)
    named = Conversation.objects.filter(by_name).values("pk")
    # A union, because PostgreSQL plans an OR of subqueries badly.
    return named.union(*(rows.values("conversation") for rows in (turns, staff_lines, notes)), all=True)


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
