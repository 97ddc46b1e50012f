import json
from base64 import b64encode
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.apps import apps
from django.db import connection
from django.test.utils import CaptureQueriesContext
from websockets import ConnectionClosed

from conversations.events import Message
from conversations.models import Conversation, Delivery, Summary
from conversations.services.conversations import start_conversation
from conversations.services.event_log import locked
from tests.support.chat import Chat, error_of, ok
from tests.support.provider import Call, Hold, Say, Transfer
from tests.support.rows import row_counts
from tests.support.server import eventually

PRO_ONLY = {"source": "triage", "target": "billing", "when": {"plan": "pro"}}


def test_moves_follow_open_edges_and_variables_open_them(start_chat):
    chat = start_chat("triage", "billing", "tech", edges=[PRO_ONLY], variables={"company": "Acme"})
    chat.send("Hello")

    assert error_of(chat.post("back/")) == (409, "nowhere_to_go")
    for target in ("billing", "tech", "triage", "nobody"):
        assert error_of(chat.post("handoff/", target=target)) == (409, "no_such_edge")
    changed = ok(chat.post("variables/", variables={"plan": "pro", "seats": 3}))
    assert changed["variables"] == {"company": "Acme", "plan": "pro", "seats": 3}
    assert ok(chat.post("handoff/", target="billing", reason="Paid"))["owner"] == "billing"
    assert ok(chat.as_visitor.post("back/"))["owner"] == "triage"
    assert [event["trigger"] for event in chat.events("handoff")] == ["api", "back"]


def test_variables_change_all_or_nothing(start_chat):
    chat = start_chat("triage", variables={"company": "Acme", "plan": "free"})

    for bad in ({"plan": "pro", "a b": 1}, {"plan": {}}, {f"v{n}": n for n in range(99)}, "plan"):
        assert error_of(chat.post("variables/", variables=bad)) == (400, "invalid")
    assert ok(chat.post("variables/", variables={"company": None}))["variables"] == {"plan": "free"}


def test_a_closed_conversation_reopens_at_the_entry_agent(start_chat):
    chat = start_chat("triage", "billing", edges=["triage>billing"])
    ok(chat.post("handoff/", target="billing"))

    assert [ok(chat.post("close/"))["status"] for _ in range(2)] == ["closed", "closed"]
    assert chat.send("One more thing")["owner"] == "triage"
    assert chat.get()["status"] == "open"


def test_conversations_are_filtered_newest_first_without_test_chats(make_team, make_key, api):
    desk, other = make_team("triage"), make_team({"slug": "staff", "kind": "human"}, slug="other")
    first = start_conversation(desk, "api", user_id="ü 1")
    second = start_conversation(other, "chat")
    third = start_conversation(desk, "openai", user_id="ü 2")
    start_conversation(desk, "test", user_id="ü 1")

    def found(*secret, **filters):
        results = ok(api("GET", "conversations/", *secret, params=filters))["results"]
        return [Conversation.objects.get(pk=each["id"]) for each in results]

    assert found() == [third, second, first]
    assert found(team="desk") == found(make_key(desk)) == [third, first]
    assert found(user_id="ü 1") == found(created_before=second.created_at.isoformat()) == [first]
    assert found(status="with_staff") == found(owner="staff") == found(channel="chat") == [second]
    assert found(created_after=second.created_at.isoformat()) == [third]
    assert found(updated_after=second.updated_at.isoformat()) == [third]
    assert found(make_key(desk), team="other") == []


def test_a_filter_that_cannot_be_used_is_refused_rather_than_ignored(api):
    cursors = ["junk", b64encode(b"p=yesterday").decode(), b64encode(b"p=\x00").decode()]
    queries = ["user_id=", "user=7", "user_id=%00", "status=new", "limit=0", "limit=201", "created_after=May"]

    for query in [*queries, "created_after=0001-01-01T00:00%2B10:00", *(f"cursor={c}" for c in cursors)]:
        assert error_of(api("GET", f"conversations/?{query}")) == (400, "invalid"), query


def test_paging_repeats_and_skips_nothing_while_rows_are_added(make_team, api):
    team = make_team("triage")
    ids = [str(start_conversation(team, "api").id) for _ in range(7)]

    seen, url = [], "conversations/?limit=3"
    while url:
        page = ok(api("GET", url))
        seen, url = seen + [each["id"] for each in page["results"]], page["next"]
        start_conversation(team, "api")

    assert seen == ids[::-1]


