"""Making an agent's saved answers, or a team's edges, match a list by writing only the rows that differ."""

from bisect import bisect_left
from collections import defaultdict, deque
from collections.abc import Sequence
from itertools import groupby, pairwise
from math import floor
from typing import Any

from django.db.models import QuerySet

Row = dict[str, Any]


def write_in_order(rows: QuerySet[Any], wanted: Sequence[Row], identity: Sequence[str]) -> None:
    """`wanted` holds each row's columns. A stored row that agrees in the `identity` columns keeps its id."""
    columns = list(wanted[0] if wanted else identity)
    stored: dict[tuple[Any, ...], deque[Row]] = defaultdict(deque)
    for row in rows.values("id", "rank", *columns):
        stored[tuple(row[column] for column in identity)].append(row)
    alike = (stored[tuple(row[column] for column in identity)] for row in wanted)
    before = [found.popleft() if found else None for found in alike]
    rows.filter(pk__in=[row["id"] for left in stored.values() for row in left]).delete()

    new, changed = [], []
    for old, row, rank in zip(before, wanted, _ranks(before), strict=True):
        if old is None:
            new.append(rows.model(**row, rank=rank))
        elif old != (values := old | row | {"rank": rank}):
            changed.append(rows.model(**values))
    table = rows.model.objects
    table.bulk_create(changed, update_conflicts=True, unique_fields=["id"], update_fields=[*columns, "rank"])
    table.bulk_create(new)


def _ranks(rows: Sequence[Row | None]) -> list[float | None]:
    """The ranks that put stored rows, and new ones (None), in this order, changing as few as possible."""
    places = {index: row["rank"] or row["id"] for index, row in enumerate(rows) if row}
    staying = _longest_rising(places)
    end = max(places, default=-1) + 1  # new rows after it are put in order by their ids
    ranks: list[float | None] = [row["rank"] if row else None for row in rows]
    for stays, group in groupby(range(end), key=staying.__contains__):
        if not stays:
            run = list(group)
            low = places.get(run[0] - 1, 0)
            high = places[run[-1] + 1] if run[-1] + 1 < end else floor(low) + 1  # below any id to come
            for step, index in enumerate(run, 1):
                ranks[index] = places[index] = low + (high - low) * step / (len(run) + 1)
    if all(a < b for a, b in pairwise([0, *(places[index] for index in range(end))])):
        return ranks
    # A gap has been halved until no number fits in it.
    return [(index + 1) / (len(rows) + 1) for index in range(len(rows))]


def _longest_rising(places: dict[int, float]) -> set[int]:
    """The keys of the longest subsequence whose values rise."""
    ends: list[int] = []  # for each length, where the lowest subsequence of that length ends
    previous: dict[int, int | None] = {}
    for index, place in places.items():
        length = bisect_left(ends, place, key=places.__getitem__)
        previous[index] = ends[length - 1] if length else None
        ends[length : length + 1] = [index]
    found, last = set(), ends[-1] if ends else None
    while last is not None:
        found.add(last)
        last = previous[last]
    return found
