"""A .jsonl file, which has a page on each line."""

import json
from collections import Counter
from collections.abc import Iterator
from io import TextIOWrapper
from typing import Any
from urllib.parse import urljoin

from django.utils.translation import gettext as _

from agents_app.addresses import is_web_address
from agents_app.knowledge.listing import Entry
from agents_app.knowledge.pages import SECTION_SEPARATOR, File, Skipped, Unreadable
from agents_app.knowledge.readers import MAX_FILE_MEGABYTES
from agents_app.text import UNSTORABLE, printable, storable

MAX_LINE_LENGTH = MAX_FILE_MEGABYTES << 20
MAX_KEY_LENGTH = 1900  # leaves room for a number


def lines_of(entry: Entry) -> Iterator[str]:
    """Only the start of a line that is over the limit."""
    with entry.open() as stream:
        encoding = json.detect_encoding(stream.read(4))
        stream.seek(0)
        text = TextIOWrapper(stream, encoding, errors="surrogateescape")
        while line := text.readline(MAX_LINE_LENGTH + 1):
            yield line
            while line and not line.endswith("\n"):
                line = text.readline(MAX_LINE_LENGTH)


def pages_in(entry: Entry, base_url: str, keys: Counter[str]) -> Iterator[File | Skipped]:
    """`keys` counts the uses of each key in the whole source."""
    for number, line in enumerate(lines_of(entry), start=1):
        if line.isspace():
            continue
        fields = None
        try:
            fields = _parse(line)
            yield _page(fields, entry.key, base_url, keys)
        except Unreadable as error:
            # A line that cannot be parsed may be any page, or the end of a file that was cut short.
            yield Skipped(f"{entry.key}, line {number}", str(error), hides_others=fields is None)


def _parse(line: str) -> dict[str, Any]:
    if len(line) > MAX_LINE_LENGTH:
        raise Unreadable(_("The line is larger than the limit of %d MB.") % MAX_FILE_MEGABYTES)
    if UNSTORABLE.search(line):
        raise Unreadable(_("The line is not UTF-8 text. Save the file as UTF-8."))
    try:
        fields = json.loads(line.lstrip("\ufeff"), strict=False)  # joined files have a mark at each join
    except (ValueError, RecursionError) as error:
        cause = _("The line is not JSON (%s). Each line must hold one whole object, with no comma after it.")
        raise Unreadable(cause % getattr(error, "msg", error)) from None
    if not isinstance(fields, dict):
        raise Unreadable(_("The line must be one JSON object, with “url”, “title” and “text”."))
    return {name.strip().lower(): value for name, value in fields.items()}


def _page(fields: dict[str, Any], file_key: str, base_url: str, keys: Counter[str]) -> File:
    text, title = _text(fields, "text"), " ".join(_text(fields, "title").split())
    if not text.strip():
        raise Unreadable(_("The line has no “text”."))
    url = _address(_text(fields, "url").strip(), base_url)
    section = _text(fields, "section").strip() or _text(fields, "agent")
    folders = tuple(filter(None, map(str.strip, section.split(SECTION_SEPARATOR))))
    key = _unique((url or f"{file_key}: {title}")[:MAX_KEY_LENGTH].strip(), keys)
    return File(key, text.encode(), url, "text/markdown", title, folders or tuple(file_key.split("/")[:-1]))


def _text(fields: dict[str, Any], name: str) -> str:
    value = fields.get(name)
    if isinstance(value, list | dict | bool):
        raise Unreadable(_("“%s” must be text.") % name)
    return "" if value is None else storable(str(value))


def _address(url: str, base_url: str) -> str:
    if not url:
        return ""
    try:
        address = urljoin(base_url, url).replace(" ", "%20")
    except ValueError:
        address = ""
    if not is_web_address(address):
        raise Unreadable(_("The url “%s” is not a web address, such as https://…") % printable(url))
    return address


def _unique(wanted: str, keys: Counter[str]) -> str:
    key = wanted
    while key in keys:
        keys[wanted] += 1
        key = f"{wanted} ({keys[wanted]})"
    keys[key] = 1
    return key
