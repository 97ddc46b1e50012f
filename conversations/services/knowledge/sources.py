"""Adding to and removing from a library."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from datetime import timedelta

from django.db import transaction
from django.utils.translation import gettext as _

from agents_app.addresses import is_web_address
from agents_app.knowledge.documents import lock, purge, swap
from agents_app.knowledge.listing import key_for
from agents_app.models import Document, Library, Source, Upload
from agents_app.text import printable
from conversations.services.errors import Refusal
from conversations.services.knowledge.sync_job import queue_sync

MAX_NAME_LENGTH = 255


@transaction.atomic
def add_site(library: Library, address: str, sync_hours: int | None = None) -> Source:
    """Adding an address again reads it again."""
    _check_address(address)
    source, _created = library.sources.update_or_create(
        kind=Source.Kind.SITE, location=address, defaults={"sync_hours": sync_hours}
    )
    return request_sync(source)


@transaction.atomic
def add_files(library: Library, files: Sequence[tuple[str, bytes]], base_url: str = "") -> list[Source]:
    """Each replaces any earlier file of its name. A zip is a source of its own, which is replaced whole."""
    if base_url:
        _check_address(base_url)
    for name, count in Counter(key_for(name) for name, _data in files).most_common(1):
        if count > 1:
            cause = _("Two files are called “%s”. Rename one, or send them in a zip with their folders.")
            raise Refusal(400, "invalid", cause % printable(name))
    by_source: dict[tuple[str, str], dict[str, bytes]] = defaultdict(dict)
    for name, data in files:
        if not 0 < len(name) <= MAX_NAME_LENGTH or not name.isprintable():
            raise Refusal(400, "invalid", _("“%s” cannot be used as a file's name.") % printable(name))
        is_zip = name.lower().endswith(".zip")
        place = (Source.Kind.ZIP, name) if is_zip else (Source.Kind.UPLOADS, base_url)
        by_source[place][key_for(name)] = data
    sources = []
    for (kind, location), contents in by_source.items():
        source, _created = library.sources.update_or_create(
            kind=kind, location=location, defaults={"base_url": base_url} if base_url else {}
        )
        Upload.objects.bulk_create(
            (Upload(source=source, name=name, data=data) for name, data in contents.items()),
            update_conflicts=True,
            unique_fields=["source", "name"],
            update_fields=["data"],
        )
        sources.append(request_sync(source))
    return sources


@transaction.atomic
def request_sync(source: Source) -> Source:
    """A sync that is under way stops, and the next one goes on from what it had read."""
    if source.kind != Source.Kind.WRITTEN:
        source.status, source.sync_id, source.error = Source.Status.WAITING, None, ""
        source.save(update_fields=["status", "sync_id", "error"])
        queue_sync(source.pk, timedelta())
    return source


@transaction.atomic
def set_schedule(source: Source, sync_hours: int | None) -> None:
    status = Source.objects.select_for_update().get(pk=source.pk).status
    source.sync_hours = sync_hours
    source.save(update_fields=["sync_hours"])
    if status in (Source.Status.READY, Source.Status.FAILED):
        queue_sync(source.pk, timedelta(hours=sync_hours) if sync_hours else None)


def stays_deleted(document: Document) -> bool:
    """A page of a site, zip or folder comes back with the next sync, unless it is removed there too."""
    source = document.source
    return source.kind == Source.Kind.WRITTEN or source.uploads.filter(name=document.key).exists()


def remove_document(document: Document) -> None:
    with transaction.atomic():
        if not (source := lock(document.source_id)):
            return
        source.uploads.filter(name=document.key).delete()
        versions = source.documents.filter(key=document.key)  # a sync may just have replaced this one
        swap(source.library_id, retired=list(versions.values_list("pk", flat=True)))
        if source.status == Source.Status.READING:
            request_sync(source)
    purge(source)


def remove_skipped_uploads(source: Source) -> None:
    """Or a file that could not be read would be tried, and named, at every sync."""
    with_pages = source.documents.filter(state=Document.State.LIVE).values("key")
    skipped = source.uploads.filter(name__in=[each["key"] for each in source.skipped])
    skipped.exclude(name__in=with_pages).only("pk").delete()
    if source.uploads.exists():
        request_sync(source)
    else:
        remove_source(source)


def remove_source(source: Source) -> None:
    _retire(source)
    purge(source)
    with transaction.atomic():
        _retire(source)  # a sync or a writer may have added pages during the purge
        source.delete()


@transaction.atomic
def _retire(source: Source) -> None:
    lock(source.pk)
    Source.objects.filter(pk=source.pk).update(sync_id=None)
    swap(source.library_id, retired=list(source.documents.values_list("pk", flat=True)))
    queue_sync(source.pk, None)


def remove_library(library: Library) -> None:
    for source in library.sources.all():
        remove_source(source)
    library.delete()


def _check_address(address: str) -> None:
    if not is_web_address(address):
        cause = _("“%s” is not a web address. It must start with https:// or http://, and hold no spaces.")
        raise Refusal(400, "invalid", cause % printable(address))
