"""Where a message would be routed. No model is called and nothing is stored."""

from dataclasses import replace
from typing import Any

from django.utils.translation import gettext as _

from agents_app.models import Team
from agents_app.spec import TeamSpec
from agents_app.variables import Variables
from conversations.models import Conversation
from conversations.routing.router import Decision, Situation, asks_to_go_back, decide
from conversations.services.conversations import check_variables
from conversations.services.errors import Refusal, check_message, no_agents
from conversations.services.handoffs import way_back
from conversations.services.people.desks import is_people
from conversations.services.router.inputs import RECENT_LINES, gives_the_fact, must_restart, situation_of
from conversations.services.teams import current_team
from conversations.services.transcripts import latest_lines
from conversations.services.usage import load_models, spent_budget


def imagine_conversation(
    team: Team, owner: str | None, variables: Variables, facts: dict[str, str]
) -> Conversation:
    """One that is never saved. With no owner, it is the entry agent's."""
    check_variables(variables)
    conversation = Conversation(team=team, channel=Conversation.Channel.API, owner=owner or "", facts=facts)
    spec = current_team(conversation)
    if owner and owner not in spec.active_agents:
        raise Refusal(400, "invalid", _("owner: This team has no agent %a that is switched on.") % owner)
    conversation.variables = {**spec.variables, **variables}
    return conversation


def dry_run(conversation: Conversation, text: str) -> dict[str, Any]:
    check_message(text)
    team = current_team(conversation)
    owner = _owner_on_arrival(conversation, team)
    decision = _decide(conversation, team, owner, text)
    return {
        "owner": owner,
        "target": decision.target or owner,
        "path": [edge.target for edge in decision.path],
        "trigger": decision.trigger,
        "reason": decision.reason,
        "sure": decision.sure,
        "fits_nobody": decision.unfitted,
        "asks": any(edge.notice == "ask" for edge in decision.path),
        "missing_facts": dict(decision.missing),
        "scores": dict(decision.scores),
    }


def _owner_on_arrival(conversation: Conversation, team: TeamSpec) -> str:
    if not must_restart(conversation, team):
        return conversation.owner
    if team.entry is None:
        raise no_agents()
    return team.entry.slug


def _decide(conversation: Conversation, team: TeamSpec, owner: str, text: str) -> Decision:
    if asks_to_go_back(team, text) and (back := way_back(conversation, team)):
        return Decision(back.path, "back", _("The visitor asks to go back."))
    if conversation.claimed_by_id or is_people(team, owner):
        return Decision(reason=_("People have the conversation, so the router rests."))
    if not team.max_handoffs_per_turn:
        return Decision(reason=_("This team allows no handoffs."))
    decision = decide(team, _situation(conversation, team, owner, text))
    held = conversation.standing.collecting
    if held and gives_the_fact(held, decision):
        return Decision(held.move.path, held.move.trigger, _("The message would give %s.") % held.fact)
    return decision


def _situation(conversation: Conversation, team: TeamSpec, owner: str, text: str) -> Situation:
    recent = latest_lines(conversation.id, start=1, limit=RECENT_LINES)
    models = {} if spent_budget(conversation, team) else load_models()
    own_model = models.get(team.model_of(team.active_agents[owner]) or "")
    can_ask = team.router.model in models or bool(own_model and own_model.supports_tools)
    situation = situation_of(
        conversation, text, number=conversation.turn_count + 1, recent=recent, can_ask_model=can_ask
    )
    return replace(situation, owner=owner)
