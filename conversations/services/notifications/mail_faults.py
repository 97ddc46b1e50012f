"""What happens when a mail is not delivered: when it is tried again, and who is told."""

import logging
from contextlib import suppress
from datetime import timedelta

import aiosmtplib
from django.utils.translation import gettext as _

from agents_app.languages import for_visitor
from agents_app.text import storable
from conversations import events
from conversations.models import Conversation, Job
from conversations.services.errors import Refusal
from conversations.services.event_log import ConversationId, locked

logger = logging.getLogger(__name__)

RETRY_SECONDS = (5, 30, 120, 600, 1800, 3600, 3 * 3600, 6 * 3600, 12 * 3600)
SENDING_ERRORS = (aiosmtplib.SMTPException, OSError, ValueError)


def retry_or_give_up(job: Job, to: str, error: Exception) -> timedelta | None:
    is_final = is_about_the_mail(error, 500) or job.attempts > len(RETRY_SECONDS)
    wait = None if is_final else RETRY_SECONDS[job.attempts - 1]
    outlook = f"trying again in {wait} s" if wait else "giving up"
    logger.warning("conversation=%s mail not sent, %s: %r", job.conversation_id, outlook, error)
    record_fault(str(job.conversation_id), to, cause_of(error), is_final=is_final)
    return timedelta(seconds=wait) if wait else None


def is_about_the_mail(error: Exception, lowest_code: int = 400) -> bool:
    """Its address or content was refused. A refused login or sender may be put right before the next try."""
    if isinstance(error, aiosmtplib.SMTPRecipientsRefused):
        return all(refusal.code >= lowest_code for refusal in error.recipients)
    return isinstance(error, aiosmtplib.SMTPDataError) and error.code >= lowest_code


def cause_of(error: Exception) -> str:
    if isinstance(error, aiosmtplib.SMTPRecipientsRefused):
        error = error.recipients[0]
    if isinstance(error, TimeoutError):
        return _("The server took too long to answer.")
    if isinstance(error, aiosmtplib.SMTPResponseException):
        return storable(f"{error.code} {error.message}")[:300]
    return storable(str(error))[:300]


def record_fault(conversation_id: ConversationId, to: str, cause: str, *, is_final: bool) -> None:
    wording = _("Not delivered to %(to)s: %(cause)s")
    if not is_final:
        wording = _("Not delivered to %(to)s yet, and still trying: %(cause)s")
    fault = wording % {"to": to, "cause": cause}
    with suppress(Refusal), locked(conversation_id) as log:  # refused if it was erased meanwhile
        conversation = log.conversation
        is_news, conversation.mail_fault = conversation.mail_fault != fault, fault
        if is_final:
            log.append(events.Note(_("Mail"), fault))
        in_chat = to.lower() == conversation.visitor_email.lower() and not conversation.is_by_email
        if is_final and is_news and in_chat:
            notice = for_visitor(
                "Our e-mail to you could not be delivered. Check the address, or look for replies here."
            )
            log.add_message(events.Message("notice", notice, about="desk"))


def clear_fault(conversation_id: ConversationId, to: str) -> None:
    if Conversation.objects.filter(pk=conversation_id, mail_fault__contains=to).exists():
        with suppress(Refusal), locked(conversation_id) as log:
            log.conversation.mail_fault = ""
