"""A mailbox's folder over IMAP. The library blocks, so each command runs in a thread, within a time limit."""

import asyncio
import socket
from collections.abc import AsyncIterator, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import partial
from typing import Any

from django.utils.translation import gettext as _
from imapclient import IMAPClient
from imapclient.exceptions import IMAPClientError, LoginError

from agents_app.time_limits import time_limit
from conversations.services.notifications.smtp import MailServer, tls_context

SOCKET_TIMEOUT_SECONDS = 20
COMMAND_SECONDS = 120
MAX_MEGABYTES = 40
READING_ERRORS = (IMAPClientError, OSError, ValueError)


@dataclass(frozen=True)
class ListedMail:
    uid: int
    size: int
    arrived_at: datetime

    @property
    def is_too_large(self) -> bool:
        return self.size > MAX_MEGABYTES << 20


class Folder:
    def __init__(self, seconds: float) -> None:
        self.uid_validity = 0
        self._seconds = seconds
        self._client: Any = None
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="imap")

    async def open(self, server: MailServer, name: str) -> None:
        self.uid_validity = await self._run(self._open, server, name)

    async def newest_uid(self) -> int:
        return max(await self._run(self._client.search, ["UID", "*"]), default=0)

    async def uids_after(self, uid: int) -> list[int]:
        found = await self._run(self._client.search, ["UID", f"{uid + 1}:*"])
        return sorted(each for each in found if each > uid)  # "*" always matches the newest

    async def first_since(self, moment: datetime) -> int | None:
        """The UID of the first mail that arrived since then."""
        day = (moment - timedelta(days=1)).date()  # SINCE knows only days, in the server's own time zone
        uids = sorted(await self._run(self._client.search, ["SINCE", day]))
        for start in range(0, len(uids), 500):
            for mail in await self.describe(uids[start : start + 500]):
                if mail.arrived_at >= moment.replace(microsecond=0):
                    return mail.uid
        return None

    async def describe(self, uids: list[int]) -> list[ListedMail]:
        found = await self._run(self._client.fetch, uids, ["RFC822.SIZE", "INTERNALDATE"])
        return [ListedMail(uid, it[b"RFC822.SIZE"], it[b"INTERNALDATE"]) for uid, it in sorted(found.items())]

    async def fetch(self, mail: ListedMail) -> bytes | None:
        """Only the headers of one that is too large, and None for one that has just been deleted."""
        section = "HEADER" if mail.is_too_large else ""
        found = await self._run(self._client.fetch, [mail.uid], [f"BODY.PEEK[{section}]"])
        return found.get(mail.uid, {}).get(f"BODY[{section}]".encode())

    async def mark_read(self, mail: ListedMail) -> None:
        with suppress(IMAPClientError):  # a server that refuses must not hold up the mail behind this one
            await self._run(self._client.add_flags, [mail.uid], [rb"\Seen"], silent=True)

    async def log_out(self) -> None:
        with suppress(*READING_ERRORS):
            await self._run(self._client.logout)

    def close(self) -> None:
        if self._client:
            with suppress(OSError):
                self._client.socket().shutdown(socket.SHUT_RDWR)  # ends a read that is under way
        self._thread.submit(self._disconnect)
        self._thread.shutdown(wait=False)

    def _open(self, server: MailServer, name: str) -> int:
        self._client = IMAPClient(
            server.host,
            server.port,
            ssl=server.security == "tls",
            ssl_context=tls_context(),
            timeout=SOCKET_TIMEOUT_SECONDS,
        )
        self._client.normalise_times = False
        if server.security == "starttls":
            self._client.starttls(tls_context())
        try:
            if (server.username + server.password).isascii():
                self._client.login(server.username, server.password)
            else:
                self._client.plain_login(server.username, server.password)  # LOGIN takes only ASCII
        except LoginError as error:
            answer = str(error).removeprefix("b'").removesuffix("'")
            raise LoginError(_("The user name or password was refused: %s") % answer) from None
        return int(self._client.select_folder(name)[b"UIDVALIDITY"])

    def _disconnect(self) -> None:
        if self._client:
            with suppress(OSError):
                self._client.shutdown()

    async def _run(self, command: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        async with time_limit(self._seconds):
            loop = asyncio.get_running_loop()
            return await loop.run_in_executor(self._thread, partial(command, *args, **kwargs))


@asynccontextmanager
async def opened(server: MailServer, name: str, seconds: float) -> AsyncIterator[Folder]:
    folder = Folder(seconds)
    try:
        await folder.open(server, name)
        yield folder
        await folder.log_out()
    finally:
        folder.close()
