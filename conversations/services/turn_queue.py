"""Starts turns, and ends each once. A conversation runs one at a time, in order."""

import logging
from collections.abc import Sequence

from agents_app.languages import for_visitor_lazy
from agents_app.spec import SEARCH_TOOL
from conversations import events
from conversations.models import Conversation, Job, ToolRun, Turn
from conversations.routing.keywords import asks_to_go_back
from conversations.runtime.hub import hub
from conversations.runtime.runner import runner
from conversations.services.errors import MAX_MESSAGE_LENGTH
from conversations.services.event_log import EventLog
from conversations.services.files.limits import MAX_PER_MESSAGE
from conversations.services.mailboxes.replies import mail_agents_reply
from conversations.services.representations import turn_as_json
from conversations.services.teams import current_team
from conversations.services.telemetry import spans
from conversations.state import Progress, load

logger = logging.getLogger(__name__)

FAILURES = {
    "provider_error": for_visitor_lazy("Sorry, I can't answer right now. Please try again in a moment."),
    "cut_short": for_visitor_lazy("Sorry, that reply was cut short. Please try again."),
    "empty_reply": for_visitor_lazy("Sorry, I couldn't come up with a reply. Please try again."),
    "context_overflow": for_visitor_lazy("That message is too long for me. Please send a shorter one."),
    "tool_outcome_unknown": for_visitor_lazy(
        "I was interrupted during an action, and can't tell whether it went through."
    ),
    "interrupted": for_visitor_lazy("Sorry, I kept being interrupted. Please try again."),
    "no_agents": for_visitor_lazy("Sorry, nobody is available to answer right now."),
    "internal_error": for_visitor_lazy("Sorry, something went wrong on our side. Please try again."),
}


def interrupt(log: EventLog) -> None:
    """Cancel the turn that is running or waiting, if any. The next in the queue then starts."""
    for turn in log.conversation.turns.filter(status__in=[Turn.Status.RUNNING, Turn.Status.WAITING]):
        _cancel(log, turn)


def interrupt_all(log: EventLog) -> None:
    """Cancel the queue too. Its messages still take their places in the transcript."""
    while log.conversation.turns.filter(status__in=[Turn.Status.RUNNING, Turn.Status.WAITING]).exists():
        interrupt(log)


def start_turn(log: EventLog, turn: Turn, *, from_queue: bool = False) -> None:
    """Hand the turn to the runner, to begin or to go on after an answer. The caller saves it."""
    turn.status = Turn.Status.RUNNING
    parent = {} if from_queue else spans.current_parent()  # or it would join the trace of the turn before
    payload = {"epoch": log.conversation.epoch, **parent}
    runner.start_now("turn", str(turn.id), conversation=log.conversation, payload=payload)


def resume_turn(log: EventLog, turn: Turn, accept: bool) -> None:
    """Go on with a waiting turn, whose question has been answered."""
    _resolve_question(log, turn, "accepted" if accept else "declined")
    turn.question, turn.progress["accepted"] = None, accept
    start_turn(log, turn)
    turn.save()


def release_turn(turn: Turn) -> None:
    Job.objects.filter(kind="turn", key=str(turn.id)).delete()


def end_turn(log: EventLog, turn: Turn, status: str, error: dict[str, str] | None = None) -> None:
    turn.status, turn.error, turn.owner = status, error, log.conversation.owner
    turn.question, turn.progress, turn.latency_ms = None, {}, turn.age_ms
    turn.save(force_update=True)
    release_turn(turn)
    log.append(events.TurnEnded(turn_as_json(turn)), turn)
    mail_agents_reply(log, turn)
    logger.info("conversation=%s turn=%s %s in %d ms", turn.conversation_id, turn.id, status, turn.latency_ms)
    if turn.number < log.conversation.turn_count and not turn.merged_into:
        _start_queued(log)


def give_up_on_tools(log: EventLog, turn: Turn) -> bool:
    """End the turn's unfinished tool calls, and say if the outcome of any is unknown."""
    runs = list(turn.tool_runs.filter(status="started").order_by("id"))
    for run in runs:
        if _only_asked_a_colleague(run):
            run.status, run.result = "failed", "This was interrupted before an answer came."
        else:
            run.status = "unknown"
        run.save()
        log.append(run.as_event(run.result or None), turn)
    return any(run.status == "unknown" for run in runs)


def _only_asked_a_colleague(run: ToolRun) -> bool:
    """Whether it is a question that has led to no call, and so is safe to ask again."""
    since = ToolRun.objects.filter(turn=run.turn_id, id__gte=run.id).exclude(name=SEARCH_TOOL)
    return bool(run.consultation) and not since.filter(agent=run.consultation).exists()


def _resolve_question(log: EventLog, turn: Turn, outcome: events.Outcome) -> None:
    assert turn.question
    turn.questions.filter(outcome="").update(outcome=outcome)
    log.append(events.QuestionResolved(turn.question["id"], outcome), turn)


def _start_queued(log: EventLog) -> None:
    """Of messages that share a reply, the last one's turn gives it. The others' turns end now."""
    queue = list(log.conversation.turns.filter(status=Turn.Status.QUEUED).order_by("number"))
    if not queue:
        return
    *merged, turn = together = _answered_together(log.conversation, queue)
    for each in [] if turn.unchecked_seq else together:
        each.position = log.place_message(each.first_seq)
    for each in merged:
        each.merged_into = turn.id
        end_turn(log, each, Turn.Status.COMPLETED)
    turn.merged_texts = [each.text for each in merged]
    turn.files = [file for each in together for file in each.files]
    start_turn(log, turn, from_queue=True)
    turn.save()


def _answered_together(conversation: Conversation, queue: Sequence[Turn]) -> Sequence[Turn]:
    """The head of the queue. "Go back" counts only as a whole message, so it is never merged."""
    count = length = files = 0
    for turn in queue:
        length, files = length + len(turn.text), files + len(turn.files)
        fits = length <= MAX_MESSAGE_LENGTH and files <= MAX_PER_MESSAGE
        may_merge = fits and load(Progress, turn.progress).merge
        if not may_merge or asks_to_go_back(current_team(conversation), turn.text):
            break
        count += 1
    return queue[: count or 1]


def _cancel(log: EventLog, turn: Turn) -> None:
    log.conversation.epoch += 1
    _keep_partial_reply(log, turn)
    give_up_on_tools(log, turn)
    if turn.question:
        _resolve_question(log, turn, "withdrawn")
    end_turn(log, turn, Turn.Status.CANCELLED)


def _keep_partial_reply(log: EventLog, turn: Turn) -> None:
    """Store as much of an interrupted reply as has reached this process."""
    partial = hub.partial_replies.get(str(log.conversation.id))
    if not (partial and partial.turn_id == str(turn.id) and partial.text.strip()):
        return
    if partial.position > log.conversation.transcript_length:  # or it has been stored already
        turn.reply, author = partial.text, (partial.author, partial.author_name)
        log.add_message(events.Message("agent", partial.text, partial.message, *author, complete=False), turn)


def fail_turn(log: EventLog, turn: Turn, code: str, cause: str = "") -> None:
    """`cause` is for staff. The visitor gets only the code and its sentence."""
    if give_up_on_tools(log, turn):
        code = "tool_outcome_unknown"
    end_turn(log, turn, Turn.Status.FAILED, {"code": code, "detail": str(FAILURES[code]), "cause": cause})
