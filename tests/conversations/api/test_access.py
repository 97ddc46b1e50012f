import time
from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone
from websockets import ConnectionClosed

from conversations.models import ApiKey, Conversation
from conversations.services.access.streams import TRUSTED_FOR_SECONDS
from tests.support.chat import Chat, error_of, ok

NO_TURN = uuid4()
OPEN_TO_TOKENS = [
    *(("GET", path) for path in ("", "events/", "messages/", "turns/", f"turns/{NO_TURN}/")),
    *(("POST", path) for path in ("messages/", "answers/", "back/", "cancel/", "person/", "contact/")),
    ("POST", f"turns/{NO_TURN}/retry/"),
]
KEY_ONLY = [
    ("DELETE", ""),
    *(("GET", path) for path in ("receipts/", "export/")),
    *(("POST", path) for path in ("token/", "handoff/", "variables/", "close/", "route/", "staff-messages/")),
]


def answers_to(chat, routes):
    return {error_of(chat.request(method, path)) for method, path in routes}


def test_someone_elses_conversation_looks_like_none(server, start_chat, make_team, make_key, key):
    chat = start_chat("triage")
    neighbour = Chat.start(server, "desk", key)
    other_teams_key = make_key(make_team("triage", slug="other"))

    assert answers_to(Chat(server, chat.id, neighbour.token), OPEN_TO_TOKENS) == {(404, "not_found")}
    for stranger in (
        Chat(server, chat.id, other_teams_key),
        Chat(server, uuid4(), key),
        Chat(server, "7", key),
    ):
        assert answers_to(stranger, OPEN_TO_TOKENS + KEY_ONLY) == {(404, "not_found")}


def test_a_token_is_refused_on_key_routes(start_chat, api):
    visitor = start_chat("triage").as_visitor

    assert answers_to(visitor, KEY_ONLY) == {(403, "key_required")}
    for route in ("GET conversations/", "GET teams/", "GET teams/desk/", "PUT teams/desk/"):
        assert error_of(api(*route.split(), visitor.secret)) == (403, "key_required")
    assert api("POST", "conversations/", visitor.secret, json={"team": "desk"}).status_code == 403


def test_a_missing_or_wrong_secret_is_a_401(server, start_chat, api):
    chat = start_chat("triage")
    path = f"conversations/{chat.id}/"

    assert answers_to(Chat(server, chat.id, "hk_wrong"), OPEN_TO_TOKENS + KEY_ONLY) == {(401, "bad_token")}
    assert {error_of(api(method, path + rest, None)) for method, rest in OPEN_TO_TOKENS + KEY_ONLY} == {
        (401, "not_authenticated")
    }
    for header in (
        f"Basic {chat.secret}",
        "Bearer",
        f"Bearer {chat.token}x",
        "Bearer ht_",
        "Bearer é".encode(),
    ):
        response = api("GET", path, headers={"Authorization": header})
        assert error_of(response) == (401, "bad_token")
        assert response.headers["WWW-Authenticate"] == "Bearer"


def test_a_token_lasts_while_it_is_used_and_until_it_is_replaced(server, start_chat):
    chat = start_chat("triage")

    def idle_for(days):
        Conversation.objects.update(token_used_at=timezone.now() - timedelta(days=days))

    idle_for(29)
    assert chat.as_visitor.get()["id"] == chat.id
    assert timezone.now() - Conversation.objects.get().token_used_at < timedelta(days=1)
    idle_for(31)
    assert error_of(chat.as_visitor.request("GET")) == (401, "bad_token")

    assert Chat(server, chat.id, ok(chat.post("token/"))["token"]).get()["id"] == chat.id
    assert error_of(chat.as_visitor.request("GET")) == (401, "bad_token")


def test_a_revoked_key_stops_working(start_chat):
    chat = start_chat("triage")
    ApiKey.objects.update(revoked_at=timezone.now())

    assert error_of(chat.request("GET")) == (401, "bad_token")


def test_a_revoked_key_loses_the_socket_on_which_it_only_listens(start_chat):
    chat = start_chat("triage")
    with chat.socket() as socket:
        ApiKey.objects.update(revoked_at=timezone.now())
        time.sleep(TRUSTED_FOR_SECONDS)
        chat.as_visitor.send("A secret")

        with pytest.raises(ConnectionClosed) as closed:
            socket.until("message")
    assert closed.value.rcvd.code == 4401


def test_only_a_public_team_starts_without_a_key(make_team, make_key, api):
    make_team("triage")
    public = make_team("triage", slug="open", public=True)

    def start(secret=None, **body):
        return api("POST", "conversations/", secret, json=body)

    assert error_of(start(team="desk")) == (401, "key_required")
    assert error_of(start(make_key(public), team="desk")) == (404, "unknown_team")
    assert error_of(start(team="open", variables={"plan": "pro"})) == (403, "key_required")
    assert error_of(start(team="open", user_id="u-1")) == (403, "key_required")
    created = start(team="open").json()
    assert "token" in created
    assert not {"variables", "facts", "usage", "user_id"} & created.keys()


def test_a_visitors_lists_hide_what_the_team_hides(start_chat):
    chat = start_chat("triage", "billing", edges=["triage>billing"], show_agents=False)
    ok(chat.post("handoff/", target="billing", reason="A secret reason"))
    chat.send("Hello")

    for path in ("", "messages/", "turns/", "events/"):
        assert "billing" in chat.request("GET", path).text
        shown = str(chat.as_visitor.get(path))
        assert not [word for word in ("billing", "secret", "usage") if word in shown]
