"""Hands a mail to an SMTP server, within one time limit for the whole exchange."""

import asyncio
import ssl
from collections.abc import AsyncIterator, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from functools import cache

import aiosmtplib
from django.conf import settings
from django.core.mail import EmailMessage
from django.core.mail.backends.base import BaseEmailBackend
from django.core.mail.message import sanitize_address

from agents_app.time_limits import time_limit

SENDING_SECONDS = 60


@dataclass(frozen=True)
class MailServer:
    host: str
    port: int
    security: str  # tls, starttls or none
    username: str
    password: str = field(repr=False)


@cache
def tls_context() -> ssl.SSLContext:
    return ssl.create_default_context()


@asynccontextmanager
async def signed_in(server: MailServer, seconds: float) -> AsyncIterator[aiosmtplib.SMTP]:
    client = aiosmtplib.SMTP(
        hostname=server.host,
        port=server.port,
        use_tls=server.security == "tls",
        start_tls=server.security == "starttls",
        tls_context=tls_context(),
        timeout=None,
    )
    try:
        async with time_limit(seconds):
            await client.connect()
            if server.username and server.password:
                await client.login(server.username, server.password)
            yield client
        with suppress(aiosmtplib.SMTPException):  # the mail has been taken, whatever happens now
            await client.quit(timeout=1)
    finally:
        client.close()


async def send(server: MailServer, message: EmailMessage) -> None:
    addresses = [message.from_email, *message.recipients()]
    sender, *recipients = (sanitize_address(address, "utf-8") for address in addresses)
    content = await asyncio.to_thread(lambda: message.message().as_bytes())
    async with signed_in(server, SENDING_SECONDS) as client:
        await client.sendmail(sender, recipients, content)


class EmailBackend(BaseEmailBackend):
    """Django's backend times out only single reads, so a server that trickles could hold it for ever."""

    def send_messages(self, email_messages: Sequence[EmailMessage]) -> int:
        server = MailServer(
            settings.EMAIL_HOST,
            settings.EMAIL_PORT,
            "tls" if settings.EMAIL_USE_SSL else "starttls" if settings.EMAIL_USE_TLS else "none",
            settings.EMAIL_HOST_USER,
            settings.EMAIL_HOST_PASSWORD,
        )
        for message in email_messages:
            asyncio.run(send(server, message))
        return len(email_messages)
