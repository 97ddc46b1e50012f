"""Sockets and streams end with what opened them. The changes are made here, as by another worker."""

import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, ExitStack, aclosing

import pytest
from django.contrib.auth.models import Group
from django.contrib.sessions.models import Session
from django.utils import timezone

from conversations.events import Note
from conversations.models import ApiKey
from conversations.runtime.threads import in_db
from conversations.services.access import identify, replace_token, streams
from conversations.services.conversations import start_conversation
from conversations.services.event_log import locked
from tests.conversations.services.people.helpers import Operator
from tests.conversations.test_consumers import closed_with
from tests.support.chat import Chat, error_of
from tests.support.provider import Hold, Say


def change_password(user):
    user.set_password("another one")
    user.save()


def switch_off(user, flag):
    setattr(user, flag, False)
    user.save()


STAFF_LOSSES = {
    "signed out": lambda staff: staff.server.http.post("/admin/logout/", headers=staff.headers),
    "session expired": lambda staff: Session.objects.filter(pk=staff.session).update(
        expire_date=timezone.now()
    ),
    "password changed": lambda staff: change_password(staff.user),
    "deactivated": lambda staff: switch_off(staff.user, "is_active"),
    "no longer staff": lambda staff: switch_off(staff.user, "is_staff"),
    "deleted": lambda staff: staff.user.delete(),
    "role taken away": lambda staff: staff.user.groups.set(Group.objects.none()),
}
KEY_LOSSES = {
    "revoked": lambda: ApiKey.objects.update(revoked_at=timezone.now()),
    "narrowed": lambda: ApiKey.objects.update(all_teams=False),
}


def as_staff(chat, operator):
    session = json.loads(operator.look(f"{chat.id}/").find(id="inbox-session").text)
    assert operator.session not in session["token"]
    return Chat(chat.server, chat.id, session["token"])


def lose(how, chat):
    return replace_token(chat.id) if how == "token replaced" else KEY_LOSSES[how]()


@pytest.mark.slow
async def test_many_frames_on_many_streams_cost_one_check(make_team, key, monkeypatch):
    def prepare():
        conversation = start_conversation(make_team("solo"), "api")
        with locked(conversation.id) as log:
            for _ in range(50):
                log.append(Note("Dana", "Hello"))
        return streams.Access(identify(key), conversation.team_id), str(conversation.id)

    access, id = await in_db(prepare)
    checked = []
    monkeypatch.setattr(streams, "identify", lambda secret: checked.append(secret) or identify(secret))
    monkeypatch.setattr(streams, "TRUSTED_FOR_SECONDS", 600)
    async with AsyncExitStack() as stack:
        feeds = [
            await stack.enter_async_context(aclosing(streams.frames_while(access, id, 0))) for _ in range(20)
        ]
        await asyncio.gather(*map(anext, feeds))
        [watch] = streams._watches.values()
        watch.checked_at -= 600
        for _ in range(49):
            await asyncio.gather(*map(anext, feeds))

    assert checked == [key] and not streams._watches


@pytest.mark.slow
def test_a_staff_socket_ends_with_its_session_user_or_role(start_chat, server):
    chat = start_chat("solo")
    operators = {how: Operator(server, f"Operator{number}") for number, how in enumerate(STAFF_LOSSES)}
    views = {how: as_staff(chat, operator) for how, operator in operators.items()}
    with ExitStack() as stack:
        kept = stack.enter_context(as_staff(chat, Operator(server, "Kim")).socket())
        sockets = {how: stack.enter_context(view.socket()) for how, view in views.items()}
        for how, operator in operators.items():
            STAFF_LOSSES[how](operator)

        for how, socket in sockets.items():
            assert closed_with(socket) == 4401, how
            assert error_of(views[how].request("GET", "events/")) == (401, "bad_token"), how
        chat.send("Still here")
        kept.until("message", text="Still here")


@pytest.mark.slow
@pytest.mark.parametrize("how", [*KEY_LOSSES, "token replaced"])
def test_a_socket_a_stream_and_a_waiting_request_end_with_their_key_or_token(start_chat, provider, how):
    chat = start_chat("solo")
    chat = chat.as_visitor if how == "token replaced" else chat
    provider.say(Say("So far", Hold()))
    message = {"text": "Hi", "client_id": "c1"}
    with chat.socket() as socket, ThreadPoolExecutor() as pool:
        waiting = pool.submit(chat.post, "messages/", **message)
        socket.until("delta")
        url, headers = (
            f"/api/v1/conversations/{chat.id}/messages/",
            {"Authorization": f"Bearer {chat.secret}"},
        )
        with chat.server.http.stream(
            "POST", url, json={**message, "stream": True}, headers=headers
        ) as stream:
            lose(how, chat)
            last = json.loads(stream.read().decode().split("data: ")[-1])

        assert (last["type"], last["code"]) == ("error", "bad_token")
        assert closed_with(socket) == 4401
        assert error_of(waiting.result()) == (401, "bad_token")


@pytest.mark.slow
def test_a_completion_ends_with_its_key(make_team, provider, server, key):
    make_team("solo")
    provider.say(Say("So far", Hold()))
    body = {"model": "desk", "stream": True, "messages": [{"role": "user", "content": "Hi"}]}
    headers = {"Authorization": f"Bearer {key}"}
    with server.http.stream("POST", "/v1/chat/completions", json=body, headers=headers) as stream:
        KEY_LOSSES["revoked"]()
        last = json.loads(stream.read().decode().split("data: ")[-1])

    assert last["error"]["code"] == "invalid_api_key"
