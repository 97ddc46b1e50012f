import threading
from datetime import timedelta
from queue import SimpleQueue

import pytest
import standardwebhooks
from django.db import connection, transaction
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from conversations import signals
from conversations.events import Note, TurnEnded
from conversations.models import Delivery, Job, Webhook
from conversations.services.conversations import start_conversation
from conversations.services.event_log import locked
from conversations.services.handoffs import move_to
from conversations.services.notifications.webhooks import RETRY_SECONDS, resend
from tests.support.chat import Chat, ok
from tests.support.provider import Transfer
from tests.support.server import eventually

STAFF = {"slug": "staff", "kind": "human"}


def attempted(times):
    """The one delivery, once that many attempts have been recorded and its job is at rest."""
    eventually(Delivery.objects.filter(attempts=times).exists)
    eventually(lambda: not Job.objects.filter(kind="webhook", lease__isnull=False).exists())
    return Delivery.objects.get()


def hurry(**changes):
    Job.objects.filter(kind="webhook").update(due_at=timezone.now(), **changes)


def test_each_event_arrives_signed(start_chat, provider, receiver, make_webhook):
    chat, webhook = start_chat("triage", STAFF, edges=["triage>staff"]), make_webhook()
    provider.say(Transfer("staff", "Très fâché 😠"))

    turn = chat.send("A person, please")
    receiver.wait_for(3)

    verify = standardwebhooks.Webhook(webhook.secret).verify
    events = {
        (event := verify(got.body, dict(got.headers)))["type"]: event["data"] for got in receiver.requests
    }
    assert events["handoff"]["reason"] == events["escalation"]["reason"] == "Très fâché 😠"
    assert events["turn.ended"]["turn"] == turn
    about = {"id": chat.id, "team": "desk", "user_id": None, "owner": "staff", "status": "with_staff"}
    assert events["escalation"]["conversation"] == about
    eventually(lambda: Delivery.objects.filter(status="delivered").count() == 3)


def test_a_webhook_gets_only_its_events_and_team_and_no_test_chats(server, make_team, make_webhook, key):
    desk, other = make_team("triage"), make_team("triage", slug="other")
    wanted = make_webhook("turn.ended", team=desk)
    make_webhook("handoff"), make_webhook(team=other), make_webhook(enabled=False)

    chat = Chat.start(server, "desk", key)
    chat.send("Hello")
    Chat(server, start_conversation(desk, "test").id, key).send("Hello")

    assert [(each.webhook, str(each.conversation_id)) for each in Delivery.objects.all()] == [
        (wanted, chat.id)
    ]


def test_a_team_that_starts_with_people_escalates_once(start_chat, make_webhook):
    chat = start_chat(STAFF)
    make_webhook("escalation")

    chat.send("Hello")
    chat.send("Anyone?")

    assert Delivery.objects.count() == 1


def test_a_delivery_stands_or_falls_with_its_event(make_team, make_webhook):
    conversation = start_conversation(make_team("triage", "billing", edges=["triage>billing"]), "api")
    make_webhook()

    with transaction.atomic():
        move_to(conversation, "billing", reason="", by="tests")
        assert Delivery.objects.count() == Job.objects.count() == 1
        transaction.set_rollback(True)

    assert Delivery.objects.count() == Job.objects.count() == 0


def test_with_no_webhook_an_ended_turn_costs_one_query(make_team):
    conversation = start_conversation(make_team("triage"), "api")

    def queries(event):
        with CaptureQueriesContext(connection) as captured, locked(conversation.id) as log:
            log.append(event)
        return len(captured)

    assert queries(TurnEnded({})) == queries(Note("Sam", "Noted")) + 1


