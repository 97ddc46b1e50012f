"""Talk to a team from Python: in a view, a management command or a script.

    conversation = client.start("support", user_id="u-17")
    turn = client.send(conversation["id"], "I was charged twice")

Answers are the REST API's, in the full view. What cannot be done raises Refusal.
"""

import asyncio
from uuid import UUID

from django.db import connection

from agents_app.variables import Variables
from conversations.jobs import run_own_jobs
from conversations.models import Conversation, Turn
from conversations.runtime.hub import hub
from conversations.services.access import token_for
from conversations.services.conversations import start_conversation
from conversations.services.errors import Refusal, check_storable
from conversations.services.event_log import ConversationId
from conversations.services.questions import answer_question
from conversations.services.representations import Json, conversation_as_json, turn_as_json
from conversations.services.teams import current_team, find_team
from conversations.services.turn_waiting import PATIENCE_SECONDS, settled
from conversations.services.turns import accept_message

__all__ = ["Refusal", "answer", "send", "start"]


def start(team: str, *, variables: Variables | None = None, user_id: str = "") -> Json:
    """A new conversation, with the `token` that a browser needs to join it."""
    check_storable(user_id, "user_id", 200)
    conversation = start_conversation(
        find_team(team), Conversation.Channel.API, variables=variables, user_id=user_id
    )
    return {
        **conversation_as_json(conversation, current_team(conversation)),
        "token": token_for(conversation),
    }


def send(
    conversation_id: ConversationId,
    text: str,
    *,
    client_id: str = "",
    merge: bool = False,
    wait: float = PATIENCE_SECONDS,
) -> Json:
    """The turn, once it has ended or waits for an answer, or as it stands after `wait` seconds."""
    _prepare(wait)
    return _settle(accept_message(_as_uuid(conversation_id), text, client_id, merge=merge), wait)


def answer(
    conversation_id: ConversationId, question_id: UUID | str, accept: bool, *, wait: float = PATIENCE_SECONDS
) -> Json:
    """Say yes or no to the question of a waiting turn, which then goes on."""
    _prepare(wait)
    turn = answer_question(_as_uuid(conversation_id), _as_uuid(question_id), accept, as_staff=True)
    return _settle(turn, wait)


def _as_uuid(given: UUID | str) -> UUID:
    try:
        return UUID(str(given))
    except ValueError:
        raise Refusal(404, "not_found", f"{given!r} is not an id.") from None


def _prepare(wait: float) -> None:
    if wait and connection.in_atomic_block:
        raise RuntimeError("A turn cannot start until the transaction commits. Pass wait=0 inside one.")
    if wait:
        run_own_jobs()


def _settle(turn: Turn, wait: float) -> Json:
    if wait and hub.loop:
        connection.close()  # none is held while a model writes
        turn = asyncio.run_coroutine_threadsafe(settled(turn, wait), hub.loop).result()
    return turn_as_json(turn)
