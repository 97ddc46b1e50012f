"""Mail that reaches people."""

import ssl

import pytest
from asgiref.sync import async_to_sync

from agents_app.teams.checks import check_team
from conversations.models import Conversation, Job, Mail
from conversations.services.notifications import smtp
from conversations.services.notifications.mail import send_mail
from tests.conversations.services.mailboxes.conftest import text_of
from tests.conversations.services.mailboxes.writing import ZOE, mail
from tests.conversations.services.people.helpers import DESK
from tests.conversations.services.people.test_closed_desks import closed_for, told_of
from tests.conversations.services.people.test_waits import run_the_watch
from tests.support.certificates import trusted_certificates
from tests.support.provider import Say, Transfer

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("replies", ["draft", "at_once"])
def test_a_closed_desk_says_once_when_it_opens(open_mailbox, replies):
    desk, opens = closed_for(3)
    post = open_mailbox(desk, replies=replies)

    [notice] = post.send(mail())

    assert told_of(opens) in text_of(notice) and notice["Auto-Submitted"] == "auto-replied"
    assert post.send(mail("It is urgent", to=notice)) == []


def test_an_agents_words_are_still_held_as_it_passes_to_a_closed_desk(open_mailbox, provider):
    desk, opens = closed_for(3)
    post = open_mailbox("triage", desk, edges=["triage>staff"], replies="draft")
    provider.say(Say("I am sorry.", Transfer("staff")))

    [notice] = post.send(mail())

    assert told_of(opens) in text_of(notice) and "sorry" not in notice.as_string()
    assert Mail.objects.get(status="draft").text == "I am sorry."


def test_an_answered_mail_returns_to_the_queue_only_when_the_visitor_writes(open_mailbox, dana):
    post = open_mailbox(DESK)
    post.send(mail())
    dana.do(post.chat, "reply", text="It left on Monday.")
    dana.last_seen(hours=1)

    run_the_watch()
    assert Conversation.objects.get().waiting_since is None

    post.send(mail("It never came", to=post.settled()[-1]))
    assert ZOE in dana.queue("waiting")[0]


def test_with_no_mail_server_staff_are_mailed_through_the_mailbox(open_mailbox, settings, monkeypatch):
    settings.HANDOFF_SENDS_MAIL, settings.HANDOFF_PRIVATE_HOSTS = False, ["127.0.0.1"]
    monkeypatch.setattr(
        smtp, "tls_context", lambda: ssl.create_default_context(cafile=trusted_certificates())
    )
    post = open_mailbox(DESK)
    post.send(mail())
    job = Job(conversation=Conversation.objects.get(), payload={"to": DESK["email"], "desk": "staff"})

    async_to_sync(send_mail)(job)  # here, since the shared server has a mail server

    [alert] = post.smtp.received
    assert (alert["From"], alert["Delivered-To"]) == (post.mailbox.address, DESK["email"])
    assert "no_mail" not in [finding.code for finding in check_team(post.mailbox.team, serving=False)]
