"""Gives stored pages the vectors of the embedding model in use. Until then, their words alone find them."""

from django.db import transaction

from agents_app.knowledge.documents import lock, renew_version, vector_of
from agents_app.matching import embeddings
from agents_app.models import Document, Library, Passage
from agents_app.models.libraries import DocumentQuerySet


def outdated_documents() -> DocumentQuerySet:
    """The live pages that another model embedded, or none did. It never waits for the model to load."""
    if embeddings.status() != "ready":
        return Document.objects.none()
    return Document.objects.filter(state=Document.State.LIVE).exclude(embedding_model=embeddings.model_name())


def reembed_libraries() -> None:
    """If it is killed, the next run goes on from the page where it stopped."""
    for library in Library.objects.filter(pk__in=outdated_documents().values("source__library")):
        outdated = outdated_documents().live_in(library)
        for pk in list(outdated.values_list("pk", flat=True)):
            if document := outdated.filter(pk=pk).defer("text").first():  # unless it was replaced meanwhile
                _store(document, _with_new_vectors(document))
        renew_version(library.pk)  # only now, since every worker then indexes the library again


def _with_new_vectors(document: Document) -> list[Passage]:
    passages = list(document.passages.only("document", "headings", "text"))
    has_headings = any(passage.headings for passage in passages)
    for passage in passages:
        passage.vector = vector_of(passage, document.title, page_has_headings=has_headings)
    return passages


@transaction.atomic
def _store(document: Document, passages: list[Passage]) -> None:
    lock(document.source_id)
    Document.objects.filter(pk=document.pk).update(embedding_model=embeddings.model_name())
    Passage.objects.bulk_update(passages, ["vector"], batch_size=100)
