"""Mail outside a mailbox's threads: to staff who are needed, and to a visitor if there is no mailbox.

Each is queued in the transaction that causes it, and written when it is sent. It goes through the site's
own server or, with none, the team's mailbox.
"""

import asyncio
from datetime import timedelta
from typing import Any
from urllib.parse import urlencode
from uuid import uuid4

from django.conf import settings
from django.contrib.auth.models import User
from django.core.mail import EmailMessage, EmailMultiAlternatives
from django.db.models import QuerySet
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.html import linebreaks, urlize
from django.utils.translation import get_language_info
from django.utils.translation import gettext as _

from agents_app.languages import for_visitor, override_both_languages
from agents_app.links import path_to
from agents_app.spec import AgentSpec, TeamSpec
from conversations.models import Conversation, Event, Job, Mailbox
from conversations.runtime.runner import runner
from conversations.runtime.threads import in_db
from conversations.services.access import token_for
from conversations.services.direction import with_directions
from conversations.services.event_log import EventLog
from conversations.services.mailboxes.servers import smtp_server
from conversations.services.notifications import smtp
from conversations.services.notifications.mail_faults import SENDING_ERRORS, clear_fault, retry_or_give_up
from conversations.services.notifications.plain_text import plain_text
from conversations.services.people.inbox import with_overview
from conversations.services.teams import current_team, name_of

ALERT_AT_MOST_EVERY = timedelta(hours=1)  # however often a visitor goes back and asks again

listening_at = "http://127.0.0.1:8000"  # set by `serve`; links lead here unless HANDOFF_URL is given


def can_mail(conversation: Conversation) -> bool:
    if conversation.channel == Conversation.Channel.TEST:
        return False
    if settings.HANDOFF_SENDS_MAIL and not conversation.is_by_email:
        return True
    return enabled_mailboxes(conversation.team_id).exists()


def link_to_chat(conversation: Conversation, team: TeamSpec) -> str:
    session = urlencode({"conversation": conversation.id, "token": token_for(conversation)})
    query = f"?language={conversation.language}" if conversation.language else ""
    return _link(f"{path_to('chat', team.slug)}{query}#{session}")


def alert_desk(log: EventLog, desk: AgentSpec | None) -> None:
    conversation, now, alerted = log.conversation, timezone.now(), log.conversation.state.desk.alerted
    if desk and desk.email and (desk.slug not in alerted or now - alerted[desk.slug] > ALERT_AT_MOST_EVERY):
        alerted[desk.slug] = now
        _queue(conversation, {"to": desk.email, "desk": desk.slug})


def alert_assignee(log: EventLog, colleague: User, assigned_by: str) -> None:
    if address := getattr(colleague, colleague.get_email_field_name(), ""):
        _queue(log.conversation, {"to": address, "assigned_by": assigned_by})


def forward_reply(log: EventLog, message: Event) -> None:
    _queue_for_visitor(log.conversation, message.seq)


def announce_agents_reply(log: EventLog) -> None:
    """The visitor was promised the reply by mail. An agent's could quote them, so they get only the link."""
    _queue_for_visitor(log.conversation, None)


async def send_mail(job: Job) -> timedelta | None:
    conversations = with_overview(Conversation.objects.filter(pk=str(job.conversation_id)))
    if (conversation := await in_db(conversations.first)) is None:
        return None
    message = await in_db(_compose, conversation, job.payload)
    try:
        await _send(message, conversation.team_id)
    except SENDING_ERRORS as error:
        return await in_db(retry_or_give_up, job, job.payload["to"], error)
    await in_db(clear_fault, str(job.conversation_id), job.payload["to"])
    return None


async def _send(message: EmailMessage, team_id: int) -> None:
    if not settings.HANDOFF_SENDS_MAIL and (mailbox := await in_db(enabled_mailboxes(team_id).first)):
        message.from_email = mailbox.address
        await smtp.send(await smtp_server(mailbox), message)
    else:
        await asyncio.to_thread(message.send)


def enabled_mailboxes(team_id: int) -> QuerySet[Mailbox]:
    return Mailbox.objects.filter(team=team_id, enabled=True)


def _queue_for_visitor(conversation: Conversation, seq: int | None) -> None:
    if conversation.visitor_email:
        conversation.token_used_at = timezone.now()  # or a late reply's link would have expired already
        token_version = conversation.state.desk.address_token
        _queue(conversation, {"to": conversation.visitor_email, "seq": seq, "token": token_version})


def _queue(conversation: Conversation, payload: dict[str, Any]) -> None:
    if conversation.channel != Conversation.Channel.TEST:
        key = f"{conversation.id}:{uuid4()}"
        runner.enqueue("mail", key, conversation=conversation, payload=payload)


def _compose(conversation: Conversation, payload: dict[str, Any]) -> EmailMessage:
    write, language = (_to_visitor, conversation.language) if "seq" in payload else (_to_staff, "")
    with override_both_languages(language):
        subject, body = write(conversation, current_team(conversation), payload)
    # The header keeps out-of-office replies from answering.
    headers = {"Auto-Submitted": "auto-generated"}
    message = EmailMultiAlternatives(" ".join(subject.split()), body, to=[payload["to"]], headers=headers)
    if language and get_language_info(language)["bidi"]:  # plain text cannot say which way it runs
        message.attach_alternative(with_directions(linebreaks(urlize(body, autoescape=True))), "text/html")
    return message


def _to_staff(conversation: Conversation, team: TeamSpec, payload: dict[str, Any]) -> tuple[str, str]:
    if "desk" in payload:
        names = {"team": team.label, "desk": name_of(team, payload["desk"])}
        subject = _("%(team)s: a visitor is waiting for %(desk)s")
    else:
        names = {"team": team.label, "assigned_by": payload["assigned_by"]}
        subject = _("%(team)s: %(assigned_by)s has assigned you a conversation")
    link = _link(path_to("admin:inbox_conversation", conversation.id))
    body = render_to_string("handoff/mail/desk.txt", {**names, "conversation": conversation, "link": link})
    return subject % names, body


def _to_visitor(conversation: Conversation, team: TeamSpec, payload: dict[str, Any]) -> tuple[str, str]:
    """Holds nothing that the visitor wrote: the address is unproven, and may be a stranger's."""
    context = {"team": team.chat.title or team.label}
    if payload["token"] == conversation.token_version:  # whoever held a revoked token gets no new one
        context["link"] = link_to_chat(conversation, team)
    subject = for_visitor("%(team)s is replying in the chat")
    if payload["seq"]:
        reply = conversation.events.get(seq=payload["seq"]).data
        context |= {"author": reply["author"], "text": plain_text(reply["text"]), "files": reply.get("files")}
        subject = for_visitor("%(author)s from %(team)s has replied")
    return subject % context, render_to_string("handoff/mail/reply.txt", context)


def _link(path: str) -> str:
    return (settings.HANDOFF_URL or listening_at) + path
