"""The first step of a turn: who should answer? The cheapest step that is sure decides."""

import time
from contextlib import suppress
from dataclasses import replace
from decimal import Decimal

from django.utils.translation import gettext as _

from agents_app.knowledge.search import libraries_of
from agents_app.providers.types import ProviderError
from agents_app.spec import facts_lacking
from conversations import events
from conversations.context.redaction import is_masked
from conversations.models import ModelCall
from conversations.routing.facts import labelled_identifier, means_another, only_identifier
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
from conversations.state import AwaitedFact, HandoffRequest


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


def follow_deferred(run: TurnRun, log: EventLog) -> None:
    """The owner's model has only talked, or is down, so the router's choice stands as with no model."""
    of_owner = run.progress.of_owner
    handoff, of_owner.deferred = of_owner.deferred, None
    assert handoff
    log.conversation.facts.update(of_owner.deferred_facts)
    _transfer_or_ask(run, log, handoff)


def ask_for_awaited_fact(run: TurnRun, log: EventLog) -> None:
    awaited = log.conversation.state.awaited_fact
    assert awaited
    _transfer_or_ask(run, log, awaited.handoff, asked_by_model=True)


async def _decide(run: TurnRun) -> Decision:
    has_pages = any(agent.knowledge for agent in run.team.agents)
    inputs = router_input_for(
        run.conversation,
        run.team,
        run.usable_models,
        run.turn.text,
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
    if decision.runner_up:
        run.progress.of_owner.suggested = decision.runner_up[0].tool


def _follow(run: TurnRun, log: EventLog, decision: Decision, handoff: HandoffRequest) -> None:
    conversation = log.conversation
    _record_decision(run, decision)
    if conversation.with_staff:
        desks.leave(log, run.turn)  # its desk has since been made an AI agent

    awaited, conversation.state.awaited_fact = fact_given(conversation, run.team, decision), None
    if awaited:
        run.progress.request = awaited.request
        _read_fact(run, log, awaited)
    elif not handoff.path:
        return
    elif not run.owner_can_transfer:
        _transfer_or_ask(run, log, handoff)
    elif missing := facts_lacking(handoff.path, conversation.facts):
        _urge_transfer(run, handoff, missing, _value_at_hand(run, next(iter(missing))))
        _await_fact(run, handoff, next(iter(missing)), asked_by_model=True)
    elif decision.sure or _has_way_back(run, handoff):
        _transfer_or_ask(run, log, handoff)
    else:
        run.progress.of_owner.deferred = handoff


def _urge_transfer(run: TurnRun, handoff: HandoffRequest, missing: dict[str, str], value: str) -> None:
    """The owner's model should pass the facts on. If it only talks, `value` is taken as the first of them."""
    of_owner = run.progress.of_owner
    of_owner.suggested = handoff.path[0].tool
    of_owner.remarks.append(lacking_remark(run.team, handoff.path[-1], missing))
    if value:
        of_owner.deferred, of_owner.deferred_facts = handoff, {next(iter(missing)): value[:MAX_FACT_LENGTH]}


def _value_at_hand(run: TurnRun, fact: str) -> str:
    """From the message, or else from the owner's last call with an argument of that name."""
    if value := labelled_identifier(fact, run.turn.text):
        return value
    if means_another(run.turn.text):
        return ""
    calls = run.conversation.tool_runs.filter(
        agent=run.owner.slug,
        status="succeeded",
        position__gte=run.agent_state.view.start,
        arguments__has_key=fact,
    )
    arguments = calls.order_by("id").values_list("arguments", flat=True).last()
    value = str(arguments[fact] or "") if arguments else ""
    return "" if is_masked(value) else value


def _has_way_back(run: TurnRun, handoff: HandoffRequest) -> bool:
    """Whether the receiver could undo a wrong guess. If not, the owner's model is heard first."""
    onward = run.team.open_edges(handoff.path[-1].target, run.conversation.variables)
    return any(edge.target == hop.source for edge in onward for hop in handoff.path)


def _read_fact(run: TurnRun, log: EventLog, awaited: AwaitedFact) -> None:
    handoff, text = awaited.handoff, run.turn.text.strip()[:MAX_FACT_LENGTH]
    if not (awaited.asked_by_model and run.owner_can_transfer):
        run.conversation.facts[awaited.fact] = text
        _transfer_or_ask(run, log, handoff)
    elif missing := facts_lacking(handoff.path, run.conversation.facts):
        _urge_transfer(run, handoff, missing, only_identifier(text))


def _transfer_or_ask(
    run: TurnRun, log: EventLog, handoff: HandoffRequest, *, asked_by_model: bool = False
) -> None:
    missing = facts_lacking(handoff.path, log.conversation.facts)
    if not missing:
        run.progress.handoff = handoff
        return transfer(run, log)
    fact, description = next(iter(missing.items()))
    _await_fact(run, handoff, fact, asked_by_model=asked_by_model)
    log.conversation.state.open_receipt = None  # no prompt was sent for it
    run.say(log, events.Message("agent", question_for_fact(run.team, fact, description)))
    return run.finish(log)


def _await_fact(run: TurnRun, handoff: HandoffRequest, fact: str, *, asked_by_model: bool = False) -> None:
    handoff = replace(handoff, cause=handoff.cause or run.turn.position)
    run.conversation.state.awaited_fact = AwaitedFact(handoff, fact, run.request, asked_by_model)
