"""Rolling summaries, written in the background so that no visitor waits for one."""

from contextlib import suppress
from dataclasses import dataclass
from datetime import timedelta

from agents_app.providers.types import ModelConfig, ProviderError
from agents_app.spec import TeamSpec
from conversations.context.history import Line, Recap
from conversations.context.summary_prompt import summary_prompt
from conversations.models import Conversation, Job, ModelCall, Summary
from conversations.runtime.runner import runner
from conversations.runtime.threads import in_db
from conversations.services.errors import Refusal
from conversations.services.event_log import locked
from conversations.services.teams import current_team
from conversations.services.transcripts import first_lines, recap_from
from conversations.services.usage import fallback_chain, load_models, metered, record_calls, spent_budget

LINES_PER_CALL = 200


@dataclass(frozen=True)
class Backlog:
    conversation: Conversation
    team: TeamSpec
    models: list[ModelConfig]
    recap: Recap
    lines: list[Line]


def request_summary(conversation: Conversation, team: TeamSpec, *, start: int, through: int) -> None:
    if team.summary_model or team.default_model:
        payload = {"start": start, "through": through}
        runner.enqueue("summary", f"{conversation.id}:{start}", conversation=conversation, payload=payload)


async def write_summary(job: Job) -> timedelta | None:
    """One call's worth. If no model answers, an extract goes on standing in, and the next turn asks again."""
    backlog = await in_db(_backlog, job)
    if backlog is None:
        return None
    calls, recap = [], backlog.recap
    for model in backlog.models:
        prompt, through = summary_prompt(
            recap, backlog.lines, budget=backlog.team.history_tokens, window=model.context_window
        )
        calls.append(ModelCall(conversation=backlog.conversation, purpose=ModelCall.Purpose.SUMMARY))
        with suppress(ProviderError):
            if text := (await metered(calls[-1], model, prompt)).text.strip():
                recap = Recap(through, text)
                break
    await in_db(_store, backlog, job.payload["start"], recap, calls)
    return timedelta() if backlog.recap.through < recap.through < job.payload["through"] else None


def _backlog(job: Job) -> Backlog | None:
    conversation = Conversation.objects.filter(pk=str(job.conversation_id)).first()
    if conversation is None:
        return None
    team = current_team(conversation)
    recap = recap_from(conversation.id, job.payload["start"])
    behind = job.payload["through"] - recap.through
    if behind <= 0 or spent_budget(conversation, team):
        return None
    lines = first_lines(conversation.id, start=recap.through + 1, limit=min(behind, LINES_PER_CALL))
    models = fallback_chain(load_models(), team.summary_model or team.default_model)
    return Backlog(conversation, team, models, recap, lines)


def _store(backlog: Backlog, start: int, recap: Recap, calls: list[ModelCall]) -> None:
    with suppress(Refusal), locked(backlog.conversation.id) as log:  # refused if it was erased meanwhile
        record_calls(log, calls)
        if recap.through > recap_from(log.conversation.id, start).through:
            fields = {"through": recap.through, "text": recap.text}
            Summary.objects.update_or_create(conversation=log.conversation, start=start, defaults=fields)
