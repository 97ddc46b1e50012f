"""However staff fail to answer, the visitor and the desk come to know of it."""

from datetime import timedelta

import pytest
from django.utils import timezone

from conversations.models import Conversation, Job, Question, ToolRun
from tests.conversations.services.people.helpers import (
    DESK,
    OFFLINE,
    ONLINE,
    has_waited,
    mail_about,
    notices,
)
from tests.support.chat import ok
from tests.support.provider import Hold, Say, Transfer
from tests.support.server import eventually

REQUEUED, LATE = "back in the queue", "Nobody has been able to answer yet"


def run_the_watch(kind="desk_watch"):
    before = Job.objects.get(kind=kind)
    unfinished = Job.objects.filter(pk=before.pk)
    unfinished.update(due_at=timezone.now())
    eventually(lambda: not unfinished.exists() or unfinished.filter(attempts__gt=before.attempts, lease=None))


@pytest.mark.parametrize("claimed", [False, True])
def test_an_unattended_inbox_counts_only_for_as_long_as_the_desk_says(start_chat, dana, claimed):
    chat = start_chat("triage", {**DESK, "wait_minutes": 20}, edges=["triage>staff"])
    dana.look()
    ok(chat.post("person/"))
    if claimed:
        dana.do(chat, "claim")
    has_waited(minutes=19)
    run_the_watch()
    assert not chat.as_visitor.get()["options"]["email"] and not mail_about(chat)

    has_waited(minutes=21)
    run_the_watch()
    chat.send("Hello?")

    first, second = notices(chat)
    assert ONLINE in first and LATE in second
    assert chat.as_visitor.get()["options"]["email"]
    assert [mail["To"] for mail in mail_about(chat)] == [DESK["email"]]

    dana.do(chat, "reply", text="Sorry for the wait.")
    assert not chat.as_visitor.get()["options"]["email"]


LEAVING = {
    "closes the tab": lambda operator, chat: operator.last_seen(minutes=6),
    "is deleted": lambda operator, chat: operator.user.delete(),
    "releases it": lambda operator, chat: operator.do(chat, "release"),
}


@pytest.mark.parametrize("how", LEAVING)
def test_a_visitor_whose_operator_leaves_is_queued_again_and_told(chat, dana, omar, how):
    omar.look()
    dana.do(chat, "reply", text="One moment")
    run_the_watch()
    assert dana.queue("yours")

    LEAVING[how](dana, chat)
    run_the_watch()

    _joined, notice = notices(chat)
    assert REQUEUED in notice and ONLINE in notice
    assert omar.queue("waiting")


def test_the_desk_is_mailed_when_the_operator_who_left_was_the_last(chat, dana):
    dana.do(chat, "reply", text="One moment")
    dana.last_seen(minutes=6)
    run_the_watch()

    assert REQUEUED in notices(chat)[-1] and OFFLINE in notices(chat)[-1]
    assert len(mail_about(chat)) == 1 and chat.as_visitor.get()["options"]["email"]


def test_a_conversation_that_a_program_has_answered_is_left_with_it(chat, dana):
    dana.look()
    ok(chat.post("person/"))
    ok(chat.post("staff-messages/", text="Done.", author="Sam"))
    run_the_watch()

    assert len(notices(chat)) == 1 and Conversation.objects.get().waiting_since is None
    assert not Job.objects.filter(kind="desk_watch").exists()


def test_a_takeover_that_cuts_off_the_reply_leaves_the_visitor_waiting(chat, provider, dana):
    provider.say(Say("So far", Hold()))
    with chat.socket() as socket:
        socket.say("Help")
        socket.until("delta")
        dana.do(chat, "take-over")

    assert "Waiting under a minute" in dana.queue("yours")[0]


def handed_back(chat, operator, target="billing"):
    """The turn in which the agent answers."""
    with chat.socket(after=chat.get()["last_seq"]) as socket:
        operator.do(chat, "hand-back", target=target, text="Send the receipt")
        return socket.until("turn.ended")["turn"]


def test_the_agent_that_staff_choose_answers_what_they_have_not(start_chat, provider, dana):
    desk = {**DESK, "keywords": ["receipt"]}  # the router would send it straight back
    chat = start_chat(
        "billing", desk, edges=["billing>staff"], router={"mode": "cascade", "cooldown_turns": 0}
    )
    ok(chat.post("person/"))
    for text in ("Hello?", "Where is my receipt?"):
        chat.send(text)
    ok(chat.post("contact/", email="zoe@example.com"))
    provider.say("Here it is.")

    turn = handed_back(chat, dana)

    assert (turn["owner"], turn["reply"]) == ("billing", "Here it is.")
    assert chat.transcript() == [
        ("user", "Hello?"),
        ("user", "Where is my receipt?"),
        ("agent", "Here it is."),
    ]
    [request] = provider.requests
    assert "Send the receipt" in request.notes and request.text.count("Where is my receipt?") == 1
    [mail] = [mail.get_content() for mail in mail_about(chat) if mail["To"] == "zoe@example.com"]
    assert "token=" in mail and "Here it is." not in mail


def test_what_an_agent_says_as_it_fetches_a_person_is_no_answer(chat, provider, dana):
    provider.say(Say("Let me fetch someone.", Transfer("staff")))
    chat.send("I was charged twice")

    assert handed_back(chat, dana)["reply"] == "OK."


@pytest.mark.parametrize("case", ["answered", "action in doubt", "by key"])
def test_no_turn_is_started_where_none_is_due(chat, dana, case):
    chat.send("Hi")
    ok(chat.post("person/"))
    if case != "answered":
        turn = chat.send("Refund me")
    if case == "action in doubt":
        ToolRun.objects.create(conversation_id=chat.id, turn_id=turn["id"], arguments={}, status="unknown")
    before = Conversation.objects.get().turn_count

    if case == "by key":
        ok(chat.post("handoff/", target="billing"))
    else:
        dana.do(chat, "hand-back", target="billing")

    assert Conversation.objects.values_list("owner", "turn_count").get() == ("billing", before)


@pytest.mark.parametrize("online", [False, True])
def test_an_approval_that_nobody_gives_is_told_to_the_visitor_and_a_desk(refund, shop, dana, online):
    chat, turn = refund
    if online:
        dana.look()
        run_the_watch("approval_watch")
        assert not notices(chat)
        Question.objects.update(created_at=timezone.now() - timedelta(minutes=6))

    run_the_watch("approval_watch")

    assert notices(chat) == ["Nobody has been able to approve this yet, so it may take a while."]
    assert [mail["To"] for mail in mail_about(chat)] == [DESK["email"]]
    assert not Job.objects.filter(kind="approval_watch").exists()
    dana.do(chat, "approve", question=turn["question"]["id"])
    assert shop.wait_for()
