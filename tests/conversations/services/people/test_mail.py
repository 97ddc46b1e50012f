import asyncio
import re
import runpy
import socket
from datetime import timedelta
from email import message_from_bytes, policy

import pytest
from aiosmtpd.controller import Controller
from django.db import transaction
from django.utils import timezone

from conversations.models import Conversation, Job
from conversations.services.conversations import start_conversation
from conversations.services.notifications.mail import send_mail
from conversations.services.notifications.mail_faults import RETRY_SECONDS
from conversations.services.people import escalation, staff
from handoffsite.settings import mail as mail_settings
from tests.conversations.services.people.helpers import DESK, OFFLINE, Operator, all_mail, mail_about, notices
from tests.support.chat import Chat, error_of, ok
from tests.support.server import Server


def test_a_reply_is_mailed_with_a_link_that_resumes_even_after_weeks(chat, server):
    visitor = chat.as_visitor
    assert ok(visitor.post("contact/", email=" zoe@example.com "))["options"]["email_left"]
    visitor.send("BUY CHEAP PILLS")
    assert not mail_about(chat)
    Conversation.objects.update(token_used_at=timezone.now() - timedelta(days=40))

    ok(chat.post("staff-messages/", text="It's <fixed> & 完成", author="Zoë\r\nBcc: x@example.com"))

    [mail] = mail_about(chat)
    body = mail.get_content()
    assert (mail["To"], mail["Bcc"]) == ("zoe@example.com", None)
    assert mail["Subject"] == "Zoë Bcc: x@example.com from desk has replied"
    assert "It's <fixed> & 完成" in body and "PILLS" not in body
    id, token = re.search(rf"{server.url}/chat/desk/#conversation=(\S+)&token=(\S+)", body).groups()
    assert Chat(server, id, token).transcript()[-1] == ("staff", "It's <fixed> & 完成")


def test_notes_and_notices_are_not_mailed_and_a_blank_address_stops_replies(chat, dana):
    ok(chat.post("contact/", email="zoe@example.com"))
    before = len(all_mail(chat.server))
    for action in ("take-over", "note", "close"):
        dana.do(chat, action, text="Private")
    assert not ok(chat.post("contact/", email=""))["options"]["email_left"]
    dana.do(chat, "reply", text="Hello")

    assert len(all_mail(chat.server)) == before


def test_an_address_left_with_a_revoked_token_is_sent_no_new_one(chat):
    ok(chat.as_visitor.post("contact/", email="old@example.com"))
    ok(chat.post("token/"))
    ok(chat.post("staff-messages/", text="Hello", author="Sam"))

    mail = all_mail(chat.server)[-1]
    assert mail["To"] == "old@example.com" and "token=" not in mail.get_content()


def test_only_one_plain_address_is_taken(chat):
    for email in (
        "zoe",
        "a@example.com, b@example.com",
        "a@example.com\nBcc: b@example.com",
        '"buy pills"@example.com',
        "=?utf-8?q?a=0Ab?=@example.com",
        "a" * 250 + "@example.com",
        "a@exam\u202eple.com",
    ):
        assert error_of(chat.as_visitor.post("contact/", email=email)) == (400, "invalid_email")


def test_the_desk_is_mailed_again_when_the_visitor_answers_a_reply_and_nobody_is_there(chat, dana):
    chat.send("My kettle leaks")
    ok(chat.post("person/"))
    dana.do(chat, "reply", text="Which model?")
    dana.last_seen(hours=9)

    chat.send("The blue one")
    first, second = mail_about(chat)
    chat.send("From last year")

    assert len(mail_about(chat)) == 2
    assert "My kettle leaks" in first.get_content() and "The blue one" in second.get_content()
    assert f"{chat.server.url}/admin/inbox/{chat.id}/" in second.get_content()
    assert [OFFLINE in notice for notice in notices(chat)] == [True, True]
    assert Conversation.objects.get().claimed_by is None


@pytest.mark.parametrize(("channel", "queued"), [("chat", 2), ("test", 0)])
def test_mail_is_queued_in_the_same_transaction_and_never_for_a_test_chat(make_team, channel, queued):
    conversation = start_conversation(make_team("triage", DESK, edges=["triage>staff"]), channel)
    with transaction.atomic():
        escalation.call_person(conversation)
        escalation.leave_address(conversation, "zoe@example.com")
        staff.reply(conversation, "Hello", "Sam")
        assert Job.objects.filter(kind="mail").count() == queued
        transaction.set_rollback(True)
    assert not Job.objects.exists()


