"""Takes a file into a conversation. Reading is slow, so call these outside any transaction or `in_db`."""

import unicodedata
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import PurePosixPath, PureWindowsPath
from threading import BoundedSemaphore

from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.utils.functional import lazy
from django.utils.translation import gettext as _

from agents_app.knowledge.pages import Unreadable
from agents_app.languages import for_visitor, for_visitor_lazy, visitor_language
from conversations.models import Attachment, Conversation, sql
from conversations.services.errors import Refusal, no_such_conversation
from conversations.services.event_log import ConversationId
from conversations.services.files import limits, storage
from conversations.services.files.documents import READING_SECONDS, read_document

# Each bounds the cores and memory that uploads take from chats. Slow documents leave room for screenshots.
_image_slots, _document_slots = BoundedSemaphore(2), BoundedSemaphore(2)


def store_upload(conversation: Conversation, uploaded: Sequence[UploadedFile]) -> Attachment:
    """Takes what a multipart form has in its field."""
    if len(uploaded) != 1:
        raise Refusal(400, "invalid", _("Send exactly one file, in the field `file`."))
    limits.check_size(uploaded[0].size or 0)
    return store_file(conversation, uploaded[0].name or "", uploaded[0].read())


def store_file(conversation: Conversation, name: str, data: bytes) -> Attachment:
    """A file that a message may then carry. Raises a Refusal that says what is wrong with it."""
    _check_room(conversation, len(data))
    return add_file(conversation.id, prepare_file(name, data))


def prepare_file(name: str, data: bytes) -> Attachment:
    """Check, read and write a file whose conversation may not exist yet. `add_file` saves the row."""
    from conversations.services.files.images import read_image  # loads Pillow

    limits.check_size(len(data))
    file = Attachment(name=_plain_name(name), size=len(data))
    with _slot(_image_slots):
        image = read_image(data)
    if image:
        file.content_type, file.name = image.content_type, _image_name(file.name, image.content_type)
    else:
        _read_as_document(file, data)
    storage.write(file.id, data, image.for_models if image else None)
    return file


@transaction.atomic
def add_file(conversation_id: ConversationId, file: Attachment) -> Attachment:
    conversation = sql.conversation_by_id(conversation_id, lock=True)
    if conversation is None:
        raise no_such_conversation()
    _check_room(conversation, file.size)
    file.conversation = conversation
    file.save(force_insert=True)
    return file


def _check_room(conversation: Conversation, size: int) -> None:
    limits.check_size(size)
    limits.check_conversation([*conversation.attachments.values_list("size", flat=True), size])


def _read_as_document(file: Attachment, data: bytes) -> None:
    suffix = _suffix(file.name)
    if suffix in limits.IMAGE_SUFFIXES:
        raise limits.unreadable(
            for_visitor_lazy("It is damaged, or is not the kind of file that its name says.")
        )
    if suffix not in limits.DOCUMENT_TYPES:
        raise limits.unsupported()
    file.content_type = limits.DOCUMENT_TYPES[suffix]
    try:
        with _slot(_document_slots):
            file.text, file.is_cut = read_document(suffix, data)
    except Unreadable as cause:
        raise limits.unreadable(lazy(_in_visitors_language, str)(str(cause))) from None


def _in_visitors_language(cause: str) -> str:
    """The child process words its errors in English, and only the common ones have translations."""
    if visitor_language.get() in ("", "en"):
        return cause
    worded = for_visitor(cause)
    return worded if worded != cause else for_visitor("The file could not be read. Try another format.")


@contextmanager
def _slot(slots: BoundedSemaphore) -> Iterator[None]:
    storage.release_connection()
    if not slots.acquire(timeout=READING_SECONDS):
        raise Refusal(
            503, "busy", for_visitor_lazy("Too many files are being read. Please try again."), retry_after=10
        )
    try:
        yield
    finally:
        slots.release()


def _plain_name(name: str) -> str:
    """With no folders, and no marks that could hide its ending, such as a change of direction."""
    shown = (char for char in PureWindowsPath(name).name if unicodedata.category(char)[0] != "C")
    name = " ".join("".join(shown).split()) or "file"
    if len(name) <= limits.MAX_NAME_LENGTH:
        return name
    return f"{name[: limits.MAX_NAME_LENGTH - 21]}…{name[-20:]}"


def _image_name(name: str, content_type: str) -> str:
    """A file can be both an image and a web page. Saved under this name, it opens as an image."""
    return name if _suffix(name) in limits.IMAGE_SUFFIXES else f"{name}.{content_type.partition('/')[2]}"


def _suffix(name: str) -> str:
    return PurePosixPath(name).suffix.lower()
