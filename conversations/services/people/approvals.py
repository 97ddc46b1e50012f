"""A tool call that waits for staff. If nobody comes, the visitor and a desk are told, once."""

from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from agents_app.languages import for_visitor
from conversations import events
from conversations.models import Conversation, Job, Question
from conversations.runtime.runner import runner
from conversations.runtime.threads import in_db
from conversations.services.errors import Refusal
from conversations.services.event_log import locked
from conversations.services.notifications import mail
from conversations.services.people import desks, hours, inbox
from conversations.services.teams import current_team


def watch(conversation: Conversation, question: Question) -> None:
    runner.enqueue("approval_watch", str(question.id), conversation=conversation, delay=desks.WATCH_EVERY)


async def check_on_approval(job: Job) -> timedelta | None:
    return await in_db(_check_on_approval, job)


def _check_on_approval(job: Job) -> timedelta | None:
    unanswered = inbox.approvals().filter(pk=job.key)
    question = unanswered.select_related("turn__conversation").first()
    if question is None:
        return None
    conversation = question.turn.conversation
    team, waited = current_team(conversation), timezone.now() - question.created_at
    desk = desks.desk_for(conversation, team)
    if waited < desks.longest_wait(conversation, team) and hours.is_staffed(conversation, desk):
        return desks.WATCH_EVERY
    with suppress(Refusal), locked(conversation.id) as log:  # refused if it was erased meanwhile
        job.delete()
        if unanswered.exists():
            notice = for_visitor("Nobody has been able to approve this yet, so it may take a while.")
            if (closed := hours.closed_to(conversation, desk)) and closed.until:
                notice = f"{notice} {hours.closed_notice(closed)}"
            log.add_message(events.Message("notice", notice, about="desk"))
            mail.alert_desk(log, desk)
    return None
