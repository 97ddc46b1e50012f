"""The one function that changes a conversation's owner, and the rules that it keeps."""

from dataclasses import replace

from django.utils.translation import gettext as _

from agents_app.languages import for_visitor, for_visitor_lazy
from agents_app.models import Revision
from agents_app.spec import ANY_STAFF, EdgeSpec, TeamSpec
from agents_app.teams.revisions import spec_of
from agents_app.variables import conditions_hold
from conversations import events
from conversations.context.agent_state import AgentState, HandoffNote, Passage, state_on_arrival
from conversations.models import Conversation, Receipt, Turn
from conversations.services.errors import Refusal
from conversations.services.event_log import EventLog, locked
from conversations.services.files.for_models import images_withheld
from conversations.services.hooks import queue_hooks
from conversations.services.people import desks
from conversations.services.teams import current_revision, name_of
from conversations.services.turn_queue import interrupt
from conversations.state import HandoffRequest

RESUMING = ("back", "return")  # these restore a former owner's state as it was
NEEDING_NO_EDGE = (*RESUMING, "staff", "restart")
FORMER_OWNERS_KEPT = 20
MAX_REASON_LENGTH = 2000


def hand_over(log: EventLog, revision: Revision, handoff: HandoffRequest, turn: Turn | None = None) -> None:
    conversation, team = log.conversation, spec_of(revision)
    if not is_allowed(conversation, team, handoff):
        raise no_such_edge(conversation.owner, handoff.path[-1].target)
    origin, last, state = conversation.owner, handoff.path[-1], conversation.state
    number = turn.number if turn else conversation.turn_count

    answering = _being_answered(conversation, turn)
    arrivals = _cross(conversation, handoff, turn, _cause(conversation, handoff, answering))
    for edge, agent_state in zip(handoff.path, arrivals, strict=True):
        receipt = _record(log, revision, handoff, edge, agent_state, turn)
    note = HandoffNote(
        name_of(team, origin),
        handoff.trigger,
        handoff.reason,
        handoff.result,
        facts=dict(conversation.facts),
        seq=receipt.seq,
        position=(answering and answering.position) or conversation.transcript_length + 1,
        said_through=conversation.transcript_length,
    )
    state.agents[last.target] = agent_state.with_note(note)
    state.open_receipt = receipt.pk

    if handoff.trigger == "back":
        state.former_owners = state.former_owners[: _last_index(state.former_owners, last.target)]
    elif state.owner_spoke:
        state.former_owners = [*state.former_owners, origin][-FORMER_OWNERS_KEPT:]
    state.owner_spoke = handoff.trigger in RESUMING
    state.cooldowns = {slug: until for slug, until in state.cooldowns.items() if until >= number}
    state.cooldowns[origin] = number + team.router.cooldown_turns
    state.cooldowns.pop(last.target, None)
    state.awaited_fact = None
    if handoff.trigger != "classifier":
        state.belief = {}

    conversation.owner = last.target
    queue_hooks(log, team.slug, handoff)
    if desks.is_desk_owner(team, last.target):
        desks.arrive(log, team, handoff, turn)
    else:
        desks.leave(log, turn)
        _announce(log, team, last, turn)


def is_allowed(conversation: Conversation, team: TeamSpec, handoff: HandoffRequest) -> bool:
    """Whether the handoff starts at the owner and, where it must, follows open edges."""
    here = conversation.owner
    for edge in handoff.path:
        needs_edge = handoff.trigger not in NEEDING_NO_EDGE and not conversation.with_staff
        if edge.source != here or (needs_edge and edge not in team.open_edges(here, conversation.variables)):
            return False
        here = edge.target
    return here != conversation.owner and (here in team.active_agents or here == ANY_STAFF)


def without_edge(
    source: str, target: str, trigger: str, reason: str = "", result: str = "", decided_by: str = ""
) -> HandoffRequest:
    """A handoff that needs no declared edge. It passes context as a `summary` edge does."""
    return HandoffRequest(
        (EdgeSpec.model_construct(source=source, target=target),), trigger, reason, result, decided_by
    )


def previous_owner(conversation: Conversation, team: TeamSpec) -> str | None:
    """The last owner that spoke before this one, if the visitor may go back to it."""
    state = conversation.state
    if conversation.claimed_by_id or conversation.status == Conversation.Status.CLOSED:
        return None
    for slug in reversed(state.former_owners):
        if slug != conversation.owner and slug in team.active_agents:
            still_open = conditions_hold(state.agent_state(slug).conditions, conversation.variables)
            return slug if still_open else None
    return None


def question_for_fact(team: TeamSpec, fact: str, description: str) -> str:
    """The question for a fact that holds up a handoff, when no model is there to word it."""
    hidden = not team.show_agents
    wording = (
        for_visitor("First, please tell me: %s")
        if hidden
        else for_visitor("Before I pass this on, please tell me: %s")
    )
    return wording % (description or fact)


def no_such_edge(source: str, target: str) -> Refusal:
    detail = _("No open edge leads from %(source)s to %(target)s.") % {"source": source, "target": target}
    return Refusal(409, "no_such_edge", detail)


