"""The first step of a turn: who should answer? The cheapest step that is sure decides."""

import time
from contextlib import suppress
from decimal import Decimal

from django.utils.translation import gettext as _

from agents_app.providers.types import ProviderError
from conversations.models import Conversation, ModelCall
from conversations.routing.router import Decision, Situation, asks_to_go_back, decide
from conversations.routing.router_model import read_router_answer, router_prompt
from conversations.runtime.threads import for_team
from conversations.services import desks
from conversations.services.handoffs import free_move, hand_over, way_back
from conversations.services.log import Log
from conversations.services.metering import elapsed_ms
from conversations.services.pipeline.requests import MAX_FACT_LENGTH, lacking_remark
from conversations.services.pipeline.run import Run
from conversations.services.pipeline.transferring import transfer
from conversations.state import Collecting, Move


async def route(run: Run) -> None:
    if _has_no_owner(run):
        return await run.write(_restart)
    if asks_to_go_back(run.team, run.turn.text) and (back := way_back(run.conversation, run.team)):
        return await run.write(_go_back, back)
    if run.with_people or not run.may_move:
        run.progress.routed = True
        return None

    started = time.monotonic()
    situation = _situation(run)
    decision = await for_team(run.team.slug, decide, run.team, situation)
    if not decision.sure and run.team.router.mode != "agents":
        decision = await _ask_router_model(run, situation, decision)
    costs = [call.cost for call in run.unrecorded]
    move = Move(
        path=decision.path,
        trigger=decision.trigger or "",
        reason=decision.reason,
        decided_by=run.team.router.model or "" if decision.trigger == "router_model" else "router",
        scores=dict(decision.scores),
        decision_ms=elapsed_ms(started),
        cost=None if None in costs else sum(filter(None, costs), Decimal(0)),
    )
    return await run.write(_follow, decision, move)


def _has_no_owner(run: Run) -> bool:
    conversation = run.conversation
    orphaned = conversation.owner not in run.team.active_agents and not run.with_people
    return orphaned or conversation.status == Conversation.Status.CLOSED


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
    conversation, number = run.conversation, run.turn.number
    standing = conversation.standing
    return Situation(
        text=run.turn.text,
        owner=conversation.owner,
        variables=conversation.variables,
        facts=conversation.facts,
        earlier=run.earlier_messages,
        belief=standing.belief,
        cooling=frozenset(slug for slug, until in standing.cooling.items() if until >= number),
        declined=frozenset(
            (source, target) for source, target, until in standing.declined if until >= number
        ),
        can_ask_model=bool(run.chain(run.team.router.model)) or _owner_can_transfer(run),
        can_wait=conversation.can_wait,
    )


def _owner_can_transfer(run: Run) -> bool:
    return any(model.supports_tools for model in run.chain(run.team.model_of(run.owner))[:1])


async def _ask_router_model(run: Run, situation: Situation, doubt: Decision) -> Decision:
    for model in run.chain(run.team.router.model):
        prompt = router_prompt(run.team, situation, [(line.role, line.text) for line in run.recent])
        with suppress(ProviderError):
            reply = await run.call(ModelCall.Purpose.ROUTER, model, prompt)
            return read_router_answer(run.team, situation, reply.text, doubt)
    return doubt


def _follow(run: Run, log: Log, decision: Decision, move: Move) -> None:
    conversation, standing = log.conversation, log.conversation.standing
    run.progress.routed, run.turn.unfitted = True, decision.unfitted
    run.turn.routing = {
        "from": conversation.owner,
        "to": move.path[-1].target if move.path else conversation.owner,
        "trigger": decision.trigger,
        "reason": decision.reason,
        "sure": decision.sure,
        "scores": move.scores,
    }
    standing.belief = dict(decision.belief)
    if conversation.with_staff:
        desks.leave(log, run.turn)  # its desk has since been made an AI agent

    collecting, standing.collecting = standing.collecting, None
    if collecting and not (decision.sure and move.path and move.path[-1] != collecting.move.path[-1]):
        conversation.facts[collecting.fact] = run.turn.text.strip()[:MAX_FACT_LENGTH]
        move, run.progress.request = collecting.move, collecting.request
    if not move.path:
        return
    missing = {
        name: what for edge in move.path for name, what in edge.missing_facts(conversation.facts).items()
    }
    if not missing:
        run.progress.move = move
        transfer(run, log)
    elif _owner_can_transfer(run):
        run.progress.stint.remarks.append(lacking_remark(run.team, move.path[-1], missing))
    else:
        fact, description = next(iter(missing.items()))
        standing.collecting = Collecting(move, fact, run.progress.request or run.turn.text)
        run.say(log, _("Before I pass this on, please tell me: %s") % (description or fact))
        run.finish(log)
