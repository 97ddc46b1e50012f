"""What may be uploaded. docs/files.md gives the reasons."""

from collections.abc import Sequence

from django.utils.translation import gettext as _

from agents_app.knowledge.readers.formats import OFFICE
from conversations.services.errors import Refusal

MAX_MEGABYTES = 10
MAX_MEGAPIXELS = 50
MAX_PER_MESSAGE = 5
MAX_PER_CONVERSATION = 100
MAX_MEGABYTES_PER_CONVERSATION = 100
MAX_NAME_LENGTH = 120

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".webp")
# The type that each is served as. None is one that a browser would run, so a web page is plain text.
DOCUMENT_TYPES = {
    ".pdf": "application/pdf",
    ".docx": f"{OFFICE}.wordprocessingml.document",
    ".xlsx": f"{OFFICE}.spreadsheetml.sheet",
    ".csv": "text/csv",
    ".tsv": "text/tab-separated-values",
    ".md": "text/markdown",
    **dict.fromkeys((".txt", ".log", ".json", ".html", ".htm"), "text/plain"),
}


def check_size(size: int) -> None:
    if size > MAX_MEGABYTES << 20:
        raise Refusal(413, "too_large", _("The file is larger than the limit of %d MB.") % MAX_MEGABYTES)
    if not size:
        raise unreadable(_("The file is empty."))


def check_count(count: int) -> None:
    if count > MAX_PER_MESSAGE:
        raise Refusal(400, "too_many_files", _("A message can carry at most %d files.") % MAX_PER_MESSAGE)


def check_conversation(sizes: Sequence[int]) -> None:
    if len(sizes) > MAX_PER_CONVERSATION or sum(sizes) > MAX_MEGABYTES_PER_CONVERSATION << 20:
        most = {"files": MAX_PER_CONVERSATION, "megabytes": MAX_MEGABYTES_PER_CONVERSATION}
        detail = _("A conversation can hold at most %(files)d files, and %(megabytes)d MB in all.") % most
        raise Refusal(400, "too_many_files", detail)


def unreadable(cause: str) -> Refusal:
    return Refusal(400, "unreadable_file", cause)


def unsupported() -> Refusal:
    detail = _(
        "This kind of file cannot be sent. Send an image (PNG, JPEG, GIF or WebP), "
        "a PDF, a .docx or .xlsx file, or text."
    )
    return Refusal(415, "unsupported_file", detail)
