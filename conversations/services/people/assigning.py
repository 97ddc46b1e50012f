"""Passing a conversation to a colleague. The assignment lasts until someone claims or answers it."""

from typing import cast

from django.contrib.auth import get_user_model
from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.models import User
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from agents_app.access.roles import may
from agents_app.languages import for_visitor
from conversations import events
from conversations.models import Conversation
from conversations.services.errors import Refusal, check_storable
from conversations.services.event_log import locked
from conversations.services.handoffs import MAX_REASON_LENGTH
from conversations.services.notifications.mail import alert_assignee
from conversations.services.people import desks, staff
from conversations.services.people.presence import ANSWER, online_operators, staff_name, users_have
from conversations.services.teams import current_team


def who_may_answer(conversation: Conversation) -> QuerySet[User]:
    if not users_have("is_active", "is_staff", "is_superuser", "groups"):  # then no query can tell
        online = online_operators([conversation.team_id])
        return get_user_model()._default_manager.filter(pk__in=[each.pk for each in online])
    permitted = cast("QuerySet[User]", ModelBackend().with_perm(ANSWER)).filter(is_staff=True)
    limited = permitted.filter(groups__handoff_limit__isnull=False).distinct()
    return permitted.exclude(
        pk__in=[each.pk for each in limited if not may(each, ANSWER, conversation.team_id)]
    )


def assign(conversation: Conversation, colleague_id: str, user: User, note: str = "") -> None:
    """A colleague who is online gets the claim. One who is not is mailed, and it waits in the queue."""
    check_storable(note, _("The note"), MAX_REASON_LENGTH)
    colleague = next((each for each in who_may_answer(conversation) if str(each.pk) == colleague_id), None)
    if colleague is None or colleague == user:
        raise Refusal(409, "no_such_colleague", _("That colleague cannot answer this conversation."))
    team, name = current_team(conversation), staff_name(colleague)
    text = (_("Assigned to %(name)s. %(note)s") % {"name": name, "note": note.strip()}).strip()
    with locked(conversation.id) as log:
        conversation = log.conversation
        if conversation.assigned_to_id == colleague.pk and _last_note(conversation) == text:
            return  # sent twice
        staff.check_free(conversation, user)
        if not conversation.with_staff:
            raise Refusal(409, "not_with_staff", _("This conversation is no longer with staff."))
        conversation.assigned_to = colleague
        log.append(events.Note(staff_name(user), text))
        if colleague in online_operators():
            conversation.claimed_by, conversation.state.desk.remote_reply_at = colleague, None
            notice = for_visitor("Your conversation has been passed to %s.") % name
            log.add_message(events.Message("notice", notice, about="desk"))
            desks.watch(conversation)
        else:
            alert_assignee(log, colleague, staff_name(user))
            if conversation.claimed_by_id or not conversation.waiting_since:
                desks.requeue(log, team)


def _last_note(conversation: Conversation) -> str | None:
    note = conversation.events.filter(type="note").order_by("seq").last()
    return note.data["text"] if note else None
