"""Reaching a desk, waiting at it, and what the visitor is told."""

import pytest

from agents_app.teamfile import import_team, parse
from conversations.models import Conversation, Job, Receipt
from tests.conversations.services.people.helpers import (
    DESK,
    OFFLINE,
    ONLINE,
    hurry_the_watch,
    mail_about,
    notices,
)
from tests.support.chat import Chat, error_of, ok
from tests.support.provider import Transfer
from tests.support.server import ROOT, eventually


def test_no_model_is_called_while_people_own_the_conversation(start_chat, provider):
    billing = {"slug": "billing", "keywords": ["invoice"]}
    router = {"mode": "model", "model": "cheap"}
    chat = start_chat("triage", billing, DESK, edges=["triage>staff", "staff>billing"], router=router)
    ok(chat.post("person/"))

    turn = chat.send("Where is my invoice?")

    assert (turn["status"], turn["owner"], turn["reply"]) == ("completed", "staff", "")
    assert not provider.requests


@pytest.mark.parametrize("online", [True, False])
def test_an_escalation_gives_one_notice_and_it_is_true(chat, provider, dana, online):
    if online:
        dana.look()
    provider.say(Transfer("staff"))

    for text in ("I want a person", "Hello?", "Anyone?"):
        chat.send(text)

    [notice] = notices(chat)
    assert (ONLINE if online else OFFLINE) in notice
    assert chat.as_visitor.get()["options"]["staff_online"] is online
    assert [mail["To"] for mail in mail_about(chat)] == ([] if online else [DESK["email"]])


@pytest.mark.parametrize(
    ("notice", "begins"), [("announce", "Over to Acme. Nobody"), ("silent", "Nobody"), ("ask", "Your conv")]
)
def test_the_edges_wording_opens_the_notice_but_cannot_replace_the_truth(start_chat, notice, begins):
    edge = {"source": "triage", "target": "staff", "notice": notice, "notice_text": "Over to {{ firm }}."}
    chat = start_chat("triage", DESK, edges=[edge], variables={"firm": "Acme"})

    assert ok(chat.as_visitor.post("person/"))["status"] == "with_staff"

    [text] = notices(chat)
    assert text.startswith(begins) and OFFLINE in text


def test_when_the_last_operator_leaves_the_visitor_and_the_desk_are_told(chat, dana):
    dana.look()
    ok(chat.post("person/"))
    dana.last_seen(minutes=2)
    hurry_the_watch()

    eventually(lambda: len(notices(chat)) == 2)
    chat.send("Hello?")

    first, second = notices(chat)
    assert ONLINE in first and OFFLINE in second
    assert len(mail_about(chat)) == 1
    assert not Job.objects.filter(kind="desk_watch").exists()


def test_an_abandoned_claim_returns_to_the_queue(chat, dana, omar):
    ok(chat.post("person/"))
    dana.do(chat, "claim")
    dana.last_seen(minutes=6)
    hurry_the_watch()

    eventually(lambda: omar.queue("waiting"))
    omar.do(chat, "claim")


def test_signing_out_takes_an_operator_offline_at_once(chat, dana, server):
    dana.look()
    assert chat.get()["options"]["staff_online"]
    server.http.post("/admin/logout/", headers=dana.headers)
    assert not chat.get()["options"]["staff_online"]


def test_an_entry_desk_has_nobody_waiting_until_the_visitor_writes(start_chat, dana, provider):
    chat = start_chat(DESK, "triage")
    assert not dana.look().select("article")

    chat.send("Hello")
    chat.send("I have a question")

    assert len(dana.queue("waiting")) == 1
    assert notices(chat) == ["Someone is online and will reply here."]
    assert not provider.requests


def test_changing_desks_keeps_the_visitors_place_and_alerts_the_new_desk(start_chat):
    legal = {"slug": "legal", "kind": "human", "email": "legal@shop.example"}
    chat = start_chat("triage", DESK, legal, edges=["triage>staff"])
    ok(chat.post("person/"))
    since = Conversation.objects.get().waiting_since

    ok(chat.post("handoff/", target="legal"))

    assert Conversation.objects.get().waiting_since == since
    assert len(notices(chat)) == 1
    assert sorted(mail["To"] for mail in mail_about(chat)) == [DESK["email"], legal["email"]]


def test_going_back_and_asking_again_sends_the_desk_no_more_mail(chat):
    visitor = chat.as_visitor
    visitor.send("Hi")
    for _ in range(3):
        ok(visitor.post("person/"))
        assert ok(visitor.post("back/"))["status"] == "open"
    assert len(mail_about(chat)) == 1


def test_going_back_is_refused_once_claimed(chat, dana):
    chat.send("Hi")
    assert ok(chat.post("person/"))["options"]["back"]
    dana.do(chat, "claim")

    assert error_of(chat.as_visitor.post("back/")) == (409, "nowhere_to_go")
    assert chat.send("go back")["owner"] == "staff"


def test_talk_to_a_person_crosses_several_edges_once(start_chat):
    last = {"source": "triage", "target": "staff", "router": False}
    chat = start_chat("billing", "triage", DESK, edges=["billing>triage", last])
    assert chat.as_visitor.get()["options"]["person"]

    for _ in range(2):
        assert not ok(chat.as_visitor.post("person/"))["options"]["person"]

    hops = Receipt.objects.order_by("seq").values_list("target", "trigger", "decided_by")
    assert list(hops) == [("triage", "api", "visitor"), ("staff", "api", "visitor")]
    assert len(notices(chat)) == 1


@pytest.mark.parametrize("bar", [{"when": {"plan": "pro"}}, {"notice": "ask"}, {"router": False}])
def test_talk_to_a_person_keeps_to_the_graph(start_chat, bar):
    first = {"source": "billing", "target": "triage", **bar}
    visitor = start_chat("billing", "triage", DESK, edges=[first, "triage>staff"]).as_visitor

    assert not visitor.get()["options"]["person"]
    assert error_of(visitor.post("person/")) == (409, "no_person")


@pytest.mark.parametrize("model", ["main", None])
def test_talk_to_a_person_first_asks_for_a_required_fact(start_chat, provider, model):
    edge = {"source": "triage", "target": "staff", "requires": {"order": "Your order number"}}
    chat = start_chat("triage", DESK, edges=[edge], default_model=model)

    for _ in range(2):
        assert ok(chat.as_visitor.post("person/"))["status"] == "open"
    assert chat.transcript() == [("agent", "Before I pass this on, please tell me: Your order number")]

    assert chat.send("A-17")["owner"] == "staff"
    assert chat.get()["facts"] == {"order": "A-17"}
    assert not provider.requests


def test_the_manuals_team_reaches_its_desk(server, key):
    example = (ROOT / "docs/people.md").read_text().split("```")[1].removeprefix("yaml")
    chat = Chat.start(server, import_team(parse(example.encode(), "shop.yaml")).slug, key)

    ok(chat.post("person/"))

    assert notices(chat)[0].startswith("Let me fetch a colleague.")
    assert [mail["To"] for mail in mail_about(chat)] == ["support@shop.example"]
