"""Single pages, which staff write or a help desk pushes. They can be found as soon as these return."""

from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from agents_app.addresses import is_web_address
from agents_app.knowledge.documents import (
    Draft,
    digest_of,
    lock,
    passages_of,
    purge,
    read_document,
    stage,
    swap,
)
from agents_app.knowledge.pages import File, Unreadable
from agents_app.matching import embeddings
from agents_app.models import Document, Library, Source

MAX_CHARACTERS = 200_000  # a few seconds of embedding


def write_document(
    library: Library, key: str, title: str, text: str, url: str = "", section: str = ""
) -> tuple[Document, bool]:
    """The live document with that key, and whether it is new. `text` is Markdown. Raises Unreadable."""
    if len(text) > MAX_CHARACTERS:
        cause = _("The text is longer than {:,} characters. Upload it as a file instead.")
        raise Unreadable(cause.format(MAX_CHARACTERS))
    if url and not is_web_address(url):
        raise Unreadable(_("The address must start with https:// or http://, and hold no spaces."))
    source = _source_of(library)
    file = File(key, text.encode(), url, "text/markdown", title, (section,) if section else ())
    previous = _live(source, key).first()
    if previous and (previous.digest, previous.embedding_model) == (digest_of(file), embeddings.model_name()):
        return previous, False
    document = read_document(source, file)
    draft = Draft(document, list(passages_of(document, previous)))
    with transaction.atomic():
        while not lock(source.pk):  # it was removed while the page was embedded
            source = document.source = _source_of(library)
        replaced = list(_live(source, key).values_list("pk", flat=True))
        stage([draft])
        swap(library.pk, live=[document.pk], retired=replaced)
    purge(source)
    return document, not replaced


def _source_of(library: Library) -> Source:
    defaults = {"status": Source.Status.READY}
    return library.sources.get_or_create(kind=Source.Kind.WRITTEN, defaults=defaults)[0]


def _live(source: Source, key: str) -> QuerySet[Document]:
    return source.documents.filter(key=key, state=Document.State.LIVE)
