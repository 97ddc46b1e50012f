import uuid

from django.db import models
from django.db.models.fields.json import KT
from django.db.models.functions import Coalesce, NullIf
from django.utils import timezone

from conversations.events import FileInfo
from conversations.models.conversations import Conversation

# Of a turn, for lists in which a message of only files would otherwise be a blank.
TEXT_OR_FILE_NAME = Coalesce(
    NullIf("text", models.Value("")), KT("files__0__name"), output_field=models.TextField()
)


class Attachment(models.Model):
    """An image or document in a conversation. Its bytes are in the `attachments` storage, under its id."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    conversation = models.ForeignKey(Conversation, models.CASCADE, related_name="attachments")
    name = models.TextField()
    content_type = models.CharField(max_length=100)  # found by reading it, whatever the sender said
    size = models.PositiveIntegerField()
    text = models.TextField(blank=True)  # of a document, as agents get it
    is_cut = models.BooleanField(default=False)  # the document goes on after `text`
    is_sent = models.BooleanField(default=False)  # a message carries it
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.name

    @property
    def is_image(self) -> bool:
        return self.content_type.startswith("image/")

    def info(self) -> FileInfo:
        return {"id": str(self.id), "name": self.name, "content_type": self.content_type, "size": self.size}