class Mailbox:
    """An SMTP server that is busy until told otherwise."""

    def __init__(self):
        self.busy, self.received = True, []

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address.startswith("nobody@"):
            return "550 No such user"
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if self.busy:
            return "451 Try again later"
        self.received.append(envelope)
        return "250 OK"


@pytest.fixture
def mailbox(settings, monkeypatch):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    variables = {"HOST": "127.0.0.1", "PORT": str(port), "USE_TLS": "false", "FROM": "help@shop.example"}
    for name, value in variables.items():
        monkeypatch.setenv(f"HANDOFF_EMAIL_{name}", value)
    settings.HANDOFF_URL = "https://help.shop.example"
    for name, value in runpy.run_path(mail_settings.__file__).items():
        if name.isupper():
            setattr(settings, name, value)
    controller = Controller(Mailbox(), hostname="127.0.0.1", port=port)
    controller.start()
    yield controller.handler
    controller.stop()


def test_mail_goes_by_smtp_and_is_retried_for_a_limited_time(make_team, mailbox):
    conversation = start_conversation(make_team("triage", DESK, edges=["triage>staff"], name="A\nB"), "chat")
    with transaction.atomic():
        escalation.call_person(conversation)
        job = Job.objects.get(kind="mail")
        Job.objects.all().delete()  # or another test's server would send it

    def attempt(number):
        job.attempts = number
        return asyncio.run(send_mail(job))

    assert timedelta() < attempt(1) < attempt(2)
    assert "still trying: 451 Try again later" in Conversation.objects.get().mail_fault
    assert attempt(len(RETRY_SECONDS) + 1) is None and not mailbox.received
    mailbox.busy = False
    assert attempt(3) is None and not Conversation.objects.get().mail_fault

    [envelope] = mailbox.received
    mail = message_from_bytes(envelope.content, policy=policy.default)
    assert (envelope.mail_from, envelope.rcpt_tos) == ("help@shop.example", [DESK["email"]])
    assert mail["Subject"] == "A B: a visitor is waiting for Support staff"
    assert f"https://help.shop.example/admin/inbox/{conversation.id}/" in mail.get_content()


def test_a_refused_mail_is_given_up_and_both_sides_see_that(chat, dana, mailbox):
    ok(chat.post("contact/", email="nobody@example.com"))
    with transaction.atomic():
        for text in ("Hello", "Are you there?"):
            staff.reply(Conversation.objects.get(), text, "Dana", dana.user)
        jobs = list(Job.objects.filter(kind="mail"))
        Job.objects.all().delete()  # or the server would print them

    for job in jobs:
        job.attempts = 1
        assert asyncio.run(send_mail(job)) is None

    fault, panel = (
        "Not delivered to nobody@example.com: 550 No such user",
        dana.look(f"{chat.id}/panel/").text,
    )
    assert fault in panel and "also mailed" not in panel
    assert "Mail not delivered" in dana.queue("yours")[0]
    assert [note["text"] for note in chat.events("note")] == [fault] * 2
    assert ["could not be delivered" in notice for notice in notices(chat)] == [False, True]

    ok(chat.as_visitor.post("contact/", email="zoe@example.com"))
    assert "also mailed" in dana.look(f"{chat.id}/panel/").text


@pytest.mark.slow
def test_with_no_mail_server_no_mail_is_promised(make_team, key):
    make_team("triage", DESK, edges=["triage>staff"])
    with Server(HANDOFF_EMAIL_BACKEND="") as server:
        chat = Chat.start(server, "desk", key)
        assert not ok(chat.as_visitor.post("person/"))["options"]["email"]

        ok(chat.post("contact/", email="zoe@example.com"))
        panel = Operator(server, "Dana").look(f"{chat.id}/panel/").text
    assert "No mail server is set" in panel and "also mailed" not in panel


@pytest.mark.parametrize(
    ("written", "mailed"),
    [
        ("# Done\nIt is **fixed**, _now_.\nUse `a_b`", "Done\n\nIt is fixed, now.\nUse a_b"),
        (
            "* [Track it](https://a.example/x_y)\n* <https://b.example>",
            "- Track it (https://a.example/x_y)\n- https://b.example",
        ),
        ("```sh\nls *.py\n  -l\n```\n2 * 3 <b>", "ls *.py\n  -l\n\n2 * 3 <b>"),
        ("| Plan | Price |\n|---|---|\n| Gold | **9** |", "Plan | Price\nGold | 9"),
    ],
)
def test_mail_shows_no_markdown(chat, written, mailed):
    ok(chat.post("contact/", email="zoe@example.com"))
    ok(chat.post("staff-messages/", text=written, author="Sam"))

    [mail] = mail_about(chat)
    assert f"wrote:\n\n{mailed}\n\nTo carry on" in mail.get_content()
