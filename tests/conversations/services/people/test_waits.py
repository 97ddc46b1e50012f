"""However staff fail to answer, the visitor and the desk come to know of it."""

import pytest

from conversations.models import Conversation, Job
from tests.conversations.services.people.helpers import (
    DESK,
    OFFLINE,
    ONLINE,
    has_waited,
    hurry_the_watch,
    mail_about,
    notices,
)
from tests.support.chat import ok
from tests.support.server import eventually

REQUEUED, LATE = "back in the queue", "Nobody has been able to answer yet"


def run_the_watch():
    before = Job.objects.get(kind="desk_watch")
    hurry_the_watch()
    unfinished = Job.objects.filter(pk=before.pk)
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
