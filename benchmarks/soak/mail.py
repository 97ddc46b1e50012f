"""People who write by e-mail, through a real IMAP server and a real SMTP server."""

from collections import defaultdict
from email.message import EmailMessage
from mimetypes import guess_type

from benchmarks.soak import audit
from benchmarks.soak.script import MAIL_KINDS
from benchmarks.soak.visitors import audit_conversation, lines_for
from tests.support.mail_servers import SmtpServer, mailbox_fields

ADDRESS = "help@shop.example"
MAILS_EACH = 4
OPEN_MAILBOX = """
from agents_app.models import Team
from conversations.models import Mailbox
from conversations.services.mailboxes.polling import start_reading

start_reading(Mailbox.objects.create(team=Team.objects.get(), replies="at_once", **%r))
"""
DRAFTS = "SELECT id FROM conversations_mail WHERE address = %s AND status = 'draft' AND id > %s"
CONVERSATIONS = "SELECT id::text FROM conversations_conversation WHERE visitor_email = %s"


class SortingSmtpServer(SmtpServer):
    def __init__(self):
        super().__init__()
        self.inboxes = defaultdict(list)

    async def handle_DATA(self, server, session, envelope):
        status = await super().handle_DATA(server, session, envelope)
        for address in envelope.rcpt_tos:
            self.inboxes[address].append(self.received[-1])
        return status


def open_mailbox(cluster, imap, smtp):
    cluster.shell(OPEN_MAILBOX % mailbox_fields(ADDRESS, imap, smtp))


class Correspondent:
    """Writes one thread, and waits for each answer. Its second mail is delivered twice."""

    def __init__(self, run, number, stranger, imap, smtp):
        self.run, self.number, self.stranger, self.imap, self.smtp = run, number, stranger, imap, smtp
        self.address = f"customer{number}@home.example"
        self.sent, self.drafts = [], {}

    def write(self):
        with self.run.reporting(self.address):
            for line in lines_for(self.number, MAIL_KINDS, MAILS_EACH):
                if self.run.stopping.is_set():
                    return
                self.imap.deliver(ADDRESS, *[self._mail(line)] * (2 if line.number == 1 else 1))
                self.sent.append(line)
                self.run.count("mails")
                self.run.until(self._is_answered, f"the answer to {line.command}", pause=8)

    def audit(self):
        """At the end of the run, since a second answer could come at any time."""
        with self.run.reporting(self.address):
            conversations = self.run.query(CONVERSATIONS, self.address)
            assert len(conversations) == 1, f"its thread became {len(conversations)} conversations"
            turns = audit_conversation(self.run, conversations[0][0], self.sent, self.stranger)
            for line, turn in zip(self.sent, turns, strict=False):
                answers = [(str(mail["Message-ID"]), _text(mail, "plain")) for mail in self._answers(line)]
                self.run.report(
                    self.address, audit.faults_of_answers(line, turn, answers, self.drafts.get(line))
                )
                self.run.count("answers sent again", len(answers) - len(dict(answers)))
            received = self.smtp.inboxes[self.address]
            shown = [
                part
                for mail in received
                for part in (mail["Subject"], _text(mail, "plain"), _text(mail, "html"))
            ]
            self.run.report(self.address, audit.faults_of_shown(self.number, "\n".join(shown)))

    def _mail(self, line):
        mail = EmailMessage()
        mail["From"], mail["To"], mail["Subject"] = self.address, ADDRESS, "My order"
        mail["Message-ID"] = _id_of(line)
        if self.sent:
            mail["References"] = " ".join(map(_id_of, self.sent))
        mail.set_content(line.text)
        if line.file:
            name, data = line.file
            mail.add_attachment(data, *guess_type(name)[0].split("/"), filename=name)
        return mail.as_bytes()

    def _answers(self, line):
        return [mail for mail in self.smtp.inboxes[self.address] if mail["In-Reply-To"] == _id_of(line)]

    def _is_answered(self, _worker):
        """A turn that fails mails nothing, and leaves a draft for staff."""
        if self._answers(line := self.sent[-1]):
            return True
        if drafts := self.run.query(DRAFTS, self.address, max(self.drafts.values(), default=0)):
            self.drafts[line] = drafts[0][0]
        return bool(drafts)


def _id_of(line):
    return f"<{line.tag}@home.example>"


def _text(mail, kind):
    return mail.get_body([kind]).get_content()
