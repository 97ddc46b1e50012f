"""Replies from saved answers, where there is no model, no budget left or no provider that answers."""

from dataclasses import replace

from agents_app.providers.types import ProviderError
from agents_app.variables import fill
from conversations import events
from conversations.models import Turn
from conversations.runtime.threads import for_team
from conversations.saved_replies.choosing import SavedReply, opening_reply, saved_reply
from conversations.services.event_log import EventLog
from conversations.services.handoffs import RESUMING
from conversations.services.pipeline.run import TurnRun


async def answer_without_model(run: TurnRun) -> None:
    has_model = run.team.model_of(run.owner) in run.models
    arrival = run.turn.handoffs[-1] if run.turn.handoffs else run.turn.routing
    nothing_to_answer = arrival.get("trigger") in RESUMING
    reply = opening_reply(run.team, run.owner) if nothing_to_answer else await _best_reply(run)
    await run.write(_send, reply, run.spent_budget if has_model else Turn.Fallback.NO_MODEL)


async def answer_despite_faults(run: TurnRun, faults: list[ProviderError]) -> None:
    """Only a real saved answer may stand in for a model. Small talk would hide the fault."""
    reply = await _best_reply(run) if run.owner.answers else None
    if reply and any(answer.answer in reply.text for answer in run.owner.answers):
        return await run.write(_send, reply, Turn.Fallback.PROVIDER)
    code = "context_overflow" if all(fault.kind == "overflow" for fault in faults) else "provider_error"
    return await run.write(TurnRun.fail, code, "; ".join(f"{fault.kind}: {fault}" for fault in faults))


async def _best_reply(run: TurnRun) -> SavedReply:
    text = run.progress.request or run.turn.text
    return await for_team(run.team.slug, saved_reply, run.team, run.owner, text, run.earlier_messages)


def _send(run: TurnRun, log: EventLog, reply: SavedReply, why: str) -> None:
    text = fill(reply.text, log.conversation.variables)
    message = events.Message("agent", text, saved=reply.fitted, source_url=reply.source_url)
    run.say(log, replace(message, suggestions=list(reply.suggestions)))
    run.turn.fallback, run.turn.unfitted = why, not reply.fitted
    log.conversation.state.open_receipt = None  # no prompt was sent for it
    run.finish(log)
