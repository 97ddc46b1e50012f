from uuid import uuid4

import pytest
from django.utils import timezone

from conversations.models import Conversation, Job, Mailbox, MailboxStatus
from conversations.services.mailboxes.polling import start_reading
from tests.conversations.services.people.helpers import DESK, Operator
from tests.support.chat import Chat
from tests.support.mail_servers import DOVECOT, Dovecot, SmtpServer, mailbox_fields
from tests.support.server import eventually


@pytest.fixture(scope="session")
def imap():
    if not DOVECOT.exists():
        pytest.skip("Dovecot is not installed.")
    with Dovecot() as imap:
        yield imap


@pytest.fixture
def smtp():
    with SmtpServer() as smtp:
        yield smtp


@pytest.fixture
def dana(server):
    return Operator(server, "Dana")


@pytest.fixture
def open_mailbox(server, key, make_team, imap, smtp):
    """Takes what make_team takes, and `replies`. Each mailbox is an account of its own."""

    def open_(*agents, replies="at_once", **settings):
        team = make_team(*(agents or ["triage", DESK]), **settings)
        fields = mailbox_fields(f"help-{uuid4().hex[:8]}@shop.example", imap, smtp)
        return Post(Mailbox.objects.create(team=team, replies=replies, **fields), imap, smtp, server, key)

    return open_


class Post:
    """A mailbox as its customers see it."""

    def __init__(self, mailbox, imap, smtp, server, key):
        self.mailbox, self.imap, self.smtp, self.server, self.key = mailbox, imap, smtp, server, key

    def deliver(self, *mails, **options):
        self.imap.deliver(self.mailbox.address, *mails, **options)

    def send(self, *mails):
        """Returns the replies, once the server has done all that these mails lead to."""
        before = len(self.smtp.received)
        self.deliver(*mails)
        self.read()
        return self.settled()[before:]

    def read(self):
        eventually(lambda: not Job.objects.filter(kind="mailbox", lease__isnull=False).exists())
        began = timezone.now()
        start_reading(self.mailbox)
        eventually(MailboxStatus.objects.filter(read_at__gte=began).exists)

    def settled(self):
        eventually(lambda: not Job.objects.filter(kind__in=["turn", "mailbox_reply"]).exists())
        return self.smtp.received

    @property
    def chat(self):
        """The latest conversation, in the full view."""
        return Chat(self.server, str(Conversation.objects.latest("created_at").id), self.key)


def text_of(mail):
    return mail.get_body(["plain"]).get_content().partition("\n\n-- \n")[0]
