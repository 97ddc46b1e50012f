"""A number or a date as Excel shows it, from its cell's format code. openpyxl gives only the bare value."""

import re
from datetime import date, datetime, time, timedelta
from decimal import ROUND_HALF_UP, Context, Decimal
from operator import eq, ge, gt, le, lt, ne

TOKEN = re.compile(r'"[^"]*"|[\\_*].|\[[^\]]*\]|general|am/pm|a/p|e[+-]|y+|m+|d+|h+|s+|.', re.I | re.S)
CONDITION = re.compile(r"\[([<>=]{1,2})(-?\d+(?:\.\d+)?)\]")
COMPARISONS = {"<": lt, "<=": le, ">": gt, ">=": ge, "=": eq, "<>": ne}
DIGITS = ("0", "#", "?")
# Excel shows these in the order of its user's country, which the file does not record.
LOCAL_DATES = {"mm-dd-yy": "yyyy-mm-dd", "m/d/yy h:mm": "yyyy-mm-dd h:mm"}
UNSTYLED_MOMENT = "yyyy-mm-dd h:mm:ss"  # what programs write for a date that was given no format
MAX_CODE_LENGTH = 255  # as in Excel


def show_number(value: float, code: str) -> str:
    tokens, sign = _section(value, _sections(code))
    places = [index for index, token in enumerate(tokens) if token in DIGITS]
    is_exotic = any(token.lower() in ("e+", "e-") for token in tokens) or ("/" in tokens and "?" in tokens)
    if is_exotic or not abs(value) < 1e21 or not tokens or "@" in tokens:
        return f"{value:.15g}"
    if not places:
        parts = (f"{abs(value):.15g}" if token.lower() == "general" else _literal(token) for token in tokens)
        return sign + "".join(parts).strip()
    point = tokens.index(".") if "." in tokens[: places[-1]] else places[-1] + 1
    whole, fraction = [i for i in places if i < point], [i for i in places if i > point]
    thousands = len(re.match(",*", "".join(tokens[places[-1] + 1 :]))[0])  # type: ignore[index]
    number = Decimal(f"{abs(value):.15g}").scaleb(2 * tokens.count("%") - 3 * thousands)
    number = number.quantize(Decimal(1).scaleb(-len(fraction)), context=Context(999, ROUND_HALF_UP))
    digits, _, decimals = f"{number:f}".partition(".")
    shown = [_literal(token) for token in tokens]
    for index in range(places[0], places[-1] + 1 + thousands):
        shown[index] = "" if tokens[index] in (",", *DIGITS) else shown[index]
    digits = digits.lstrip("0").zfill(sum(tokens[index] == "0" for index in whole))
    if "," in tokens[places[0] : point - 1]:
        digits = f"{int(digits):,}" if digits else ""
    else:
        for index in reversed(whole[1:]):
            digits, shown[index] = digits[:-1], digits[-1:]
    first = whole[0] if whole else point
    shown[first] = digits + shown[first]
    decimals = decimals.rstrip("0").ljust(sum(tokens[index] == "0" for index in fraction), "0")
    for index, digit in zip(fraction, decimals, strict=False):
        shown[index] = digit
    return (sign if number else "") + " ".join("".join(shown).split())


def show_moment(value: date | time | timedelta, code: str) -> str:
    if code == UNSTYLED_MOMENT and _as_datetime(value).time() == time():
        code = "yyyy-mm-dd"
    tokens = _sections(LOCAL_DATES.get(code, code))[0]
    moment = _as_datetime(value) + timedelta(milliseconds=500)
    elapsed = int((moment - datetime(1900, 1, 1)).total_seconds())
    codes = [token.lower() for token in tokens]
    hour = (moment.hour % 12 or 12) if "am/pm" in codes or "a/p" in codes else moment.hour
    numbers = {"d": moment.day, "m": moment.month, "h": hour, "s": moment.second}
    totals = {"h": elapsed // 3600, "m": elapsed // 60, "s": elapsed}
    names = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A"}
    units = [
        (index, code.strip("[")[0]) for index, code in enumerate(codes) if re.match(r"\[?[ymdhs]+\]?$", code)
    ]
    shown = [_literal(token) for token in tokens]
    for position, (index, unit) in enumerate(units):
        code = codes[index]
        before, after = units[max(position - 1, 0)][1], units[min(position + 1, len(units) - 1)][1]
        if code.startswith("["):
            shown[index] = str(totals.get(unit, ""))
        elif code in names or unit == "y":
            shown[index] = moment.strftime(names.get(code, "%Y"))
        else:
            is_minutes = unit == "m" and (before == "h" or after == "s")
            shown[index] = str(moment.minute if is_minutes else numbers[unit]).zfill(min(len(code), 2))
    half = "AM" if moment.hour < 12 else "PM"
    halves = {"am/pm": half, "a/p": half[0]}
    return "".join(halves.get(code, text) for code, text in zip(codes, shown, strict=True)).strip()


def _as_datetime(value: date | time | timedelta) -> datetime:
    if isinstance(value, timedelta):
        return datetime(1900, 1, 1) + value
    if isinstance(value, time):
        return datetime.combine(date(1900, 1, 1), value)
    return value if isinstance(value, datetime) else datetime.combine(value, time())


def _sections(code: str) -> list[list[str]]:
    sections: list[list[str]] = [[]]
    for token in TOKEN.findall(code[:MAX_CODE_LENGTH]):
        if token == ";":
            sections.append([])
        else:
            sections[-1].append(token)
    return sections


def _section(value: float, sections: list[list[str]]) -> tuple[list[str], str]:
    """Sections are for positive, negative and zero, unless they state conditions. Also gives the sign."""
    sign = "-" if value < 0 else ""
    conditions = [CONDITION.search("".join(section)) for section in sections]
    if any(conditions):
        for section, condition in zip(sections, conditions, strict=True):
            if not condition or COMPARISONS.get(condition[1], eq)(value, float(condition[2])):
                return section, sign
    if value < 0 and len(sections) > 1 and "@" not in sections[1]:
        return sections[1], ""
    return sections[2 if value == 0 and len(sections) > 2 else 0], sign


def _literal(token: str) -> str:
    if token.startswith("[$"):  # a currency, then its country
        return token[2:-1].partition("-")[0]
    if token[0] in "[_*":  # a colour, or padding
        return ""
    return token.strip('"') if token[0] == '"' else token.removeprefix("\\")
