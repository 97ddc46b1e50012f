import asyncio
import json
from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

from conversations.api.responses import kept_alive
from conversations.models import Conversation, Turn
from tests.support.chat import error_of, ok
from tests.support.provider import DOWN, Call, Hold, Say, Transfer
from tests.support.server import eventually

ASKING_EDGE = {"source": "triage", "target": "billing", "notice": "ask"}
JSON = {"Content-Type": "application/json"}


def frames_of(response):
    assert response.headers["Content-Type"] == "text/event-stream", response.text
    return [json.loads(block.removeprefix("data: ")) for block in response.text.split("\n\n") if block]


def test_a_bad_message_is_refused_with_its_cause_and_stores_nothing(start_chat, api):
    chat = start_chat("triage")
    cases = [
        ('{"text": " \\n"}', "blank_message", "blank"),
        (json.dumps({"text": "x" * 32_001}), "message_too_long", "32000"),
        ('{"text": "hi"', "parse_error", "JSON"),
        (b'{"text": "\xff"}', "parse_error", "utf-8"),
        ("[" * 100_000, "parse_error", "nested"),
        *((body, "invalid", "object") for body in ('["hi"]', "null", '"hi"')),
        *((body, "invalid", "text") for body in ("", "{}", '{"text": 7}', '{"text": null}', '{"text": []}')),
        *((f'{{"text": "a{escape}"}}', "invalid", "text") for escape in ("\\u0000", "\\ud800")),
        ('{"text": "hi", "client_id": 7}', "invalid", "client_id"),
        (json.dumps({"text": "hi", "client_id": "x" * 201}), "invalid", "client_id"),
        ('{"text": "hi", "stream": "no"}', "invalid", "stream"),
        *((f'{{"text": "hi", "wait": {wait}}}', "invalid", "wait") for wait in (61, -1, '"1"', "9" * 400)),
    ]
    path = f"conversations/{chat.id}/messages/"

    for body, code, cause in cases:
        response = api("POST", path, content=body, headers=JSON)
        assert error_of(response) == (400, code), body[:50]
        assert cause in response.json()["error"]["detail"]
    assert error_of(api("POST", path, data={"text": "hi"})) == (415, "unsupported_media_type")
    assert error_of(api("PUT", path)) == (405, "method_not_allowed")
    assert error_of(api("POST", path.rstrip("/"))) == (404, "not_found")
    assert chat.events() == []


def test_a_bad_start_is_refused_with_its_cause(make_team, api):
    make_team("triage")
    variables = [[], {"a b": 1}, {"a": []}, {"a": None}, {"a": "\0"}, {"\ud800": 1}, {"a": "x" * 4001}]
    bodies = [{"team": 7}, {"user_id": "x" * 201}, {"user_id": {}}, *({"variables": v} for v in variables)]

    for body in bodies:
        response = api("POST", "conversations/", content=json.dumps({"team": "desk", **body}), headers=JSON)
        assert error_of(response) == (400, "invalid"), body
    for slug in ("nobody", "désk", "x" * 999):
        assert error_of(api("POST", "conversations/", json={"team": slug})) == (404, "unknown_team")
    assert not Conversation.objects.exists()
    assert api("POST", "conversations/", json={"team": "desk", "user_id": 17}).json()["user_id"] == "17"


def test_the_longest_message_is_stored_as_it_was_sent(start_chat):
    chat, text = start_chat({"slug": "staff", "kind": "human"}), " é\u2028😀\r\n<b" * 4000

    assert chat.send(text)["status"] == "completed"
    assert chat.transcript() == [("user", text)]


def test_concurrent_retries_with_one_client_id_make_one_turn(start_chat, provider):
    chat = start_chat("triage")

    with ThreadPoolExecutor(8) as pool:
        turns = list(pool.map(lambda _: chat.send("Hello", client_id="m-1"), range(8)))

    assert all(turn == turns[0] for turn in turns)
    assert chat.transcript() == [("user", "Hello"), ("agent", "OK.")]
    assert len(provider.requests) == 1
    assert error_of(chat.post("messages/", text="Other", client_id="m-1")) == (409, "client_id_reused")


def test_a_slow_turn_is_a_202_to_poll(start_chat, provider):
    chat = start_chat("triage")
    provider.say(Say(hold := Hold(), "Late."))

    running, queued = (
        chat.post("messages/", text="One", wait=0.05),
        chat.post("messages/", text="Two", wait=0),
    )
    hold.release()

    assert (running.status_code, running.json()["status"]) == (202, "running")
    assert (queued.status_code, queued.json()["status"]) == (202, "queued")
    eventually(lambda: chat.get(f"turns/{queued.json()['id']}/")["status"] == "completed")
    assert chat.get(f"turns/{running.json()['id']}/")["reply"] == "Late."


