"""What a visitor does to reach people: ask for one, and leave an address for the reply."""

from collections import deque
from collections.abc import Iterator

from django.utils.translation import gettext as _

from agents_app.languages import for_visitor_lazy
from agents_app.spec import TeamSpec, facts_lacking
from agents_app.teams.revisions import spec_of
from conversations import events
from conversations.models import Conversation
from conversations.routing.decision import Path
from conversations.services.errors import Refusal, check_email
from conversations.services.event_log import EventLog, locked
from conversations.services.handoffs import hand_over, previous_owner, question_for_fact
from conversations.services.notifications.mail import can_mail
from conversations.services.people.desks import desk_for, expects_reply_soon
from conversations.services.people.hours import closed_to
from conversations.services.people.presence import is_attended
from conversations.services.router.inputs import ROUTER_HISTORY
from conversations.services.stated_facts import facts_stated, said_by_visitor
from conversations.services.teams import current_revision, name_of
from conversations.services.transcripts import latest_messages
from conversations.services.turn_queue import interrupt, interrupt_all
from conversations.state import AwaitedFact, HandoffRequest


def call_person(conversation: Conversation) -> Conversation:
    """Asking is consent, so an edge that asks does not ask again. One that needs a fact still needs it."""
    revision = current_revision(conversation)
    team = spec_of(revision)
    with locked(conversation.id) as log:
        conversation = log.conversation
        if conversation.with_staff:
            return conversation
        path = way_to_person(conversation, team)
        if path is None:
            raise Refusal(
                409,
                "no_person",
                for_visitor_lazy("This conversation cannot be passed to a person from here."),
            )
        handoff = HandoffRequest(
            path, "api", _("The visitor asked to talk to a person."), decided_by="visitor"
        )
        conversation.facts.update(_facts_stated(conversation, path))
        if lacking := facts_lacking(path, conversation.facts):
            _ask_first(log, team, handoff, *next(iter(lacking.items())))
        else:
            interrupt(log)
            hand_over(log, revision, handoff)
    return conversation


def leave_address(conversation: Conversation, email: str) -> Conversation:
    """Staff replies go to this address from now on, and nothing else ever does. A blank one stops them."""
    if email := email.strip():
        check_email(email)
    with locked(conversation.id) as log:
        log.conversation.visitor_email, log.conversation.mail_fault = email, ""
        log.conversation.state.desk.address_token = log.conversation.token_version
    return log.conversation


def _facts_stated(conversation: Conversation, path: Path) -> dict[str, str]:
    recent = latest_messages(conversation.id, start=1, limit=ROUTER_HISTORY)
    said = said_by_visitor(recent, conversation.state.agent_state(conversation.owner))
    return facts_stated(path, conversation.facts, said, by_label=True)


def _ask_first(log: EventLog, team: TeamSpec, handoff: HandoffRequest, fact: str, description: str) -> None:
    """The visitor's next message gives the fact, and its turn makes the handoff."""
    owner, state = log.conversation.owner, log.conversation.state
    awaited_fact = AwaitedFact(handoff, fact, request="")
    if state.awaited_fact != awaited_fact:
        interrupt_all(log)  # a message written before the question is no answer to it
        state.awaited_fact = awaited_fact
        text, name = question_for_fact(team, fact, description), name_of(team, owner)
        log.add_message(events.Message("agent", text, author=owner, author_name=name))


def options_for(conversation: Conversation, team: TeamSpec) -> dict[str, bool | str]:
    path = way_to_person(conversation, team)
    person = path is not None
    desk = desk_for(conversation, team) if conversation.with_staff else None
    closed = closed_to(conversation, team.active_agents[path[-1].target] if path else desk)
    may_take_long = conversation.with_staff and not expects_reply_soon(conversation, team)
    return {
        "back": previous_owner(conversation, team) is not None,
        "person": person,
        "staff_online": (person or conversation.with_staff) and not closed and is_attended(conversation),
        "email": may_take_long and can_mail(conversation),
        "email_left": bool(conversation.visitor_email),
        "rating": team.chat.ratings,
        **({"opens_at": closed.until.isoformat()} if closed and closed.until else {}),
    }


def way_to_person(conversation: Conversation, team: TeamSpec) -> Path | None:
    """The path to a desk that lacks the fewest facts and, of those, the shortest."""
    if conversation.status != Conversation.Status.OPEN or not conversation.can_wait:
        return None
    paths = _paths_to_desks(conversation, team)
    return min(paths, key=lambda path: len(facts_lacking(path, conversation.facts)), default=None)


def _paths_to_desks(conversation: Conversation, team: TeamSpec) -> Iterator[Path]:
    """Any open edge may be the last. Those before it are the ones that the router may pass through."""
    seen = {conversation.owner}
    queue: deque[tuple[str, Path]] = deque([(conversation.owner, ())])
    while queue:
        source, path = queue.popleft()
        for edge in team.open_edges(source, conversation.variables):
            if edge.target in seen:
                continue
            if team.active_agents[edge.target].is_desk:
                yield (*path, edge)
            elif team.can_pass_over(edge):
                seen.add(edge.target)
                queue.append((edge.target, (*path, edge)))
