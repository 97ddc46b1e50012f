"""Replies from saved answers and pages, with no model, no budget left or no provider that answers."""

from agents_app.variables import fill
from conversations import events
from conversations.guardrails.checking import Checked
from conversations.models import Turn
from conversations.runtime.threads import for_team
from conversations.saved_replies.choosing import SavedReply, opening_reply, saved_reply
from conversations.services.event_log import EventLog
from conversations.services.guardrails import record_hits
from conversations.services.pipeline.guardrails import check_reply, stop
from conversations.services.pipeline.knowledge import as_sources, as_unanswered, can_offer_person
from conversations.services.pipeline.run import TurnRun
from conversations.services.pipeline.second_request import finish_request


async def answer_without_model(run: TurnRun) -> None:
    reply = opening_reply(run.team, run.owner) if run.has_nothing_to_answer else await _best_reply(run)
    await _check_and_send(run, reply, _limit_reached(run) or Turn.Fallback.NO_MODEL)


async def answer_or_fail(run: TurnRun, code: str, cause: str) -> None:
    """Only a real saved answer or a page may stand in for a model. Small talk would hide the fault."""
    reply = await _best_reply(run) if run.owner.answers or run.owner.knowledge else None
    if reply and (reply.pages or any(answer.answer in reply.text for answer in run.owner.answers)):
        return await _check_and_send(run, reply, Turn.Fallback.PROVIDER)
    return await run.write(TurnRun.fail, code, cause)


async def _best_reply(run: TurnRun) -> SavedReply:
    return await for_team(
        run.team.slug,
        saved_reply,
        run.team,
        run.owner,
        run.request,
        run.earlier_messages,
        passages=run.progress.of_owner.pages_read,
        can_offer_person=bool(run.owner.knowledge) and can_offer_person(run),
        limit_reached=bool(_limit_reached(run)),
    )


def _limit_reached(run: TurnRun) -> str:
    """The budget that keeps the owner from its model, if any."""
    return run.spent_budget if run.team.model_of(run.owner) in run.models else ""


async def _check_and_send(run: TurnRun, reply: SavedReply, why: str) -> None:
    # What looks like a placeholder in a page is the page's own text.
    text = reply.text if reply.pages else fill(reply.text, run.conversation.variables)
    checked = await check_reply(run, text)
    await (run.write(stop, checked) if checked.stopped_by else run.write(_send, reply, checked, why))


def _send(run: TurnRun, log: EventLog, reply: SavedReply, checked: Checked, why: str) -> None:
    record_hits(log, run.turn, checked)
    message = events.Message(
        "agent",
        checked.text,
        saved=reply.fitted and not reply.pages and not reply.is_small_talk,
        suggestions=list(reply.suggestions),
        source_url=reply.source_url,
        sources=as_sources(list(reply.pages)),
    )
    run.say(log, as_unanswered(run, message) if run.owner.knowledge and not reply.fitted else message)
    run.turn.fallback, run.turn.unfitted = why, not reply.fitted
    log.conversation.state.open_receipt = None  # no prompt was sent for it
    finish_request(run, log)