def _being_answered(conversation: Conversation, turn: Turn | None) -> Turn | None:
    """A handoff from outside has no turn, but may have let a queued message start one for the new owner."""
    return turn or conversation.turns.filter(status=Turn.Status.RUNNING).first()


def _cause(conversation: Conversation, handoff: HandoffRequest, answering: Turn | None) -> range:
    turn = conversation.turns.filter(position=handoff.cause).first() if handoff.cause else answering
    return turn.positions if turn else range(0)


def _cross(
    conversation: Conversation, handoff: HandoffRequest, turn: Turn | None, cause: range
) -> list[AgentState]:
    """The state of each edge's target. All but the last are only passed through."""
    state, length = conversation.state, conversation.transcript_length
    source = state.agents.setdefault(conversation.owner, AgentState())
    for slug, agent_state in state.agents.items():
        if any(agent_state.caller == edge.target for edge in handoff.path):  # it awaits no result now
            state.agents[slug] = replace(agent_state, caller=None)
    if handoff.trigger in RESUMING:
        state.agents[conversation.owner], state.passage = replace(source, caller=None), None
        return [replace(state.agent_state(handoff.path[-1].target), never_owner=False)]

    # An owner is only passed through too, if it hands on in the turn that it arrived in or before it speaks.
    only_passes = not state.owner_spoke or (turn and turn.handoffs)
    passage = state.passage if state.passage and only_passes else Passage(source.view, shared=source.shared)
    passage = passage.with_results_of(conversation.owner, conversation.last_seq + 1)
    arrivals = []
    for edge in handoff.path:
        passage, former = passage.across(edge, length), state.agents.get(edge.target)
        arrivals.append(state_on_arrival(edge, passage, former=former, length=length, cause=cause))
        state.agents[edge.target] = replace(arrivals[-1], never_owner=not former or former.never_owner)
        passage = passage.through(former)
    state.passage = Passage(passage.view.with_cause(cause), shared=passage.shared)
    return arrivals


def _record(
    log: EventLog,
    revision: Revision,
    handoff: HandoffRequest,
    edge: EdgeSpec,
    receiver: AgentState,
    turn: Turn | None,
) -> Receipt:
    hop = {"source": edge.source, "target": edge.target, "trigger": handoff.trigger, "reason": handoff.reason}
    team, is_last, state = spec_of(revision), edge is handoff.path[-1], log.conversation.state
    names = name_of(team, edge.source), name_of(team, edge.target)
    event = log.append(events.Handoff(*edge.key, handoff.trigger, handoff.reason, *names), turn)
    if turn:
        turn.handoffs.append(hop)
    number = turn.number if turn else log.conversation.turn_count
    too_soon, view = state.cooldowns.get(edge.target, -1) >= number, receiver.view
    withheld = {"messages": view.start - 1 - len(view.causes), "redactions": view.redact}
    if images := images_withheld(log.conversation, view):
        withheld["images"] = images
    return Receipt.objects.create(
        **hop,
        conversation=log.conversation,
        turn=turn,
        seq=event.seq,
        revision=revision,
        decided_by=handoff.decided_by,
        scores=handoff.scores,
        context=receiver.context,
        withheld=withheld,
        bounced=is_last and too_soon and handoff.trigger not in ("return", "staff", "restart"),
        decision_ms=handoff.decision_ms,
        cost=handoff.cost if is_last else 0,
    )


def _announce(log: EventLog, team: TeamSpec, edge: EdgeSpec, turn: Turn | None) -> None:
    if team.show_agents and edge.notice != "silent":
        wording = edge.announcement(log.conversation.variables)
        text = wording or for_visitor("You are now talking to %s.") % name_of(team, edge.target)
        log.add_message(events.Message("notice", text, about="handoff"), turn)


def _last_index(items: list[str], item: str) -> int:
    return len(items) - 1 - items[::-1].index(item)


def move_to(conversation: Conversation, target: str, *, reason: str, by: str) -> Conversation:
    """Follow an edge from the owner or, from a desk, go to any agent."""
    revision = current_revision(conversation)
    team = spec_of(revision)
    with locked(conversation.id) as log:
        conversation, owner = log.conversation, log.conversation.owner
        edge = next((e for e in team.open_edges(owner, conversation.variables) if e.target == target), None)
        if edge:
            handoff = HandoffRequest((edge,), "api", reason, decided_by=by)
        elif conversation.with_staff and target in team.active_agents:
            handoff = without_edge(owner, target, "api", reason, decided_by=by)
        else:
            raise no_such_edge(owner, target)
        if edge and (missing := edge.missing_facts(conversation.facts)):
            raise Refusal(409, "missing_facts", _("This edge first needs: %s.") % ", ".join(missing))
        interrupt(log)
        hand_over(log, revision, handoff)
    return conversation


def go_back(conversation: Conversation) -> Conversation:
    revision = current_revision(conversation)
    with locked(conversation.id) as log:
        target = previous_owner(log.conversation, spec_of(revision))
        if target is None:
            raise Refusal(409, "nowhere_to_go", for_visitor_lazy("There is nobody to go back to."))
        interrupt(log)
        hand_over(log, revision, without_edge(log.conversation.owner, target, "back", decided_by="visitor"))
    return log.conversation
