import pytest

from agents_app.matching import embeddings


@pytest.fixture
def with_embeddings():
    if embeddings.embed([]) is None:
        pytest.skip("The embedding model could not be downloaded.")


@pytest.fixture
def without_embeddings(settings):
    settings.HANDOFF_EMBEDDING_MODEL = ""


@pytest.fixture(params=["with_embeddings", "without_embeddings"])
def with_or_without_embeddings(request):
    request.getfixturevalue(request.param)
