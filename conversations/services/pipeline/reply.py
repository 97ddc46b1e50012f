"""The owner's reply: from its model, else that model's fallbacks, else its saved answers."""

from dataclasses import dataclass, replace

from agents_app.matching.answers import closest_answers
from agents_app.providers.tokens import estimate_prompt
from agents_app.providers.types import Message, ModelConfig, Prompt, ProviderError, Reply
from conversations.context.history import TooLong
from conversations.context.prompt import Material, build_prompt
from conversations.models import ModelCall, Receipt
from conversations.runtime.threads import for_team, in_db
from conversations.services.event_log import Log
from conversations.services.pipeline.deltas import Drafter
from conversations.services.pipeline.prompt_inputs import load_material
from conversations.services.pipeline.routing import follow_best_guess
from conversations.services.pipeline.run import Run
from conversations.services.pipeline.saved_answers import answer_despite, answer_without_model
from conversations.services.pipeline.tool_offers import MAX_CALLS_PER_TURN, Offer, first_valid_move, offer_for
from conversations.services.pipeline.transfer import transfer
from conversations.services.summaries import request_summary
from conversations.services.usage import prompt_as_json

NO_TOOLS = Offer({}, None, {})


@dataclass(frozen=True)
class Spoken:
    """One model reply, with what was sent to get it."""

    id: str
    reply: Reply
    offer: Offer
    prompt: Prompt
    summarise_through: int | None
    call: ModelCall
    cut_by: ProviderError | None = None

    @property
    def text(self) -> str:
        return self.reply.text if self.reply.text.strip() else ""


async def speak(run: Run) -> None:
    agent = run.owner
    chain = run.chain(run.team.model_of(agent))
    if not chain:
        return await answer_without_model(run)
    answers = await for_team(run.team.slug, closest_answers, agent, run.turn.text) if agent.answers else []
    material = await in_db(load_material, run, answers, max(model.context_window for model in chain))
    offer = await offer_for(run)

    faults: list[ProviderError] = []
    for model in chain:
        try:
            spoken = await _ask(run, model, material, offer if model.supports_tools else NO_TOOLS)
        except ProviderError as fault:
            faults.append(fault)
        else:
            return await run.write(_take, spoken)
    if any(fault.kind != "overflow" for fault in faults) and await follow_best_guess(run):
        return None
    return await answer_despite(run, faults)


async def _ask(run: Run, model: ModelConfig, material: Material, offer: Offer) -> Spoken:
    if not model.supports_tools:
        results = [step.text for step in material.steps if step.role == "tool"]
        material = replace(material, steps=(), results=[*material.results, *results])
    tools = offer.schemas(run)
    try:
        prompt, through = build_prompt(material, tools, model.context_window)
        try:
            return await _stream(run, model, offer, prompt, through)
        except ProviderError as fault:
            if fault.kind != "overflow":
                raise
        # The model's window is smaller than it was said to be.
        prompt, through = build_prompt(
            material, tools, model.context_window, at_most=estimate_prompt(prompt) // 2
        )
        return await _stream(run, model, offer, prompt, through)
    except TooLong:
        raise ProviderError("overflow", f"The message does not fit the window of {model.slug}.") from None


async def _stream(run: Run, model: ModelConfig, offer: Offer, prompt: Prompt, through: int | None) -> Spoken:
    drafter = Drafter(run)
    with drafter.open():
        try:
            reply = await run.call(ModelCall.Purpose.AGENT, model, prompt, drafter.add)
        except ProviderError as fault:
            drafter.flush()
            if not drafter.shown:
                raise
            # No other model is tried, or the visitor would see the start of the reply twice.
            partial = Reply(drafter.text[: drafter.shown])
            return Spoken(drafter.id, partial, offer, prompt, through, run.unrecorded[-1], cut_by=fault)
        text, written = drafter.written_calls.split(reply.text)
        drafter.show(len(text))
    reply = replace(reply, text=text, calls=(*reply.calls, written) if written else reply.calls)
    return Spoken(drafter.id, reply, offer, prompt, through, run.unrecorded[-1])


def _take(run: Run, log: Log, spoken: Spoken) -> None:
    """Store the reply, and decide what comes next. Unless the turn ends or moves, the owner speaks again."""
    _file_prompt(run, log, spoken)
    if spoken.text:
        run.say(log, spoken.text, id=spoken.id, complete=not (spoken.cut_by or spoken.reply.hit_token_cap))
    if spoken.cut_by:
        run.fail(log, "cut_short", spoken.call.error)
        return

    _queue_actions(run, spoken)
    refused = _queue_move(run, spoken)
    if run.progress.calls:
        return  # they run before any move
    if run.progress.move:
        transfer(run, log)
    elif spoken.text:
        may_try_again = refused and spoken.offer.has_moves
        if not may_try_again:
            run.finish(log)
    elif not refused:
        _count_empty_reply(run, log)


def _queue_actions(run: Run, spoken: Spoken) -> None:
    progress, reply = run.progress, spoken.reply
    if calls := [call for call in reply.calls if call.name in spoken.offer.actions]:
        progress.calls = calls[: MAX_CALLS_PER_TURN - progress.calls_made]
        step = Message("assistant", spoken.text, tuple(progress.calls), reasoning=reply.reasoning)
        progress.stint.steps.append(step)


def _queue_move(run: Run, spoken: Spoken) -> bool:
    """Keep the reply's first valid handoff. True if it asked for some, and has been told why not."""
    offer = spoken.offer
    calls = [call for call in spoken.reply.calls if call.name not in offer.actions]
    already_told = run.progress.stint.bad_requests and not offer.has_moves
    if not calls or already_told:
        return False
    if move := first_valid_move(run, offer, calls):
        run.progress.move = replace(move, decision_ms=spoken.call.duration_ms, cost=spoken.call.cost)
    return move is None


def _count_empty_reply(run: Run, log: Log) -> None:
    run.progress.stint.empty_replies += 1
    if run.progress.stint.empty_replies > 1:
        run.fail(log, "empty_reply", "The model twice gave a reply with no text.")


def _file_prompt(run: Run, log: Log, spoken: Spoken) -> None:
    standing = log.conversation.standing
    if standing.open_receipt:
        Receipt.objects.filter(pk=standing.open_receipt).update(sent=prompt_as_json(spoken.prompt))
        standing.open_receipt = None
    if spoken.summarise_through:
        request_summary(
            log.conversation, run.team, start=run.seat.view.start, through=spoken.summarise_through
        )
