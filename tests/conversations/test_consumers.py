import json

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from conversations.events import Message
from conversations.services.event_log import locked
from conversations.services.privacy.erasure import erase
from tests.support.chat import Chat
from tests.support.provider import Hold, Say, Transfer


def closed_with(socket):
    with pytest.raises(ConnectionClosed) as closed:
        socket.until("never")
    return closed.value.rcvd.code


def test_deltas_add_up_to_the_stored_message_counting_code_points(start_chat, provider):
    chat = start_chat("solo")
    provider.say(Say("😀 a\u2028", hold := Hold(), "שלום", " z"))
    with chat.socket() as socket:
        socket.say("Hi", client_id="c1")
        assert socket.until("message")["client_id"] == "c1"
        socket.until("delta")
        hold.release()
        message = socket.until("message", role="agent")

    assert message["text"] == "".join(delta["text"] for delta in socket.of("delta")) == "😀 a\u2028שלום z"
    assert [delta["offset"] for delta in socket.of("delta")][:2] == [0, 4]
    assert {delta["message"] for delta in socket.of("delta")} == {message["id"]}


def test_a_socket_that_joins_in_mid_reply_gets_the_reply_from_its_start(start_chat, provider):
    chat = start_chat("solo")
    provider.say(Say("The start", hold := Hold(), " and the end."))
    with chat.socket() as first:
        first.say("Hi")
        first.until("delta")
    with chat.socket(after=first.events[-1]["seq"]) as second:
        assert second.until("delta")["text"] == "The start"
        hold.release()
        second.until("turn.ended")

    assert "".join(delta["text"] for delta in second.of("delta")) == "The start and the end."
    assert first.events + second.events == chat.events()


def test_reconnecting_from_any_seq_gives_exactly_the_stored_events_and_one_handoff(start_chat, provider):
    chat = start_chat("triage", "billing", edges=["triage>billing"])
    provider.say(Transfer("billing"))
    chat.send("Hi")
    stored = chat.events()

    assert [event["type"] for event in stored].count("handoff") == 1
    for after in (*range(len(stored) + 1), 10**12):
        with chat.socket(after=after) as socket:
            assert socket.events == stored[after:]
            assert socket.frames[-1] == {"type": "ready", "last_seq": len(stored)}


def test_events_that_no_signal_announced_still_arrive(start_chat):
    chat = start_chat("solo")
    with chat.socket() as socket:
        with locked(chat.id) as log:  # this process has no way to nudge the server
            for number in range(450):
                log.add_message(Message("notice", str(number)))
        socket.until("message", text="449")

    assert [event["seq"] for event in socket.events] == list(range(1, 451))


def test_bad_frames_get_an_error_and_leave_the_socket_open(start_chat):
    chat = start_chat("solo")
    bad = [
        ("not json", "bad_frame"),
        ("[" * 5000, "bad_frame"),
        ("[]", "bad_frame"),
        (b"\x00", "bad_frame"),
        ('{"type": "dance"}', "bad_frame"),
        ('{"type": "message", "text": 7}', "bad_frame"),
        ('{"type": "message", "text": "\\ud800"}', "bad_frame"),
        ('{"type": "answer", "question": "x", "accept": true}', "bad_frame"),
        ('{"type": "hello", "token": "again"}', "bad_frame"),
        ('{"type": "message", "text": " \\n"}', "blank_message"),
        ('{"type": "message", "text": "a\\u0000"}', "invalid"),
        (json.dumps({"type": "message", "text": "x" * 32_001}), "message_too_long"),
        ('{"type": "back"}', "nowhere_to_go"),
    ]
    with chat.socket() as socket:
        for frame, code in bad:
            socket.connection.send(frame)
            error = socket.until("error")
            assert (error["code"], bool(error["detail"])) == (code, True), frame
        socket.say("Still there?")
        assert socket.until("turn.ended")["turn"]["status"] == "completed"
    assert len(chat.transcript()) == 2


def test_a_ping_is_answered(start_chat):
    with start_chat("solo").as_visitor.socket() as socket:
        socket.send(type="ping")
        assert socket.until("pong") == {"type": "pong"}


def test_only_a_conversations_own_token_is_told_that_it_was_erased(start_chat, server):
    chat = start_chat("solo")
    with chat.as_visitor.socket() as socket:
        chat.request("DELETE")
        assert socket.until("error")["code"] == "erased"
    for token, told in [(chat.token, ["erased"]), (chat.token + "x", [])]:
        with Chat(server, chat.id, token).socket(hello=False) as socket:
            socket.send(type="hello", token=token)
            assert closed_with(socket) == 4401
            assert [frame["code"] for frame in socket.frames] == told


def test_nothing_is_done_before_hello(start_chat):
    chat = start_chat("solo")
    with chat.socket(hello=False) as socket:
        socket.say("Let me in")
        assert socket.until("error")["code"] == "bad_frame"
    assert chat.events() == []


def test_a_wrong_foreign_or_replaced_token_closes_with_4401(start_chat, server, key):
    chat = start_chat("solo")
    other = Chat.start(server, "desk", key)
    for conversation, token in [(chat.id, "wrong"), (chat.id, ""), (chat.id, other.token), ("nonsense", key)]:
        with Chat(server, conversation, token).socket(hello=False) as socket:
            socket.send(type="hello", token=token, after=0)
            assert closed_with(socket) == 4401

    with chat.as_visitor.socket() as socket:
        chat.post("token/")
        assert closed_with(socket) == 4401


def test_only_our_own_pages_and_the_teams_sites_may_open_a_socket(start_chat, server):
    chat = start_chat("solo", chat={"origins": ["https://shop.example"]})
    for origin in (server.url, "https://shop.example"):
        with chat.socket(origin=origin) as socket:
            assert socket.of("ready")
    for origin in ("https://other.example", "null"):
        with pytest.raises(InvalidStatus), chat.socket(origin=origin):
            pass


def test_an_erasure_that_no_signal_announced_still_closes_the_socket(start_chat):
    chat = start_chat("solo")
    with chat.socket() as socket:
        erase(chat.id)  # this process has no way to nudge the server
        assert closed_with(socket) == 4401
