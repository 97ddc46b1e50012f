"""Loads a turn from the database, whether it is new, has had its answer, or was left by a dead worker."""

from contextlib import suppress

from agents_app.models import Tool
from agents_app.revisions import spec_of
from agents_app.tools.config import tool_config
from conversations.models import Job, Turn
from conversations.services.errors import Refusal
from conversations.services.log import locked
from conversations.services.metering import load_models, spent_budget
from conversations.services.pipeline.run import Run
from conversations.services.teams import current_revision
from conversations.services.transcripts import latest_lines
from conversations.state import Progress, load

MAX_RECOVERIES = 2
RECENT_LINES = 8


def open_run(job: Job) -> Run | None:
    if job.attempts == 1:
        return _load(job, job.payload["epoch"])
    with suppress(Refusal):  # erased meanwhile
        return _recover(job)
    return None


def _recover(job: Job) -> Run | None:
    with locked(str(job.conversation_id)) as log:
        if not Job.objects.filter(lease=job.lease).exists():
            return None
        log.conversation.epoch += 1  # the first worker may be slow rather than dead
        run = _load(job, log.conversation.epoch)
        if run and (
            run.turn.tool_runs.filter(status="started").exists() or job.attempts > 1 + MAX_RECOVERIES
        ):
            run.fail(log, "interrupted")
            return None
    return run


def _load(job: Job, epoch: int) -> Run | None:
    turn = Turn.objects.select_related("conversation").filter(pk=job.key, status=Turn.Status.RUNNING).first()
    if turn is None:
        return None
    conversation = turn.conversation
    revision = turn.revision = turn.revision or current_revision(conversation)
    team = spec_of(revision)
    tool_slugs = {slug for agent in team.agents for slug in agent.tools}
    position = turn.position or 0
    recent = (
        latest_lines(conversation.id, start=position - RECENT_LINES, limit=4 * RECENT_LINES)
        if position > 1
        else []
    )
    return Run(
        turn=turn,
        progress=load(Progress, turn.progress),
        epoch=epoch,
        conversation=conversation,
        revision=revision,
        team=team,
        models=load_models(),
        tools={tool.slug: tool_config(tool) for tool in Tool.objects.filter(slug__in=tool_slugs)},
        spent_budget=spent_budget(conversation, team),
        recent=[line for line in recent if line.position < position],
    )
