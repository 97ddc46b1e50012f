"""Decides what is mailed to a visitor, and whether it goes at once. It runs under the log's lock."""

import re
from collections.abc import Iterator
from datetime import timedelta
from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from agents_app.languages import for_visitor
from agents_app.office_hours import Closed
from conversations import events
from conversations.models import Conversation, Event, Mail, Mailbox, Turn
from conversations.runtime.runner import runner
from conversations.services.event_log import EventLog
from conversations.services.notifications.mail import announce_agents_reply, enabled_mailboxes, forward_reply
from conversations.services.people import hours
from conversations.services.teams import current_team

# Past either, replies to that address are held. That ends a loop with a robot that does not mark its mail.
AUTOMATIC_REPLIES = {timedelta(days=1): 10, timedelta(days=30): 50}
MARKDOWN_MARKS = re.compile(r"[\\`*_\[\]<>]")


def mailbox_for(conversation: Conversation) -> Mailbox | None:
    """The one that its thread last used, or else its team's first."""
    usable = enabled_mailboxes(conversation.team_id)
    last = conversation.mails.filter(mailbox__in=usable).select_related("mailbox").order_by("pk").last()
    return last.mailbox if last else usable.order_by("pk").first()


def awaits_mail(conversation: Conversation) -> bool:
    """Whether the visitor's latest message was a mail. It makes no query, since every turn asks."""
    by_mail = conversation.is_by_email or conversation.state.mail.turn == conversation.turn_count
    return by_mail and bool(conversation.visitor_email)


def expect_by_mail(log: EventLog) -> None:
    """A mail is about to be added. The reply to it will also answer whatever a draft did."""
    if not awaits_mail(log.conversation):
        log.conversation.state.mail.sent_through = log.conversation.last_seq  # they read that in the chat
    withdraw_draft(log, _("The visitor wrote again, so the draft was not sent."))


def mail_agents_reply(log: EventLog, turn: Turn) -> None:
    """When a turn ends or asks the visitor something: all that agents have said since the last mail."""
    conversation, state = log.conversation, log.conversation.state.mail
    if not awaits_mail(conversation) or turn.number < conversation.turn_count:
        return
    if turn.status == Turn.Status.CANCELLED:
        return  # staff have stepped in, or a newer message has
    stored = conversation.events.filter(seq__gt=state.sent_through).order_by("seq")
    news = [event for event in [*stored, *log.events] if event.seq > state.sent_through]
    state.sent_through = conversation.last_seq
    said = [event for event in news if event.data.get("role") == "agent" and event.data["complete"]]
    closed = _closed_desk_reached(conversation, news)
    paragraphs = [_with_sources(event.data) for event in said]
    paragraphs += [] if closed else _what_follows(conversation, turn, news)
    has_failed = turn.status == Turn.Status.FAILED
    if paragraphs or has_failed:
        mail = _new_mail(conversation, "\n\n".join(paragraphs), seqs=[event.seq for event in said])
        mail.hold = Mail.Hold.NO_REPLY if has_failed else _reason_to_hold(mail)
        _send_or_hold(log, mail)
    if closed:
        _say_when_desk_opens(log, closed)


def mail_staff_reply(log: EventLog, message: Event) -> None:
    author = message.data["author"]
    withdraw_draft(log, _("%s replied instead, so the draft was not sent.") % author)
    if not _sent_from_mailbox(log, message.data["text"], author, [message.seq]):
        forward_reply(log, message)


def promise_agents_reply(log: EventLog, author: str, *, asked_by_mail: bool) -> None:
    """Staff have handed the visitor's message to an agent. Only one that came by mail is answered by mail."""
    notice = for_visitor("We have passed your message to an AI agent, which replies in the chat.")
    if asked_by_mail:
        log.conversation.state.mail.turn = log.conversation.turn_count
    elif not _sent_from_mailbox(log, notice, author, []):
        announce_agents_reply(log)


def queue(mail: Mail) -> None:
    mail.status, mail.hold, mail.created_at = Mail.Status.QUEUED, "", timezone.now()
    mail.save()
    runner.enqueue("mailbox_reply", str(mail.pk), conversation=mail.conversation)


def withdraw_draft(log: EventLog, note: str, author: str = "") -> None:
    """The visitor never read it, so it leaves the transcript that agents get. Staff still see it."""
    if not log.conversation.visitor_email:
        return
    for draft in log.conversation.mails.filter(status=Mail.Status.DRAFT):
        log.conversation.events.filter(seq__in=draft.seqs).update(position=None)
        draft.delete()
        if draft.text or author:
            log.append(events.Note(author or _("Mail"), note))


