"""The one loop that answers a message, whichever channel it came by.

check → route → search → reply → end

A reply that calls tools or consults colleagues is followed by another reply. Routing or a reply may ask for
a transfer, after which come its hooks, and then the new owner's search and reply, unless people have the
conversation. A message with two requests takes one more transfer after its first answer.

A colleague who is consulted goes through the same steps, from search to reply.
"""

import asyncio
import logging
from collections.abc import Callable

from django.db import InterfaceError, OperationalError

from agents_app.languages import override_visitor_language
from conversations.models import Job
from conversations.runtime.hub import Signal, hub
from conversations.runtime.threads import in_db
from conversations.services.errors import Superseded
from conversations.services.hooks import finish_hooks
from conversations.services.pipeline.consulting import (
    Consultation,
    consult,
    next_questions_for_colleagues,
    reply_as_colleague,
)
from conversations.services.pipeline.guardrails import check_message
from conversations.services.pipeline.knowledge import search_for_message
from conversations.services.pipeline.recovery import load_run
from conversations.services.pipeline.reply import reply_as_owner
from conversations.services.pipeline.routing import route
from conversations.services.pipeline.run import TurnRun
from conversations.services.pipeline.tool_calls import run_tool_calls
from conversations.services.pipeline.transfer import transfer
from conversations.services.telemetry import spans
from conversations.services.training import training_for_turn, wait_for_training

logger = logging.getLogger(__name__)


async def run_steps(run: TurnRun) -> None:
    """Each step commits what it did, so another worker can take up the turn between any two."""
    with spans.agents(run.conversation) as at_work:
        while run.is_running:
            if not run.progress.handoff:  # an owner whom the router moves on from does no work
                at_work(run.agent_at_work)
            await _next_step(run)


async def _next_step(run: TurnRun) -> None:
    """A step does not call the next. It leaves what is still to do in the run, where this finds it."""
    if run.conversation.state.pending_hooks:
        await _wait_for_hooks(run)
    elif run.turn.unchecked_seq:
        await check_message(run)
    elif not run.progress.routed:
        await route(run)
    elif questions := next_questions_for_colleagues(run):
        await consult(run, questions, run_steps)
    elif run.progress.calls:
        await run_tool_calls(run)
    elif run.progress.handoff:
        await run.write(transfer)
    elif run.with_people:
        await run.write(TurnRun.leave_to_people)
    elif run.owner.knowledge and not run.progress.of_owner.has_searched:
        await search_for_message(run)
    elif isinstance(run, Consultation):
        await reply_as_colleague(run)
    else:
        await reply_as_owner(run)


async def _wait_for_hooks(run: TurnRun) -> None:
    await finish_hooks(run.conversation.id)
    await run.write(lambda run, log: None)  # reads the variables that they set


async def run_turn(job: Job) -> None:
    """The job that takes a turn up, whether it is new, has had its question answered or lost its worker."""
    run = await in_db(load_run, job)
    if run is None:
        return
    try:
        with (
            override_visitor_language(run.conversation.language),
            training_for_turn(run.conversation, run.team),
            spans.turn(run.turn, run.team.slug, job.payload),
            hub.listening(str(run.conversation.id), _cancel_when_superseded(run)),
        ):
            await _run_or_fail(run)
        job.pk = None  # as after `delete()`: the turn's last write took its row
    except Superseded:
        pass
    finally:
        await run.record_unsaved()


async def _run_or_fail(run: TurnRun) -> None:
    try:
        if run.conversation.test_result_id:  # a team test must not be routed by a stand-in
            await wait_for_training(run.team)
        await run_steps(run)
    except (Superseded, OperationalError, InterfaceError):
        raise  # if the database is away, the runner tries the job again
    except Exception:
        logger.exception("conversation=%s turn=%s crashed", run.conversation.id, run.turn.id)
        await in_db(run.turn.refresh_from_db)
        await run.write(TurnRun.fail, "internal_error")


def _cancel_when_superseded(run: TurnRun) -> Callable[[Signal], None]:
    """Hangs up on the provider as soon as the turn is cancelled, on whichever worker that happens."""
    task = asyncio.current_task()

    def stop_if_superseded(signal: Signal) -> None:
        superseded = signal["kind"] == "erased" or signal.get("epoch", 0) > run.epoch
        if superseded and task and not task.cancelling():
            task.cancel()

    return stop_if_superseded
