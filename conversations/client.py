"""Talk to a team from Python: in a view, a management command or a script. docs/python.md lists it all.

    conversation = client.start("support", user_id="u-17")
    turn = client.send(conversation["id"], "I was charged twice")

Answers are the REST API's, in the full view. What cannot be done raises Refusal.
"""

import asyncio
from collections.abc import AsyncIterator, Callable, Coroutine, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import aclosing
from queue import SimpleQueue
from typing import Any, TypeVar
from uuid import UUID

from asgiref.sync import sync_to_async
from django.db import connection

from agents_app.variables import Variables
from conversations.jobs import run_own_jobs
from conversations.models import ApiKey, Conversation, Turn, sql
from conversations.runtime.hub import hub
from conversations.services import conversations, handoffs, ratings
from conversations.services.access import replace_token, token_for
from conversations.services.access.key_scope import FILTERS, conversations_as_json, find_conversations
from conversations.services.access.library_scope import library_to_read
from conversations.services.access.visibility import Audience
from conversations.services.errors import Refusal as Refusal
from conversations.services.errors import check_storable, no_such_conversation
from conversations.services.files.serving import file_response
from conversations.services.files.uploads import store_file
from conversations.services.hooks import finish_hooks
from conversations.services.knowledge.searching import search_library
from conversations.services.people import escalation, staff
from conversations.services.privacy import erasure
from conversations.services.privacy.export import export_conversation, receipt_as_json, receipts_of
from conversations.services.questions import answer_question
from conversations.services.representations import Json, turn_as_json
from conversations.services.router.dry_run import dry_run
from conversations.services.teams import current_team, find_team
from conversations.services.turn_waiting import PATIENCE_SECONDS, settled, turn_frames
from conversations.services.turns import accept_message, cancel_turn, retry_turn

T = TypeVar("T")
Id = UUID | str


# Conversations


def start(
    team: str, *, variables: Variables | None = None, user_id: str = "", language: str = "", email: str = ""
) -> Json:
    """A new conversation, with the `token` that a browser needs to join it."""
    check_storable(user_id, "user_id", 200)
    conversation = conversations.start_conversation(
        find_team(team),
        Conversation.Channel.API,
        variables=variables,
        user_id=user_id,
        languages=[language],
        email=email,
    )
    return _with_token(conversation)


def get(conversation_id: Id) -> Json:
    return _as_json(_find(conversation_id))


def find(*, limit: int = 50, **filters: Any) -> list[Json]:
    """Newest first, by the filters of `GET conversations/`."""
    if unknown := filters.keys() - FILTERS.keys():
        raise TypeError(f"Cannot filter by {', '.join(unknown)}, only by {', '.join(FILTERS)}.")
    return conversations_as_json(list(find_conversations(ApiKey(all_teams=True), filters)[:limit]))


def set_variables(conversation_id: Id, variables: Mapping[str, Any]) -> Json:
    """Those not named stay as they are, and None removes one."""
    return _as_json(conversations.set_variables(_as_uuid(conversation_id), variables))


def new_token(conversation_id: Id) -> Json:
    return _with_token(replace_token(_as_uuid(conversation_id)))


def rate(conversation_id: Id, score: int, comment: str = "") -> Json:
    return _as_json(ratings.rate(_find(conversation_id), score, comment))


def close(conversation_id: Id) -> Json:
    return _as_json(staff.close(_find(conversation_id)))


def erase(conversation_id: Id) -> None:
    erasure.erase(_find(conversation_id).id)


# Turns


def send(
    conversation_id: Id,
    text: str,
    *,
    files: Sequence[Id] = (),
    client_id: str = "",
    merge: bool = False,
    wait: float = PATIENCE_SECONDS,
) -> Json:
    """The turn, once it has ended or waits for an answer, or as it stands after `wait` seconds."""
    _prepare_to_wait(wait)
    return _settle(_accept(conversation_id, text, files, client_id, merge), wait)


def stream(
    conversation_id: Id, text: str, *, files: Sequence[Id] = (), client_id: str = ""
) -> Iterator[Json]:
    """Send at once, and give the turn's events and deltas until it ends or waits."""
    _prepare_to_wait(PATIENCE_SECONDS)
    frames: SimpleQueue[Json | None] = SimpleQueue()
    forwarding = _forward_frames(_accept(conversation_id, text, files, client_id), frames.put)

    def read() -> Iterator[Json]:
        try:
            yield from iter(frames.get, None)
            forwarding.result()
        finally:
            forwarding.cancel()

    return read()


async def astream(
    conversation_id: Id, text: str, *, files: Sequence[Id] = (), client_id: str = ""
) -> AsyncIterator[Json]:
    """`stream` for async code. It sends when it is first read."""
    loop, frames = asyncio.get_running_loop(), asyncio.Queue[Json | None]()

    def begin() -> Future[None]:
        _prepare_to_wait(PATIENCE_SECONDS)
        turn = _accept(conversation_id, text, files, client_id)
        return _forward_frames(turn, lambda frame: loop.call_soon_threadsafe(frames.put_nowait, frame))

    forwarding = await sync_to_async(begin)()
    try:
        while frame := await frames.get():
            yield frame
        await asyncio.wrap_future(forwarding)
    finally:
        forwarding.cancel()


def answer(conversation_id: Id, question_id: Id, accept: bool, *, wait: float = PATIENCE_SECONDS) -> Json:
    """Say yes or no to the question of a waiting turn, which then goes on."""
    _prepare_to_wait(wait)
    turn = answer_question(_as_uuid(conversation_id), _as_uuid(question_id), accept, as_staff=True)
    return _settle(turn, wait)


