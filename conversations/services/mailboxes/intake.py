"""Makes a visitor's message of a mail, once, in the conversation that its thread belongs to."""

from typing import TYPE_CHECKING

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from conversations import events
from conversations.guardrails.checking import with_masks_of
from conversations.models import Attachment, Conversation, Mail, Mailbox, SeenMail, sql
from conversations.runtime.threads import in_db
from conversations.services.conversations import start_conversation
from conversations.services.errors import MAX_MESSAGE_LENGTH, Refusal
from conversations.services.event_log import EventLog, locked
from conversations.services.files import limits, storage
from conversations.services.files.uploads import add_file, prepare_file
from conversations.services.mailboxes import imap, replies
from conversations.services.notifications.mail_faults import record_fault
from conversations.services.teams import current_team
from conversations.services.turns import MAX_UNFINISHED_TURNS, accept_message

if TYPE_CHECKING:
    from conversations.services.mailboxes.parsing import IncomingMail

MAX_FILES_TRIED = 20

Outcome = SeenMail.Outcome


async def take(mailbox: Mailbox, mail: "IncomingMail", is_too_large: bool) -> bool:
    """Whether it is in a conversation now. After a Refusal, nothing is stored and it is to be tried again."""
    files, left_out = await storage.in_thread(_prepare_files, mail) if mail.files else ([], [])
    if is_too_large:
        left_out.append(
            _("The mail is larger than %d MB, so only its subject was read.") % imap.MAX_MEGABYTES
        )
    return await in_db(_take, mailbox, mail, files, left_out)


def _prepare_files(mail: "IncomingMail") -> tuple[list[Attachment], list[str]]:
    files: list[Attachment] = []
    left_out = []
    for name, data in mail.files[:MAX_FILES_TRIED]:
        try:
            limits.check_count(len(files) + 1)
            files.append(prepare_file(name, data))
        except Refusal as refusal:
            if refusal.status >= 500:  # the storage's fault, not the file's
                raise
            left_out.append(_not_kept(name, refusal))
    if more := len(mail.files[MAX_FILES_TRIED:]):
        left_out.append(_("%d more files were not kept.") % more)
    return files, left_out


def _not_kept(name: str, refusal: Refusal) -> str:
    return _("%(name)s was not kept. %(cause)s") % {"name": name[:120], "cause": refusal.detail}


@transaction.atomic
def _take(mailbox: Mailbox, mail: "IncomingMail", files: list[Attachment], left_out: list[str]) -> bool:
    outcome = mail.outcome
    if outcome == Outcome.TAKEN and Mailbox.objects.filter(address=mail.sender).exists():
        outcome = Outcome.OWN
    _seen, is_new = mailbox.seen_mail.get_or_create(digest=mail.digest, defaults={"outcome": outcome})
    if is_new and outcome == Outcome.TAKEN:
        _add_to_conversation(mailbox, mail, files, left_out)
    elif is_new and mail.failure:
        _record_bounce(mailbox, mail)
    return outcome == Outcome.TAKEN


def _add_to_conversation(
    mailbox: Mailbox, mail: "IncomingMail", files: list[Attachment], left_out: list[str]
) -> None:
    continued = _conversation_of(mailbox, mail)
    conversation = continued or start_conversation(
        mailbox.team, Conversation.Channel.EMAIL, email=mail.sender
    )
    kept = []
    for file in files:
        try:
            kept.append(add_file(conversation.id, file).id)
        except Refusal as refusal:
            left_out.append(_not_kept(file.name, refusal))
    text = _text_of(mail, is_first=not continued) or ("" if kept else _("(This mail has no text.)"))
    if len(text) > MAX_MESSAGE_LENGTH:
        left_out.append(_("Only the first %d characters were read.") % MAX_MESSAGE_LENGTH)

    team = current_team(conversation)
    with locked(conversation.id) as log:
        replies.expect_by_mail(log)
    turn = accept_message(conversation.id, text[:MAX_MESSAGE_LENGTH], merge=True, may_answer=True, files=kept)
    with locked(conversation.id) as log:
        log.conversation.state.mail.turn = turn.number
        _note_left_out(log, [with_masks_of(team, "visitor", line).text for line in left_out], mailbox)
        log.conversation.mails.create(
            mailbox=mailbox,
            status=Mail.Status.RECEIVED,
            address=mail.sender,
            message_id=mail.message_id,
            references=mail.references,
            subject=with_masks_of(team, "visitor", mail.subject).text,
        )


def _conversation_of(mailbox: Mailbox, mail: "IncomingMail") -> Conversation | None:
    """A sender's address proves nothing, so the mail must also name one of the thread's own ids.

    A chat may hold a customer's variables. There, only an id that we sent to that address will do.
    """
    ours_or_by_email = ~Q(status=Mail.Status.RECEIVED) | Q(conversation__channel=Conversation.Channel.EMAIL)
    known = Mail.objects.filter(ours_or_by_email, message_id__in=mail.references, address=mail.sender)
    earlier = known.filter(conversation__team=mailbox.team_id).order_by("pk").last()
    conversation = earlier and sql.conversation_by_id(earlier.conversation_id, lock=True)
    if not conversation or conversation.visitor_email.lower() != mail.sender:
        return None
    if not (conversation.is_by_email or conversation.address_is_current):
        return None
    # With its queue full it would refuse the mail, which would hold up everyone else's.
    queued = conversation.turns.filter(status="queued").count()
    return conversation if queued + 1 < MAX_UNFINISHED_TURNS else None


def _text_of(mail: "IncomingMail", *, is_first: bool) -> str:
    """A thread's first mail starts with its subject, since the question is often there."""
    needs_subject = is_first and not mail.text.startswith(mail.subject)
    return f"{mail.subject}\n\n{mail.text}".strip() if needs_subject else mail.text


def _note_left_out(log: EventLog, left_out: list[str], mailbox: Mailbox) -> None:
    if left_out:
        where = _("The whole mail is in the mailbox of %s.") % mailbox
        log.append(events.Note(_("Mail"), "\n".join([*left_out, where])))


def _record_bounce(mailbox: Mailbox, bounce: "IncomingMail") -> None:
    sent = Mail.objects.filter(mailbox=mailbox, status=Mail.Status.SENT, message_id__in=bounce.references)
    if mail := sent.order_by("pk").last():
        record_fault(mail.conversation_id, mail.address, bounce.failure, is_final=True)
        sent.filter(pk=mail.pk).update(status=Mail.Status.FAILED)
