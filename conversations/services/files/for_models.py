"""Loads what models get of files. A conversation with none costs no query here."""

import asyncio
from base64 import b64encode
from collections.abc import Iterable, Sequence
from dataclasses import replace

from agents_app.providers.types import Image, Prompt, ProviderError
from conversations.context.agent_state import TranscriptView
from conversations.context.history import SentFile, TranscriptMessage
from conversations.events import FileInfo
from conversations.models import Attachment, Conversation
from conversations.services.errors import Refusal
from conversations.services.files import storage


def sent_files(files: Iterable[FileInfo]) -> tuple[SentFile, ...]:
    return tuple(
        SentFile(each["id"], each["name"], each["content_type"].startswith("image/")) for each in files
    )


def with_documents(messages: Sequence[TranscriptMessage]) -> Sequence[TranscriptMessage]:
    """The messages, with the text of their documents filled in."""
    ids = [file.id for message in messages for file in message.files if not file.is_image]
    if not ids:
        return messages
    rows = {str(row.id): row for row in Attachment.objects.filter(pk__in=ids)}

    def filled(file: SentFile) -> SentFile:
        row = rows.get(file.id)
        return replace(file, text=row.text, is_cut=row.is_cut) if row else file

    return [replace(message, files=tuple(map(filled, message.files))) for message in messages]


async def with_image_data(prompt: Prompt) -> Prompt:
    """Loads the prompt's images. Call it after cutting the prompt to size, so that none is read in vain."""
    if not prompt.has_images:
        return prompt
    try:
        messages = [
            replace(message, images=tuple(await asyncio.gather(*map(_loaded, message.images))))
            for message in prompt.messages
        ]
    except Refusal as refusal:
        raise ProviderError("refused", refusal.detail) from None
    return replace(prompt, messages=tuple(messages))


async def _loaded(image: Image) -> Image:
    data = await storage.in_thread(storage.read, image.id, for_models=True)
    return Image(
        image.id, "image/png" if data.startswith(b"\x89PNG") else "image/jpeg", b64encode(data).decode()
    )


def images_withheld(conversation: Conversation, view: TranscriptView) -> int:
    """How many of the images in that view its redactions hide."""
    if not (view.redact and conversation.state.has_files):
        return 0
    messages = conversation.events.filter(data__role="user", position__isnull=False)
    shown = (
        files
        for position, files in messages.values_list("position", "data__files")
        if view.shows(position or 0)
    )
    return sum(file.is_image for files in shown for file in sent_files(files or ()))
