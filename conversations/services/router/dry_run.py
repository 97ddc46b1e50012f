"""Where a message would be routed. No model is called and nothing is stored."""

from copy import copy
from typing import Any

from django.utils.translation import gettext as _

from agents_app.knowledge.search import libraries_of
from agents_app.models import Team
from agents_app.spec import TeamSpec
from agents_app.teams.training import stored_training
from agents_app.variables import Variables
from conversations.models import Conversation
from conversations.routing.router import Decision, RouterInput, decide
from conversations.services.conversations import check_variables
from conversations.services.errors import Refusal, check_message, no_agents
from conversations.services.router.inputs import ROUTER_HISTORY, fact_given, must_restart, router_input_for
from conversations.services.stated_facts import facts_stated, format_of, value_in_answer
from conversations.services.teams import current_team
from conversations.services.transcripts import latest_messages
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
    inputs = _router_input(conversation, team, text)
    with stored_training(conversation.team_id, team):
        owner, decision = inputs.owner, decide(team, inputs)
    if awaited := fact_given(conversation, team, decision):
        path, fact = awaited.handoff.path, awaited.fact
        if value_in_answer(format_of(path, fact), text):
            decision = Decision(path, awaited.handoff.trigger, _("The message would give %s.") % fact)
        else:
            decision = Decision(reason=_("The message would not give %s.") % fact)
    said = [text, *reversed(inputs.earlier)]
    stated = facts_stated(decision.path, inputs.facts, said, by_label=not inputs.owner_can_transfer)
    return {
        "owner": owner,
        "target": decision.target or owner,
        "path": [edge.target for edge in decision.path],
        "trigger": decision.trigger,
        "reason": decision.reason,
        "sure": decision.sure,
        "fits_nobody": decision.unfitted,
        "asks": any(edge.notice == "ask" for edge in decision.path),
        "missing_facts": {fact: about for fact, about in decision.missing.items() if fact not in stated},
        "scores": dict(decision.scores),
    }


def _router_input(conversation: Conversation, team: TeamSpec, text: str) -> RouterInput:
    if must_restart(conversation, team):
        if team.entry is None:
            raise no_agents()
        conversation = copy(conversation)
        conversation.owner = team.entry.slug
    models = {} if spent_budget(conversation, team) else load_models()
    recent = latest_messages(conversation.id, start=1, limit=ROUTER_HISTORY)
    return router_input_for(
        conversation,
        team,
        models,
        text,
        number=conversation.turn_count + 1,
        recent=recent,
        libraries=libraries_of(team),
    )
