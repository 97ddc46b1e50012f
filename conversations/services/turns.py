"""A turn's life: accepted, started, and ended once. A conversation runs one at a time, in order."""

import logging
from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _

from conversations import events
from conversations.guardrails.checking import Checked, with_masks_of
from conversations.models import Conversation, Event, Job, Turn, sql
from conversations.models.turns import UNFINISHED
from conversations.routing.keywords import asks_to_go_back
from conversations.runtime.hub import hub
from conversations.runtime.runner import runner
from conversations.saved_replies.short_answers import yes_or_no
from conversations.services.errors import (
    MAX_MESSAGE_LENGTH,
    Refusal,
    check_message,
    check_storable,
    client_id_reused,
)
from conversations.services.event_log import ConversationId, EventLog, locked
from conversations.services.guardrails import record_hits
from conversations.services.representations import is_retryable, turn_as_json
from conversations.services.teams import current_team
from conversations.state import Progress, dump, load

logger = logging.getLogger(__name__)

MAX_UNFINISHED_TURNS = 50
TYPED_ANSWERS_KEPT = 10
FAILURES = {
    "provider_error": _("Sorry, I can't answer right now. Please try again in a moment."),
    "cut_short": _("Sorry, that reply was cut short. Please try again."),
    "empty_reply": _("Sorry, I couldn't come up with a reply. Please try again."),
    "context_overflow": _("That message is too long for me. Please send a shorter one."),
    "tool_outcome_unknown": _("I was interrupted during an action, and can't tell whether it went through."),
    "interrupted": _("Sorry, I kept being interrupted. Please try again."),
    "no_agents": _("Sorry, nobody is available to answer right now."),
    "internal_error": _("Sorry, something went wrong on our side. Please try again."),
}


def accept_message(
    conversation_id: ConversationId,
    text: str,
    client_id: str = "",
    *,
    merge: bool = False,
    may_answer: bool = False,
) -> Turn:
    """Commit a message with its turn. The same client_id gives the same turn.

    With `may_answer`, a plain yes or no answers a handoff's question, and belongs to the turn that asked.
    """
    check_message(text)
    check_storable(client_id, "client_id", 200)
    with locked(conversation_id) as log:
        present = sql.what_to_consider(log.conversation, client_id)
        team = current_team(log.conversation) if "guardrail" in present else None
        checked = with_masks_of(team, "visitor", text) if team else Checked(text)
        text, known = checked.text, "turn" in present
        if client_id and (earlier := _sent_before(log.conversation, client_id, text, has_turn=known)):
            return earlier

        message = events.Message("user", text, client_id=client_id or None)
        ahead = list(log.conversation.turns.filter(status__in=UNFINISHED)) if known else []
        if len(ahead) >= MAX_UNFINISHED_TURNS:
            raise Refusal(429, "too_many_queued", _("Too many messages are waiting for a reply."))
        if waiting := next((turn for turn in ahead if turn.status == Turn.Status.WAITING), None):
            if may_answer and _take_as_answer(log, waiting, message):
                return waiting
            _cancel(log, waiting)
            ahead.remove(waiting)

        turn = _new_turn(log, text, client_id)
        must_pass = bool(team and team.screens_messages)  # alone, since it may yet be stopped
        turn.progress = dump(Progress(merge=merge and bool(ahead) and not must_pass))
        event = log.add_message(message, turn, queued=bool(ahead) or must_pass)
        turn.position, turn.unchecked_seq = event.position, event.seq if must_pass else None
        record_hits(log, turn, checked)
        if not ahead:
            start_turn(log, turn)
        turn.save(force_insert=True)
    return turn


def retry_turn(failed: Turn) -> Turn:
    """A new turn for the last message."""
    with locked(failed.conversation_id) as log:
        failed.refresh_from_db()
        if not (failed.position or failed.unchecked_seq) or not is_retryable(failed):
            raise Refusal(
                409,
                "not_retryable",
                _("Only a failed or stopped turn with no action in doubt can be retried."),
            )
        if failed.number != log.conversation.turn_count:
            raise Refusal(409, "not_retryable", _("Only the latest turn can be retried."))
        turn = _turn_again(log, failed)
        view = log.conversation.state.agent_state(log.conversation.owner).view
        if failed.position and not view.shows(failed.position):
            # A handoff has since hidden the message from the owner, so the retry sends it again.
            turn.text, turn.merged_texts = turn.message, []
            turn.position = log.add_message(events.Message("user", turn.text), turn).position
        if failed.routing.get("trigger") == "back":
            turn.routing = failed.routing  # it has gone back already, and must not go further
        start_turn(log, turn)
        turn.save(force_insert=True)
    return turn


