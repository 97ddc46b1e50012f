"""Each mail is taken once, and each reply is sent, whatever breaks in between."""

import asyncio
import os
import socket
import subprocess
import threading
from contextlib import contextmanager, suppress
from datetime import timedelta

import pytest
from django.conf import settings
from django.core.mail import EmailMessage
from django.utils import timezone

from conversations.models import Conversation, Job, Mail, Mailbox, MailboxStatus, Turn
from conversations.services.mailboxes import imap
from conversations.services.mailboxes.composing import compose
from conversations.services.mailboxes.polling import BATCH_SIZE, start_reading
from conversations.services.notifications import smtp
from tests.conversations.services.mailboxes.conftest import text_of
from tests.conversations.services.mailboxes.writing import mail
from tests.conversations.services.people.helpers import DESK
from tests.support.certificates import trusted_certificates
from tests.support.chat import ok
from tests.support.server import MANAGE, eventually, url_of_test_database

READ_ONCE = """
import asyncio
from conversations.services.mailboxes.polling import read_mailbox
asyncio.run(read_mailbox(Job(key={})))
"""
DIE_BEFORE_MARKING = """
import os
from conversations.services.mailboxes.imap import Folder
Folder.mark_read = lambda *arguments: os._exit(9)
"""


def worker_reading(mailbox, preamble=""):
    env = {
        "DJANGO_SETTINGS_MODULE": "handoffsite.settings",
        "DATABASE_URL": url_of_test_database(),
        "HANDOFF_SECRET_KEY": settings.SECRET_KEY,
        "HANDOFF_PRIVATE_HOSTS": "127.0.0.1",
        "SSL_CERT_FILE": trusted_certificates(),
    }
    command = [*MANAGE, "shell", "-c", preamble + READ_ONCE.format(mailbox.pk)]
    return subprocess.Popen(command, env=os.environ | env)


def asked():
    return sorted(Turn.objects.values_list("text", flat=True))


@contextmanager
def stalling_proxy(port, after_bytes):
    """Passes one connection on, until the server has sent that much."""
    stalled = threading.Event()

    def copy(source, target, limit):
        with suppress(OSError):
            while limit > 0 and (data := source.recv(4096)):
                target.sendall(data)
                limit -= len(data)
        if limit <= 0:
            stalled.set()

    def serve():
        with listener.accept()[0] as client, socket.create_connection(("127.0.0.1", port)) as server:
            threading.Thread(target=copy, args=(server, client, after_bytes), daemon=True).start()
            copy(client, server, 10**9)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        threading.Thread(target=serve, daemon=True).start()
        yield listener.getsockname()[1], stalled


@pytest.mark.slow
def test_a_worker_killed_in_mid_fetch_loses_and_repeats_nothing(open_mailbox):
    post = open_mailbox(DESK)
    long = mail("3", subject="", html="x\n" * 200_000)
    post.deliver(mail("1", subject=""), mail("2", subject=""), long, mail("4", subject=""))

    with stalling_proxy(post.imap.port, 100_000) as (port, stalled):
        Mailbox.objects.update(imap_port=port)
        with worker_reading(post.mailbox) as worker:
            eventually(lambda: stalled.is_set() or worker.poll() is not None, 90)
            worker.kill()
    assert stalled.is_set() and asked() == ["1", "2"]
    Mailbox.objects.update(imap_port=post.imap.port)
    MailboxStatus.objects.update(last_uid=1)  # as if it had died just after storing the second, too
    post.read()

    assert asked() == ["1", "2", "3", "4"]


@pytest.mark.slow
def test_a_mail_whose_worker_dies_just_after_taking_it_is_still_marked_as_read(open_mailbox):
    post = open_mailbox(DESK)
    post.deliver(mail("1", subject=""))

    assert worker_reading(post.mailbox, DIE_BEFORE_MARKING).wait(90) == 9
    post.read()

    assert (asked(), post.imap.unread(post.mailbox.address)) == (["1"], 0)


@pytest.mark.slow
def test_two_workers_that_send_one_reply_give_it_one_id(open_mailbox):
    post = open_mailbox(replies="draft")
    post.send(mail())
    ours, theirs = Mail.objects.get(status="draft"), Mail.objects.get(status="draft")

    ids = {compose(each, post.mailbox).extra_headers["Message-ID"] for each in (ours, theirs)}

    assert ids == {Mail.objects.get(status="draft").message_id}


