"""Conversations for clients that keep no id, and resend the whole history with each message.

A conversation's `history_digest` covers who is asking and all that they have been told. A request that
hashes to it continues that conversation; any other starts a new one from the history that it brings.
Callers with no `user` may share a history. Then none continues a conversation that holds a tool's result.
"""

import hashlib
import json
from dataclasses import dataclass, replace
from functools import cached_property
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from agents_app.models import Team
from agents_app.spec import SEARCH_TOOL
from conversations import events
from conversations.context.agent_state import AgentState
from conversations.guardrails.checking import with_masks_of
from conversations.models import ApiKey, Attachment, Conversation, SeenHistory, Turn
from conversations.services.conversations import start_conversation
from conversations.services.errors import Refusal, check_message
from conversations.services.event_log import locked
from conversations.services.files.limits import check_conversation
from conversations.services.files.sending import mark_sent
from conversations.services.files.uploads import add_file, prepare_file
from conversations.services.representations import is_retryable
from conversations.services.teams import current_team
from conversations.services.turns import accept_message, retry_turn

CANDIDATES_COMPARED = 20
# Any other role counts towards the digest, and reaches no model.
ROLES: dict[str, events.Role] = {"user": "user", "assistant": "agent"}


@dataclass(frozen=True)
class Said:
    role: str
    text: str
    images: tuple[bytes, ...] = ()

    @cached_property
    def identity(self) -> tuple[str, ...]:
        """Clients trim the text that they store."""
        return self.role, self.text.strip(), *(hashlib.sha256(image).hexdigest() for image in self.images)


@dataclass(frozen=True)
class Thread:
    """A history as a client holds it."""

    key: ApiKey
    team: Team
    user: str
    messages: tuple[Said, ...]

    @property
    def history_digest(self) -> str:
        history = [each.identity for each in self.messages]
        return hashlib.sha256(
            json.dumps([self.key.pk, self.team.pk, self.user, history]).encode()
        ).hexdigest()

    def answered(self, text: str) -> "Thread":
        return replace(self, messages=(*self.messages, Said("assistant", text)))


def begin_turn(thread: Thread) -> Turn:
    """A turn for the thread's last message, which is the user's. Images are read between transactions."""
    earlier, last = replace(thread, messages=thread.messages[:-1]), thread.messages[-1]
    check_message(last.text, has_files=bool(last.images))
    check_conversation([len(image) for each in thread.messages for image in each.images])
    files = _prepared(last)
    with transaction.atomic():
        if failed := _claim(thread, _waiting_at(thread)):
            return retry_turn(failed.turns.latest("number"))
        candidates = _waiting_at(earlier)
        if conversation := _claim(earlier, candidates):
            return _accept(conversation, last, files)
    history = [(each, _prepared(each)) for each in earlier.messages if each.role in ROLES]
    with transaction.atomic():
        conversation = _start(thread, history)
        if candidates:
            _keep_owner(conversation, candidates)
        return _accept(conversation, last, files)


def _prepared(said: Said) -> list[Attachment]:
    return [prepare_file("image", data) for data in said.images]


def _accept(conversation: Conversation, said: Said, files: list[Attachment]) -> Turn:
    return accept_message(
        conversation.id, said.text, files=[add_file(conversation.id, each).id for each in files]
    )


def store_digest(turn: Turn, ended_at_seq: int, thread: Thread, content: str) -> None:
    """Let the client's next request find the conversation, unless something else has happened in it."""
    for held in (thread, thread.answered(content)) if not thread.user else ():
        _note_history(held, turn.conversation_id)
    if turn.status == Turn.Status.COMPLETED and content:
        digest = thread.answered(content).history_digest
    elif turn.error and is_retryable(turn) and (turn.position or turn.unchecked_seq or 0) > 1:
        digest = thread.history_digest  # the same request again is a retry, which keeps the owner
    else:
        return
    Conversation.objects.filter(pk=turn.conversation_id, last_seq=ended_at_seq).update(history_digest=digest)


def _note_history(thread: Thread, conversation_id: UUID) -> None:
    """A caller may go back to any history that they have held, by regenerating a reply."""
    seen, _created = SeenHistory.objects.get_or_create(
        digest=thread.history_digest, defaults={"key": thread.key, "only_in": conversation_id}
    )
    if seen.only_in != conversation_id:
        SeenHistory.objects.filter(pk=seen.pk).update(only_in=None)


def _waiting_at(thread: Thread) -> list[Conversation]:
    matching = Conversation.objects.filter(
        history_digest=thread.history_digest, status=Conversation.Status.OPEN
    )
    return list(matching.order_by("-updated_at")[:CANDIDATES_COMPARED])


def _claim(thread: Thread, candidates: list[Conversation]) -> Conversation | None:
    """Of several requests for one conversation, the first takes it."""
    if not candidates or not all(_interchangeable(candidates[0], other) for other in candidates[1:]):
        return None
    has_results = set(candidates[0].state.actions) - {SEARCH_TOOL}  # pages are the same for all
    if has_results and SeenHistory.objects.filter(digest=thread.history_digest, only_in=None).exists():
        return None
    matching = Conversation.objects.filter(history_digest=thread.history_digest)
    return next((each for each in candidates if matching.filter(pk=each.pk).update(history_digest="")), None)


def _keep_owner(conversation: Conversation, candidates: list[Conversation]) -> None:
    """Carry over the owner and its masks, if all agree on them. A view that starts later cannot be copied."""
    owner = candidates[0].owner
    states = [each.state.agent_state(owner) for each in candidates]
    view = states[0].view
    agree = all(each.owner == owner for each in candidates) and all(state.view == view for state in states)
    with locked(conversation.id) as log:
        # Or a reply that recalls the action would be taken for a false claim, and the call asked for again.
        log.conversation.state.has_acted = all(each.state.has_acted for each in candidates)
        if agree and view.start == 1 and not any(state.conditions for state in states):
            log.conversation.owner, log.conversation.state.agents = owner, {owner: AgentState(view)}


def _interchangeable(one: Conversation, other: Conversation) -> bool:
    """Two callers can have the same history. Their conversations may be swapped if nothing else differs."""

    def hidden_state(conversation: Conversation) -> tuple[object, ...]:
        state = replace(conversation.state, open_receipt=None, belief={})
        return conversation.owner, conversation.variables, conversation.facts, state

    return not one.state.actions and hidden_state(one) == hidden_state(other)  # tools' results may differ


def _start(thread: Thread, history: list[tuple[Said, list[Attachment]]]) -> Conversation:
    conversation = start_conversation(thread.team, Conversation.Channel.OPENAI, user_id=thread.user)
    if conversation.with_staff:
        raise Refusal(
            409, "needs_people", _("This team starts with people, for whom this route cannot wait.")
        )
    if history:
        team = current_team(conversation)
        with locked(conversation.id) as log:
            for said, files in history:
                role, sent = (
                    ROLES[said.role],
                    mark_sent(log, [add_file(conversation.id, each) for each in files]),
                )
                author, name = (team.slug, team.label) if role == "agent" else (None, None)
                masked = with_masks_of(team, "visitor", said.text).text  # a reply may repeat what was typed
                message = events.Message(
                    role, masked, author=author, author_name=name, files=sent, imported=True
                )
                log.add_message(message, queued=team.screens_messages)
    return conversation
