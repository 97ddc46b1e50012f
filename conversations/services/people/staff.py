"""What staff do to a conversation. `user` is an operator in the inbox, or None for the holder of a key."""

from uuid import UUID

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from agents_app.languages import for_visitor
from agents_app.models import Revision
from agents_app.spec import ANY_STAFF, TeamSpec
from agents_app.teams.revisions import spec_of
from conversations import events
from conversations.models import Conversation, Event, Question, Turn
from conversations.services.errors import Refusal, check_message, check_storable, client_id_reused
from conversations.services.event_log import EventLog, locked
from conversations.services.files.sending import FileIds, are_same, find_files, mark_sent
from conversations.services.handoffs import MAX_REASON_LENGTH, hand_over, without_edge
from conversations.services.mailboxes.replies import (
    awaits_mail,
    mail_staff_reply,
    promise_agents_reply,
    withdraw_draft,
)
from conversations.services.people import desks
from conversations.services.people.presence import check_in, staff_name
from conversations.services.questions import answer_question
from conversations.services.teams import current_revision, current_team
from conversations.services.turn_queue import interrupt, interrupt_all
from conversations.services.turns import answer_again

MAX_NAME_LENGTH = 200


def claim(conversation: Conversation, user: User) -> Conversation:
    """Take a conversation from the queue. Of two who try at once, the second is refused."""
    with locked(conversation.id) as log:
        if not log.conversation.with_staff:
            raise Refusal(409, "not_waiting", _("This conversation is no longer waiting for staff."))
        _claim(log, user)
    return log.conversation


def release(conversation: Conversation, user: User) -> Conversation:
    """Put it back in the queue."""
    team = current_team(conversation)
    with locked(conversation.id) as log:
        conversation = log.conversation
        check_free(conversation, user)
        if conversation.claimed_by:
            conversation.assigned_to = None
            desks.requeue(log, team)
    return conversation


def take_over(conversation: Conversation, user: User, *, instead_of: str = "") -> Conversation:
    """Claim any conversation: from an agent, even in mid-reply, or from the colleague with that id."""
    revision = current_revision(conversation)
    with locked(conversation.id) as log:
        if str(log.conversation.claimed_by_id or "") == instead_of:
            log.conversation.claimed_by = None
        if log.conversation.status == Conversation.Status.OPEN and _unanswered(log, spec_of(revision)):
            log.conversation.waiting_since = timezone.now()
        _claim(log, user)
        _take_from_agent(log, revision, staff_name(user))
    return log.conversation


def reply(
    conversation: Conversation,
    text: str,
    author: str,
    user: User | None = None,
    *,
    client_id: str = "",
    files: FileIds = (),
) -> Event:
    """Write to the visitor. That takes the conversation from an agent, and claims it for an operator."""
    check_message(text, has_files=bool(files))
    check_storable(client_id, "client_id", 200)
    author, revision = _checked_name(author), current_revision(conversation)
    with locked(conversation.id) as log:
        replies = log.conversation.events.filter(data__role="staff")
        if earlier := _already_stored(replies, client_id, text, files):
            return earlier
        conversation, record = log.conversation, log.conversation.state.desk
        if user:
            _claim(log, user)
        else:
            record.remote_reply_at, conversation.assigned_to = timezone.now(), None
        _take_from_agent(log, revision, author)
        sent = mark_sent(log, find_files(conversation, files))
        message = log.add_message(
            events.Message(
                "staff", text, author=author, author_name=author, client_id=client_id or None, files=sent
            )
        )
        conversation.waiting_since, record.told_online, record.alerted = None, True, {}
        mail_staff_reply(log, message)
    return message


def note(conversation: Conversation, text: str, author: str, *, client_id: str = "") -> Event:
    """A note has no place in the transcript and is not on the visitor's allow-list, so only staff see it."""
    check_message(text)
    check_storable(client_id, "client_id", 200)
    with locked(conversation.id) as log:
        earlier = _already_stored(log.conversation.events.filter(type="note"), client_id, text)
        return earlier or log.append(events.Note(_checked_name(author), text, client_id))


def decide(conversation: Conversation, question_id: UUID, accept: bool, user: User) -> None:
    """Approve or decline a tool call, and note who did."""
    for_staff = Question.objects.filter(turn__conversation=conversation, approver="staff")
    with transaction.atomic():
        with locked(conversation.id) as log:
            question = for_staff.filter(pk=question_id).first()
            if question is None:
                raise Refusal(404, "unknown_question", _("This conversation has no such question for staff."))
            if not question.outcome:
                verdict = _("Approved: %s") if accept else _("Declined: %s")
                log.append(events.Note(staff_name(user), verdict % (question.call or {}).get("name")))
                log.conversation.state.desk.alerted = {}
        answer_question(conversation.id, question_id, accept, as_staff=True)


