"""The first step of a turn: who should answer? The cheapest step that is sure decides."""

import time
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal

from django.utils.translation import gettext as _

from agents_app.providers.types import ProviderError
from agents_app.spec import facts_lacking
from conversations.models import ModelCall
from conversations.routing.router import Decision, Situation, asks_to_go_back, decide
from conversations.routing.router_model import read_router_answer, router_prompt
from conversations.runtime.threads import for_team
from conversations.services.event_log import Log
from conversations.services.handoffs import asking_for, free_move, hand_over, is_lawful, way_back
from conversations.services.people import desks
from conversations.services.pipeline.run import Run
from conversations.services.pipeline.tool_offers import MAX_FACT_LENGTH, lacking_remark
from conversations.services.pipeline.transfer import transfer
from conversations.services.router.inputs import gives_the_fact, must_restart, situation_of
from conversations.services.usage import elapsed_ms
from conversations.state import Collecting, Move, Stint


async def route(run: Run) -> None:
    if must_restart(run.conversation, run.team):
        return await run.write(_restart)
    if run.turn.routing:  # a retry that has inherited its routing
        run.progress.routed = True
        return None
    if asks_to_go_back(run.team, run.turn.text) and (back := way_back(run.conversation, run.team)):
        return await run.write(_go_back, back)
    if run.with_people or not run.may_move:
        run.progress.routed = True
        return None

    started = time.monotonic()
    decision = await _decide(run)
    conversation = run.conversation
    if decision.path or run.unrecorded or conversation.standing.collecting or conversation.with_staff:
        return await run.write(_follow, decision, _move_for(run, decision, started))
    return _note(run, decision)  # nothing has happened that cannot wait for the reply's transaction


async def follow_best_guess(run: Run) -> bool:
    """For when doubt was left to an owner whose providers turn out to be down. False if it keeps the turn."""
    progress, started = run.progress, time.monotonic()
    if run.turn.routing.get("sure", True) or progress.spent_edges or progress.stint != Stint():
        return False
    guess = await _best_guess(run)
    if guess.path:
        move = replace(_move_for(run, guess, started), cost=Decimal(0))
        await run.write(_follow, guess, move, owner_is_down=True)
    return bool(guess.path)


async def _decide(run: Run) -> Decision:
    situation = _situation(run)
    decision = await for_team(run.team.slug, decide, run.team, situation)
    if decision.sure or not situation.can_ask_model:
        return decision
    if answer := await _ask_router_model(run, situation, decision):
        return answer
    return decision if _owner_can_transfer(run) else await _best_guess(run)


async def _best_guess(run: Run) -> Decision:
    return await for_team(run.team.slug, decide, run.team, replace(_situation(run), can_ask_model=False))


def _move_for(run: Run, decision: Decision, started: float) -> Move:
    costs = [call.cost for call in run.unrecorded]
    return Move(
        path=decision.path,
        trigger=decision.trigger or "",
        reason=decision.reason,
        decided_by=(run.team.router.model or "") if decision.trigger == "router_model" else "router",
        scores=dict(decision.scores),
        decision_ms=elapsed_ms(started),
        cost=None if None in costs else sum(filter(None, costs), Decimal(0)),
    )


def _restart(run: Run, log: Log) -> None:
    entry, owner = run.team.entry, log.conversation.owner
    if entry is None:
        return run.fail(log, "no_agents")
    reason = _("The conversation was closed, or its owner is gone.")
    desks.leave(log, run.turn)
    if entry.slug != owner:
        hand_over(log, run.revision, free_move(owner, entry.slug, "restart", reason), run.turn)


def _go_back(run: Run, log: Log, move: Move) -> None:
    run.turn.routing = {"from": log.conversation.owner, "to": move.path[-1].target, "trigger": "back"}
    run.progress.routed, run.progress.move = True, move
    transfer(run, log)


def _situation(run: Run) -> Situation:
    can_ask = bool(run.chain(run.team.router.model)) or _owner_can_transfer(run)
    return situation_of(
        run.conversation, run.turn.text, number=run.turn.number, recent=run.recent, can_ask_model=can_ask
    )


def _owner_can_transfer(run: Run) -> bool:
    return any(model.supports_tools for model in run.chain(run.team.model_of(run.owner))[:1])


async def _ask_router_model(run: Run, situation: Situation, doubt: Decision) -> Decision | None:
    for model in run.chain(run.team.router.model):
        prompt = router_prompt(run.team, situation, [(line.role, line.text) for line in run.recent])
        with suppress(ProviderError):
            reply = await run.call(ModelCall.Purpose.ROUTER, model, prompt)
            return read_router_answer(run.team, situation, reply.text, doubt)
    return None


def _note(run: Run, decision: Decision) -> None:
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
    conversation.standing.belief = dict(decision.belief)


def _follow(run: Run, log: Log, decision: Decision, move: Move, owner_is_down: bool = False) -> None:
    conversation = log.conversation
    _note(run, decision)
    if conversation.with_staff:
        desks.leave(log, run.turn)  # its desk has since been made an AI agent

    move = _held_up_move(run, decision) or move
    if not move.path:
        return
    missing = facts_lacking(move.path, conversation.facts)
    if not missing:
        run.progress.move = move
        transfer(run, log)
    elif _owner_can_transfer(run) and not owner_is_down:
        run.progress.stint.remarks.append(lacking_remark(run.team, move.path[-1], missing))
    else:
        _ask_for_fact(run, log, move, *next(iter(missing.items())))


def _ask_for_fact(run: Run, log: Log, move: Move, fact: str, description: str) -> None:
    standing = log.conversation.standing
    move = replace(move, cause=move.cause or run.turn.position)
    standing.collecting = Collecting(move, fact, run.progress.request or run.turn.text)
    standing.open_receipt = None  # no prompt was sent for it
    run.say(log, asking_for(run.team, fact, description))
    run.finish(log)


def _held_up_move(run: Run, decision: Decision) -> Move | None:
    conversation = run.conversation
    collecting, conversation.standing.collecting = conversation.standing.collecting, None
    if collecting is None or not is_lawful(conversation, run.team, collecting.move):
        return None
    if not gives_the_fact(collecting, decision):
        return None
    conversation.facts[collecting.fact] = run.turn.text.strip()[:MAX_FACT_LENGTH]
    run.progress.request = collecting.request
    return collecting.move
