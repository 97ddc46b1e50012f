"""What happens as a conversation passes to people, waits for them, and leaves them."""

from contextlib import suppress
from datetime import timedelta

from django.utils import timezone

from agents_app.languages import for_visitor
from agents_app.office_hours import Closed
from agents_app.spec import ANY_STAFF, AgentSpec, TeamSpec
from conversations import events
from conversations.models import Conversation, Job, Turn
from conversations.runtime.runner import runner
from conversations.runtime.threads import in_db
from conversations.services.errors import Refusal
from conversations.services.event_log import EventLog, locked
from conversations.services.notifications import mail
from conversations.services.people import hours, presence
from conversations.services.teams import current_team
from conversations.state import HandoffRequest

WATCH_EVERY = timedelta(seconds=15)
USUAL_WAIT_MINUTES = 5


def is_desk_owner(team: TeamSpec, slug: str) -> bool:
    agent = team.active_agents.get(slug)
    return agent.is_desk if agent else slug == ANY_STAFF


def is_with_people(conversation: Conversation, team: TeamSpec) -> bool:
    """A claim holds even if its desk has since been deleted, or made an AI agent."""
    return conversation.claimed_by_id is not None or is_desk_owner(team, conversation.owner)


def desk_for(conversation: Conversation, team: TeamSpec) -> AgentSpec | None:
    """The owner if it is a desk, or else one that the owner could hand to, or else the team's first."""
    near = [edge.target for edge in team.open_edges(conversation.owner, conversation.variables)]
    candidates = map(team.active_agents.get, (conversation.owner, *near, *team.active_agents))
    return next((agent for agent in candidates if agent and agent.is_desk), None)


def arrive(log: EventLog, team: TeamSpec, handoff: HandoffRequest, turn: Turn | None) -> None:
    conversation, edge = log.conversation, handoff.path[-1]
    record, from_another_desk = conversation.state.desk, conversation.with_staff
    if handoff.trigger == "staff" and not from_another_desk:
        return join(log, handoff.decided_by)

    log.set_status(Conversation.Status.WITH_STAFF, turn)
    if conversation.claimed_by_id or not conversation.waiting_since:
        record.told_online = None  # a new wait begins; a visitor who only changes queues knows already
    conversation.claimed_by = conversation.assigned_to = None
    opening = ""
    if edge.notice != "silent":
        wording = edge.announcement(conversation.variables)
        opening = wording.strip() or for_visitor("Your conversation has been passed to our staff.")
    wait(log, team, turn, opening)
    if record.told_online is False:
        mail.alert_desk(log, desk_for(conversation, team))  # another desk may have another address


def join(log: EventLog, name: str) -> None:
    """A member of staff has stepped in unasked, so the visitor is not kept waiting."""
    log.set_status(Conversation.Status.WITH_STAFF)
    log.conversation.state.desk.told_online = True
    log.add_message(
        events.Message("notice", for_visitor("%s has joined the conversation.") % name, about="desk")
    )


def message_received(log: EventLog, team: TeamSpec, turn: Turn) -> None:
    """The visitor wrote while people own the conversation."""
    log.set_status(Conversation.Status.WITH_STAFF, turn)
    if _operator_has_gone(log.conversation):
        requeue(log, team, turn)
    else:
        wait(log, team, turn)


def requeue(log: EventLog, team: TeamSpec, turn: Turn | None = None) -> None:
    """End the claim. A visitor who had heard from its operator is told."""
    conversation, opening = log.conversation, ""
    conversation.claimed_by = None
    if conversation.state.owner_spoke or not conversation.waiting_since:
        conversation.state.desk.told_online = None
        opening = for_visitor(
            "The person who was helping you has stepped away, so you are back in the queue."
        )
    wait(log, team, turn, opening)