def hand_back(conversation: Conversation, target: str, user: User, reason: str = "") -> Conversation:
    """Pass it to any agent or desk of its team. An agent reads `reason`, and answers what staff have not."""
    check_storable(reason, _("The note"), MAX_REASON_LENGTH)
    revision = current_revision(conversation)
    team = spec_of(revision)
    with locked(conversation.id) as log:
        conversation = log.conversation
        check_free(conversation, user)
        if not conversation.with_staff:
            raise Refusal(409, "not_with_staff", _("This conversation is no longer with staff."))
        if target == conversation.owner or target not in team.active_agents:
            raise Refusal(409, "no_such_agent", _("Choose another of the team's agents that is switched on."))
        if desks.is_desk_owner(team, target):
            interrupt(log)
        else:
            interrupt_all(log)
            _leave_unanswered_to_agent(log, team, staff_name(user))
        handoff = without_edge(
            conversation.owner, target, "staff", reason.strip(), decided_by=staff_name(user)
        )
        hand_over(log, revision, handoff)
    return conversation


def close(conversation: Conversation, user: User | None = None) -> Conversation:
    """Every unfinished turn is cancelled, or a queued message would reopen the conversation at once."""
    with locked(conversation.id) as log:
        conversation = log.conversation
        if user:
            check_free(conversation, user)
        interrupt_all(log)
        withdraw_draft(log, _("The conversation was closed, so the draft was not sent."))
        if conversation.status != Conversation.Status.CLOSED:
            desks.leave(log, None, Conversation.Status.CLOSED)
            conversation.state.awaited_fact, conversation.state.desk.alerted = None, {}
            notice = for_visitor("This conversation is closed. Write again to reopen it.")
            log.add_message(events.Message("notice", notice, about="closed"))
    return conversation


def _claim(log: EventLog, user: User) -> None:
    check_free(log.conversation, user)
    check_in(user)
    log.conversation.claimed_by, log.conversation.state.desk.remote_reply_at = user, None
    log.conversation.assigned_to = None
    desks.watch(log.conversation)


def check_free(conversation: Conversation, user: User) -> None:
    if conversation.claimed_by and conversation.claimed_by != user:
        detail = _("%s has claimed this conversation.") % staff_name(conversation.claimed_by)
        raise Refusal(409, "already_claimed", detail)


def _take_from_agent(log: EventLog, revision: Revision, name: str) -> None:
    conversation, team = log.conversation, spec_of(revision)
    if conversation.with_staff:
        return
    interrupt(log)
    if desks.is_desk_owner(team, conversation.owner):  # it was closed at a desk
        desks.join(log, name)
    else:
        desk = desks.desk_for(conversation, team)
        target, reason = desk.slug if desk else ANY_STAFF, _("%s took over.") % name
        hand_over(log, revision, without_edge(conversation.owner, target, "staff", reason, decided_by=name))


def _leave_unanswered_to_agent(log: EventLog, team: TeamSpec, name: str) -> None:
    turn = _unanswered(log, team)
    # As with a retry, an action that may have gone through is not risked again.
    if turn and not turn.tool_runs.filter(status="unknown").exists():
        asked_by_mail = awaits_mail(log.conversation)
        answer_again(log, turn)
        promise_agents_reply(log, name, asked_by_mail=asked_by_mail)


def _unanswered(log: EventLog, team: TeamSpec) -> Turn | None:
    """The visitor's last turn, unless it has a reply. What an agent says as it fetches a person is none."""
    not_stopped = log.conversation.turns.exclude(position=None, status=Turn.Status.COMPLETED)
    turn = not_stopped.order_by("number").last()
    if turn and turn.unchecked_seq:
        since = log.conversation.events.filter(seq__gt=turn.unchecked_seq)
        return None if since.filter(data__role="staff").exists() else turn
    if turn is None or turn.position is None:
        return turn  # one with no position is queued
    left_to_people = desks.is_desk_owner(team, turn.owner)
    replies = log.conversation.events.filter(position__gt=turn.position).values_list("data", flat=True)
    answered = any(each["role"] == "staff" or (each["complete"] and not left_to_people) for each in replies)
    return None if answered else turn


def _already_stored(
    candidates: QuerySet[Event], client_id: str, text: str, files: FileIds = ()
) -> Event | None:
    earlier = candidates.filter(data__client_id=client_id).first() if client_id else None
    if earlier and (earlier.data["text"] != text or not are_same(earlier.data.get("files", ()), files)):
        raise client_id_reused()
    return earlier


def _checked_name(author: str) -> str:
    check_storable(author, "author", MAX_NAME_LENGTH)
    if not author.strip():
        raise Refusal(400, "invalid", _("author is blank."))
    return " ".join(author.split())
