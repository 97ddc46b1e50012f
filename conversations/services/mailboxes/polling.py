"""The job that reads a mailbox. There is one for each that is switched on, and none otherwise."""

import asyncio
import logging
from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from conversations.models import Job, Mailbox
from conversations.runtime.runner import runner
from conversations.runtime.threads import in_db
from conversations.services.errors import Refusal
from conversations.services.mailboxes import imap, intake
from conversations.services.mailboxes.servers import imap_server
from conversations.services.mailboxes.status import update_status
from conversations.services.notifications.mail_faults import cause_of

logger = logging.getLogger(__name__)

POLL_INTERVAL = timedelta(seconds=20)
AFTER_A_FAULT = timedelta(minutes=2)  # providers lock an account that keeps sending a wrong password
BATCH_SIZE = 25
CLOCKS_MAY_DIFFER_BY = timedelta(hours=1)
REMEMBERED_FOR = timedelta(days=30)


def start_reading(mailbox: Mailbox) -> None:
    """Call it whenever a mailbox is saved. It is then read at once."""
    if mailbox.enabled:
        Job.objects.filter(kind="mailbox", key=str(mailbox.pk), lease=None).update(due_at=timezone.now())
        runner.enqueue("mailbox", str(mailbox.pk), lane=str(mailbox.team_id))


async def read_mailbox(job: Job) -> timedelta | None:
    mailbox = await in_db(_mailbox_of, job)
    if mailbox is None:
        return None
    began = timezone.now()
    try:
        async with imap.opened(await imap_server(mailbox), mailbox.folder, imap.COMMAND_SECONDS) as folder:
            uids = await folder.uids_after(await _last_uid(mailbox, folder))
            for listed in await folder.describe(uids[:BATCH_SIZE]):
                await _take(mailbox, folder, listed)
    except (*imap.READING_ERRORS, Refusal) as error:
        logger.warning("mailbox=%s not read: %r", mailbox.pk, error)
        await in_db(update_status, mailbox, read_fault=cause_of(error))
        return POLL_INTERVAL if isinstance(error, Refusal) else AFTER_A_FAULT
    if len(uids) > BATCH_SIZE:
        return timedelta()
    await in_db(_finish, mailbox, began)
    return POLL_INTERVAL


@transaction.atomic
def _mailbox_of(job: Job) -> Mailbox | None:
    """If it is off, the job is deleted under its lock, so that switching it on then queues a new job."""
    locking = Mailbox.objects.select_for_update(of=["self"], no_key=True)
    mailbox = locking.select_related("status", "team").filter(pk=job.key).first()
    if mailbox and mailbox.enabled:
        return mailbox
    job.delete()
    return None


async def _last_uid(mailbox: Mailbox, folder: imap.Folder) -> int:
    """Mail is followed by UID, since someone may read it in webmail. If UIDs change, it goes by time."""
    status = mailbox.status
    numbering = f"{mailbox.imap_host} {mailbox.username or mailbox} {mailbox.folder} {folder.uid_validity}"
    if status.numbering == numbering:
        return status.last_uid
    since = max(mailbox.created_at, (status.read_at or mailbox.created_at) - CLOCKS_MAY_DIFFER_BY)
    newest = await folder.newest_uid()  # first, or a mail that arrives between the two would be passed over
    first = await folder.first_since(since)
    last_uid = first - 1 if first else newest
    await in_db(update_status, mailbox, numbering=numbering, last_uid=last_uid)
    return last_uid


async def _take(mailbox: Mailbox, folder: imap.Folder, listed: imap.ListedMail) -> None:
    from conversations.services.mailboxes.parsing import parse  # loads the readers of HTML and quotes

    if not _is_old(mailbox, listed) and (raw := await folder.fetch(listed)):
        mail = await asyncio.to_thread(parse, raw)
        if await intake.take(mailbox, mail, listed.is_too_large):
            await folder.mark_read(listed)
    await in_db(update_status, mailbox, last_uid=listed.uid)  # last, so that a crash leaves no step undone


def _is_old(mailbox: Mailbox, listed: imap.ListedMail) -> bool:
    """Mail that is moved into the folder gets a new UID, though it may have been answered long ago."""
    forgotten = (mailbox.status.read_at or mailbox.created_at) - REMEMBERED_FOR
    return listed.arrived_at < max(mailbox.created_at - CLOCKS_MAY_DIFFER_BY, forgotten)


def _finish(mailbox: Mailbox, began: datetime) -> None:
    update_status(mailbox, read_at=began, read_fault="")
    mailbox.seen_mail.filter(created_at__lt=began - REMEMBERED_FOR).delete()
