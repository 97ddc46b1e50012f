"""The files of a source that is on disk or was uploaded: a file, a folder, a zip or a .jsonl."""

import os
import zlib
from collections import Counter
from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import ExitStack
from functools import partial
from io import BytesIO
from itertools import islice
from pathlib import Path, PurePosixPath, PureWindowsPath
from urllib.parse import quote
from zipfile import BadZipFile, ZipFile

from django.utils.translation import gettext as _

from agents_app.addresses import MAX_URL_LENGTH
from agents_app.knowledge.jsonl import lines_of, pages_in
from agents_app.knowledge.listing import Entry, key_for, list_folder, list_zip, suffix_of
from agents_app.knowledge.pages import File, Skipped, Unreadable
from agents_app.knowledge.readers import MAX_FILE_MEGABYTES, SUFFIXES, is_readable

MAX_FILES = 100_000  # a line of a .jsonl counts as one
MARKDOWN_SUFFIXES = (".md", ".mdx", ".markdown")
READ_ERRORS = (OSError, EOFError, ValueError, NotImplementedError, BadZipFile, zlib.error)

OnFound = Callable[[int], None]


def files_at(path: Path, base_url: str, on_found: OnFound) -> Generator[File | Skipped, None, None]:
    if os.path.isdir(path):
        yield from _read_all(list_folder(path), base_url, on_found)
    elif os.path.isfile(path):
        entry = Entry(key_for(path.name), path.stat().st_size, lambda: path.open("rb"))
        yield from _read_named(entry, base_url, on_found)
    else:
        raise Unreadable(_("There is no file or folder at %s.") % key_for(str(path)))


def files_in(
    name: str, data: bytes, base_url: str, on_found: OnFound
) -> Generator[File | Skipped, None, None]:
    entry = Entry(key_for(PureWindowsPath(name).name), len(data), partial(BytesIO, data))
    yield from _read_named(entry, base_url, on_found)


def _read_named(entry: Entry, base_url: str, on_found: OnFound) -> Iterator[File | Skipped]:
    """A file that staff chose, and which is therefore never passed over in silence."""
    if suffix_of(entry.key) != ".zip":
        yield from _read_all([entry], base_url, on_found)
        return
    with ExitStack() as stack:
        try:
            archive = ZipFile(stack.enter_context(entry.open()))
        except READ_ERRORS as error:
            raise Unreadable(f"{entry.key}: {_cause(error)}") from error
        yield from _read_all(list_zip(archive), base_url, on_found)


def _read_all(
    listed: Iterable[Entry | Skipped], base_url: str, on_found: OnFound
) -> Iterator[File | Skipped]:
    entries, found = [], 0
    for entry in listed:
        entries.append(entry)
        found += _count_pages(entry)
        if found > MAX_FILES:
            cause = _("There are more than {:,} files, or lines of .jsonl. Split them into several sources.")
            raise Unreadable(cause.format(MAX_FILES))
    if not found:
        raise Unreadable(_("There is nothing in it to read. These kinds of file are read: %s.") % _kinds())
    on_found(found)
    base_url = base_url and base_url.rstrip("/") + "/"
    keys = Counter(entry.key for entry in entries)
    for entry in sorted(entries, key=lambda entry: entry.key):
        if isinstance(entry, Skipped):
            yield entry
            continue
        try:
            yield from pages_in(entry, base_url, keys) if _is_jsonl(entry) else [_read(entry, base_url)]
        except READ_ERRORS as error:
            yield Skipped(entry.key, _cause(error), hides_others=_is_jsonl(entry))


def _count_pages(entry: Entry | Skipped) -> int:
    if isinstance(entry, Skipped) or not _is_jsonl(entry):
        return 1
    try:
        # The allowance for empty lines has an end, so that a file of nothing else is refused quickly.
        filled = [not line.isspace() for line in islice(lines_of(entry), 3 * MAX_FILES)]
    except READ_ERRORS:
        return 1  # it is named, with the cause, when its turn comes
    return sum(filled) if len(filled) < 3 * MAX_FILES else len(filled)


def _read(entry: Entry, base_url: str) -> File | Skipped:
    if suffix_of(entry.key) == ".zip":
        return Skipped(entry.key, _("A zip inside a zip or a folder is not opened. Add it by itself."))
    if not is_readable(entry.key):
        return Skipped(entry.key, _("This kind of file cannot be read. These can: %s.") % _kinds())
    if entry.size > MAX_FILE_MEGABYTES << 20:
        return Skipped(entry.key, _("It is larger than the limit of %d MB.") % MAX_FILE_MEGABYTES)
    url = base_url and base_url + quote(_published_path(entry.key))
    if max(len(entry.key), len(url)) > MAX_URL_LENGTH:
        return Skipped(entry.key[:200], _("Its path is longer than {:,} characters.").format(MAX_URL_LENGTH))
    with entry.open() as stream:
        data = stream.read(entry.size + 1)  # with no size, zipfile would first expand all that is there
    return File(entry.key, data, url, folders=tuple(entry.key.split("/")[:-1]))


def _published_path(key: str) -> str:
    """Where site generators put the page that they make from a file."""
    path = PurePosixPath(key)
    if path.suffix.lower() not in MARKDOWN_SUFFIXES:
        return key
    return key.removesuffix(path.name if path.stem.lower() in ("index", "readme") else path.suffix)


def _is_jsonl(entry: Entry) -> bool:
    return suffix_of(entry.key) == ".jsonl"


def _kinds() -> str:
    return ", ".join(sorted({*SUFFIXES, ".jsonl"}))


def _cause(error: Exception) -> str:
    if isinstance(error, OSError) and error.strerror:
        return _("It cannot be opened: %s.") % error.strerror
    return _("It is damaged, or is not the kind of file that its name says.")
