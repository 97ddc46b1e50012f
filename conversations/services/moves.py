"""Moves made from outside a turn. Each cancels the running turn and starts none."""

from django.utils.translation import gettext as _

from agents_app.revisions import spec_of
from conversations.models import Conversation
from conversations.services.errors import Refusal
from conversations.services.handoffs import free_move, hand_over, no_such_edge, way_back
from conversations.services.log import locked
from conversations.services.teams import current_revision
from conversations.services.turns import interrupt
from conversations.state import Move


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