def test_a_stream_has_deltas_and_the_stored_events_and_can_be_repeated(start_chat, provider):
    chat = start_chat("triage", "billing", edges=["triage>billing"])
    provider.say(Transfer("billing"), Say("Line\u2028one ", hold := Hold(), "😀"))
    body = {"text": "Hi", "client_id": "m-1", "stream": True}
    headers = {"Authorization": f"Bearer {chat.secret}", "Accept": "text/event-stream"}

    frames = []
    url = f"/api/v1/conversations/{chat.id}/messages/"
    with chat.server.http.stream("POST", url, json=body, headers=headers) as response:
        for line in filter(None, response.iter_lines()):
            frames.append(json.loads(line.removeprefix("data: ")))
            if frames[-1]["type"] == "delta":
                hold.release()

    assert "".join(frame["text"] for frame in frames if frame["type"] == "delta") == "Line\u2028one 😀"
    assert [frame for frame in frames if "seq" in frame] == chat.events()
    assert frames_of(chat.post("messages/", **body)) == chat.events()
    assert frames_of(chat.as_visitor.post("messages/", **body)) == chat.as_visitor.events()
    assert error_of(chat.server.http.post(url, json={**body, "text": ""}, headers=headers))[0] == 400


def test_a_turn_goes_on_when_its_stream_is_dropped(start_chat, provider):
    chat = start_chat("triage")
    provider.say(Say("Still ", hold := Hold(), "here."))
    url, headers = f"/api/v1/conversations/{chat.id}/messages/", {"Authorization": f"Bearer {chat.secret}"}

    with chat.server.http.stream("POST", url, json={"text": "Hi", "stream": True}, headers=headers):
        hold.wait()
    hold.release()

    assert eventually(lambda: chat.events("turn.ended"))[0]["turn"]["reply"] == "Still here."


async def test_a_silent_stream_is_kept_alive():
    heard = asyncio.Event()

    async def events():
        await heard.wait()
        yield "data: 1\n\n"

    lines = []
    async for line in kept_alive(events(), seconds=0.01):
        lines.append(line)
        heard.set()

    assert (lines[0], lines[-1]) == (": waiting\n\n", "data: 1\n\n")


def test_only_the_latest_failed_turn_is_retried(start_chat, provider):
    chat = start_chat("triage")
    provider.say(DOWN, "Back again.")

    failed = chat.send("Hello")
    assert (failed["status"], failed["error"]["code"], failed["retryable"]) == (
        "failed",
        "provider_error",
        True,
    )
    assert "cause" not in chat.as_visitor.get(f"turns/{failed['id']}/")["error"]
    retried = ok(chat.as_visitor.request("POST", f"turns/{failed['id']}/retry/"))

    assert chat.transcript() == [("user", "Hello"), ("agent", "Back again.")]
    for turn in (failed, retried):
        assert error_of(chat.post(f"turns/{turn['id']}/retry/")) == (409, "not_retryable")
    assert error_of(chat.post(f"turns/{uuid4()}/retry/")) == (404, "not_found")


def test_the_first_answer_to_a_question_wins(start_chat, provider):
    chat = start_chat("triage", "billing", edges=[ASKING_EDGE])
    provider.say(Transfer("billing"), "Billing here.")

    last = frames_of(chat.post("messages/", text="Hi", stream=True))[-1]
    question = last["turn"]["question"]["id"]
    for body in ({"question": question, "accept": "no"}, {"question": 7, "accept": True}, {"accept": True}):
        assert error_of(chat.post("answers/", **body)) == (400, "invalid")
    assert error_of(chat.post("answers/", question=str(uuid4()), accept=True)) == (404, "unknown_question")
    ended = frames_of(chat.post("answers/", question=question, accept=True, stream=True))[-1]

    assert (last["type"], ended["type"], ended["turn"]["reply"]) == (
        "turn.waiting",
        "turn.ended",
        "Billing here.",
    )
    assert chat.answer(last["turn"], True) == ended["turn"]
    assert error_of(chat.post("answers/", question=question, accept=False)) == (409, "question_resolved")


def test_a_token_cannot_give_a_staff_approval(start_chat, provider, receiver):
    refund = {"slug": "refund", "method": "POST", "url": receiver.url, "approval": "staff"}
    chat = start_chat({"slug": "billing", "tools": ["refund"]}, tools=[refund])
    provider.say(Call("refund"), "Refunded.")
    turn = chat.as_visitor.send("Refund me")

    assert chat.as_visitor.post("answers/", question=turn["question"]["id"], accept=True).status_code == 403
    assert not receiver.requests
    assert chat.answer(turn, True)["reply"] == "Refunded."


def test_cancelling_ends_the_request_that_waits(start_chat, provider):
    chat = start_chat("triage")
    provider.say(Say(hold := Hold(), "Never."))

    with ThreadPoolExecutor() as pool:
        waiting = pool.submit(chat.send, "Hello")
        hold.wait()
        ok(chat.as_visitor.post("cancel/"))

    assert waiting.result()["status"] == Turn.objects.get().status == "cancelled"
    assert ok(chat.post("cancel/"))["status"] == "open"
