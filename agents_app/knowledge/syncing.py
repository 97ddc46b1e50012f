"""Brings a source's pages into step with its files: only what changed, and all at once at the end."""

import time
import uuid
from collections import defaultdict
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from django.db import InterfaceError, OperationalError, transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from agents_app.knowledge.crawling import crawl
from agents_app.knowledge.documents import (
    FORMAT,
    Draft,
    digest_of,
    passages_of,
    purge,
    read_document,
    stage,
    swap,
)
from agents_app.knowledge.files import files_at, files_in
from agents_app.knowledge.pages import File, Skipped, Unreadable
from agents_app.matching import embeddings
from agents_app.models import Document, Source
from agents_app.text import storable

SAVE_SECONDS = 1.0
SAVE_PASSAGES = 300
MAX_SKIPS_KEPT = 1000


class Superseded(Exception):
    """A newer sync of this source was asked for, or the source was deleted."""


@dataclass
class Report:
    found: int = 0
    read: int = 0
    added: int = 0
    changed: int = 0
    unchanged: int = 0
    removed: int = 0
    skipped: list[Skipped] = field(default_factory=list)


def sync(source: Source, on_progress: Callable[[Report], None] = lambda report: None) -> Report:
    """Raises Unreadable if the source cannot be used. Then, or if it is killed, the live pages stay.

    What was staged by then is not read again next time.
    """
    run = _Sync(source, on_progress)
    try:
        run.read_files()
        run.go_live()
    except (Superseded, OperationalError, InterfaceError):
        raise  # losing the database is like being killed: it has not failed, and a server tries again
    except Unreadable as error:
        run.fail(str(error))
        raise
    except BaseException:
        run.fail(_("It was interrupted. Read it again, and it goes on from where it stopped."))
        raise
    purge(source)
    return run.report


class _Sync:
    def __init__(self, source: Source, on_progress: Callable[[Report], None]) -> None:
        self.source, self.on_progress = source, on_progress
        self.id, self.report = uuid.uuid4(), Report()
        begun = {"status": Source.Status.READING, "error": "", "sync_id": self.id}
        if not Source.objects.filter(pk=source.pk).update(**begun, **self._progress()):
            raise Superseded
        self.stored: dict[str, list[Document]] = defaultdict(list)  # by key: live, staged or both
        for document in source.documents.exclude(state=Document.State.RETIRED).defer("text").order_by("pk"):
            self.stored[document.key].append(document)
        self.kept: dict[str, Document] = {}  # by key: what will be live
        self.drafts: list[Draft] = []
        self.saved_at = time.monotonic()

    def read_files(self) -> None:
        with closing(self._files()) as files:
            for file in files:
                if isinstance(file, Skipped):
                    self.report.skipped.append(file)
                elif file.key not in self.kept:
                    self._read(file)
                self.report.read += 1
                self._save_when_due()
        self._save()

    def go_live(self) -> None:
        if not self.kept:
            causes = [f"{each.key}: {each.cause}" for each in self.report.skipped[:1]]
            raise Unreadable(" ".join([_("No page could be read."), *causes]))
        report, live = self.report, {key: doc for key in self.stored if (doc := self._live_version(key))}
        for key, document in self.kept.items():
            report.added += key not in live
            report.unchanged += live.get(key) == document
        report.changed = len(self.kept) - report.added - report.unchanged
        self._keep_what_may_still_exist(live)
        report.removed = len(live.keys() - self.kept.keys())
        kept = {document.pk for document in self.kept.values()}
        with self._writing(status=Source.Status.READY, synced_at=timezone.now(), sync_id=None):
            swap(
                self.source.library_id,
                live=kept - {document.pk for document in live.values()},
                retired={each.pk for versions in self.stored.values() for each in versions} - kept,
            )

    def fail(self, cause: str) -> None:
        with suppress(Superseded), self._writing(status=Source.Status.FAILED, error=storable(cause)):
            pass

    def _files(self) -> Generator[File | Skipped]:
        source = self.source
        if source.kind == Source.Kind.SITE:
            yield from crawl(source.location, self._count_found)
        elif source.kind == Source.Kind.PATH:
            yield from files_at(Path(source.location), source.base_url, self._count_found)
        else:
            yield from self._uploaded_files()

    def _uploaded_files(self) -> Iterator[File | Skipped]:
        ids = list(self.source.uploads.order_by("name").values_list("pk", flat=True))
        for done, pk in enumerate(ids, start=1):
            others = self.report.read + len(ids) - done
            for upload in self.source.uploads.filter(pk=pk):
                try:
                    yield from files_in(
                        upload.name,
                        bytes(upload.data),
                        self.source.base_url,
                        lambda count, others=others: self._count_found(others + count),  # type: ignore[misc]
                    )
                except Unreadable as error:
                    yield Skipped(upload.name, str(error), hides_others=True)

    def _count_found(self, count: int) -> None:
        self.report.found = count

    def _read(self, file: File) -> None:
        digest, model = digest_of(file), embeddings.model_name()
        usable = [each for each in self.stored[file.key] if model in ("", each.embedding_model)]
        if same := next((each for each in usable if each.digest == digest), None):
            self.kept[file.key] = same
            return
        try:
            document = read_document(self.source, file)
        except Unreadable as error:
            self.report.skipped.append(Skipped(file.key, str(error)))
            return
        # Many sites change a page's markup on every request, and none of its words.
        if same := next((each for each in usable if _says_the_same(each, document)), None):
            self.kept[file.key] = same
            return
        passages = []
        for passage in passages_of(document, self._live_version(file.key)):
            passages.append(passage)
            self._save_when_due()  # a long page takes minutes
        self.kept[file.key] = document
        self.drafts.append(Draft(document, passages))

    def _live_version(self, key: str) -> Document | None:
        return next((each for each in self.stored.get(key, ()) if each.state == Document.State.LIVE), None)

    def _keep_what_may_still_exist(self, live: dict[str, Document]) -> None:
        skipped = self.report.skipped
        in_doubt = live.keys() if any(each.hides_others for each in skipped) else {e.key for e in skipped}
        for key in (live.keys() & in_doubt) - {each.key for each in skipped if each.gone}:
            self.kept.setdefault(key, live[key])

    def _save_when_due(self) -> None:
        waiting = sum(len(draft.passages) for draft in self.drafts)
        if waiting >= SAVE_PASSAGES or time.monotonic() > self.saved_at + SAVE_SECONDS:
            self._save()

    def _save(self) -> None:
        with self._writing():
            stage(self.drafts)
        self.drafts, self.saved_at = [], time.monotonic()
        self.on_progress(self.report)

    @contextmanager
    def _writing(self, **columns: Any) -> Iterator[None]:
        """A transaction that holds the source's row, provided that this is still its one sync."""
        with transaction.atomic():
            ours = Source.objects.filter(pk=self.source.pk, sync_id=self.id)
            if not ours.update(**self._progress(), **columns):
                raise Superseded
            yield

    def _progress(self) -> dict[str, Any]:
        report = self.report
        skipped = report.skipped[:MAX_SKIPS_KEPT]
        return {
            "files_read": report.read,
            "files_found": max(report.found, report.read),
            "skipped": [{"key": storable(each.key[:300]), "cause": storable(each.cause)} for each in skipped],
            "progress_at": timezone.now(),
        }


def _says_the_same(stored: Document, new: Document) -> bool:
    if (stored.title, stored.url, stored.section) != (new.title, new.url, new.section):
        return False
    return (
        stored.digest.startswith(f"{FORMAT}:")
        and Document.objects.filter(pk=stored.pk, text=new.text).exists()
    )