def retry(conversation_id: Id, turn_id: Id, *, wait: float = PATIENCE_SECONDS) -> Json:
    _prepare_to_wait(wait)
    return _settle(retry_turn(_find_turn(conversation_id, turn_id)), wait)


def cancel(conversation_id: Id) -> Json:
    return _as_json(cancel_turn(_as_uuid(conversation_id)))


def upload(conversation_id: Id, name: str, content: bytes) -> Json:
    """A file, whose `id` a message may then carry."""
    return dict(store_file(_find(conversation_id), name, content).info())


def download(conversation_id: Id, file_id: Id) -> bytes:
    return file_response(_find(conversation_id), _as_uuid(file_id)).content


# Owners and people


def hand_off(conversation_id: Id, target: str, *, reason: str = "") -> Json:
    check_storable(reason, "reason", handoffs.MAX_REASON_LENGTH)
    return _move(conversation_id, lambda each: handoffs.move_to(each, target, reason=reason, by="Python"))


def go_back(conversation_id: Id) -> Json:
    return _move(conversation_id, handoffs.go_back)


def call_person(conversation_id: Id) -> Json:
    return _move(conversation_id, escalation.call_person)


def leave_address(conversation_id: Id, email: str) -> Json:
    return _as_json(escalation.leave_address(_find(conversation_id), email))


def reply_as_staff(
    conversation_id: Id, text: str, author: str, *, files: Sequence[Id] = (), client_id: str = ""
) -> Json:
    file_ids = [*map(_as_uuid, files)]
    return staff.reply(_find(conversation_id), text, author, client_id=client_id, files=file_ids).frame()


# Reading


def messages(conversation_id: Id) -> list[Json]:
    return [event.frame() for event in _find(conversation_id).events.filter(type="message").order_by("seq")]


def events(conversation_id: Id, *, after: int = 0) -> list[Json]:
    return [event.frame() for event in _find(conversation_id).events.filter(seq__gt=after).order_by("seq")]


def turns(conversation_id: Id) -> list[Json]:
    return [*map(turn_as_json, _find(conversation_id).turns.order_by("number"))]


def get_turn(conversation_id: Id, turn_id: Id) -> Json:
    return turn_as_json(_find_turn(conversation_id, turn_id))


def receipts(conversation_id: Id) -> list[Json]:
    return [*map(receipt_as_json, receipts_of(_find(conversation_id)))]


def export(conversation_id: Id) -> Json:
    return export_conversation(_find(conversation_id))


def route(conversation_id: Id, text: str) -> Json:
    """Where that message would go. Calls no model and stores nothing."""
    return dry_run(_find(conversation_id), text)


def search(library: str, query: str, *, limit: int = 10) -> list[Json]:
    return search_library(library_to_read(ApiKey(all_teams=True), library), query, limit)


def _as_uuid(given: Id) -> UUID:
    try:
        return UUID(str(given))
    except ValueError:
        raise Refusal(404, "not_found", f"{given!r} is not an id.") from None


def _find(conversation_id: Id) -> Conversation:
    if conversation := sql.conversation_by_id(conversation_id):
        return conversation
    raise no_such_conversation()


def _find_turn(conversation_id: Id, turn_id: Id) -> Turn:
    if turn := _find(conversation_id).turns.filter(pk=_as_uuid(turn_id)).first():
        return turn
    raise Refusal(404, "not_found", "This conversation has no such turn.")


def _as_json(conversation: Conversation) -> Json:
    return Audience(current_team(conversation), full=True).conversation(conversation)


def _with_token(conversation: Conversation) -> Json:
    return {**_as_json(conversation), "token": token_for(conversation)}


def _accept(conversation_id: Id, text: str, files: Sequence[Id], client_id: str, merge: bool = False) -> Turn:
    return accept_message(
        _as_uuid(conversation_id), text, client_id, files=[*map(_as_uuid, files)], merge=merge
    )


def _move(conversation_id: Id, move: Callable[[Conversation], Conversation]) -> Json:
    """Waits for the handoff's hooks, unless a transaction holds them back until its commit."""
    can_wait = not connection.in_atomic_block
    if can_wait:
        run_own_jobs()
    moved = move(_find(conversation_id))
    if can_wait and moved.state.pending_hooks:
        _in_background(finish_hooks(moved.id)).result()
        return get(moved.id)
    return _as_json(moved)


def _prepare_to_wait(wait: float) -> None:
    if wait and connection.in_atomic_block:
        raise RuntimeError("A turn cannot start until the transaction commits. Pass wait=0 inside one.")
    if wait:
        run_own_jobs()


def _settle(turn: Turn, wait: float) -> Json:
    return turn_as_json(_in_background(settled(turn, wait)).result() if wait else turn)


def _forward_frames(turn: Turn, deliver: Callable[[Json | None], object]) -> Future[None]:
    """Delivers each frame, and then None."""

    async def forward() -> None:
        async with aclosing(turn_frames(turn, None)) as frames:
            async for frame in frames:
                deliver(frame)

    forwarding = _in_background(forward())
    forwarding.add_done_callback(lambda done: done.cancelled() or deliver(None))
    return forwarding


def _in_background(work: Coroutine[Any, Any, T]) -> Future[T]:
    assert hub.loop
    connection.close()  # none is held while a model writes
    return asyncio.run_coroutine_threadsafe(work, hub.loop)
