"""The text of a PDF, line by line, with the sizes and places from which `pdf_layout` rebuilds it."""

import math
import re
from collections.abc import Iterator
from threading import Lock

import pypdfium2 as pdfium
from django.utils.translation import gettext as _

from agents_app.knowledge.pages import File, NoText, Page, Unreadable
from agents_app.knowledge.readers.limits import MAX_PDF_PAGES, check_length
from agents_app.knowledge.readers.pdf_layout import Bookmark, Line, to_markdown
from agents_app.languages import for_visitor

PDFIUM = Lock()  # it may be used by only one thread at a time, even for different documents
BROKEN_WORD = "\ufffe"  # PDFium's mark for a hyphen at the end of a line
LINE = re.compile(rf"[^\s][^\r\n{BROKEN_WORD}]*{BROKEN_WORD}?")
# Programs fill in the title with the name of a file, or with nothing to speak of.
NO_TITLE = re.compile(r"untitled|unnamed|microsoft word|document\d*$|\(anonymous|.*\.\w{2,4}$", re.I)


def read(file: File) -> Page:
    try:
        with PDFIUM, pdfium.PdfDocument(file.data) as document:
            if len(document) > MAX_PDF_PAGES:
                raise Unreadable(
                    _("The PDF has more than {:,} pages. Split it into parts.").format(MAX_PDF_PAGES)
                )
            pages = list(_pages(document))
            bookmarks = list(_bookmarks(document))
            title = document.get_metadata_value("Title").strip()
    except (pdfium.PdfiumError, UnicodeError) as error:
        if getattr(error, "err_code", None) == pdfium.raw.FPDF_ERR_PASSWORD:
            raise Unreadable(for_visitor("The PDF has a password. Save a copy without one.")) from None
        raise Unreadable(for_visitor("This is not a readable PDF. Save it again as PDF.")) from error
    if not any(pages):
        raise NoText(_("The PDF has no text, so it is probably a scan. Run text recognition (OCR) on it."))
    return Page("" if NO_TITLE.match(title) else title, to_markdown(pages, bookmarks))


def _pages(document: pdfium.PdfDocument) -> Iterator[list[Line]]:
    characters = 0
    for number, page in enumerate(document):
        text = page.get_textpage()
        characters += text.count_chars()
        check_length(characters)
        yield list(_lines(text, number))
        page.close()


def _lines(text: pdfium.PdfTextPage, page: int) -> Iterator[Line]:
    source = text.get_text_range()
    position = end = 0
    for found in LINE.finditer(source):
        words = found[0].rstrip()
        position += _units(source[end : found.start()])
        first = pdfium.raw.FPDFText_GetCharIndexFromTextIndex(text, position)
        position, end = position + _units(words), found.start() + len(words)
        last = pdfium.raw.FPDFText_GetCharIndexFromTextIndex(text, position - 1)
        if min(first, last) >= 0:
            left, bottom = text.get_charbox(first, loose=True)[:2]
            right = text.get_charbox(last, loose=True)[2]
            size = min(_size(text, first), _size(text, last))
            yield Line(words.replace(BROKEN_WORD, "\xad"), page, left, right, bottom, size)


def _units(text: str) -> int:
    """PDFium counts in UTF-16, where an emoji is two."""
    return len(text.encode("utf-16-le")) // 2


def _size(text: pdfium.PdfTextPage, index: int) -> float:
    """Some programs set every font at one point, and scale it."""
    matrix = pdfium.raw.FS_MATRIX()
    pdfium.raw.FPDFText_GetMatrix(text, index, matrix)
    return round(pdfium.raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.c, matrix.d), 1)


def _bookmarks(document: pdfium.PdfDocument) -> Iterator[Bookmark]:
    for bookmark in document.get_toc():
        destination = bookmark.get_dest()
        if destination and (page := destination.get_index()) is not None:
            yield Bookmark(bookmark.get_title(), page, bookmark.level)