def test_failures_are_retried_with_backoff_under_one_id(start_chat, receiver, make_webhook, settings):
    settings.HANDOFF_PRIVATE_HOSTS = ["127.0.0.1"]  # as on the server, since `resend` runs here
    chat = start_chat("triage")
    make_webhook()
    receiver.answer(status=302, headers={"Location": f"{receiver.url}/elsewhere"})
    receiver.answer(status=500)
    receiver.answer(status=503)
    chat.send("Hello")

    assert attempted(1).status == "pending"
    hurry()
    assert attempted(2).last_result == "HTTP 500 Internal Server Error"
    assert Job.objects.get(kind="webhook").due_at > timezone.now() + timedelta(seconds=10)
    hurry(attempts=len(RETRY_SECONDS))
    assert attempted(3).status == "failed"
    assert not Job.objects.filter(kind="webhook").exists()
    resend(Delivery.objects.get())
    assert attempted(4).status == "delivered"

    assert {(got.path, got.headers["webhook-id"]) for got in receiver.requests} == {
        ("/", str(attempted(4).pk))
    }


def test_gone_switches_the_webhook_off(start_chat, receiver, make_webhook):
    chat = start_chat("triage")
    make_webhook()
    receiver.answer(status=410)

    chat.send("Hello")
    assert attempted(1).status == "failed"
    chat.send("Again")
    resend(Delivery.objects.get())

    eventually(Delivery.objects.filter(status="failed", last_result__contains="switched off").exists)
    assert (Webhook.objects.get().enabled, len(receiver.requests)) == (False, 1)


def test_a_private_address_is_not_called(start_chat, receiver, make_webhook):
    chat = start_chat("triage")
    make_webhook(url=f"http://localhost:{receiver.port}/")  # the server allows only the name 127.0.0.1

    chat.send("Hello")

    assert "HANDOFF_PRIVATE_HOSTS" in attempted(1).last_result
    assert not receiver.requests


def test_a_receiver_that_hangs_holds_up_no_turn(start_chat, receiver, make_webhook):
    chat = start_chat("triage", "billing", edges=["triage>billing"])
    make_webhook()
    receiver.hold()

    ok(chat.post("handoff/", target="billing"))
    receiver.wait_for()

    assert chat.send("Hello")["status"] == "completed"


@pytest.fixture
def listen():
    connected = []

    def connect(signal, function):
        signal.connect(function)
        connected.append((signal, function))

    yield connect
    for signal, function in connected:
        signal.disconnect(function)


def test_signals_follow_the_commit_and_a_bad_receiver_breaks_nothing(make_team, listen, caplog):
    team = make_team("triage", STAFF, edges=["triage>staff"])
    heard, moved = SimpleQueue(), threading.Event()

    def slow_and_broken(**kwargs):
        moved.wait(20)
        raise ValueError("A receiver's own fault")

    listen(signals.handed_off, slow_and_broken)
    for signal in (signals.handed_off, signals.escalated):
        listen(signal, lambda conversation, event, **kwargs: heard.put((conversation.user_id, event["type"])))

    move_to(start_conversation(team, "test", user_id="tried"), "staff", reason="", by="tests")
    with transaction.atomic():
        move_to(start_conversation(team, "api", user_id="undone"), "staff", reason="", by="tests")
        transaction.set_rollback(True)
    conversation = move_to(start_conversation(team, "api", user_id="real"), "staff", reason="", by="tests")
    moved.set()

    assert conversation.owner == "staff"
    assert [heard.get(timeout=20) for _ in range(2)] == [("real", "handoff"), ("real", "escalation")]
    assert "A receiver's own fault" in caplog.text


def test_a_guardrails_hit_is_sent_without_what_it_found(start_chat, receiver, make_webhook):
    chat = start_chat("triage", guardrails=[{"slug": "mail", "kind": "personal_data", "action": "mask"}])
    webhook = make_webhook("guardrail")

    chat.send("I am sam@example.com")
    receiver.wait_for(1)

    [got] = receiver.requests
    event = standardwebhooks.Webhook(webhook.secret).verify(got.body, dict(got.headers))
    assert event["data"].items() >= {"slug": "mail", "action": "mask", "checks": "visitor"}.items()
    assert "sam@" not in str(event)
