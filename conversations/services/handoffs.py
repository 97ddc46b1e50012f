"""The one function that changes a conversation's owner, and the rules that it keeps."""

from dataclasses import replace

from django.utils.translation import gettext as _

from agents_app.models import Revision
from agents_app.spec import EdgeSpec, TeamSpec
from agents_app.teams.revisions import spec_of
from agents_app.variables import conditions_hold
from conversations.context.agent_state import Note, Seat, seat_across
from conversations.models import Conversation, Receipt, Turn
from conversations.services.errors import Refusal
from conversations.services.event_log import Log, locked
from conversations.services.people import desks
from conversations.services.teams import ANY_STAFF, current_revision, name_of
from conversations.services.turns import interrupt
from conversations.state import Move

RESUMING = ("back", "return")  # these restore a former owner's seat as it was
NEEDING_NO_EDGE = (*RESUMING, "staff", "restart")
TRAIL_LENGTH = 20
MAX_REASON_LENGTH = 2000


def hand_over(log: Log, revision: Revision, move: Move, turn: Turn | None = None) -> None:
    conversation, team = log.conversation, spec_of(revision)
    if not is_lawful(conversation, team, move):
        raise no_such_edge(conversation.owner, move.path[-1].target)
    origin, last, standing = conversation.owner, move.path[-1], conversation.standing
    number = turn.number if turn else conversation.turn_count

    cause = move.cause or _being_answered(conversation, turn)
    for edge in move.path:
        seat = standing.seats[edge.target] = _seat(conversation, edge, move, cause)
        receipt = _record(log, revision, move, edge, seat, turn)
    standing.seats[last.target] = seat.noting(
        Note(name_of(team, origin), move.trigger, move.reason, move.result)
    )
    standing.open_receipt = receipt.pk

    if move.trigger == "back":
        standing.trail = standing.trail[: _last_index(standing.trail, last.target)]
    elif standing.owner_spoke:
        standing.trail = [*standing.trail, origin][-TRAIL_LENGTH:]
    standing.owner_spoke = move.trigger in RESUMING
    standing.cooling = {slug: until for slug, until in standing.cooling.items() if until >= number}
    standing.cooling[origin] = number + team.router.cooldown_turns
    standing.cooling.pop(last.target, None)
    standing.collecting = None
    if move.trigger != "classifier":
        standing.belief = {}

    conversation.owner = last.target
    if desks.is_people(team, last.target):
        desks.arrive(log, team, move, turn)
    else:
        desks.leave(log, turn)
        _announce(log, team, last, turn)


def is_lawful(conversation: Conversation, team: TeamSpec, move: Move) -> bool:
    """Whether the move starts at the owner and, where it must, follows open edges."""
    here = conversation.owner
    for edge in move.path:
        needs_edge = move.trigger not in NEEDING_NO_EDGE and not conversation.with_staff
        if edge.source != here or (needs_edge and edge not in team.open_edges(here, conversation.variables)):
            return False
        here = edge.target
    return here != conversation.owner and (here in team.active_agents or here == ANY_STAFF)


def free_move(
    source: str, target: str, trigger: str, reason: str = "", result: str = "", decided_by: str = ""
) -> Move:
    """A move that needs no declared edge. It passes context as a `summary` edge does."""
    return Move((EdgeSpec(source=source, target=target),), trigger, reason, result, decided_by)


def way_back(conversation: Conversation, team: TeamSpec) -> Move | None:
    """The move to the previous owner that spoke, if the visitor may go there."""
    standing = conversation.standing
    if conversation.claimed_by_id or conversation.status == Conversation.Status.CLOSED:
        return None
    for slug in reversed(standing.trail):
        if slug != conversation.owner and slug in team.active_agents:
            if not conditions_hold(standing.seat(slug).conditions, conversation.variables):
                return None
            return free_move(conversation.owner, slug, "back", decided_by="visitor")
    return None


def asking_for(team: TeamSpec, fact: str, description: str) -> str:
    """The question for a fact that holds up a move, when no model is there to word it."""
    hidden = not team.show_agents
    wording = _("First, please tell me: %s") if hidden else _("Before I pass this on, please tell me: %s")
    return wording % (description or fact)


def no_such_edge(source: str, target: str) -> Refusal:
    detail = _("No open edge leads from %(source)s to %(target)s.") % {"source": source, "target": target}
    return Refusal(409, "no_such_edge", detail)


def _being_answered(conversation: Conversation, turn: Turn | None) -> int | None:
    """A move from outside has no turn, but may have let a queued message start one for the new owner."""
    turn = turn or conversation.turns.filter(status=Turn.Status.RUNNING).first()
    return turn.position if turn else None


def _seat(conversation: Conversation, edge: EdgeSpec, move: Move, cause: int | None) -> Seat:
    standing = conversation.standing
    source = standing.seats.setdefault(edge.source, Seat())
    for slug, seat in standing.seats.items():
        if seat.caller == edge.target:  # it has the conversation again, so it awaits no result
            standing.seats[slug] = replace(seat, caller=None)
    if move.trigger in RESUMING:
        standing.seats[edge.source] = replace(source, caller=None)
        return standing.seat(edge.target)
    return seat_across(
        edge,
        source=source,
        former=standing.seats.get(edge.target),
        length=conversation.transcript_length,
        cause=cause,
    )


def _record(
    log: Log, revision: Revision, move: Move, edge: EdgeSpec, seat: Seat, turn: Turn | None
) -> Receipt:
    hop = {"source": edge.source, "target": edge.target, "trigger": move.trigger, "reason": move.reason}
    team, is_last = spec_of(revision), edge is move.path[-1]
    names = {"source_name": name_of(team, edge.source), "target_name": name_of(team, edge.target)}
    event = log.append("handoff", turn, **hop, **names)
    if turn:
        turn.handoffs.append(hop)
    number = turn.number if turn else log.conversation.turn_count
    too_soon = log.conversation.standing.cooling.get(edge.target, -1) >= number
    return Receipt.objects.create(
        **hop,
        conversation=log.conversation,
        turn=turn,
        seq=event.seq,
        revision=revision,
        decided_by=move.decided_by,
        scores=move.scores,
        context=seat.context,
        withheld={"messages": seat.view.start - 1 - bool(seat.view.opening), "redactions": seat.view.redact},
        bounced=is_last and too_soon and move.trigger not in ("return", "staff", "restart"),
        decision_ms=move.decision_ms,
        cost=move.cost if is_last else 0,
    )


def _announce(log: Log, team: TeamSpec, edge: EdgeSpec, turn: Turn | None) -> None:
    if team.show_agents and edge.notice != "silent":
        wording = edge.announcement(log.conversation.variables)
        text = wording or _("You are now talking to %s.") % name_of(team, edge.target)
        log.say("notice", text, turn, about="handoff")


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
            move = Move((edge,), "api", reason, decided_by=by)
        elif conversation.with_staff and target in team.active_agents:
            move = free_move(owner, target, "api", reason, decided_by=by)
        else:
            raise no_such_edge(owner, target)
        if edge and (missing := edge.missing_facts(conversation.facts)):
            raise Refusal(409, "missing_facts", _("This edge first needs: %s.") % ", ".join(missing))
        interrupt(log)
        hand_over(log, revision, move)
    return conversation


def go_back(conversation: Conversation) -> Conversation:
    revision = current_revision(conversation)
    with locked(conversation.id) as log:
        move = way_back(log.conversation, spec_of(revision))
        if move is None:
            raise Refusal(409, "nowhere_to_go", _("There is nobody to go back to."))
        interrupt(log)
        hand_over(log, revision, move)
    return log.conversation
