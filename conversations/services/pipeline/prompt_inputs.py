"""Gathers from the database what the owner's prompt is made from."""

import json

from django.db.models import Case, F, TextField, Value, When
from django.utils import timezone

from agents_app.spec import AnswerSpec
from conversations.context.history import MESSAGE_OVERHEAD, SummaryText
from conversations.context.past_calls import PastCall, result_text
from conversations.context.prompt import PromptInputs
from conversations.services.files.for_models import with_documents
from conversations.services.pipeline.run import TurnRun
from conversations.services.pipeline.second_request import remarks_on_requests
from conversations.services.transcripts import first_messages, latest_messages, summary_from

CALLS_READ = 400
NO_RESULT = "No answer was recorded, so the outcome is unknown."


def load_prompt_inputs(run: TurnRun, answers: list[AnswerSpec], window: int) -> PromptInputs:
    conversation, state, of_owner = run.conversation, run.agent_state, run.progress.of_owner
    view, position, is_full = state.view, run.turn.position or 0, state.context == "full"

    needs_no_summary = position <= view.start or (is_full and state.verbatim_from <= view.start)
    summary = SummaryText() if needs_no_summary else summary_from(conversation.id, view.start)
    most_that_fit = (window if is_full else min(window, run.team.history_tokens)) // MESSAGE_OVERHEAD
    messages = latest_messages(
        conversation.id, start=max(view.start, summary.through + 1), limit=most_that_fit + 20
    )
    if view.cause and view.cause != position:
        messages = first_messages(conversation.id, start=view.causes.start, limit=len(view.causes)) + messages
    others = [message for message in messages if message.position not in run.turn.positions]
    *others, current = with_documents([*others, run.message])
    return PromptInputs(
        team=run.team,
        agent=run.owner,
        state=state,
        today=timezone.localdate(),
        message=current,
        transcript=others,
        calls=_past_calls(run) if conversation.state.actions else (),
        summary=summary,
        variables=conversation.variables,
        facts=conversation.facts,
        language=conversation.language,
        answers=answers,
        passages=of_owner.passages,
        remarks=[*remarks_on_requests(run.progress), *of_owner.remarks],
        steps=of_owner.steps,
    )


def _past_calls(run: TurnRun) -> list[PastCall]:
    state = run.agent_state
    arrived_at = state.notes[-1].seq if state.notes else 0
    # The owner's calls in this turn are in its progress already, with their reasoning.
    past = run.conversation.tool_runs.exclude(turn=run.turn, agent=run.owner.slug, step__gte=arrived_at)
    # What its colleagues called is in their answers. Anyone else is told only the names.
    past = past.exclude(agent=F("consultation"), agent__in=run.owner.consults) if run.owner.consults else past
    unless_cut = Case(
        When(step__gte=state.results_from, then="result"), default=Value(""), output_field=TextField()
    )
    latest = past.defer("result").annotate(text=unless_cut).order_by("-id")[:CALLS_READ]
    return [
        PastCall(
            step=each.step,
            position=each.position,
            agent="" if each.agent == each.consultation else each.agent,
            name=each.name,
            status=each.status,
            arguments=each.written_arguments or json.dumps(each.arguments, ensure_ascii=False),
            result=result_text(each.text) if each.status in ("succeeded", "failed") else NO_RESULT,
        )
        for each in reversed(latest)
    ]
