"""Gathers from the database what the owner's prompt is made from."""

from agents_app.spec import AnswerSpec
from conversations.context.history import MESSAGE_OVERHEAD, Line, Recap, clip
from conversations.context.prompt import Material
from conversations.services.pipeline.run import Run
from conversations.services.transcripts import first_lines, latest_lines, recap_from

RESULTS_KEPT = 10
ARGUMENT_TOKENS = 300  # they come before the result, which long ones would crowd out
SHORT_MESSAGE_TOKENS = 2 * MESSAGE_OVERHEAD


def load_material(run: Run, answers: list[AnswerSpec], window: int) -> Material:
    conversation, seat, stint = run.conversation, run.seat, run.progress.stint
    view, position = seat.view, run.turn.position or 0

    recap = recap_from(conversation.id, view.start) if position > view.start else Recap()
    whole = seat.context == "full"
    lines = latest_lines(
        conversation.id,
        start=view.start if whole else max(view.start, recap.through + 1),
        limit=(window if whole else run.team.history_tokens) // SHORT_MESSAGE_TOKENS + 20,
    )
    if view.opening and view.opening != position:
        lines = first_lines(conversation.id, start=view.opening, limit=1) + lines
    in_steps = {step.text for step in stint.steps}
    return Material(
        team=run.team,
        agent=run.owner,
        seat=seat,
        transcript=[
            *(line for line in lines if line.position < position),
            Line(position, "user", run.turn.text),
        ],
        recap=recap,
        variables=conversation.variables,
        facts=conversation.facts,
        said=[line for line in lines if line.position > position and line.text not in in_steps],
        actions=conversation.standing.actions,
        results=_own_results(run),
        answers=answers,
        remarks=stint.remarks,
        steps=stint.steps,
    )


def _own_results(run: Run) -> list[str]:
    """Those that are not already in the prompt as this turn's steps."""
    if not run.conversation.standing.actions:
        return []
    tool_runs = run.conversation.tool_runs.filter(agent=run.owner.slug).order_by("-id")[: 2 * RESULTS_KEPT]
    in_steps = {step.text for step in run.progress.stint.steps}
    earlier = [
        done for done in tool_runs if done.turn_id != run.turn.id or done.result.strip() not in in_steps
    ]
    kept = reversed(earlier[:RESULTS_KEPT])
    return [
        f"{done.name} {clip(str(done.arguments), ARGUMENT_TOKENS)} {done.status}: {done.result}"
        for done in kept
    ]
