"""Makes the move that the router or the owner asked for, asking the visitor first if the edge says so."""

from django.utils.translation import gettext as _

from agents_app.spec import EdgeSpec
from agents_app.variables import fill
from conversations.services.event_log import Log
from conversations.services.handoffs import hand_over, is_lawful
from conversations.services.pipeline.run import Run
from conversations.services.questions import ask
from conversations.state import Stint


def transfer(run: Run, log: Log) -> None:
    progress, move = run.progress, run.progress.move
    assert move
    last = move.path[-1]
    lawful = is_lawful(log.conversation, run.team, move)  # a variable may have changed since it was chosen
    if lawful and last.notice == "ask" and progress.accepted is None:
        return ask(log, run.turn, kind="handoff", approver="visitor", text=_question(run, last))

    declined, progress.accepted, progress.move = progress.accepted is False, None, None
    progress.spent_edges += [edge.key for edge in move.path]
    if declined:
        standing, number = log.conversation.standing, run.turn.number
        standing.declined = [entry for entry in standing.declined if entry[2] >= number]
        standing.declined.append((*last.key, number + run.team.router.cooldown_turns))
        progress.stint.remarks.append("The visitor declined to be handed over. Answer as well as you can.")
    elif not lawful:
        progress.stint.remarks.append("That handoff is no longer possible. Answer as well as you can.")
    else:
        hand_over(log, run.revision, move, run.turn)
        progress.moves_made += 1
        progress.stint = Stint()
    return None


def _question(run: Run, edge: EdgeSpec) -> str:
    target = run.team.active_agents[edge.target]
    if edge.notice_text:
        return fill(edge.notice_text, run.conversation.variables)
    if target.is_desk:
        return _("Shall I pass you to a person?")
    if run.team.show_agents:
        return _("Shall I pass you to %s?") % target.label
    return _("Shall I go ahead with that?")
