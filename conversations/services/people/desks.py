"""What happens as a conversation passes to people, waits for them, and leaves them."""

from contextlib import suppress
from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext as _

from agents_app.spec import TeamSpec
from conversations import events
from conversations.models import Conversation, Job, Turn
from conversations.runtime.runner import runner
from conversations.runtime.threads import in_db
from conversations.services.errors import Refusal
from conversations.services.event_log import EventLog, locked
from conversations.services.notifications import mail
from conversations.services.people import presence
from conversations.services.teams import ANY_STAFF, current_team
from conversations.state import HandoffRequest

WATCH_EVERY = timedelta(seconds=15)


def is_desk_owner(team: TeamSpec, slug: str) -> bool:
    agent = team.active_agents.get(slug)
    return agent.is_desk if agent else slug == ANY_STAFF


def is_with_people(conversation: Conversation, team: TeamSpec) -> bool:
    """A claim holds even if its desk has since been deleted, or made an AI agent."""
    return conversation.claimed_by_id is not None or is_desk_owner(team, conversation.owner)


def arrive(log: EventLog, team: TeamSpec, handoff: HandoffRequest, turn: Turn | None) -> None:
    conversation, edge = log.conversation, handoff.path[-1]
    record, from_another_desk = conversation.state.desk, conversation.with_staff
    if handoff.trigger == "staff" and not from_another_desk:
        return join(log, handoff.decided_by)

    log.set_status(Conversation.Status.WITH_STAFF, turn)
    if conversation.claimed_by_id or not conversation.waiting_since:
        record.told_online = None  # a new wait begins; a visitor who only changes queues knows already
    conversation.claimed_by = None
    opening = ""
    if edge.notice != "silent":
        wording = edge.announcement(conversation.variables)
        opening = wording.strip() or _("Your conversation has been passed to our staff.")
    wait(log, team, turn, opening)
    if record.told_online is False:
        mail.alert_desk(log, team)  # another desk may have another address


def join(log: EventLog, name: str) -> None:
    """A member of staff has stepped in unasked, so the visitor is not kept waiting."""
    log.set_status(Conversation.Status.WITH_STAFF)
    log.conversation.state.desk.told_online = True
    log.add_message(events.Message("notice", _("%s has joined the conversation.") % name, about="desk"))


def message_received(log: EventLog, team: TeamSpec, turn: Turn) -> None:
    """The visitor wrote while people own the conversation."""
    log.set_status(Conversation.Status.WITH_STAFF, turn)
    wait(log, team, turn)


def wait(log: EventLog, team: TeamSpec, turn: Turn | None = None, opening: str = "") -> None:
    """Keep the visitor in the queue. They are told how things stand once, and again only if staff leave."""
    conversation = log.conversation
    record, online = conversation.state.desk, presence.is_attended(conversation)
    conversation.waiting_since = conversation.waiting_since or timezone.now()
    if presence.is_abandoned(conversation):
        conversation.claimed_by = None
    if record.told_online is None or (record.told_online and not online):
        record.told_online = online
        notice = f"{opening} {_availability(online)}".strip()
        log.add_message(events.Message("notice", notice, about="desk"), turn)
        if not online:
            mail.alert_desk(log, team)
    watch(conversation)


def leave(log: EventLog, turn: Turn | None, status: str = Conversation.Status.OPEN) -> None:
    conversation = log.conversation
    log.set_status(status, turn)
    conversation.claimed_by = conversation.waiting_since = None
    conversation.state.desk.told_online = conversation.state.desk.remote_reply_at = None


def watch(conversation: Conversation) -> None:
    """Staff can close a tab without signing out, so a job checks on a visitor who expects their reply."""
    if _expects_staff(conversation):
        runner.enqueue("desk_watch", str(conversation.id), conversation=conversation, delay=WATCH_EVERY)


async def check_on_visitor(job: Job) -> timedelta:
    await in_db(_check_on_visitor, job)
    return WATCH_EVERY


def _check_on_visitor(job: Job) -> None:
    conversation = Conversation.objects.filter(pk=job.key).first()
    if conversation is None or (_expects_staff(conversation) and not _staff_have_left(conversation)):
        return
    with suppress(Refusal), locked(job.key) as log:  # refused if it was erased meanwhile
        job.delete()  # under the lock, so that a wait which begins now gets a job of its own
        if _expects_staff(log.conversation):
            wait(log, current_team(log.conversation))


def _expects_staff(conversation: Conversation) -> bool:
    expected = conversation.claimed_by_id or conversation.state.desk.told_online
    return bool(conversation.waiting_since and expected)


def _staff_have_left(conversation: Conversation) -> bool:
    told_online = conversation.state.desk.told_online
    return bool(told_online and not presence.is_attended(conversation)) or presence.is_abandoned(conversation)


def _availability(online: bool) -> str:
    if online:
        return _("Someone is online and will reply here.")
    return _("Nobody is online right now, so the reply may take a while.")
