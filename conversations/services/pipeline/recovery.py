"""Loads a turn from the database, whether it is new, has had its answer, or was left by a dead worker."""

import logging
from contextlib import suppress

from agents_app.models import Tool
from agents_app.teams.revisions import spec_of
from agents_app.tools.config import tool_config
from conversations.models import Job, Turn, sql
from conversations.services.errors import Refusal
from conversations.services.event_log import locked
from conversations.services.pipeline.run import TurnRun
from conversations.services.router.inputs import ROUTER_HISTORY
from conversations.services.teams import current_revision
from conversations.services.transcripts import latest_messages
from conversations.services.turn_queue import fail_turn, give_up_on_tools
from conversations.services.usage import load_models, spent_budget
from conversations.state import Progress, load

logger = logging.getLogger(__name__)

MAX_RECOVERIES = 2


def load_run(job: Job) -> TurnRun | None:
    epoch = job.payload["epoch"] if job.attempts == 1 else _recover(job)
    return None if epoch is None else _load(job, epoch)


def _recover(job: Job) -> int | None:
    """The epoch at which to go on, unless the turn must not be tried again."""
    with suppress(Refusal), locked(str(job.conversation_id)) as log:  # refused if it was erased meanwhile
        turn = log.conversation.turns.filter(pk=job.key, status=Turn.Status.RUNNING).first()
        if turn is None or not Job.objects.filter(lease=job.lease).exists():
            return None
        log.conversation.epoch += 1  # the first worker may be slow rather than dead
        may_have_acted = give_up_on_tools(log, turn)
        if job.attempts <= 1 + MAX_RECOVERIES and not may_have_acted:
            logger.warning("conversation=%s turn=%s taken up again", turn.conversation_id, turn.id)
            return log.conversation.epoch
        fail_turn(log, turn, "tool_outcome_unknown" if may_have_acted else "interrupted")
    return None


def _load(job: Job, epoch: int) -> TurnRun | None:
    turn = Turn.objects.filter(pk=job.key, status=Turn.Status.RUNNING).first()
    conversation = sql.conversation_by_id(turn.conversation_id) if turn else None
    if turn is None or conversation is None:
        return None
    turn.conversation = conversation
    revision = turn.revision = turn.revision or current_revision(conversation)
    team = spec_of(revision)
    tool_slugs = {slug for agent in team.agents for slug in agent.tools}
    tools = Tool.objects.filter(slug__in=tool_slugs) if tool_slugs else []
    position = turn.positions.start if turn.position else conversation.transcript_length + 1
    recent = latest_messages(conversation.id, start=position - ROUTER_HISTORY, limit=4 * ROUTER_HISTORY)
    return TurnRun(
        turn=turn,
        progress=load(Progress, turn.progress),
        epoch=epoch,
        conversation=conversation,
        revision=revision,
        team=team,
        models=load_models(),
        tools={tool.slug: tool_config(tool) for tool in tools},
        spent_budget=spent_budget(conversation, team),
        recent=[line for line in recent if line.position < position],
    )