def answer_again(log: EventLog, unanswered: Turn) -> None:
    """A new turn for that one's message. Staff have chosen who answers it, so it is not routed."""
    turn = _turn_again(log, unanswered)
    turn.progress = dump(Progress(routed=True))
    start_turn(log, turn)
    turn.save(force_insert=True)


def cancel_turn(conversation_id: ConversationId) -> Conversation:
    with locked(conversation_id) as log:
        interrupt(log)
    return log.conversation


def interrupt(log: EventLog) -> None:
    """Cancel the turn that is running or waiting, if any. The next in the queue then starts."""
    for turn in log.conversation.turns.filter(status__in=[Turn.Status.RUNNING, Turn.Status.WAITING]):
        _cancel(log, turn)


def interrupt_all(log: EventLog) -> None:
    """Cancel the queue too. Its messages still take their places in the transcript."""
    while log.conversation.turns.filter(status__in=[Turn.Status.RUNNING, Turn.Status.WAITING]).exists():
        interrupt(log)


def start_turn(log: EventLog, turn: Turn) -> None:
    """Hand the turn to the runner, to begin or to go on after an answer. The caller saves it."""
    turn.status = Turn.Status.RUNNING
    runner.start_now(
        "turn", str(turn.id), conversation=log.conversation, payload={"epoch": log.conversation.epoch}
    )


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
    logger.info("conversation=%s turn=%s %s in %d ms", turn.conversation_id, turn.id, status, turn.latency_ms)
    if turn.number < log.conversation.turn_count and not turn.merged_into:
        _start_queued(log)


def give_up_on_tools(log: EventLog, turn: Turn) -> bool:
    """Mark the turn's unfinished tool calls as having no known outcome, and say if there were any."""
    runs = list(turn.tool_runs.filter(status="started").order_by("id"))
    for run in runs:
        run.status = "unknown"
        run.save()
        log.append(events.Tool(run.name, run.status, run.arguments), turn)
    return bool(runs)


def _new_turn(log: EventLog, text: str, client_id: str = "") -> Turn:
    conversation = log.conversation
    conversation.turn_count += 1
    return Turn(
        conversation=conversation,
        number=conversation.turn_count,
        first_seq=conversation.last_seq + 1,
        owner=conversation.owner,
        text=text,
        client_id=client_id,
    )


def _turn_again(log: EventLog, earlier: Turn) -> Turn:
    turn = _new_turn(log, earlier.text)
    turn.position, turn.merged_texts = earlier.position, earlier.merged_texts
    turn.unchecked_seq = earlier.unchecked_seq
    return turn


def _sent_before(conversation: Conversation, client_id: str, text: str, *, has_turn: bool) -> Turn | None:
    if client_id in conversation.state.typed_answers:
        answer = conversation.events.filter(data__role="user", data__client_id=client_id).earliest("seq")
        turn, sent = answer.turn, answer.data["text"]
    elif has_turn and (turn := conversation.turns.filter(client_id=client_id).first()):
        sent = turn.text
    else:
        return None
    if sent != text:
        raise client_id_reused()
    return turn


def _take_as_answer(log: EventLog, waiting: Turn, message: events.Message) -> bool:
    """Never for a tool's approval, which must not rest on a reading of words."""
    accept = yes_or_no(message.text)
    if accept is None or not waiting.question or waiting.question["kind"] != "handoff":
        return False
    log.add_message(message, waiting, queued=True)  # like a press of the button, it is in no prompt
    if message.client_id:
        state = log.conversation.state
        state.typed_answers = [*state.typed_answers, message.client_id][-TYPED_ANSWERS_KEPT:]
    resume_turn(log, waiting, accept)
    return True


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
        each.position = log.next_position()
        Event.objects.filter(conversation=log.conversation, seq=each.first_seq).update(position=each.position)
    for each in merged:
        each.merged_into = turn.id
        end_turn(log, each, Turn.Status.COMPLETED)
    turn.merged_texts = [each.text for each in merged]
    start_turn(log, turn)
    turn.save()


def _answered_together(conversation: Conversation, queue: Sequence[Turn]) -> Sequence[Turn]:
    """The head of the queue. "Go back" counts only as a whole message, so it is never merged."""
    count = length = 0
    for turn in queue:
        length += len(turn.text)
        may_merge = load(Progress, turn.progress).merge and length <= MAX_MESSAGE_LENGTH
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
