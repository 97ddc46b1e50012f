"""What a model is told of the files on messages, and which images it is shown."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from math import ceil

from agents_app.providers.tokens import IMAGE_TOKENS
from agents_app.providers.types import Image
from conversations.context.history import SentFile, TranscriptMessage
from conversations.context.quoting import paragraphs, quote, quote_within
from conversations.context.redaction import redact

MAX_IMAGES = 10
IMAGES_DROPPED_AT_ONCE = 5  # since each drop changes the prefix that providers cache

SHOWN = "[Attached image: {name}]"
NOT_SHOWN = "[Attached image: {name}. You cannot see it. If it matters, say so and ask what it shows.]"
FROM_STAFF = "[Attached image: {name}, which you cannot see.]"
DOCUMENT = "[Attached document: {name}. Its text: {text}]"
CUT_DOCUMENT = "[Attached document: {name}. Only its beginning can be shown: {text}]"
NO_TEXT = "[Attached document: {name}. You cannot read it: it has no text, and may be a scan.]"


def with_files_written_out(
    messages: Sequence[TranscriptMessage], *, tokens: int, sees_images: bool, redactions: Collection[str] = ()
) -> list[TranscriptMessage]:
    """`tokens` bounds the files of any one message. An image cannot be masked, so a redaction hides it."""
    may_show = sees_images and not redactions
    offered = [_images_of(message, tokens) if may_show else [] for message in messages]
    excess = max(0, sum(map(len, offered)) - MAX_IMAGES)
    to_drop = ceil(excess / IMAGES_DROPPED_AT_ONCE) * IMAGES_DROPPED_AT_ONCE
    written = []
    for message, images in zip(messages, offered, strict=True):
        shown, to_drop = images[to_drop:], max(0, to_drop - len(images))
        written.append(_written_out(message, shown, tokens, redactions) if message.files else message)
    return written


def _images_of(message: TranscriptMessage, tokens: int) -> list[SentFile]:
    """As many as fit in `tokens`. Providers take images only from the user."""
    images = [file for file in message.files if file.is_image and message.role == "user"]
    return images[: tokens // IMAGE_TOKENS]


def _written_out(
    message: TranscriptMessage, shown: list[SentFile], tokens: int, redactions: Collection[str]
) -> TranscriptMessage:
    documents = sum(not file.is_image for file in message.files)
    each_document = (tokens - len(shown) * IMAGE_TOKENS) // 2 // max(documents, 1)

    def line(file: SentFile) -> str:
        name, text = quote(redact(file.name, redactions)), redact(file.text, redactions)
        if file.is_image:
            wording = SHOWN if file in shown else NOT_SHOWN if message.role == "user" else FROM_STAFF
            return wording.format(name=name)
        quoted = quote_within(text, each_document)
        is_whole = quoted == quote(text) and not file.is_cut
        wording = NO_TEXT if not text else DOCUMENT if is_whole else CUT_DOCUMENT
        return wording.format(name=name, text=quoted)

    text = paragraphs(message.text.strip() and message.text, "\n".join(map(line, message.files)))
    return replace(message, text=text, images=tuple(Image(file.id) for file in shown))
