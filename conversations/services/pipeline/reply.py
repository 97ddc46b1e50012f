"""The owner's reply: from its model, else that model's fallbacks, else its saved answers."""

from dataclasses import dataclass, replace

from agents_app.matching.answers import closest_answers
from agents_app.providers.tokens import estimate_prompt
from agents_app.providers.types import Message, ModelConfig, Prompt, ProviderError, Reply
from conversations import events
from conversations.context.history import TooLong
from conversations.context.prompt import PromptInputs, build_prompt
from conversations.models import ModelCall, Receipt
from conversations.runtime.threads import for_team, in_db
from conversations.services.event_log import EventLog
from conversations.services.pipeline.deltas import DeltaPublisher
from conversations.services.pipeline.prompt_inputs import load_prompt_inputs
from conversations.services.pipeline.routing import follow_best_guess
from conversations.services.pipeline.run import TurnRun
from conversations.services.pipeline.saved_answers import answer_despite_faults, answer_without_model
from conversations.services.pipeline.tool_offers import (
    MAX_CALLS_PER_TURN,
    ToolOffer,
    first_valid_handoff,
    offer_for,
)
from conversations.services.pipeline.transfer import transfer
from conversations.services.summaries import request_summary
from conversations.services.usage import prompt_as_json

NO_TOOLS = ToolOffer({}, None, {})


@dataclass(frozen=True)
class ModelReply:
    """One model reply, with what was sent to get it."""

    id: str
    reply: Reply
    offer: ToolOffer
    prompt: Prompt
    summarise_through: int | None
    call: ModelCall
    cut_by: ProviderError | None = None

    @property
    def text(self) -> str:
        return self.reply.text if self.reply.text.strip() else ""


async def reply_as_owner(run: TurnRun) -> None:
    agent = run.owner
    chain = run.chain(run.team.model_of(agent))
    if not chain:
        return await answer_without_model(run)
    answers = await for_team(run.team.slug, closest_answers, agent, run.turn.text) if agent.answers else []
    inputs = await in_db(load_prompt_inputs, run, answers, max(model.context_window for model in chain))
    offer = await offer_for(run)

    faults: list[ProviderError] = []
    for model in chain:
        try:
            written = await _ask(run, model, inputs, offer if model.supports_tools else NO_TOOLS)
        except ProviderError as fault:
            faults.append(fault)
        else:
            return await run.write(_store_reply, written)
    if any(fault.kind != "overflow" for fault in faults) and await follow_best_guess(run):
        return None
    return await answer_despite_faults(run, faults)


async def _ask(run: TurnRun, model: ModelConfig, inputs: PromptInputs, offer: ToolOffer) -> ModelReply:
    if not model.supports_tools:
        results = [step.text for step in inputs.steps if step.role == "tool"]
        inputs = replace(inputs, steps=(), results=[*inputs.results, *results])
    tools = offer.schemas(run)
    try:
        prompt, through = build_prompt(inputs, tools, model.context_window)
        try:
            return await _stream(run, model, offer, prompt, through)
        except ProviderError as fault:
            if fault.kind != "overflow":
                raise
        # The model's window is smaller than it was said to be.
        prompt, through = build_prompt(
            inputs, tools, model.context_window, at_most=estimate_prompt(prompt) // 2
        )
        return await _stream(run, model, offer, prompt, through)
    except TooLong:
        raise ProviderError("overflow", f"The message does not fit the window of {model.slug}.") from None


async def _stream(
    run: TurnRun, model: ModelConfig, offer: ToolOffer, prompt: Prompt, through: int | None
) -> ModelReply:
    deltas = DeltaPublisher(run)
    with deltas.open():
        try:
            reply = await run.call(ModelCall.Purpose.AGENT, model, prompt, deltas.add)
        except ProviderError as fault:
            deltas.flush()
            if not deltas.shown:
                raise
            # No other model is tried, or the visitor would see the start of the reply twice.
            partial = Reply(deltas.text[: deltas.shown])
            return ModelReply(deltas.id, partial, offer, prompt, through, run.unrecorded[-1], cut_by=fault)
        text, written = deltas.written_calls.split(reply.text)
        deltas.show(len(text))
    reply = replace(reply, text=text, calls=(*reply.calls, written) if written else reply.calls)
    return ModelReply(deltas.id, reply, offer, prompt, through, run.unrecorded[-1])


def _store_reply(run: TurnRun, log: EventLog, written: ModelReply) -> None:
    """Store the reply, and decide what comes next. If nothing is queued or ended, the owner replies again."""
    _record_prompt(run, log, written)
    if written.text:
        complete = not (written.cut_by or written.reply.hit_token_cap)
        run.say(log, events.Message("agent", written.text, written.id, complete=complete))
    if written.cut_by:
        run.fail(log, "cut_short", written.call.error)
        return

    _queue_actions(run, written)
    refused = _queue_handoff(run, written)
    if run.progress.calls:
        return  # they run before any handoff
    if run.progress.handoff:
        transfer(run, log)
    elif written.text:
        may_try_again = refused and written.offer.has_handoffs
        if not may_try_again:
            run.finish(log)
    elif not refused:
        _count_empty_reply(run, log)


def _queue_actions(run: TurnRun, written: ModelReply) -> None:
    progress, reply = run.progress, written.reply
    if calls := [call for call in reply.calls if call.name in written.offer.actions]:
        progress.calls = calls[: MAX_CALLS_PER_TURN - progress.calls_made]
        step = Message("assistant", written.text, tuple(progress.calls), reasoning=reply.reasoning)
        progress.of_owner.steps.append(step)


def _queue_handoff(run: TurnRun, written: ModelReply) -> bool:
    """Keep the reply's first valid handoff. True if it asked for some, and has been told why not."""
    offer = written.offer
    calls = [call for call in written.reply.calls if call.name not in offer.actions]
    already_told = run.progress.of_owner.bad_requests and not offer.has_handoffs
    if not calls or already_told:
        return False
    if handoff := first_valid_handoff(run, offer, calls):
        run.progress.handoff = replace(handoff, decision_ms=written.call.duration_ms, cost=written.call.cost)
    return handoff is None


def _count_empty_reply(run: TurnRun, log: EventLog) -> None:
    run.progress.of_owner.empty_replies += 1
    if run.progress.of_owner.empty_replies > 1:
        run.fail(log, "empty_reply", "The model twice gave a reply with no text.")


def _record_prompt(run: TurnRun, log: EventLog, written: ModelReply) -> None:
    state = log.conversation.state
    if state.open_receipt:
        Receipt.objects.filter(pk=state.open_receipt).update(sent=prompt_as_json(written.prompt))
        state.open_receipt = None
    if written.summarise_through:
        request_summary(
            log.conversation, run.team, start=run.agent_state.view.start, through=written.summarise_through
        )
