"""Conversations for clients that keep no id, and resend the whole history with each message.

A conversation's `tip` is a digest of who is asking and all that they have been told. A request that
hashes to it continues that conversation; any other starts a new one from the history that it brings.
"""

import hashlib
import json
from dataclasses import dataclass, replace
from typing import Any

from django.db import transaction
from django.utils.translation import gettext as _

from agents_app.models import Team
from conversations.models import ApiKey, Conversation, Turn
from conversations.services.conversations import start_conversation
from conversations.services.errors import Refusal, check_message
from conversations.services.event_log import locked
from conversations.services.representations import is_retryable
from conversations.services.teams import current_team
from conversations.services.turns import accept_message, retry_turn

TWINS_COMPARED = 20
ROLES = {"user": "user", "assistant": "agent"}  # any other counts towards the tip, and reaches no model


@dataclass(frozen=True)
class Thread:
    """A history as a client holds it."""

    key: ApiKey
    team: Team
    user: str
    messages: tuple[tuple[str, str], ...]  # role and text

    @property
    def tip(self) -> str:
        history = [(role, text.strip()) for role, text in self.messages]  # clients trim what they store
        return hashlib.sha256(
            json.dumps([self.key.pk, self.team.pk, self.user, history]).encode()
        ).hexdigest()

    def answered(self, text: str) -> "Thread":
        return replace(self, messages=(*self.messages, ("assistant", text)))


@transaction.atomic
def begin_turn(thread: Thread) -> Turn:
    """A turn for the thread's last message, which is the user's."""
    earlier, text = replace(thread, messages=thread.messages[:-1]), thread.messages[-1][1]
    check_message(text)
    if failed := _claim(thread.tip):
        return retry_turn(failed.turns.latest("number"))
    return accept_message((_claim(earlier.tip) or _start(earlier)).id, text)


def leave_tip(turn: Turn, ended_at_seq: int, thread: Thread, content: str) -> None:
    """Let the client's next request find the conversation, unless something else has happened in it."""
    if turn.status == Turn.Status.COMPLETED and content:
        tip = thread.answered(content).tip
    elif is_retryable(turn) and (turn.position or 0) > 1:
        tip = thread.tip  # the same request again is a retry, which keeps the owner
    else:
        return
    Conversation.objects.filter(pk=turn.conversation_id, last_seq=ended_at_seq).update(tip=tip)


def _claim(tip: str) -> Conversation | None:
    """Of several requests for one conversation, the first takes it."""
    at_tip = Conversation.objects.filter(tip=tip, status=Conversation.Status.OPEN)
    twins = list(at_tip.order_by("-updated_at")[:TWINS_COMPARED])
    if not all(_interchangeable(twins[0], other) for other in twins[1:]):
        return None
    return next((twin for twin in twins if at_tip.filter(pk=twin.pk).update(tip="")), None)


def _interchangeable(one: Conversation, other: Conversation) -> bool:
    """Two people can type the same words. Either may have the other's row only if nothing else differs."""

    def unspoken(conversation: Conversation) -> tuple[object, ...]:
        standing = replace(conversation.standing, open_receipt=None, belief={})
        return conversation.owner, conversation.variables, conversation.facts, standing

    return not one.standing.actions and unspoken(one) == unspoken(other)  # tools' results may differ


def _start(thread: Thread) -> Conversation:
    conversation = start_conversation(thread.team, Conversation.Channel.OPENAI, user_id=thread.user)
    if conversation.with_staff:
        raise Refusal(
            409, "needs_people", _("This team starts with people, for whom this route cannot wait.")
        )
    if history := [(ROLES[role], text) for role, text in thread.messages if role in ROLES]:
        team = current_team(conversation)
        author: dict[str, Any] = {"author": team.slug, "author_name": team.label}
        with locked(conversation.id) as log:
            for role, text in history:
                log.say(role, text, imported=True, **(author if role == "agent" else {}))
    return conversation