def wait(log: EventLog, team: TeamSpec, turn: Turn | None = None, opening: str = "") -> None:
    """Keep the visitor in the queue. They are told how things stand once, and again if it gets worse."""
    conversation = log.conversation
    conversation.waiting_since = conversation.waiting_since or timezone.now()
    record, soon = conversation.state.desk, expects_reply_soon(conversation, team)
    closed = hours.closed_to(conversation, desk_for(conversation, team))
    opens_at = closed.until if closed else None
    is_worse = (record.told_online and not soon) or opens_at not in (None, record.told_opening)
    if record.told_online is None or is_worse:
        record.told_online, record.told_opening = soon, opens_at
        notice = f"{opening} {_outlook(conversation, soon, closed)}".strip()
        log.add_message(events.Message("notice", notice, about="desk"), turn)
        if not soon:
            mail.alert_desk(log, desk_for(conversation, team))
    watch(conversation)


def expects_reply_soon(conversation: Conversation, team: TeamSpec) -> bool:
    """An open inbox may be unattended, so it counts only until the visitor has waited too long."""
    since = conversation.waiting_since
    overdue = since is not None and timezone.now() - since >= longest_wait(conversation, team)
    return not overdue and hours.is_staffed(conversation, desk_for(conversation, team))


def longest_wait(conversation: Conversation, team: TeamSpec) -> timedelta:
    desk = desk_for(conversation, team)
    return timedelta(minutes=(desk and desk.wait_minutes) or USUAL_WAIT_MINUTES)


def leave(log: EventLog, turn: Turn | None, status: str = Conversation.Status.OPEN) -> None:
    conversation = log.conversation
    log.set_status(status, turn)
    conversation.claimed_by = conversation.assigned_to = conversation.waiting_since = None
    conversation.state.desk.told_online = conversation.state.desk.remote_reply_at = None


def watch(conversation: Conversation) -> None:
    """Staff can walk away without a word, so a job checks on a visitor who counts on them."""
    if _counts_on_staff(conversation):
        runner.enqueue("desk_watch", str(conversation.id), conversation=conversation, delay=WATCH_EVERY)


async def check_on_visitor(job: Job) -> timedelta:
    await in_db(_check_on_visitor, job)
    return WATCH_EVERY


def _check_on_visitor(job: Job) -> None:
    conversation = Conversation.objects.filter(pk=job.key).first()
    if conversation is None:
        return
    team = current_team(conversation)
    if _counts_on_staff(conversation) and not _is_let_down(conversation, team):
        return
    with suppress(Refusal), locked(job.key) as log:  # refused if it was erased meanwhile
        job.delete()  # under the lock, so that a wait which begins now gets a job of its own
        if _operator_has_gone(log.conversation) and not _is_answered_mail(log.conversation):
            requeue(log, team)
        elif log.conversation.waiting_since:
            wait(log, team)
        else:
            watch(log.conversation)


def _counts_on_staff(conversation: Conversation) -> bool:
    is_claimed = conversation.claimed_by_id is not None and not _is_answered_mail(conversation)
    return is_claimed or _was_promised_a_reply(conversation)


def _is_answered_mail(conversation: Conversation) -> bool:
    """Its visitor may take days to write back, and until then waits for nobody."""
    is_answered = conversation.state.owner_spoke and not conversation.waiting_since
    return conversation.is_by_email and is_answered and not conversation.assigned_to_id


def _is_let_down(conversation: Conversation, team: TeamSpec) -> bool:
    late = _was_promised_a_reply(conversation) and not expects_reply_soon(conversation, team)
    return late or _operator_has_gone(conversation)


def _was_promised_a_reply(conversation: Conversation) -> bool:
    return bool(conversation.waiting_since and conversation.state.desk.told_online)


def _operator_has_gone(conversation: Conversation) -> bool:
    if conversation.claimed_by_id:
        return presence.is_abandoned(conversation)
    # Deleting a user takes their claim away. It leaves a visitor who was joined, and is in no queue.
    record = conversation.state.desk
    return bool(record.told_online and not conversation.waiting_since and not record.remote_reply_at)


def _outlook(conversation: Conversation, soon: bool, closed: Closed | None) -> str:
    if closed:
        return hours.closed_notice(closed)
    if soon:
        return for_visitor("Someone is online and will reply here.")
    if presence.is_attended(conversation):
        return for_visitor("Nobody has been able to answer yet, so the reply may take a while.")
    return for_visitor("Nobody is online right now, so the reply may take a while.")
