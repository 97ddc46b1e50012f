"""All that is stored about one conversation, as plain JSON."""

from base64 import b64encode
from contextlib import suppress
from typing import Any

from django.db.models import F, QuerySet

from conversations.models import Attachment, Conversation, Mail, ModelCall, Receipt, Search
from conversations.services.errors import Refusal
from conversations.services.files import storage
from conversations.services.representations import Json, conversation_as_json, turn_as_json
from conversations.services.teams import current_team


def export_conversation(conversation: Conversation) -> Json:
    return {
        "format": 1,
        "conversation": conversation_as_json(conversation, current_team(conversation)),
        "visitor_email": conversation.visitor_email or None,
        "events": [event.frame() for event in conversation.events.order_by("seq")],
        "turns": [turn_as_json(turn) for turn in conversation.turns.order_by("number")],
        "receipts": [receipt_as_json(receipt) for receipt in receipts_of(conversation)],
        "files": [_file_as_json(file) for file in conversation.attachments.order_by("created_at")],
        "searches": [
            _search_as_json(each) for each in Search.objects.filter(turn__conversation=conversation)
        ],
        "summaries": list(conversation.summaries.order_by("start").values("start", "through", "text")),
        "guardrail_hits": list(
            conversation.guardrail_hits.order_by("seq").values("seq", "name", "reason", "stopped_reply")
        ),
        "mails": [_mail_as_json(mail) for mail in conversation.mails.order_by("id")],
        "model_calls": [_call_as_json(call) for call in conversation.model_calls.order_by("id")],
    }


def receipts_of(conversation: Conversation) -> QuerySet[Receipt]:
    return conversation.receipts.annotate(revision_number=F("revision__number")).order_by("seq")


def receipt_as_json(receipt: Any) -> Json:
    """Takes a row of `receipts_of`."""
    hop = ("seq", "source", "target", "trigger", "decided_by", "reason", "scores")
    passed = ("context", "withheld", "sent", "bounced", "decision_ms")
    return {**_record_as_json(receipt, *hop, *passed), "revision": receipt.revision_number}


def _file_as_json(file: Attachment) -> Json:
    """A file that the storage cannot give has no `base64`, so that the rest can still be exported."""
    exported: Json = {**file.info(), "sent": file.is_sent, "text": file.text, "base64": None}
    with suppress(Refusal):
        exported["base64"] = b64encode(storage.read(file.id)).decode()
    return exported


def _search_as_json(search: Search) -> Json:
    fields = {name: getattr(search, name) for name in ("agent", "query", "passages")}
    return {"turn_id": str(search.turn_id), **fields}


def _mail_as_json(mail: Mail) -> Json:
    fields = ("status", "address", "message_id", "references", "subject", "text", "sent_by")
    return {**{name: getattr(mail, name) for name in fields}, "created_at": mail.created_at.isoformat()}


def _call_as_json(call: ModelCall) -> Json:
    tokens = ("input_tokens", "cached_tokens", "output_tokens", "estimated")
    times = ("first_token_ms", "duration_ms")
    return _record_as_json(call, "purpose", "agent", "model", *tokens, *times, "error")


def _record_as_json(record: Receipt | ModelCall, *fields: str) -> Json:
    return {
        **{field: getattr(record, field) for field in fields},
        "turn_id": record.turn_id and str(record.turn_id),
        "cost_usd": None if record.cost is None else f"{record.cost.normalize():f}",
        "created_at": record.created_at.isoformat(),
    }
