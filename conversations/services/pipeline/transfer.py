"""Makes the handoff that the router or the owner asked for, asking the visitor first if the edge says so."""

from agents_app.languages import for_visitor
from agents_app.spec import EdgeSpec
from agents_app.variables import fill
from conversations.services.event_log import EventLog
from conversations.services.handoffs import hand_over, is_allowed
from conversations.services.pipeline.run import TurnRun
from conversations.services.questions import ask
from conversations.state import OwnerProgress


def transfer(run: TurnRun, log: EventLog) -> None:
    progress, handoff = run.progress, run.progress.handoff
    assert handoff
    last = handoff.path[-1]
    allowed = is_allowed(log.conversation, run.team, handoff)  # a variable may have changed meanwhile
    if allowed and last.notice == "ask" and progress.accepted is None:
        return ask(log, run.turn, kind="handoff", approver="visitor", text=_question(run, last))

    declined, progress.accepted, progress.handoff = progress.accepted is False, None, None
    progress.used_edges += [edge.key for edge in handoff.path]
    if declined:
        state, number = log.conversation.state, run.turn.number
        state.declined = [entry for entry in state.declined if entry[2] >= number]
        state.declined.append((*last.key, number + run.team.router.cooldown_turns))
        progress.of_owner.remarks.append("The visitor declined to be handed over. Answer as well as you can.")
    elif not allowed:
        progress.of_owner.remarks.append("That handoff is no longer possible. Answer as well as you can.")
    else:
        hand_over(log, run.revision, handoff, run.turn)
        progress.handoffs_made += 1
        progress.of_owner = OwnerProgress()
    return None


def _question(run: TurnRun, edge: EdgeSpec) -> str:
    target = run.team.active_agents[edge.target]
    if edge.notice_text:
        return fill(edge.notice_text, run.conversation.variables)
    if target.is_desk:
        return for_visitor("Shall I pass you to a person?")
    if run.team.show_agents:
        return for_visitor("Shall I pass you to %s?") % target.label
    return for_visitor("Shall I go ahead with that?")
