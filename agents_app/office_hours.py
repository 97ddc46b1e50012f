"""When a desk is open. Its hours are wall-clock times in its own zone, so they follow daylight saving."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.utils import timezone

from agents_app.spec import HoursSpec
from agents_app.typed_hours import DAYS

DAYS_AHEAD = 370


@dataclass(frozen=True)
class Closed:
    until: datetime | None  # in the desk's time zone; None if it does not open within a year


def closed_at(hours: HoursSpec, moment: datetime) -> Closed | None:
    """None while the desk is open."""
    zone = ZoneInfo(hours.time_zone) if hours.time_zone else timezone.get_default_timezone()
    yesterday = moment.astimezone(zone).date() - timedelta(days=1)  # its last span may still be running
    for opens, closes in _spans_from(hours, yesterday):
        # In UTC, because times in one zone compare by the wall clock, which repeats an hour each autumn.
        start, end = (each.replace(tzinfo=zone).astimezone(UTC) for each in (opens, closes))
        if moment < end and start < end:
            return Closed(start.astimezone(zone)) if moment < start else None
    return Closed(None)


def _spans_from(hours: HoursSpec, first: date) -> Iterator[tuple[datetime, datetime]]:
    """In order, as wall-clock times. A span belongs to the day on which it starts."""
    closures = [closure.split(" to ") for closure in hours.closed]
    for day in (first + timedelta(days=ahead) for ahead in range(DAYS_AHEAD)):
        midnight, name = datetime.combine(day, time()), day.isoformat()
        if any(ends[0] <= name <= ends[-1] for ends in closures):
            continue
        for span in getattr(hours, DAYS[day.weekday()]):
            opens, closes = (midnight + _since_midnight(end) for end in span.split("-"))
            yield opens, closes if closes > opens else closes + timedelta(days=1)


def _since_midnight(clock: str) -> timedelta:
    return timedelta(hours=int(clock[:2]), minutes=int(clock[3:]))
