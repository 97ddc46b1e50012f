"""Writes a queued mail: its place in the thread, its text as plain words and as HTML, and its files."""

import re
from email.headerregistry import Address
from secrets import token_hex

from django.core.mail import EmailMultiAlternatives
from django.template.loader import render_to_string
from django.utils.encoding import punycode

from agents_app.languages import for_visitor, override_both_languages
from conversations.events import FileInfo
from conversations.models import Mail, Mailbox
from conversations.services.notifications.mail import link_to_chat
from conversations.services.notifications.plain_text import as_html, plain_text
from conversations.services.teams import current_team

REPLY_PREFIX = re.compile(r"(?:re|aw|回复|答复|回覆|השב)\s?[:：]", re.IGNORECASE)


def compose(mail: Mail, mailbox: Mailbox) -> EmailMultiAlternatives:
    conversation = mail.conversation
    team = current_team(conversation)
    name = " ".join((team.chat.title or team.label).split())
    if not mail.message_id:
        _place_in_thread(mail, mailbox, name)
    headers = {"Message-ID": mail.message_id, "X-Auto-Response-Suppress": "OOF, AutoReply"}
    if mail.references:
        headers |= {"In-Reply-To": mail.references[-1], "References": " ".join(mail.references)}
    if not mail.sent_by:
        headers["Auto-Submitted"] = "auto-replied"

    may_open_chat = conversation.address_is_current and conversation.visitor_email.lower() == mail.address
    context = {
        "team": name,
        "author": mail.sent_by,
        "from_chat": not conversation.is_by_email,
        "link": link_to_chat(conversation, team) if may_open_chat and not conversation.is_by_email else "",
    }
    with override_both_languages(conversation.language):
        body = render_to_string("handoff/mail/from_mailbox.txt", {**context, "text": plain_text(mail.text)})
        html = render_to_string("handoff/mail/from_mailbox.html", {**context, "html": as_html(mail.text)})
    user, _at, domain = mailbox.address.rpartition("@")
    sender = str(Address(name, user, domain))
    message = EmailMultiAlternatives(mail.subject, body, sender, [mail.address], headers=headers)
    message.attach_alternative(html, "text/html")
    return message


def files_of(mail: Mail) -> list[FileInfo]:
    messages = mail.conversation.events.filter(seq__in=mail.seqs).order_by("seq")
    return [file for message in messages for file in message.data.get("files", ())]


def _place_in_thread(mail: Mail, mailbox: Mailbox, team: str) -> None:
    """Stored before the first try, so that a mail which is sent again after a crash is known as the same."""
    earlier = mail.conversation.mails.filter(address=mail.address).order_by("pk")
    parent = earlier.filter(status=Mail.Status.RECEIVED).last() or earlier.exclude(message_id="").last()
    subject = parent.subject if parent else ""
    if not subject:
        with override_both_languages(mail.conversation.language):
            mail.subject = for_visitor("Your conversation with %s") % team
    else:
        mail.subject = subject if REPLY_PREFIX.match(subject) else f"Re: {subject}"
    mail.references = list(filter(None, [*parent.references, parent.message_id])) if parent else []
    # Nobody can guess it, so a reply that names it comes from someone who was sent this mail.
    mail.message_id = f"<{token_hex(16)}@{punycode(mailbox.address.rpartition('@')[2])[-200:]}>"
    # A worker that has lost its lease may be sending it too. Both use the id that was stored first.
    Mail.objects.filter(pk=mail.pk, message_id="").update(
        mailbox=mailbox, subject=mail.subject, references=mail.references, message_id=mail.message_id
    )
    mail.refresh_from_db(fields=["subject", "references", "message_id"])