@pytest.mark.slow
def test_old_mail_is_left_and_new_mail_is_taken_once_even_if_read_or_renumbered(open_mailbox):
    post = open_mailbox(DESK)
    post.deliver(mail("Old"), msg_time=timezone.now() - timedelta(minutes=5))
    new = [mail(f"{number:02}", subject="", Message_ID=None) for number in range(BATCH_SIZE + 1)]
    post.deliver(*new, new[0], flags=[rb"\Seen"])
    post.deliver(mail("Moved back from the archive"), msg_time=timezone.now() - timedelta(days=90))
    post.read()

    with post.imap.client(post.mailbox.address) as client:
        client.create_folder("Moved")
    post.deliver(new[1], mail("Newest", subject=""), folder="Moved")
    Mailbox.objects.update(folder="Moved", imap_port=post.imap.starttls_port, imap_security="starttls")
    post.read()

    assert asked() == [*(f"{number:02}" for number in range(BATCH_SIZE + 1)), "Newest"]


@pytest.mark.slow
def test_a_reply_waits_out_a_busy_server_and_a_mailbox_that_is_off(open_mailbox, dana):
    post = open_mailbox(DESK)
    post.send(mail())

    def retried_until(fault):
        Job.objects.filter(kind="mailbox_reply", lease=None).update(due_at=timezone.now())
        return fault in Conversation.objects.get().mail_fault

    post.smtp.busy = True
    ok(post.chat.post("staff-messages/", text="Found it.", author="Sam"))
    eventually(lambda: "still trying: 451" in Conversation.objects.get().mail_fault)
    first_id = Mail.objects.get(status="queued").message_id
    Mailbox.objects.update(enabled=False)
    Job.objects.filter(kind="mailbox").update(due_at=timezone.now())
    eventually(lambda: retried_until("no mailbox that is switched on"))
    eventually(lambda: not Job.objects.filter(kind="mailbox").exists())
    post.smtp.busy = False
    Mailbox.objects.update(enabled=True)
    eventually(lambda: not retried_until("Not delivered"))

    [reply] = post.settled()
    assert (text_of(reply), reply["Message-ID"]) == ("Found it.", first_id)


@pytest.mark.slow
def test_a_fault_in_reading_is_shown_until_it_is_mended(open_mailbox):
    post = open_mailbox(DESK)
    Mailbox.objects.update(folder="Mistyped")
    start_reading(post.mailbox)
    eventually(MailboxStatus.objects.filter(read_fault__contains="Mistyped", read_at=None).exists)

    Mailbox.objects.update(folder="INBOX")
    post.send(mail())

    assert MailboxStatus.objects.get().read_fault == "" and Conversation.objects.exists()


@pytest.mark.parametrize("protocol", ["smtp", "imap"])
async def test_a_server_that_answers_a_line_at_a_time_for_ever_is_given_up(protocol, monkeypatch):
    hung_up = asyncio.Event()

    async def dawdle(reader, writer):
        if protocol == "imap":
            writer.write(b"* OK Hello\r\n")
            tag = (await reader.readline()).split()[0]
            writer.write(b"* CAPABILITY IMAP4rev1\r\n" + tag + b" OK Done\r\n")
        with suppress(ConnectionError):
            while True:
                writer.write(b"* OK soon\r\n" if protocol == "imap" else b"220-soon\r\n")
                await writer.drain()
                await asyncio.sleep(0.02)
        hung_up.set()

    monkeypatch.setattr(smtp, "SENDING_SECONDS", 0.3)
    async with await asyncio.start_server(dawdle, "127.0.0.1") as listener:
        server = smtp.MailServer("127.0.0.1", listener.sockets[0].getsockname()[1], "none", "a", "b")
        with pytest.raises(TimeoutError):
            if protocol == "smtp":
                await smtp.send(server, EmailMessage("Hi", "Hi", to=["zoe@example.com"]))
            else:
                await imap.opened(server, "INBOX", 0.3).__aenter__()
        await hung_up.wait()
