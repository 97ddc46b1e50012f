"""What staff do with an agent's reply that waits to be mailed. A conversation has one such draft at most."""

from django.contrib.auth.models import User
from django.db.models import Max
from django.utils.translation import gettext as _

from conversations import events
from conversations.models import Conversation, Mail
from conversations.services.errors import Refusal, check_message
from conversations.services.event_log import EventLog, locked
from conversations.services.mailboxes import replies
from conversations.services.outcomes import record_sent_draft
from conversations.services.people.presence import staff_name


def send_draft(conversation: Conversation, draft_id: int | None, user: User, text: str | None = None) -> None:
    """As it is, or with the text that staff made of it. The conversation stays with its owner."""
    name = staff_name(user)
    with locked(conversation.id) as log:
        draft = _waiting(log, draft_id)
        text = draft.text if text is None else text
        check_message(text)
        if text.strip() == draft.text.strip():
            log.append(events.Note(name, _("Sent the draft.")))
            record_sent_draft(log.conversation, draft)
        else:
            _put_in_its_place(log, draft, events.Message("staff", text, author=name, author_name=name))
        draft.text, draft.sent_by = text, name
        replies.queue(draft)


def discard_draft(conversation: Conversation, draft_id: int | None, user: User) -> None:
    with locked(conversation.id) as log:
        _waiting(log, draft_id)
        replies.withdraw_draft(log, _("Discarded the draft. Nothing was sent."), staff_name(user))


def _waiting(log: EventLog, draft_id: int | None) -> Mail:
    draft = log.conversation.mails.filter(status=Mail.Status.DRAFT, pk=draft_id or 0).first()
    if draft is None:
        raise Refusal(409, "draft_gone", _("This draft has been sent, discarded or replaced meanwhile."))
    return draft


def _put_in_its_place(log: EventLog, draft: Mail, edited: events.Message) -> None:
    """Agents go on from what the visitor was really sent."""
    drafted = log.conversation.events.filter(seq__in=draft.seqs)
    position = drafted.aggregate(last=Max("position"))["last"]
    drafted.update(position=None)
    log.append(events.Note(str(edited.author), _("Edited the draft, and sent this instead.")))
    event = log.add_message(edited, queued=position is not None)
    event.position, draft.seqs = position or event.position, [event.seq]
