"""Choosing the reader for a file, and finishing the page that it gives."""

import logging
import re
import unicodedata
from collections.abc import Callable
from importlib import import_module
from pathlib import PurePosixPath

from django.utils.translation import gettext as _

from agents_app.knowledge.pages import File, NoText, Page, Unreadable
from agents_app.knowledge.readers.limits import MAX_FILE_MEGABYTES, check_length
from agents_app.knowledge.readers.names import path_of, title_from_name
from agents_app.knowledge.readers.outline import tidy, without_title
from agents_app.text import storable

logger = logging.getLogger(__name__)

OFFICE = "application/vnd.openxmlformats-officedocument"
# Each reader is a module here with read(file). It is imported, with its libraries, when first needed.
READER_BY_SUFFIX = {
    ".md": "markdown",
    ".markdown": "markdown",
    ".mdx": "markdown",
    ".html": "web_page",
    ".htm": "web_page",
    ".xhtml": "web_page",
    ".pdf": "pdf",
    ".docx": "word",
    ".txt": "plain_text",
    ".rst": "plain_text",
    ".xlsx": "spreadsheet",
    ".csv": "spreadsheet",
    ".tsv": "spreadsheet",
}
READER_BY_CONTENT_TYPE = {
    "text/markdown": "markdown",
    "text/x-markdown": "markdown",
    "text/mdx": "markdown",
    "text/html": "web_page",
    "application/xhtml+xml": "web_page",
    "application/pdf": "pdf",
    f"{OFFICE}.wordprocessingml.document": "word",
    f"{OFFICE}.spreadsheetml.sheet": "spreadsheet",
    "text/csv": "spreadsheet",
    "text/tab-separated-values": "spreadsheet",
}
SUFFIXES = tuple(READER_BY_SUFFIX)
SAVE_AS = {
    ".docx": (".doc", ".odt", ".rtf", ".pages"),
    ".xlsx": (".xls", ".xlsb", ".xlsm", ".ods", ".numbers"),
    ".pdf": (".ppt", ".pptx", ".odp", ".key", ".epub"),
}
MAX_TITLE_LENGTH = 300
CONTROLS = re.compile(
    "\x1b\\[[\\d;]*m|[\x01-\x08\x0b-\x1f\x7f\xad\u200b\ufeff\ue000-\uf8ff]"
)  # icon fonts too


def is_readable(name: str, content_type: str = "") -> bool:
    return _reader(name, content_type) is not None


def read_page(file: File) -> Page:
    reader = _reader(file.key, file.content_type)
    if reader is None:
        raise Unreadable(_advice(_suffix(file.key)))
    if len(file.data) > MAX_FILE_MEGABYTES << 20:
        cause = _("The file is larger than the limit of %d MB. Split it into parts.")
        raise Unreadable(cause % MAX_FILE_MEGABYTES)
    if not file.data:
        raise Unreadable(_("The file is empty."))
    page = _read_with(reader, file)
    check_length(len(page.text))
    title, text = without_title(tidy(_clean(page.text)), _one_line(file.title) or _one_line(page.title))
    if not text:
        raise NoText(_("There is no text to read, apart from any title and menus."))
    return Page(
        title=(title or _one_line(title_from_name(file)))[:MAX_TITLE_LENGTH],
        text=text,
        url=page.url or file.url,
        breadcrumbs=tuple(filter(None, map(_one_line, page.breadcrumbs))),
    )


def _read_with(reader: str, file: File) -> Page:
    read: Callable[[File], Page] = import_module(f"{__package__}.{reader}").read
    try:
        return read(file)
    except Unreadable:
        raise
    except Exception as error:  # one odd file must not stop the rest of its source
        logger.warning("Could not read %r", file.key, exc_info=True)
        raise Unreadable(_("It is damaged, or is not the kind of file that its name says.")) from error


def _reader(name: str, content_type: str) -> str | None:
    """A server calls many formats text/plain, so the suffix may know better."""
    media_type = content_type.partition(";")[0].strip().lower()
    suffix = _suffix(name)
    if media_type == "text/plain" and not suffix:
        return "plain_text"
    return READER_BY_CONTENT_TYPE.get(media_type) or READER_BY_SUFFIX.get(suffix)


def _suffix(name: str) -> str:
    return PurePosixPath(path_of(name)).suffix.lower()


def _advice(suffix: str) -> str:
    for readable, others in SAVE_AS.items():
        if suffix in others:
            return _("A {} file cannot be read. Save it as {}.").format(suffix, readable)
    return _("This kind of file cannot be read. Save it as PDF, .docx, .xlsx, CSV, HTML, Markdown or text.")


def _clean(text: str) -> str:
    text = CONTROLS.sub("", storable(text).replace("\f", "\n").replace("\v", "\n"))
    return unicodedata.normalize("NFC", text.replace("\xa0", " "))


def _one_line(text: str) -> str:
    return " ".join(_clean(text).split())
