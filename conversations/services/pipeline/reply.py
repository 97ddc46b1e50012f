"""The owner's reply: from its model, else that model's fallbacks, else its saved answers."""

from dataclasses import replace

from agents_app.matching.answers import closest_answers
from agents_app.providers.tokens import estimate_prompt
from agents_app.providers.types import ModelConfig, Prompt, ProviderError, Reply
from conversations.context.claims import LONGEST_LAPSE, ReplyCheck
from conversations.context.guesses import without_guesses
from conversations.context.history import History
from conversations.context.prompt import PromptInputs, TooLong, build_prompt
from conversations.context.suggestions import suggestion
from conversations.models import ModelCall
from conversations.runtime.threads import for_team, in_db
from conversations.services.files.for_models import with_image_data
from conversations.services.pipeline.after_reply import ModelReply, let_stand, store_reply
from conversations.services.pipeline.deltas import DeltaPublisher
from conversations.services.pipeline.guardrails import check_reply
from conversations.services.pipeline.guidance import guided
from conversations.services.pipeline.prompt_inputs import load_prompt_inputs
from conversations.services.pipeline.routing import follow_deferred
from conversations.services.pipeline.run import TurnRun
from conversations.services.pipeline.saved_answers import answer_or_fail, answer_without_model
from conversations.services.pipeline.tool_offers import ToolOffer, offer_for

NO_TOOLS = ToolOffer({}, None, {})


async def reply_as_owner(run: TurnRun) -> None:
    agent = run.owner
    chain = run.chain(run.team.model_of(agent))
    if run.progress.of_owner.deferred and (run.owner_is_guided or not chain):  # the router guesses better
        return await run.write(follow_deferred)
    if not chain:
        return await answer_without_model(run)
    if run.progress.of_owner.empty_replies > 1:
        return await answer_or_fail(run, "empty_reply", "The model twice gave a reply with no text.")
    answers = await for_team(run.team.slug, closest_answers, agent, run.turn.message) if agent.answers else []
    inputs = await in_db(load_prompt_inputs, run, answers, max(model.context_window for model in chain))
    offer = await offer_for(run)

    faults: list[ProviderError] = []
    for model in chain:
        try:
            written = await _ask(run, model, inputs, offer)
        except ProviderError as fault:
            faults.append(fault)
        else:
            if written.text or written.reply.calls or model is chain[-1]:
                return await run.write(store_reply, written)
    if run.progress.of_owner.deferred:
        return await run.write(follow_deferred)
    if lapse := run.progress.of_owner.lapse:
        return await run.write(let_stand, lapse)
    code = "context_overflow" if all(fault.kind == "overflow" for fault in faults) else "provider_error"
    return await answer_or_fail(run, code, "; ".join(f"{fault.kind}: {fault}" for fault in faults))


async def _ask(run: TurnRun, model: ModelConfig, inputs: PromptInputs, offer: ToolOffer) -> ModelReply:
    offer = offer if model.supports_tools else NO_TOOLS
    tools, window = offer.schemas(run) if model.supports_tools else None, model.context_window
    if offer.named_action:  # it stays in the transcript, so that the prompt only grows
        state = inputs.state.with_look_up(inputs.message.position, offer.named_action)
        inputs = replace(inputs, state=state)
    elif offer.suggested in offer.edges:
        inputs = replace(inputs, remarks=[suggestion(offer.suggested), *inputs.remarks])
    elif offer.has_tools and run.progress.of_owner.lapse:
        inputs = replace(inputs, remarks=[run.progress.of_owner.reminder])
    inputs = replace(inputs, sees_images=model.supports_images)
    try:
        prompt, history = build_prompt(inputs, tools, window)
        try:
            return await _stream(run, model, offer, prompt, history)
        except ProviderError as fault:
            if fault.kind == "overflow":  # the model's window is smaller than it was said to be
                prompt, history = build_prompt(inputs, tools, window, at_most=estimate_prompt(prompt) // 2)
            elif fault.kind == "refused" and prompt.has_images:  # or one image would fail every later turn
                prompt, history = build_prompt(replace(inputs, sees_images=False), tools, window)
            else:
                raise
        return await _stream(run, model, offer, prompt, history)
    except TooLong:
        raise ProviderError("overflow", f"The message does not fit the window of {model.slug}.") from None


async def _stream(
    run: TurnRun, model: ModelConfig, offer: ToolOffer, prompt: Prompt, history: History
) -> ModelReply:
    state, of_owner = run.conversation.state, run.progress.of_owner
    prompt = guided(run, model, offer, await with_image_data(prompt))
    check = ReplyCheck(
        has_called=bool(of_owner.steps),
        has_looked_up=bool(state.actions),
        has_acted=state.has_acted,
        suggested=offer.suggested,
        prompt=" ".join([prompt.system, *(m.text for m in prompt.messages)]) if offer.suggested else "",
    )
    deltas = DeltaPublisher(run, offer.actions, check)
    with deltas.open():
        try:
            reply = await run.call(ModelCall.Purpose.AGENT, model, prompt, deltas.add)
        except ProviderError as fault:
            deltas.flush()
            if not deltas.shown:
                raise
            # No other model is tried, or the visitor would see the start of the reply twice.
            partial, call = Reply(deltas.shown), run.unrecorded[-1]
            deltas.gate.close()
            checked = await check_reply(run, partial.text)
            return ModelReply(deltas.id, partial, offer, prompt, history, call, checked, cut_by=fault)
        call = run.unrecorded[-1]
        text, written_calls = deltas.written_calls.split(reply.text)
        asked = reply.calls or written_calls  # a model that has made real calls may write them out as well
        lapse = None if asked else check.lapse(text)
        # After a reminder, the words around a call only repeat the reply that it replaces.
        checked = await check_reply(run, "" if asked and of_owner.lapse else text)
        if not checked.stopped_by and (not (lapse and offer.suggested) or len(text) > LONGEST_LAPSE):
            deltas.show(checked.text)
    urged = {offer.suggested, of_owner.suggested} - offer.actions.keys()
    calls = tuple(
        without_guesses(each, prompt, urged=bool(of_owner.lapse) or each.name in urged) for each in asked
    )
    reply = replace(reply, text=checked.text, calls=calls)
    shown = len(deltas.shown)
    return ModelReply(
        deltas.id, reply, offer, prompt, history, call, checked, shown, lapse, guessed=calls != asked
    )
