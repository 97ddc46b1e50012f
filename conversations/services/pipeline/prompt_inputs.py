"""Gathers from the database what the owner's prompt is made from."""

from agents_app.spec import AnswerSpec
from conversations.context.history import MESSAGE_OVERHEAD, SummaryText, TranscriptMessage, clip
from conversations.context.prompt import PromptInputs
from conversations.services.pipeline.run import TurnRun
from conversations.services.transcripts import first_messages, latest_messages, summary_from

RESULTS_KEPT = 10
ARGUMENT_TOKENS = 300  # they come before the result, which long ones would crowd out
SHORT_MESSAGE_TOKENS = 2 * MESSAGE_OVERHEAD


def load_prompt_inputs(run: TurnRun, answers: list[AnswerSpec], window: int) -> PromptInputs:
    conversation, agent_state, of_owner = run.conversation, run.agent_state, run.progress.of_owner
    view, position = agent_state.view, run.turn.position or 0

    summary = summary_from(conversation.id, view.start) if position > view.start else SummaryText()
    whole = agent_state.context == "full"
    lines = latest_messages(
        conversation.id,
        start=view.start if whole else max(view.start, summary.through + 1),
        limit=(window if whole else run.team.history_tokens) // SHORT_MESSAGE_TOKENS + 20,
    )
    if view.cause and view.cause != position:
        lines = first_messages(conversation.id, start=view.cause, limit=1) + lines
    in_steps = {step.text for step in of_owner.steps}
    return PromptInputs(
        team=run.team,
        agent=run.owner,
        agent_state=agent_state,
        transcript=[
            *(line for line in lines if line.position < position),
            TranscriptMessage(position, "user", run.turn.text),
        ],
        summary=summary,
        variables=conversation.variables,
        facts=conversation.facts,
        said=[line for line in lines if line.position > position and line.text not in in_steps],
        actions=conversation.state.actions,
        results=_own_results(run),
        answers=answers,
        remarks=of_owner.remarks,
        steps=of_owner.steps,
    )


def _own_results(run: TurnRun) -> list[str]:
    """Those that are not already in the prompt as this turn's steps."""
    if not run.conversation.state.actions:
        return []
    tool_runs = run.conversation.tool_runs.filter(agent=run.owner.slug).order_by("-id")[: 2 * RESULTS_KEPT]
    in_steps = {step.text for step in run.progress.of_owner.steps}
    earlier = [
        done for done in tool_runs if done.turn_id != run.turn.id or done.result.strip() not in in_steps
    ]
    kept = reversed(earlier[:RESULTS_KEPT])
    return [
        f"{done.name} {clip(str(done.arguments), ARGUMENT_TOKENS)} {done.status}: {done.result}"
        for done in kept
    ]
