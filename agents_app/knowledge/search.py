"""Searching libraries. Each process keeps their indexes, and updates one when its version changes."""

import threading
from collections import defaultdict
from collections.abc import Collection, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import groupby
from operator import itemgetter
from uuid import UUID

from agents_app.knowledge.excerpts import CLEAR, Excerpt, for_prompt, markdown_link
from agents_app.knowledge.index import LibraryIndex, Segment, StoredPassage
from agents_app.knowledge.ranking import Query, forget_rankings, rank
from agents_app.matching import embeddings
from agents_app.models import Document, Library, Passage
from agents_app.spec import TeamSpec

SEGMENT_PASSAGES = 4096
CANDIDATES = 30
LONGEST_WHOLE_SECTION = 2000

Page = tuple[int, datetime, str, bool]  # id, when it was stored, section, and whether its vectors are usable
Section = tuple[tuple[str, ...], list[str]]  # its headings, and its passages


@dataclass
class _Loaded:
    lock: threading.Lock = field(default_factory=threading.Lock)
    version: tuple[UUID | None, str] | None = None  # with the embedding model's name
    segments: dict[tuple[Page, ...], Segment] = field(default_factory=dict)


_loaded: dict[int, _Loaded] = {}
# Memory that a thread frees is reused only by that thread, so one of them builds every segment.
_builder = ThreadPoolExecutor(1, thread_name_prefix="indexing")


def search(libraries: Sequence[LibraryIndex], query: Query, limit: int = CANDIDATES) -> list[Excerpt]:
    """The related passages, best first."""
    hits = rank(libraries, query).best(limit)
    columns = ("pk", "document", "document__title", "document__url", "text", "headings", "anchor")
    stored = Passage.objects.filter(pk__in=[hit.passage_id for hit in hits]).values_list(*columns)
    rows = {pk: row for pk, *row in stored}
    excerpts: dict[tuple[str, str], Excerpt] = {}
    for hit in hits:
        if row := rows.get(hit.passage_id):  # unless a sync has just removed it
            page_id, title, url, text, headings, anchor = row
            excerpt = Excerpt(page_id, title, url, text, tuple(headings), anchor, hit.score, hit.fit)
            excerpts.setdefault((excerpt.place, text), excerpt)  # two sources may hold one page
    return list(excerpts.values())


def passages_for_prompt(libraries: Sequence[LibraryIndex], query: Query) -> list[Excerpt]:
    """A clear answer comes with the rest of its section, so that its steps are whole."""
    found = search(libraries, query)
    if found and found[0].fit >= CLEAR:
        best = _with_its_section(found[0])
        found = [best, *(each for each in found[1:] if not best.holds(each))]
    return for_prompt(found)


def _with_its_section(excerpt: Excerpt) -> Excerpt:
    """Of a long section, only the opening is added."""
    passages = Passage.objects.filter(document=excerpt.page_id).order_by("pk").values_list("headings", "text")
    sections = [(tuple(key), [text for _, text in group]) for key, group in groupby(passages, itemgetter(0))]
    for number, (headings, texts) in enumerate(sections):
        if headings == excerpt.headings and excerpt.text in texts:
            if sum(map(len, texts)) > LONGEST_WHOLE_SECTION:
                texts = texts[:2] if excerpt.text in texts[:2] else [texts[0], "…", excerpt.text]
            else:
                texts = _with_subsections(headings, texts, sections[number + 1 :])
            return replace(excerpt, text="\n\n".join(texts))
    return excerpt  # a sync has just removed its page


def _with_subsections(headings: tuple[str, ...], texts: list[str], later: Sequence[Section]) -> list[str]:
    """A text that leads into them, as "Try these:" does, gets as many as fit. Any other gets all or none."""
    leads_in = texts[-1].rstrip("*_").endswith((":", "："))
    if not headings and not leads_in:
        return texts  # they would be the whole page
    whole, depth = list(texts), len(headings)
    for inner, inner_texts in later:
        if len(inner) <= depth or inner[:depth] != headings:
            break
        for text in [f"{markdown_link(' › '.join(inner[depth:]), '')}\n\n{inner_texts[0]}", *inner_texts[1:]]:
            if sum(map(len, whole)) + len(text) > LONGEST_WHOLE_SECTION:
                return [*whole, "…"] if leads_in else texts
            whole.append(text)
    return whole


def libraries_of(team: TeamSpec) -> list[LibraryIndex]:
    return indexes_of({slug for agent in team.active_agents.values() for slug in agent.knowledge})


def indexes_of(slugs: Collection[str]) -> list[LibraryIndex]:
    """Those that exist. One query, unless pages have changed; then it may block for seconds."""
    libraries = Library.objects.filter(slug__in=slugs).values_list("pk", "slug", "version") if slugs else ()
    return [LibraryIndex(pk, slug, _segments(pk, version)) for pk, slug, version in libraries]


def _segments(library_id: int, version: UUID | None) -> tuple[Segment, ...]:
    loaded, model = _loaded.setdefault(library_id, _Loaded()), embeddings.model_name()
    with loaded.lock:
        if loaded.version != (version, model):
            groups = _live_pages(library_id, model)
            loaded.version = None
            forget_rankings()
            loaded.segments = {pages: loaded.segments[pages] for pages in groups if pages in loaded.segments}
            for pages in groups:
                if pages not in loaded.segments and (passages := _passages_of(pages, model)):
                    loaded.segments[pages] = _builder.submit(Segment, passages).result()
            loaded.version = version, model
            _forget_deleted_libraries()
        return tuple(loaded.segments.values())


def _live_pages(library_id: int, model: str) -> list[tuple[Page, ...]]:
    """Grouped into segments, whose number changes only when the library doubles or halves."""
    columns = ("pk", "created_at", "section", "embedding_model", "passage_count")
    documents = list(Document.objects.live_in(library_id).order_by("pk").values_list(*columns))
    count = 2 ** (sum(document[-1] for document in documents) // SEGMENT_PASSAGES).bit_length()
    groups: dict[int, list[Page]] = defaultdict(list)
    for pk, created_at, section, embedded_with, _ in documents:
        groups[pk % count].append((pk, created_at, section, embedded_with == model))
    return [tuple(pages) for pages in groups.values()]


def _passages_of(pages: Sequence[Page], model: str) -> list[StoredPassage]:
    """A vector is read together with its model's name, since its page may be re-embedded at any moment."""
    sections = {pk: section for pk, _, section, _ in pages}
    columns = ("pk", "document", "terms", "vector", "document__embedding_model")
    rows = Passage.objects.filter(document__in=list(sections)).values_list(*columns)
    return [
        StoredPassage(pk, page, sections[page], bytes(terms), bytes(vector) if made_by == model else b"")
        for pk, page, terms, vector, made_by in rows
    ]


def _forget_deleted_libraries() -> None:
    for library_id in set(_loaded) - set(Library.objects.values_list("pk", flat=True)):
        _loaded.pop(library_id, None)
