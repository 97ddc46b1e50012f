"""Whether a mailbox works, by its last reading and sending, or by a test of both."""

import asyncio
from datetime import timedelta
from typing import Any

from django.utils import timezone

from conversations.models import Mailbox, MailboxStatus
from conversations.services.mailboxes import imap
from conversations.services.mailboxes.servers import imap_server, smtp_server
from conversations.services.notifications import smtp
from conversations.services.notifications.mail_faults import SENDING_ERRORS, cause_of

TEST_SECONDS = 15
OVERDUE_AFTER = timedelta(minutes=5)


def update_status(mailbox: Mailbox, **changes: Any) -> None:
    MailboxStatus.objects.filter(mailbox=mailbox.pk).update(**changes)


def record_sending(mailbox: Mailbox, fault: str) -> None:
    update_status(mailbox, send_fault=fault, **({} if fault else {"sent_at": timezone.now()}))


def is_overdue(status: MailboxStatus) -> bool:
    """Whether the mailbox has not been read for some time, as when no server is running."""
    return status.read_at is not None and timezone.now() - status.read_at > OVERDUE_AFTER


def try_servers(mailbox: Mailbox) -> tuple[str, str]:
    """What is wrong with reading, and with sending. No mail is taken or sent."""

    async def both() -> tuple[str, str]:
        return await asyncio.gather(_try_reading(mailbox), _try_sending(mailbox))

    read_fault, send_fault = asyncio.run(both())
    update_status(mailbox, read_fault=read_fault)
    record_sending(mailbox, send_fault)
    return read_fault, send_fault


async def _try_reading(mailbox: Mailbox) -> str:
    try:
        async with imap.opened(await imap_server(mailbox), mailbox.folder, TEST_SECONDS):
            return ""
    except imap.READING_ERRORS as error:
        return cause_of(error)


async def _try_sending(mailbox: Mailbox) -> str:
    try:
        async with smtp.signed_in(await smtp_server(mailbox), TEST_SECONDS) as client:
            await client.mail(mailbox.address)  # a login may be barred from sending as this address
            return ""
    except SENDING_ERRORS as error:
        return cause_of(error)
