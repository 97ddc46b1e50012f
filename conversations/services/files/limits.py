"""What may be uploaded. docs/files.md gives the reasons."""

from collections.abc import Sequence

from django.utils.functional import Promise

from agents_app.knowledge.readers.formats import OFFICE
from agents_app.languages import for_visitor_lazy
from conversations.services.errors import Refusal

MAX_MEGABYTES = 10
MAX_MEGAPIXELS = 50
MAX_PER_MESSAGE = 5
MAX_PER_CONVERSATION = 100
MAX_MEGABYTES_PER_CONVERSATION = 100
MAX_NAME_LENGTH = 120
MAX_OPENAI_REQUEST_MEGABYTES = 32  # it repeats every image so far, in base64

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
        detail = for_visitor_lazy(
            "The file is larger than the limit of %(megabytes)s MB.", megabytes=MAX_MEGABYTES
        )
        raise Refusal(413, "too_large", detail)
    if not size:
        raise unreadable(for_visitor_lazy("The file is empty."))


def check_count(count: int) -> None:
    if count > MAX_PER_MESSAGE:
        detail = for_visitor_lazy("A message can carry at most %(most)s files.", most=MAX_PER_MESSAGE)
        raise Refusal(400, "too_many_files", detail)


def check_conversation(sizes: Sequence[int]) -> None:
    if len(sizes) > MAX_PER_CONVERSATION or sum(sizes) > MAX_MEGABYTES_PER_CONVERSATION << 20:
        detail = for_visitor_lazy(
            "A conversation can hold at most %(files)d files, and %(megabytes)d MB in all.",
            files=MAX_PER_CONVERSATION,
            megabytes=MAX_MEGABYTES_PER_CONVERSATION,
        )
        raise Refusal(400, "too_many_files", detail)


def unreadable(cause: str | Promise) -> Refusal:
    return Refusal(400, "unreadable_file", cause)


def unsupported() -> Refusal:
    detail = for_visitor_lazy(
        "This kind of file cannot be sent. Send an image (PNG, JPEG, GIF or WebP), "
        "a PDF, a .docx or .xlsx file, or text."
    )
    return Refusal(415, "unsupported_file", detail)
