"""Where files' bytes are kept, and the job that removes those which no message carries.

A storage has no transactions. So a removal is queued before anything is written, and is called off only
when the file is sent. Whatever crashes, no bytes stay behind.
"""

import asyncio
import logging
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from typing import Any, TypeVar
from uuid import UUID

from django.core.files.base import ContentFile
from django.core.files.storage import storages
from django.db import connection, transaction

from agents_app.languages import for_visitor_lazy
from conversations.models import Attachment, Job, sql
from conversations.runtime.runner import runner
from conversations.runtime.threads import in_db
from conversations.services.errors import Refusal

logger = logging.getLogger(__name__)

ALIAS = "attachments"
REMOVAL = "file_removal"
UNSENT_LIFE = timedelta(days=1)

T = TypeVar("T")
_threads = ThreadPoolExecutor(8, thread_name_prefix="files")


def write(file_id: UUID, original: bytes, for_models: bytes | None) -> None:
    runner.enqueue(REMOVAL, str(file_id), delay=UNSENT_LIFE)
    release_connection()
    with _refusing_on_failure():
        storages[ALIAS].save(_path(file_id), ContentFile(original))
        if for_models:
            storages[ALIAS].save(_path(file_id, for_models=True), ContentFile(for_models))


def read(file_id: UUID | str, *, for_models: bool = False) -> bytes:
    with _refusing_on_failure(), storages[ALIAS].open(_path(file_id, for_models=for_models)) as stored:
        return stored.read()


def release_connection() -> None:
    """Call it before a slow step in a request, so that waiting files do not use up the database's pool."""
    if not connection.in_atomic_block:
        connection.close()


def cancel_removal(file_ids: list[UUID]) -> None:
    Job.objects.filter(kind=REMOVAL, key__in=map(str, file_ids)).delete()


def queue_removal(instance: Attachment, **signal: Any) -> None:
    """Receives `post_delete`, since a row also goes with its conversation or its team."""
    cancel_removal([instance.id])
    runner.enqueue(REMOVAL, str(instance.id))


async def in_thread(function: Callable[..., T], *args: Any, **kwargs: Any) -> T:
    """Threads of its own, so that a storage which hangs holds up only files."""
    return await asyncio.get_running_loop().run_in_executor(_threads, partial(function, *args, **kwargs))


async def remove_file(job: Job) -> None:
    if not await in_db(_delete_row_unless_sent, job.key):
        return
    for path in (_path(job.key), _path(job.key, for_models=True)):
        await in_thread(storages[ALIAS].delete, path)


def _delete_row_unless_sent(file_id: str) -> bool:
    """True if there is no row left to delete. Deleting one queues this job anew."""
    file = Attachment.objects.filter(pk=file_id).only("conversation").first()
    if file is None:
        return True
    with transaction.atomic():
        sql.conversation_by_id(file.conversation_id, lock=True)  # against a message that is taking it
        Attachment.objects.filter(pk=file_id, is_sent=False).delete()
    return False


def _path(file_id: UUID | str, *, for_models: bool = False) -> str:
    return f"{str(file_id)[:2]}/{file_id}{'.model' if for_models else ''}"


@contextmanager
def _refusing_on_failure() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # each storage has errors of its own
        logger.error("The storage for files failed: %r", error)
        detail = for_visitor_lazy("Files cannot be stored or read just now. Please try again later.")
        raise Refusal(503, "storage_unavailable", detail) from error