def _send_or_hold(log: EventLog, mail: Mail) -> None:
    if not mail.hold:
        queue(mail)
    elif mail.seqs or not log.conversation.with_staff:  # else it is in their queue, with nothing to read
        withdraw_draft(log, _("A newer draft has replaced this one."))
        mail.status = Mail.Status.DRAFT
        mail.save()


def _closed_desk_reached(conversation: Conversation, news: list[Event]) -> Closed | None:
    """A desk gives its notice once for each opening, so this is mailed only as often."""
    if conversation.with_staff and any(each.data.get("about") == "desk" and each.turn_id for each in news):
        return hours.closed_to(conversation, current_team(conversation).active_agents.get(conversation.owner))
    return None


def _say_when_desk_opens(log: EventLog, closed: Closed) -> None:
    """Never a draft: no agent wrote it, and nobody is there to send it."""
    mail = _new_mail(log.conversation, f"{_passed_to_staff()}\n\n{hours.closed_notice(closed)}")
    if mail.mailbox and not _may_be_a_robot(mail.address):
        queue(mail)
        log.append(events.Note(_("Mail"), _("The visitor is told by e-mail that the desk is closed.")))


def _sent_from_mailbox(log: EventLog, text: str, author: str, seqs: list[int]) -> bool:
    """False if there is no mailbox to send it from, nor a thread that needs one."""
    conversation = log.conversation
    if not conversation.visitor_email or conversation.channel == Conversation.Channel.TEST:
        return False
    conversation.state.mail.sent_through = conversation.last_seq
    mail = _new_mail(conversation, text, seqs=seqs, sent_by=author)
    if mail.mailbox is None and not conversation.is_by_email:
        return False
    queue(mail)
    return True


def _new_mail(conversation: Conversation, text: str, **fields: Any) -> Mail:
    conversation.token_used_at = timezone.now()  # or a late reply's link to the chat would have expired
    mailbox, address = mailbox_for(conversation), conversation.visitor_email.lower()
    return Mail(conversation=conversation, mailbox=mailbox, address=address, text=text, **fields)


def _reason_to_hold(mail: Mail) -> str:
    if mail.mailbox is None or mail.mailbox.replies == Mailbox.Replies.DRAFT:
        return Mail.Hold.REVIEW
    return Mail.Hold.LIMIT if _may_be_a_robot(mail.address) else ""


def _may_be_a_robot(address: str) -> bool:
    outgoing = [Mail.Status.QUEUED, Mail.Status.SENT, Mail.Status.FAILED]
    automatic = Mail.objects.filter(address=address, status__in=outgoing, sent_by="")
    return any(
        automatic.filter(created_at__gt=timezone.now() - period).count() >= limit
        for period, limit in AUTOMATIC_REPLIES.items()
    )


def _what_follows(conversation: Conversation, turn: Turn, news: list[Event]) -> Iterator[str]:
    """In place of the chat's buttons, and of its notices about who is online."""
    if turn.question and turn.question["kind"] == "handoff":
        yield turn.question["text"]
        yield for_visitor("Please answer with just “yes” or “no”.")
    elif turn.question:
        yield for_visitor("An action needs your approval. Please give it in the chat.")
    elif conversation.with_staff and any(event.type == "handoff" and event.turn_id for event in news):
        yield _passed_to_staff()


def _passed_to_staff() -> str:
    return for_visitor("Your message has been passed to our staff, who will reply by e-mail.")


def _with_sources(message: dict[str, Any]) -> str:
    pages = [(page["title"], page["url"]) for page in message["sources"]]
    if message.get("source_url"):
        pages.append(("", message["source_url"]))
    sources = [" ".join(filter(None, [_escaped(title), url and f"<{url}>"])) for title, url in pages]
    suggestions = list(map(_escaped, message.get("suggestions", ())))
    return "\n\n".join([message["text"], *_list("", suggestions), *_list(for_visitor("Sources:"), sources)])


def _list(heading: str, items: list[str]) -> list[str]:
    return list(filter(None, [heading, "\n".join(f"- {item}" for item in items)])) if items else []


def _escaped(text: str) -> str:
    return MARKDOWN_MARKS.sub(r"\\\g<0>", " ".join(text.split()))
