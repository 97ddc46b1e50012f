"""The two e-mails: to a desk when nobody answers, and to a visitor when staff reply.

Each is queued in the transaction that causes it, and written when it is sent.
"""

import asyncio
import logging
import smtplib
from contextlib import suppress
from datetime import timedelta
from typing import Any
from urllib.parse import urlencode
from uuid import uuid4

from django.conf import settings
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.encoding import force_str
from django.utils.translation import gettext as _

from agents_app.links import path_to
from agents_app.spec import AgentSpec, TeamSpec
from agents_app.text import storable
from conversations import events
from conversations.models import Conversation, Event, Job
from conversations.runtime.runner import runner
from conversations.runtime.threads import in_db
from conversations.services.access import token_for
from conversations.services.errors import Refusal
from conversations.services.event_log import EventLog, locked
from conversations.services.notifications.plain_text import plain_text
from conversations.services.people.inbox import with_overview
from conversations.services.teams import current_team, name_of

logger = logging.getLogger(__name__)

ALERT_AT_MOST_EVERY = timedelta(hours=1)  # however often a visitor goes back and asks again
RETRY_SECONDS = (5, 30, 120, 600, 1800, 3600, 3 * 3600, 6 * 3600, 12 * 3600)

listening_at = "http://127.0.0.1:8000"  # set by `serve`; links lead here unless HANDOFF_URL is given


def can_mail(conversation: Conversation) -> bool:
    return settings.HANDOFF_SENDS_MAIL and conversation.channel != Conversation.Channel.TEST


def alert_desk(log: EventLog, desk: AgentSpec | None) -> None:
    conversation, now, alerted = log.conversation, timezone.now(), log.conversation.state.desk.alerted
    if desk and desk.email and (desk.slug not in alerted or now - alerted[desk.slug] > ALERT_AT_MOST_EVERY):
        alerted[desk.slug] = now
        _queue(conversation, {"to": desk.email, "desk": desk.slug})


def forward_reply(log: EventLog, message: Event) -> None:
    _queue_for_visitor(log.conversation, message.seq)


def announce_agents_reply(log: EventLog) -> None:
    """The visitor was promised the reply by mail. An agent's could quote them, so they get only the link."""
    _queue_for_visitor(log.conversation, None)


async def send_mail(job: Job) -> timedelta | None:
    message = await in_db(_compose, job)
    if message is None:
        return None
    try:
        await asyncio.to_thread(message.send)
    except (OSError, ValueError) as error:  # smtplib's errors are OSErrors
        is_final = _is_refused_for_good(error) or job.attempts > len(RETRY_SECONDS)
        wait = None if is_final else RETRY_SECONDS[job.attempts - 1]
        outlook = f"trying again in {wait} s" if wait else "giving up"
        logger.warning("conversation=%s mail not sent, %s: %r", job.conversation_id, outlook, error)
        await in_db(_record_fault, job, _cause(error), is_final=is_final)
        return timedelta(seconds=wait) if wait else None
    await in_db(_clear_fault, job)
    return None


def _is_refused_for_good(error: Exception) -> bool:
    """A refused login or sender is not: it may be put right before the next try."""
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        return all(code >= 500 for code, _text in error.recipients.values())
    return isinstance(error, smtplib.SMTPDataError) and error.smtp_code >= 500


def _cause(error: Exception) -> str:
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        error = smtplib.SMTPResponseException(*next(iter(error.recipients.values())))
    if isinstance(error, smtplib.SMTPResponseException):
        return f"{error.smtp_code} {force_str(error.smtp_error, errors='replace')}"
    return str(error)


def _record_fault(job: Job, cause: str, *, is_final: bool) -> None:
    wording = _("Not delivered to %(to)s: %(cause)s")
    if not is_final:
        wording = _("Not delivered to %(to)s yet, and still trying: %(cause)s")
    fault = wording % {"to": job.payload["to"], "cause": storable(cause)[:300]}
    with suppress(Refusal), locked(str(job.conversation_id)) as log:  # refused if it was erased meanwhile
        conversation = log.conversation
        is_news, conversation.mail_fault = conversation.mail_fault != fault, fault
        if is_final:
            log.append(events.Note(_("Mail"), fault))
        if is_final and is_news and job.payload["to"] == conversation.visitor_email:
            notice = _(
                "Our e-mail to you could not be delivered. Check the address, or look for replies here."
            )
            log.add_message(events.Message("notice", notice, about="desk"))


def _clear_fault(job: Job) -> None:
    if Conversation.objects.filter(
        pk=str(job.conversation_id), mail_fault__contains=job.payload["to"]
    ).exists():
        with suppress(Refusal), locked(str(job.conversation_id)) as log:
            log.conversation.mail_fault = ""


def _queue_for_visitor(conversation: Conversation, seq: int | None) -> None:
    if conversation.visitor_email:
        conversation.token_used_at = timezone.now()  # or a late reply's link would have expired already
        token_version = conversation.state.desk.address_token
        _queue(conversation, {"to": conversation.visitor_email, "seq": seq, "token": token_version})


def _queue(conversation: Conversation, payload: dict[str, Any]) -> None:
    if conversation.channel != Conversation.Channel.TEST:
        key = f"{conversation.id}:{uuid4()}"
        runner.enqueue("mail", key, conversation=conversation, payload=payload)


def _compose(job: Job) -> EmailMessage | None:
    conversation = with_overview(Conversation.objects.filter(pk=str(job.conversation_id))).first()
    if conversation is None:
        return None
    write = _to_desk if "desk" in job.payload else _to_visitor
    subject, body = write(conversation, current_team(conversation), job.payload)
    # The header keeps out-of-office replies from answering.
    headers = {"Auto-Submitted": "auto-generated"}
    return EmailMessage(" ".join(subject.split()), body, to=[job.payload["to"]], headers=headers)


def _to_desk(conversation: Conversation, team: TeamSpec, payload: dict[str, Any]) -> tuple[str, str]:
    names = {"team": team.label, "desk": name_of(team, payload["desk"])}
    link = _link(path_to("admin:inbox_conversation", conversation.id))
    body = render_to_string("handoff/mail/desk.txt", {**names, "conversation": conversation, "link": link})
    return _("%(team)s: a visitor is waiting for %(desk)s") % names, body


def _to_visitor(conversation: Conversation, team: TeamSpec, payload: dict[str, Any]) -> tuple[str, str]:
    """Holds nothing that the visitor wrote: the address is unproven, and may be a stranger's."""
    context = {"team": team.chat.title or team.label}
    if payload["token"] == conversation.token_version:  # whoever held a revoked token gets no new one
        session = urlencode({"conversation": conversation.id, "token": token_for(conversation)})
        context["link"] = _link(f"{path_to('chat', team.slug)}#{session}")
    subject = _("%(team)s is replying in the chat")
    if payload["seq"]:
        reply = conversation.events.get(seq=payload["seq"]).data
        context |= {"author": reply["author"], "text": plain_text(reply["text"])}
        subject = _("%(author)s from %(team)s has replied")
    return subject % context, render_to_string("handoff/mail/reply.txt", context)


def _link(path: str) -> str:
    return (settings.HANDOFF_URL or listening_at) + path
