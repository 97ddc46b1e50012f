"""Questions that a turn waits on: whether to hand off, or whether to run a tool."""

import uuid
from typing import Any, Literal

from agents_app.languages import for_visitor_lazy
from conversations import events
from conversations.models import Question, Turn
from conversations.services.errors import Refusal
from conversations.services.event_log import ConversationId, EventLog, locked
from conversations.services.mailboxes.replies import mail_agents_reply
from conversations.services.people import approvals
from conversations.services.representations import turn_as_json
from conversations.services.turn_queue import interrupt, release_turn, resume_turn

ALREADY = {
    "accepted": for_visitor_lazy("This question was already accepted."),
    "declined": for_visitor_lazy("This question was already declined."),
    "withdrawn": for_visitor_lazy("This question was already withdrawn."),
}


def ask(
    log: EventLog,
    turn: Turn,
    *,
    kind: Literal["handoff", "tool"],
    approver: str,
    text: str,
    call: dict[str, Any] | None = None,
) -> None:
    """Make the turn wait for an answer. It holds no lease meanwhile, so it survives any restart."""
    if kind == "tool" and log.conversation.is_by_email:
        approver = "staff"  # a mail has no buttons, and an approval must not rest on a reading of words
    question = turn.questions.create(kind=kind, approver=approver, text=text, call=call)
    asked = events.Question(str(question.id), kind, text, approver)
    turn.question = asked.as_json()
    turn.status, turn.owner = Turn.Status.WAITING, log.conversation.owner
    turn.save()
    release_turn(turn)
    log.append(asked, turn)
    log.append(events.TurnWaiting(turn_as_json(turn)), turn)
    if turn.number < log.conversation.turn_count:
        interrupt(log)  # a newer message is queued, and a new message withdraws a question
        turn.refresh_from_db()
    elif approver == "staff":
        approvals.watch(log.conversation, question)
    else:
        mail_agents_reply(log, turn)


def answer_question(
    conversation_id: ConversationId, question_id: uuid.UUID, accept: bool, *, as_staff: bool
) -> Turn:
    """The first answer wins. Giving it again is harmless, and returns the same turn."""
    outcome: events.Outcome = "accepted" if accept else "declined"
    with locked(conversation_id) as log:
        questions = Question.objects.filter(turn__conversation=log.conversation).select_related("turn")
        question = questions.filter(pk=question_id).first()
        if question is None:
            raise Refusal(
                404, "unknown_question", for_visitor_lazy("This conversation has no such question.")
            )
        if question.approver == "staff" and not as_staff:
            raise Refusal(
                403, "forbidden", for_visitor_lazy("Only a member of staff can answer this question.")
            )
        turn = question.turn
        if question.outcome == outcome:
            return turn
        if question.outcome:
            raise Refusal(409, "question_resolved", ALREADY[question.outcome])

        resume_turn(log, turn, accept)
    return turn
