from pathlib import Path

import huggingface_hub
import pytest
from django.urls import reverse

from agents_app.knowledge import reembedding
from agents_app.knowledge.reembedding import outdated_documents, reembed_libraries
from agents_app.knowledge.search import indexes_of
from agents_app.knowledge.written import write_document
from agents_app.matching import embeddings
from agents_app.models import Document, Passage
from tests.support.help_centre import PAGES, load_library, titles_found
from tests.support.server import Server, eventually

pytestmark = pytest.mark.django_db

BY_MEANING = "When do I get my money?"


@pytest.fixture
def library(with_embeddings, tmp_path):
    library = load_library(tmp_path).library
    write_document(
        library, "gifts", "Gift cards", "## Do they expire?\n\nA gift card is valid for two years."
    )
    return library


@pytest.fixture
def other_model(library, settings):
    """The same weights, under another name."""
    tokenizer = huggingface_hub.try_to_load_from_cache(embeddings.ENGLISH_MODEL, embeddings.TOKENIZER_FILE)
    settings.HANDOFF_EMBEDDING_MODEL = str(Path(tokenizer).parent)
    assert embeddings.wait_for_model()


def vectors():
    return {pk: bytes(vector) for pk, vector in Passage.objects.values_list("pk", "vector")}


def test_words_find_pages_until_all_of_them_have_the_new_vectors(other_model, library, admin_client):
    page = reverse("admin:library_overview", args=[library.pk])
    assert (titles_found(BY_MEANING), titles_found("brakes squeal")[0]) == ([], "Adjusting disc brakes")
    assert f"{len(PAGES) + 1} pages are still to be prepared" in admin_client.get(page).text
    as_imported = vectors()
    Passage.objects.update(vector=b"")

    reembed_libraries()

    assert vectors() == as_imported
    assert titles_found(BY_MEANING)[0] == "Returns"
    assert "still to be prepared" not in admin_client.get(page).text


def test_an_interrupted_run_keeps_what_it_did(other_model, monkeypatch):
    def vector_of(passage, title, **options):
        if title == "Gift cards":
            raise KeyboardInterrupt
        return b""

    monkeypatch.setattr(reembedding, "vector_of", vector_of)
    with pytest.raises(KeyboardInterrupt):
        reembed_libraries()

    assert [document.key for document in outdated_documents()] == ["gifts"]


def test_a_worker_with_the_old_model_does_not_use_the_new_vectors(other_model, settings):
    reembed_libraries()
    settings.HANDOFF_EMBEDDING_MODEL = embeddings.ENGLISH_MODEL

    assert not any(segment.has_vector.any() for segment in indexes_of(["help"])[0].segments)


def test_with_no_model_the_stored_vectors_are_left_alone(library, settings):
    before, settings.HANDOFF_EMBEDDING_MODEL = vectors(), ""
    reembed_libraries()
    assert vectors() == before


@pytest.mark.slow
def test_a_server_started_with_the_multilingual_model_re_embeds_by_itself(
    no_shared_server, transactional_db, library, request
):
    questions = [
        "¿Cuánto dura una tarjeta regalo?",
        "礼品卡的有效期是多久？",
        "Сколько действует подарочная карта?",
    ]
    request.getfixturevalue("with_multilingual_model")

    with Server(HANDOFF_EMBEDDING_MODEL=embeddings.MULTILINGUAL_MODEL):
        eventually(lambda: all(titles_found(each)[:1] == ["Gift cards"] for each in questions), 120)

    assert {document.embedding_model for document in Document.objects.all()} == {
        embeddings.MULTILINGUAL_MODEL
    }
