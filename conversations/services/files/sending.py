"""Puts uploaded files on a message."""

from collections.abc import Sequence
from uuid import UUID

from agents_app.languages import for_visitor_lazy
from agents_app.spec import TeamSpec
from conversations.events import FileInfo
from conversations.guardrails.checking import Checked, with_masks_of
from conversations.models import Attachment, Conversation
from conversations.services.errors import Refusal
from conversations.services.event_log import EventLog
from conversations.services.files.limits import check_count
from conversations.services.files.storage import cancel_removal

FileIds = Sequence[UUID]


def find_files(conversation: Conversation, file_ids: FileIds) -> list[Attachment]:
    """In the order given, each once."""
    wanted = list(dict.fromkeys(file_ids))
    check_count(len(wanted))
    found = conversation.attachments.in_bulk(wanted)
    if len(found) < len(wanted):
        detail = for_visitor_lazy(
            "One of the files is not in this conversation, or has expired. Attach it again."
        )
        raise Refusal(400, "unknown_file", detail)
    return [found[file_id] for file_id in wanted]


def mask_files(team: TeamSpec, files: Sequence[Attachment], message: Checked) -> Checked:
    """Mask their names and text. The message is given back with any further guardrails that acted."""
    hits = {hit.guardrail.slug: hit for hit in message.hits}
    for file in files:
        name, text = with_masks_of(team, "visitor", file.name), with_masks_of(team, "visitor", file.text)
        file.name, file.text = name.text, text.text
        hits = {hit.guardrail.slug: hit for hit in (*name.hits, *text.hits)} | hits
    return Checked(message.text, tuple(hits.values()))


def mark_sent(log: EventLog, files: Sequence[Attachment]) -> list[FileInfo]:
    """Keep the files for as long as the conversation. Returns the message's `files` field."""
    for file in files:
        file.is_sent = log.conversation.state.has_files = True
        file.save(update_fields=["is_sent", "name", "text"])
    if files:
        cancel_removal([file.id for file in files])
    return [file.info() for file in files]


def are_same(sent: Sequence[FileInfo], file_ids: FileIds) -> bool:
    return {file["id"] for file in sent} == set(map(str, file_ids))
