"""Storing pages. Each is staged with its passages, then put into use, and in the end retired."""

import hashlib
import re
import uuid
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from agents_app.addresses import is_web_address
from agents_app.knowledge.pages import SECTION_SEPARATOR, File, Unreadable
from agents_app.knowledge.passages import split_page, without_links
from agents_app.knowledge.readers import read_page
from agents_app.knowledge.terms import terms_of
from agents_app.matching import embeddings
from agents_app.models import Document, Library, Passage, Source
from agents_app.text import storable

FORMAT = 2  # of text, passages and terms. When it rises, the next sync reads every file again
HEADING_WEIGHT = 0.4
MAX_KEY_LENGTH = 2000
UNUSABLE_IN_KEY = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
IDS_PER_QUERY = 500
PAGES_PER_PURGE = 50


@dataclass(frozen=True)
class Draft:
    document: Document
    passages: list[Passage]


def digest_of(file: File) -> str:
    about = repr((file.url, file.title, file.content_type, file.folders))
    return f"{FORMAT}:{hashlib.sha256(about.encode() + file.data).hexdigest()}"


def read_document(source: Source, file: File) -> Document:
    """Not yet saved. Raises Unreadable."""
    if len(file.key) > MAX_KEY_LENGTH or UNUSABLE_IN_KEY.search(file.key):
        raise Unreadable(_("Its name or address is too long, or holds a character that cannot be stored."))
    page = read_page(file)
    section = SECTION_SEPARATOR.join(page.breadcrumbs or file.folders)
    return Document(
        source=source,
        key=file.key,
        digest=digest_of(file),
        embedding_model=embeddings.model_name(),
        title=" ".join(storable(page.title).split())[:300],
        url=page.url if is_web_address(page.url) else "",
        section=storable(section)[:500],
        text=storable(page.text),
    )


def passages_of(document: Document, previous: Document | None) -> Iterator[Passage]:
    """Embedding is the slow part, so a passage that the page's previous version had keeps its vector."""
    vectors = {}
    if previous and previous.title == document.title:
        usable = previous.passages.filter(document__embedding_model=document.embedding_model)
        stored = usable.values_list("headings", "text", "vector")
        vectors = {(*headings, text): vector for headings, text, vector in stored}
    parts = list(split_page(document.text))
    has_headings = any(part.headings for part in parts)
    for part in parts:
        passage = Passage(headings=list(part.headings), anchor=part.anchor, text=part.text)
        terms = terms_of(_searched_text(passage, document.title))
        passage.terms = np.array(terms.words + terms.fragments, "<u4").tobytes()
        kept = vectors.get((*part.headings, part.text))
        passage.vector = kept or vector_of(passage, document.title, page_has_headings=has_headings)
        yield passage


def vector_of(passage: Passage, title: str, *, page_has_headings: bool) -> bytes:
    """Leaning towards the heading, which is often nearer to the question than the text under it is."""
    if (vector := embeddings.embed_passage(_searched_text(passage, title))) is None:
        return b""
    heading = ". ".join([title, *passage.headings[-1:]])
    if page_has_headings and (of_heading := embeddings.embed([heading])) is not None:
        vector = vector + HEADING_WEIGHT * of_heading[0]
    return (vector / np.linalg.norm(vector)).astype("<f2").tobytes()


def _searched_text(passage: Passage, title: str) -> str:
    return "\n".join([title, *passage.headings, without_links(passage.text)])


@transaction.atomic
def stage(drafts: Sequence[Draft]) -> None:
    for draft in drafts:
        draft.document.passage_count = len(draft.passages)
    Document.objects.bulk_create(draft.document for draft in drafts)
    for draft in drafts:
        for passage in draft.passages:
            passage.document = draft.document
    Passage.objects.bulk_create((passage for draft in drafts for passage in draft.passages), batch_size=500)


@transaction.atomic
def swap(library_id: int, *, live: Collection[int] = (), retired: Collection[int] = ()) -> None:
    """Put documents into and out of use, by id. Every worker's next search sees all of it or none."""
    for state, ids in ((Document.State.LIVE, list(live)), (Document.State.RETIRED, list(retired))):
        for start in range(0, len(ids), IDS_PER_QUERY):
            Document.objects.filter(pk__in=ids[start : start + IDS_PER_QUERY]).update(state=state)
    if live or retired:
        renew_version(library_id)


def renew_version(library_id: int) -> None:
    Library.objects.filter(pk=library_id).update(version=uuid.uuid4())


def purge(source: Source) -> None:
    """Delete its retired documents a few at a time, so that no chat waits for the database."""
    retired: QuerySet[Document] = source.documents.filter(state=Document.State.RETIRED)
    while ids := list(retired.values_list("pk", flat=True)[:PAGES_PER_PURGE]):
        with transaction.atomic():
            lock(source.pk)
            Document.objects.filter(pk__in=ids).only("pk").delete()


def lock(source_id: int) -> Source | None:
    """Whatever changes a source's documents holds this first, so changes take turns. None if it is gone."""
    return Source.objects.select_for_update().filter(pk=source_id).first()
