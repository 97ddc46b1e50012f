"""Rolling summaries, written in the background so that no visitor waits for one."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from agents_app.providers.types import ModelConfig, ProviderError
from agents_app.spec import TeamSpec
from conversations.context.files import with_files_written_out
from conversations.context.history import SummaryText, TranscriptMessage
from conversations.context.summary_prompt import summary_prompt
from conversations.models import Conversation, Job, ModelCall, Summary
from conversations.runtime.runner import runner
from conversations.runtime.threads import in_db, in_db_even_if_cancelled
from conversations.services.errors import Refusal
from conversations.services.event_log import locked
from conversations.services.files.for_models import with_documents
from conversations.services.teams import current_team
from conversations.services.transcripts import first_messages, summary_from
from conversations.services.usage import fallback_chain, load_models, metered, record_calls, spent_budget

MESSAGES_PER_CALL = 200


@dataclass(frozen=True)
class Backlog:
    conversation: Conversation
    team: TeamSpec
    models: list[ModelConfig]
    summary: SummaryText
    lines: list[TranscriptMessage]


def request_summary(conversation: Conversation, team: TeamSpec, *, start: int, through: int) -> None:
    if team.summary_model or team.default_model:
        payload = {"start": start, "through": through}
        runner.enqueue("summary", f"{conversation.id}:{start}", conversation=conversation, payload=payload)


async def write_summary(job: Job) -> timedelta | None:
    """Make one summary call. If no model answers, prompts use an extract, and the next turn asks again."""
    backlog = await in_db(_backlog, job)
    if backlog is None:
        return None
    calls: list[ModelCall] = []
    summary = backlog.summary
    try:
        summary = await _extended(backlog, calls)
    finally:
        await in_db_even_if_cancelled(_store, backlog, job.payload["start"], summary, calls)
    return timedelta() if backlog.summary.through < summary.through < job.payload["through"] else None


async def _extended(backlog: Backlog, calls: list[ModelCall]) -> SummaryText:
    """By the first model that answers, or else as it was. Each call is added to `calls` as it starts."""
    for model in backlog.models:
        prompt, through = summary_prompt(
            backlog.summary, backlog.lines, budget=backlog.team.history_tokens, window=model.context_window
        )
        calls.append(ModelCall(conversation=backlog.conversation, purpose=ModelCall.Purpose.SUMMARY))
        with suppress(ProviderError):
            reply = await metered(calls[-1], model, prompt)
            if reply.text.strip() and not reply.hit_token_cap:  # half a summary would replace whole messages
                return SummaryText(through, reply.text.strip())
    return backlog.summary


def _backlog(job: Job) -> Backlog | None:
    conversation = Conversation.objects.filter(pk=str(job.conversation_id)).first()
    if conversation is None:
        return None
    team = current_team(conversation)
    summary = summary_from(conversation.id, job.payload["start"])
    behind = job.payload["through"] - summary.through
    if behind <= 0 or spent_budget(conversation, team):
        return None
    lines = first_messages(conversation.id, start=summary.through + 1, limit=min(behind, MESSAGES_PER_CALL))
    lines = with_files_written_out(with_documents(lines), tokens=team.history_tokens, sees_images=False)
    models = fallback_chain(load_models(), team.summary_model or team.default_model)
    return Backlog(conversation, team, models, summary, lines)


def _store(backlog: Backlog, start: int, summary: SummaryText, calls: list[ModelCall]) -> None:
    with suppress(Refusal), locked(backlog.conversation.id) as log:  # refused if it was erased meanwhile
        record_calls(log, calls)
        if summary.through > summary_from(log.conversation.id, start).through:
            fields = {"through": summary.through, "text": summary.text}
            Summary.objects.update_or_create(conversation=log.conversation, start=start, defaults=fields)
