"""Reading a file of any known format into one page of clean Markdown."""

from agents_app.knowledge.readers.formats import SUFFIXES, is_readable, read_page
from agents_app.knowledge.readers.limits import MAX_FILE_MEGABYTES

__all__ = ["MAX_FILE_MEGABYTES", "SUFFIXES", "is_readable", "read_page"]