def test_long_logs_are_paged_in_order(start_chat, api):
    chat = start_chat("triage")
    with locked(chat.id) as log:
        for number in range(501):
            log.add_message(Message("user", str(number)))

    assert [event["seq"] for event in chat.events()] == list(range(1, 502))
    assert [event["seq"] for event in chat.get("events/?after=499")["results"]] == [500, 501]
    second_page = ok(api("GET", chat.get("messages/?limit=2")["next"]))
    assert [message["text"] for message in second_page["results"]] == ["2", "3"]
    for after in ("-1", "x", "9" * 30):
        assert error_of(chat.request("GET", f"events/?after={after}")) == (400, "invalid")


def test_lists_take_a_fixed_number_of_queries(start_chat, make_team, provider, client, key):
    chat = start_chat("triage", "billing", edges=["triage>billing", "billing>triage"])
    lists = [
        f"conversations/{chat.id}/{name}/" for name in ("turns", "messages", "events", "receipts", "export")
    ]

    def queries(path):
        with CaptureQueriesContext(connection) as captured:
            response = client.get(f"/api/v1/{path}", headers={"Authorization": f"Bearer {key}"})
        assert response.status_code == 200
        return len(captured)

    counts = []
    for number, target in enumerate(["billing", "triage", "billing"]):
        provider.say(Transfer(target))
        chat.send("Hello")
        start_conversation(make_team("triage", slug=f"team-{number}"), "api")
        counts.append([queries(path) for path in ["conversations/", "teams/", *lists]])

    assert counts[1] == counts[2]


def test_receipts_and_the_export_tell_the_whole_story(start_chat, provider):
    chat = start_chat(
        "triage", {"slug": "billing", "system_prompt": "Mind the money."}, edges=["triage>billing"]
    )
    provider.say(Transfer("billing", "A double charge"), "Refunded.")
    turn = chat.send("I was charged twice")

    [receipt], export = chat.get("receipts/")["results"], chat.get("export/")

    assert (receipt["turn_id"], receipt["reason"], receipt["revision"]) == (turn["id"], "A double charge", 1)
    assert "Mind the money." in receipt["sent"]["system"]
    assert (export["events"], export["receipts"]) == (chat.events(), [receipt])
    assert export["turns"] == chat.get("turns/")["results"] == [turn]
    assert [call["agent"] for call in export["model_calls"]] == ["triage", "billing"]
    assert chat.token not in json.dumps(export)


def test_erasing_stops_the_turn_closes_sockets_and_leaves_nothing(
    start_chat, provider, receiver, make_webhook
):
    lookup = {"slug": "lookup", "url": receiver.url, "approval": "visitor"}
    chat = start_chat(
        "triage", {"slug": "billing", "tools": ["lookup"]}, edges=["triage>billing"], tools=[lookup]
    )
    make_webhook()
    receiver.answer(status=500)  # so that a retry is pending
    provider.say(Transfer("billing"), Call("lookup"), "Found.", Say("Half", hold := Hold(), " a reply"))
    waiting = chat.send("Hello")
    eventually(Delivery.objects.filter(attempts=1).exists)
    chat.answer(waiting, True)
    Summary.objects.create(conversation_id=chat.id, start=1, through=1, text="They said hello.")

    with chat.as_visitor.socket() as socket, ThreadPoolExecutor() as pool:
        blocked = pool.submit(chat.post, "messages/", text="And then?", client_id="m-2")
        hold.wait()
        url, headers = (
            f"/api/v1/conversations/{chat.id}/messages/",
            {"Authorization": f"Bearer {chat.secret}"},
        )
        body = {"text": "And then?", "client_id": "m-2", "stream": True}
        with chat.server.http.stream("POST", url, json=body, headers=headers) as stream:
            lines = filter(None, stream.iter_lines())
            next(lines)
            assert chat.request("DELETE").status_code == 204
            assert '"not_found"' in list(lines)[-1]
        with pytest.raises(ConnectionClosed) as closed:
            socket.until("never")
    hold.release()

    assert closed.value.rcvd.code == 4401
    assert error_of(blocked.result()) == error_of(chat.request("DELETE")) == (404, "not_found")
    assert error_of(chat.as_visitor.request("GET")) == (401, "bad_token")
    left = set(row_counts(apps.get_app_config("conversations").get_models()))
    assert left == {"ApiKey", "Webhook", "DailySpend"}


def test_erasing_one_conversation_leaves_the_others(server, start_chat, key):
    erased, kept = start_chat("triage"), Chat.start(server, "desk", key)
    kept.send("Hello")

    erased.request("DELETE")

    assert kept.transcript() == [("user", "Hello"), ("agent", "OK.")]
