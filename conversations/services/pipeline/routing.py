"""The first step of a turn: who should answer? The cheapest step that is sure decides."""

import time
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal

from django.utils.translation import gettext as _

from agents_app.knowledge.search import libraries_of
from agents_app.providers.types import ProviderError
from conversations.models import ModelCall
from conversations.routing.router import Decision, RouterInput, decide
from conversations.routing.router_model import read_router_answer, router_prompt
from conversations.runtime.threads import for_team
from conversations.services.event_log import EventLog
from conversations.services.handoffs import hand_over, without_edge
from conversations.services.people import desks
from conversations.services.pipeline.facts import (
    gather_facts,
    leave_asking_to_model,
    read_answer,
    transfer_or_ask,
)
from conversations.services.pipeline.run import TurnRun
from conversations.services.pipeline.transfer import transfer
from conversations.services.router.inputs import fact_given, must_restart, router_input_for
from conversations.services.telemetry import spans
from conversations.services.usage import elapsed_ms
from conversations.state import HandoffRequest


async def route(run: TurnRun) -> None:
    if must_restart(run.conversation, run.team):
        return await run.write(restart)
    if run.turn.routing:  # a retry that has inherited its routing
        run.progress.routed = True
        return None

    started = time.monotonic()
    with spans.routing(run.conversation) as decided:
        decision = decided(await _decide(run))
    conversation = run.conversation
    if decision.skipped:
        run.progress.routed = True
    elif decision.trigger == "back":
        await run.write(_go_back, decision)
    elif decision.path or run.unrecorded or conversation.state.awaited_fact or conversation.with_staff:
        await run.write(_follow, decision, _handoff_for(run, decision, started))
    else:
        _record_decision(run, decision)  # this can wait for the reply's transaction
    return None


def follow_deferred(run: TurnRun, log: EventLog) -> None:
    """The owner's model has only talked, or is down, so the router's choice stands as with no model."""
    of_owner = run.progress.of_owner
    handoff, of_owner.deferred = of_owner.deferred, None
    assert handoff
    log.conversation.facts.update(of_owner.deferred_facts)
    transfer_or_ask(run, log, handoff)


async def _decide(run: TurnRun) -> Decision:
    has_pages = any(agent.knowledge for agent in run.team.agents)
    inputs = router_input_for(
        run.conversation,
        run.team,
        run.usable_models,
        run.turn.message,
        number=run.turn.number,
        recent=run.recent,
        libraries=await for_team(run.team.slug, libraries_of, run.team) if has_pages else (),
    )
    decision = await for_team(run.team.slug, decide, run.team, inputs)
    if decision.sure or not inputs.can_ask_model:
        return decision
    answer = await _ask_router_model(run, inputs, decision)
    if answer and answer.sure:
        return answer
    guess = await for_team(run.team.slug, decide, run.team, replace(inputs, can_ask_model=False))
    return guess if guess.path else answer or guess


def _handoff_for(run: TurnRun, decision: Decision, started: float) -> HandoffRequest:
    costs = [call.cost for call in run.unrecorded]
    return HandoffRequest(
        path=decision.path,
        trigger=decision.trigger or "",
        reason=decision.reason,
        decided_by=(run.team.router.model or "") if decision.trigger == "router_model" else "router",
        scores=dict(decision.scores),
        decision_ms=elapsed_ms(started),
        cost=None if None in costs else sum(filter(None, costs), Decimal(0)),
    )


def restart(run: TurnRun, log: EventLog) -> None:
    entry, owner = run.team.entry, log.conversation.owner
    if entry is None:
        return run.fail(log, "no_agents")
    reason = _("The conversation was closed, or its owner is gone.")
    desks.leave(log, run.turn)
    if entry.slug != owner:
        hand_over(log, run.revision, without_edge(owner, entry.slug, "restart", reason), run.turn)


def _go_back(run: TurnRun, log: EventLog, decision: Decision) -> None:
    run.turn.routing = {"from": log.conversation.owner, "to": decision.target, "trigger": "back"}
    run.progress.routed = True
    run.progress.handoff = HandoffRequest(decision.path, "back", decided_by="visitor")
    transfer(run, log)


async def _ask_router_model(run: TurnRun, inputs: RouterInput, doubt: Decision) -> Decision | None:
    for model in run.chain(run.team.router.model):
        prompt = router_prompt(run.team, inputs, [(line.role, line.text) for line in run.recent], doubt)
        with suppress(ProviderError):
            reply = await run.call(ModelCall.Purpose.ROUTER, model, prompt)
            return read_router_answer(run.team, inputs, reply.text, doubt)
    return None


def _record_decision(run: TurnRun, decision: Decision) -> None:
    conversation = run.conversation
    run.progress.routed, run.turn.unfitted = True, decision.unfitted
    run.turn.routing = {
        "from": conversation.owner,
        "to": decision.target or conversation.owner,
        "trigger": decision.trigger,
        "reason": decision.reason,
        "sure": decision.sure,
        "scores": dict(decision.scores),
    }
    conversation.state.belief = dict(decision.belief)
    if decision.then and not conversation.state.awaited_fact:
        run.progress.request, run.progress.second_request = decision.then.after, decision.then
    if decision.runner_up:
        run.progress.of_owner.suggested = decision.runner_up[0].tool


def _follow(run: TurnRun, log: EventLog, decision: Decision, handoff: HandoffRequest) -> None:
    conversation = log.conversation
    _record_decision(run, decision)
    if conversation.with_staff:
        desks.leave(log, run.turn)  # its desk has since been made an AI agent

    awaited, conversation.state.awaited_fact = fact_given(conversation, run.team, decision), None
    if awaited:
        read_answer(run, log, awaited, repeats_request=bool(handoff.path))
    elif not handoff.path:
        return
    elif not run.owner_can_transfer:
        transfer_or_ask(run, log, handoff)
    elif missing := gather_facts(run, handoff):
        leave_asking_to_model(run, handoff, missing, sure=decision.sure)
    elif decision.sure or _has_way_back(run, handoff):
        transfer_or_ask(run, log, handoff)
    else:
        run.progress.of_owner.deferred = handoff


def _has_way_back(run: TurnRun, handoff: HandoffRequest) -> bool:
    """Whether the receiver could undo a wrong guess. If not, the owner's model is heard first."""
    onward = run.team.open_edges(handoff.path[-1].target, run.conversation.variables)
    return any(edge.target == hop.source for edge in onward for hop in handoff.path)
