"""The first step of a turn: who should answer? The cheapest step that is sure decides."""

import time
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal

from django.utils.translation import gettext as _

from agents_app.providers.types import ProviderError
from agents_app.spec import facts_lacking
from conversations import events
from conversations.models import ModelCall
from conversations.routing.router import Decision, RouterInput, decide
from conversations.routing.router_model import read_router_answer, router_prompt
from conversations.runtime.threads import for_team
from conversations.services.event_log import EventLog
from conversations.services.handoffs import hand_over, question_for_fact, without_edge
from conversations.services.people import desks
from conversations.services.pipeline.run import TurnRun
from conversations.services.pipeline.tool_offers import MAX_FACT_LENGTH, lacking_remark
from conversations.services.pipeline.transfer import transfer
from conversations.services.router.inputs import fact_given, must_restart, router_input_for
from conversations.services.usage import elapsed_ms
from conversations.state import AwaitedFact, HandoffRequest, OwnerProgress


async def route(run: TurnRun) -> None:
    if must_restart(run.conversation, run.team):
        return await run.write(_restart)
    if run.turn.routing:  # a retry that has inherited its routing
        run.progress.routed = True
        return None

    started = time.monotonic()
    decision = await _decide(run)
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


async def follow_best_guess(run: TurnRun) -> bool:
    """For when doubt was left to an owner whose providers turn out to be down. False if it keeps the turn."""
    progress, started = run.progress, time.monotonic()
    if run.turn.routing.get("sure", True) or progress.used_edges or progress.of_owner != OwnerProgress():
        return False
    guess = await _best_guess(run)
    if guess.path:
        handoff = replace(_handoff_for(run, guess, started), cost=Decimal(0))
        await run.write(_follow, guess, handoff, owner_is_down=True)
    return bool(guess.path)


async def _decide(run: TurnRun) -> Decision:
    inputs = _router_input(run)
    decision = await for_team(run.team.slug, decide, run.team, inputs)
    if decision.sure or not inputs.can_ask_model:
        return decision
    if answer := await _ask_router_model(run, inputs, decision):
        return answer
    return decision if run.owner_can_transfer else await _best_guess(run)


async def _best_guess(run: TurnRun) -> Decision:
    return await for_team(run.team.slug, decide, run.team, replace(_router_input(run), can_ask_model=False))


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


def _restart(run: TurnRun, log: EventLog) -> None:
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


def _router_input(run: TurnRun) -> RouterInput:
    turn = run.turn
    return router_input_for(
        run.conversation, run.team, run.usable_models, turn.text, number=turn.number, recent=run.recent
    )


async def _ask_router_model(run: TurnRun, inputs: RouterInput, doubt: Decision) -> Decision | None:
    for model in run.chain(run.team.router.model):
        prompt = router_prompt(run.team, inputs, [(line.role, line.text) for line in run.recent])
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


def _follow(
    run: TurnRun, log: EventLog, decision: Decision, handoff: HandoffRequest, owner_is_down: bool = False
) -> None:
    conversation = log.conversation
    _record_decision(run, decision)
    if conversation.with_staff:
        desks.leave(log, run.turn)  # its desk has since been made an AI agent

    handoff = _awaited_handoff(run, decision) or handoff
    if not handoff.path:
        return
    missing = facts_lacking(handoff.path, conversation.facts)
    if not missing:
        run.progress.handoff = handoff
        transfer(run, log)
    elif run.owner_can_transfer and not owner_is_down:
        run.progress.of_owner.remarks.append(lacking_remark(run.team, handoff.path[-1], missing))
    else:
        _ask_for_fact(run, log, handoff, *next(iter(missing.items())))


def _ask_for_fact(run: TurnRun, log: EventLog, handoff: HandoffRequest, fact: str, description: str) -> None:
    state = log.conversation.state
    handoff = replace(handoff, cause=handoff.cause or run.turn.position)
    state.awaited_fact = AwaitedFact(handoff, fact, run.progress.request or run.turn.text)
    state.open_receipt = None  # no prompt was sent for it
    run.say(log, events.Message("agent", question_for_fact(run.team, fact, description)))
    run.finish(log)


def _awaited_handoff(run: TurnRun, decision: Decision) -> HandoffRequest | None:
    conversation = run.conversation
    awaited_fact = fact_given(conversation, run.team, decision)
    conversation.state.awaited_fact = None
    if awaited_fact is None:
        return None
    conversation.facts[awaited_fact.fact] = run.turn.text.strip()[:MAX_FACT_LENGTH]
    run.progress.request = awaited_fact.request
    return awaited_fact.handoff
