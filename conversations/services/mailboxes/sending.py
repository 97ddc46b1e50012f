"""The job that delivers one queued mail through its team's mailbox."""

from datetime import timedelta

from django.utils.translation import gettext as _

from conversations.models import Job, Mail, Mailbox
from conversations.runtime.threads import in_db
from conversations.services.errors import Refusal
from conversations.services.files import storage
from conversations.services.mailboxes.composing import compose, files_of
from conversations.services.mailboxes.replies import mailbox_for
from conversations.services.mailboxes.servers import smtp_server
from conversations.services.mailboxes.status import record_sending
from conversations.services.notifications import mail_faults, smtp


async def send_reply(job: Job) -> timedelta | None:
    queued = Mail.objects.filter(pk=job.key, status=Mail.Status.QUEUED).select_related("conversation")
    if (mail := await in_db(queued.first)) is None:
        return None
    mailbox = await in_db(mailbox_for, mail.conversation)
    try:
        if mailbox is None:
            raise ConnectionError(_("The team has no mailbox that is switched on."))
        await _send(mail, mailbox)
    except (*mail_faults.SENDING_ERRORS, Refusal) as error:
        return await in_db(_failed, job, mail, mailbox, error)
    await in_db(_sent, mail, mailbox)
    return None


async def _send(mail: Mail, mailbox: Mailbox) -> None:
    message = await in_db(compose, mail, mailbox)
    for file in await in_db(files_of, mail):
        content = await storage.in_thread(storage.read, file["id"])
        message.attach(file["name"], content, file["content_type"])
    await smtp.send(await smtp_server(mailbox), message)


def _sent(mail: Mail, mailbox: Mailbox) -> None:
    Mail.objects.filter(pk=mail.pk).update(status=Mail.Status.SENT)
    record_sending(mailbox, "")
    mail_faults.clear_fault(mail.conversation_id, mail.address)


def _failed(job: Job, mail: Mail, mailbox: Mailbox | None, error: Exception) -> timedelta | None:
    if mailbox and not mail_faults.is_about_the_mail(error):
        record_sending(mailbox, mail_faults.cause_of(error))
    wait = mail_faults.retry_or_give_up(job, mail.address, error)
    if wait is None:
        Mail.objects.filter(pk=mail.pk).update(status=Mail.Status.FAILED)
    return wait
