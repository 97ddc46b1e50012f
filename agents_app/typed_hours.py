"""Reads office hours as people type them, and writes each value one way. Mistakes raise ValueError."""

import re
from datetime import date
from difflib import get_close_matches
from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django.utils.translation import gettext as _

from agents_app.text import printable

DAY_NAMES = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
DAYS = tuple(name[:3] for name in DAY_NAMES)
DAY_GROUPS = {"daily": "mon-sun", "weekdays": "mon-fri", "weekend": "sat-sun", "weekends": "sat-sun"}
OTHER_KEYS = {"time_zone": "time_zone", "timezone": "time_zone", "closed": "closed"}
CLOSED = ("closed", "off", "no", "none", "false", "-")
ALL_DAY = ("all day", "24h", "24 hours")
MAX_SPANS = 12
MAX_CLOSURES = 400
MAX_LENGTH = 20_000
MINUTES_A_DAY = 24 * 60

TO = r"(?:[-\u2010-\u2015\u2212~]|to)"
TIME = r"(\d{1,2})(?:[:.h]?([0-5]\d)(?::00)?|h)? ?(?:([ap])\.?m\.?)?"
SPAN = re.compile(f"{TIME} ?{TO} ?{TIME}")
DATE = r"(\d{4})[-/.](\d{1,2})[-/.](\d{1,2})"
CLOSURE = re.compile(rf"{DATE}(?: ?(?:{TO}|\.\.) ?{DATE})?")
SEPARATOR = re.compile(r"[,;&\n]|\band\b")


def spread_over_days(hours: dict[str, Any]) -> dict[str, Any]:
    """Turn keys such as `Monday` and `mon-fri` into one for each day. The narrower of two keys wins."""
    spread: dict[str, Any] = {}
    widths: dict[str, int] = {}
    for key, value in hours.items():
        names = _keys_meant(key)
        for name in names:
            if widths.get(name) == len(names):
                raise ValueError(_("“%s” is given twice. Keep one.") % name)
            if len(names) < widths.get(name, len(DAYS) + 1):
                spread[name], widths[name] = value, len(names)
    return spread


def read_spans(typed: Any) -> tuple[str, ...]:
    """One day's hours, each as "09:00-17:00". One that ends before it starts runs into the next day."""
    parts = _parts(typed, MAX_SPANS)
    if len(parts) == 1 and parts[0] in CLOSED:
        return ()
    return tuple(sorted({_read_span(part) for part in parts}))


def read_closures(typed: Any) -> tuple[str, ...]:
    """Each as "2027-01-01", or as "2027-12-24 to 2027-12-26"."""
    return tuple(sorted({_read_closure(part) for part in _parts(typed, MAX_CLOSURES)}))


def read_time_zone(typed: str) -> str:
    zones, name = time_zones(), typed.strip().replace(" ", "_").lower()[:64]
    if name in zones:
        return zones[name]
    cities = {key.rpartition("/")[2]: zone for key, zone in zones.items() if not key.startswith("etc/")}
    near = get_close_matches(name.rpartition("/")[2], cities, n=1, cutoff=0.8)
    cause = _("“%(typed)s” is not a time zone. Name a region and a city, such as %(example)s.")
    example = cities[near[0]] if near else "Europe/Paris"
    raise ValueError(cause % {"typed": printable(typed), "example": example})


@cache
def time_zones() -> dict[str, str]:
    """By their names in lower case."""
    return {zone.lower(): zone for zone in sorted(available_timezones() - {"localtime", "Factory"})}


def _keys_meant(key: str) -> list[str]:
    word = " ".join(key[:100].lower().split())
    if other := OTHER_KEYS.get(re.sub("[ -]", "_", word)):
        return [other]
    days = []
    for part in SEPARATOR.split(DAY_GROUPS.get(word, word)):
        ends = [_day_number(end.strip(" ."), key) for end in re.split(TO, part, maxsplit=1)]
        days += [DAYS[(ends[0] + step) % 7] for step in range((ends[-1] - ends[0]) % 7 + 1)]
    return list(dict.fromkeys(days))


def _day_number(word: str, key: str) -> int:
    for number, name in enumerate(DAY_NAMES):
        if len(word) >= 3 and name.startswith(word):
            return number
    cause = _("Unknown key “%s”. The keys here are time_zone, closed, and days such as mon or mon-fri.")
    raise ValueError(cause % printable(key))


def _parts(typed: Any, limit: int) -> list[str]:
    items = typed if isinstance(typed, list | tuple) else [typed]
    if not all(isinstance(item, str) for item in items):
        raise ValueError(_("This must be text, or a list such as [one, two]."))
    text = ",".join(items).lower().replace("：", ":")
    if len(text) > MAX_LENGTH:
        raise ValueError(_("This is longer than %d characters.") % MAX_LENGTH)
    parts = [" ".join(part.split()) for part in SEPARATOR.split(text) if part.strip()]
    if len(parts) > limit:
        raise ValueError(_("This has more than %d entries.") % limit)
    return parts


def _read_span(text: str) -> str:
    if text in ALL_DAY:
        return "00:00-24:00"
    unreadable = _("“%s” is not a span of time. Write it like 09:00-17:00 or 9am-5pm.") % printable(text)
    found = SPAN.fullmatch(text.replace("noon", "12pm").replace("midnight", "12am"))
    if not found:
        raise ValueError(unreadable)
    start, end = _minutes(*found.group(1, 2, 3)), _minutes(*found.group(4, 5, 6))
    if start is None or end is None or start == MINUTES_A_DAY:
        raise ValueError(unreadable)
    end = end or MINUTES_A_DAY
    if start == end:
        raise ValueError(_("“%s” ends when it starts. For the whole day, write 00:00-24:00.") % text)
    # "9-5" might end in the afternoon or the next morning, and "1-5pm" might start at night.
    end_is_unclear = end < start < 13 * 60 and not found[6] and not found[4].startswith("0")
    start_is_unclear = found[6] == "p" and not found[3] and start + 12 * 60 < end and found[1][0] != "0"
    if end_is_unclear or start_is_unclear:
        cause = _("“%s” could be read two ways. Write it like 09:00-17:00, or give both times am or pm.")
        raise ValueError(cause % text)
    return "-".join(f"{minutes // 60:02}:{minutes % 60:02}" for minutes in (start, end))


def _minutes(hour: str, minute: str | None, half: str | None) -> int | None:
    """Since midnight, or None for a time that no clock shows."""
    if half and not 1 <= int(hour) <= 12:
        return None
    hours = int(hour) % 12 + (12 if half == "p" else 0) if half else int(hour)
    minutes = hours * 60 + int(minute or 0)
    return minutes if minutes <= MINUTES_A_DAY else None


def _read_closure(text: str) -> str:
    cause = _("“%s” is not a date. Write it like 2027-01-31, or 2027-12-24 to 2027-12-26.") % printable(text)
    if not (found := CLOSURE.fullmatch(text)):
        raise ValueError(cause)
    try:
        first = date(*map(int, found.group(1, 2, 3)))
        last = date(*map(int, found.group(4, 5, 6))) if found[4] else first
    except ValueError:
        raise ValueError(cause) from None
    if last < first:
        raise ValueError(_("“%s” ends before it starts.") % text)
    return f"{first} to {last}" if last > first else str(first)
