"""What a channel asks of a conversation: a turn for a message, a retry or a stop."""

from agents_app.languages import for_visitor_lazy
from conversations import events
from conversations.guardrails.checking import Checked, with_masks_of
from conversations.models import Conversation, Turn, sql
from conversations.models.turns import UNFINISHED
from conversations.saved_replies.short_answers import yes_or_no
from conversations.services.errors import Refusal, check_message, check_storable, client_id_reused
from conversations.services.event_log import ConversationId, EventLog, locked
from conversations.services.files.sending import FileIds, are_same, find_files, mark_sent, mask_files
from conversations.services.guardrails import record_hits
from conversations.services.representations import is_retryable
from conversations.services.teams import current_team
from conversations.services.turn_queue import interrupt, resume_turn, start_turn
from conversations.state import Progress, dump

MAX_UNFINISHED_TURNS = 50
TYPED_ANSWERS_KEPT = 10


def accept_message(
    conversation_id: ConversationId,
    text: str,
    client_id: str = "",
    *,
    files: FileIds = (),
    merge: bool = False,
    may_answer: bool = False,
) -> Turn:
    """Commit a message with its turn. The same client_id gives the same turn.

    With `may_answer`, a plain yes or no answers a handoff's question, and belongs to the turn that asked.
    """
    check_message(text, has_files=bool(files))
    check_storable(client_id, "client_id", 200)
    with locked(conversation_id) as log:
        present = sql.what_to_consider(log.conversation, client_id)
        team = current_team(log.conversation) if "guardrail" in present else None
        checked = with_masks_of(team, "visitor", text) if team else Checked(text)
        text, known = checked.text, "turn" in present
        if client_id and (earlier := _sent_before(log.conversation, client_id, text, files, has_turn=known)):
            return earlier

        attached = find_files(log.conversation, files)
        checked = mask_files(team, attached, checked) if team else checked
        message = events.Message("user", text, client_id=client_id or None, files=mark_sent(log, attached))
        ahead = list(log.conversation.turns.filter(status__in=UNFINISHED)) if known else []
        if len(ahead) >= MAX_UNFINISHED_TURNS:
            raise Refusal(
                429, "too_many_queued", for_visitor_lazy("Too many messages are waiting for a reply.")
            )
        if waiting := next((turn for turn in ahead if turn.status == Turn.Status.WAITING), None):
            if may_answer and not files and _take_as_answer(log, waiting, message):
                return waiting
            interrupt(log)
            ahead.remove(waiting)

        turn = _new_turn(log, text, message.files, client_id)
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
                for_visitor_lazy("Only a failed or stopped turn with no action in doubt can be retried."),
            )
        if failed.number != log.conversation.turn_count:
            raise Refusal(409, "not_retryable", for_visitor_lazy("Only the latest turn can be retried."))
        turn = _turn_again(log, failed)
        view = log.conversation.state.agent_state(log.conversation.owner).view
        if failed.position and not view.shows(failed.position):
            # A handoff has since hidden the message from the owner, so the retry sends it again.
            turn.text, turn.merged_texts = turn.message, []
            turn.position = log.add_message(
                events.Message("user", turn.text, files=turn.files), turn
            ).position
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


def _new_turn(log: EventLog, text: str, files: list[events.FileInfo], client_id: str = "") -> Turn:
    conversation = log.conversation
    conversation.turn_count += 1
    return Turn(
        conversation=conversation,
        number=conversation.turn_count,
        first_seq=conversation.last_seq + 1,
        owner=conversation.owner,
        text=text,
        files=files,
        client_id=client_id,
    )


def _turn_again(log: EventLog, earlier: Turn) -> Turn:
    turn = _new_turn(log, earlier.text, earlier.files)
    turn.position, turn.merged_texts = earlier.position, earlier.merged_texts
    turn.unchecked_seq = earlier.unchecked_seq
    return turn


def _sent_before(
    conversation: Conversation, client_id: str, text: str, files: FileIds, *, has_turn: bool
) -> Turn | None:
    if client_id in conversation.state.typed_answers:
        answer = conversation.events.filter(data__role="user", data__client_id=client_id).earliest("seq")
        turn, sent = answer.turn, answer.data
    elif has_turn and (turn := conversation.turns.filter(client_id=client_id).first()):
        sent = conversation.events.get(seq=turn.first_seq).data
    else:
        return None
    if sent["text"] != text or not are_same(sent.get("files", ()), files):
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
