import threading
from pathlib import Path

import huggingface_hub
import numpy as np
import pytest

from agents_app.matching import embeddings
from tests.conversations.routing.teams import BILLING, TECH, TRIAGE, owners, team_of


@pytest.fixture
def model_folder(with_embeddings, settings):
    source = settings.HANDOFF_EMBEDDING_MODEL
    return Path(huggingface_hub.try_to_load_from_cache(source, embeddings.TOKENIZER_FILE)).parent


@pytest.fixture
def restarted(monkeypatch):
    monkeypatch.setattr(embeddings, "_loaders", {})


def test_like_meanings_get_close_unit_vectors(with_embeddings):
    cab, taxi, soup = embeddings.embed(["call me a cab", "I need a taxi", "tomato soup"])
    assert np.linalg.norm(cab) == pytest.approx(1)
    assert cab @ taxi > cab @ soup + 0.3


def test_a_folder_gives_the_same_vector_whatever_its_batch(model_folder, settings):
    alone = embeddings.embed(["a taxi"])[0]
    settings.HANDOFF_EMBEDDING_MODEL = str(model_folder)
    assert np.array_equal(embeddings.embed(["something much longer than that " * 5, "a taxi"])[1], alone)


def test_a_cached_model_loads_without_the_network(with_embeddings, restarted, monkeypatch):
    monkeypatch.setattr(huggingface_hub, "hf_hub_download", None)
    assert embeddings.embed(["hi"]).shape == (1, 384)
    assert embeddings.status() == "ready"


def test_an_english_model_is_not_trusted_with_other_scripts(with_embeddings):
    texts = ["Où est la gare ?", "a flight to 東京 please", "帮我查一下iPhone的价格", "где вокзал"]
    assert [embeddings.can_read(text) for text in texts] == [True, True, False, False]


@pytest.mark.slow
@pytest.mark.parametrize(
    "text", ["Me cobraron dos veces", "我被扣了两次款", "חויבתי פעמיים", "С меня дважды списали деньги"]
)
def test_the_multilingual_model_puts_a_translation_near_its_original(with_multilingual_model, text):
    translation, original, other = embeddings.embed([text, "I was charged twice", "My parcel is late"])
    assert embeddings.can_read(text)
    assert translation @ original > translation @ other + 0.2


def test_an_empty_setting_switches_the_model_off(without_embeddings):
    assert (embeddings.embed(["hi"]), embeddings.status()) == (None, "unavailable")


def test_a_folder_with_no_model_is_logged_and_given_up_on(settings, tmp_path, caplog):
    settings.HANDOFF_EMBEDDING_MODEL = str(tmp_path)
    assert (embeddings.embed(["hi"]), embeddings.status()) == (None, "unavailable")
    assert embeddings.MODEL_FILE in caplog.text


def test_chats_go_on_without_a_hanging_download_and_use_it_once_it_comes(model_folder, settings, monkeypatch):
    arrived = threading.Event()

    def download(source, filename):
        arrived.wait(60)
        return str(model_folder / filename)

    monkeypatch.setattr(huggingface_hub, "hf_hub_download", download)
    monkeypatch.setattr(embeddings, "PATIENCE_SECONDS", 0.05)
    settings.HANDOFF_EMBEDDING_MODEL = "slow/model"
    assert owners(team_of(TRIAGE, BILLING, TECH), "my invoice is wrong") == ["billing"]
    assert embeddings.status() == "unavailable"

    [loading] = [thread for thread in threading.enumerate() if thread.name == "embedding-model"]
    arrived.set()
    loading.join()
    assert embeddings.status() == "ready"
