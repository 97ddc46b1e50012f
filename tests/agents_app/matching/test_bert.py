"""Models of one layer with random weights, in place of downloads of up to a gigabyte."""

import json

import numpy as np
import pytest
from safetensors.numpy import save_file

from agents_app.matching import embeddings
from agents_app.matching.bert import PARTS, WORDS
from tests.conversations.routing.teams import TRIAGE, owners, team_of

TOKENS = ["[UNK]", "[CLS]", "[SEP]", "餐", "票", "签", "late", "parcel", "wrong", "invoice"]
TOKENIZER = {
    "version": "1.0",
    "added_tokens": [],
    "pre_tokenizer": {"type": "BertPreTokenizer"},
    "post_processor": {"type": "BertProcessing", "cls": ["[CLS]", 1], "sep": ["[SEP]", 2]},
    "model": {
        "type": "WordPiece",
        "vocab": {token: id for id, token in enumerate(TOKENS)},
        "unk_token": "[UNK]",
        "continuing_subword_prefix": "##",
        "max_input_chars_per_word": 100,
    },
}


@pytest.fixture
def use_model(settings, tmp_path_factory):
    def use(model_type, width=16, unused_places=0):
        noise = np.random.default_rng(0).standard_normal
        weights = {
            WORDS: noise((len(TOKENS), width)),
            "embeddings.token_type_embeddings.weight": np.zeros((1, width)),
            "embeddings.position_embeddings.weight": np.vstack(
                [np.zeros((unused_places, width)), noise((64, width)) / 4]
            ),
        }
        for part in ["embeddings.LayerNorm", *(f"encoder.layer.0.{part}" for part in PARTS.values())]:
            is_norm = part.endswith("Norm")
            weights[f"{part}.weight"] = np.ones(width) if is_norm else noise((width, width)) / width
            weights[f"{part}.bias"] = np.zeros(width)
        config = {
            "model_type": model_type,
            "hidden_act": "gelu",
            "hidden_size": width,
            "num_hidden_layers": 1,
            "num_attention_heads": 2,
            "layer_norm_eps": 1e-5,
        }
        folder = tmp_path_factory.mktemp("model")
        save_file(
            {name: each.astype(np.float32) for name, each in weights.items()}, folder / "model.safetensors"
        )
        (folder / "config.json").write_text(json.dumps(config))
        (folder / "tokenizer.json").write_text(json.dumps(TOKENIZER))
        settings.HANDOFF_EMBEDDING_MODEL = str(folder)

    return use


def test_xlm_roberta_is_bert_with_its_first_two_places_unused(use_model):
    def vector(*model, **options):
        use_model(*model, **options)
        return embeddings.embed(["late parcel"])[0]

    assert np.array_equal(vector("xlm-roberta", unused_places=2), vector("bert"))
    assert not np.allclose(vector("xlm-roberta"), vector("bert"), atol=0.01)


def test_another_architecture_is_refused_with_the_cause(use_model, caplog):
    use_model("mpnet")
    assert embeddings.embed(["late parcel"]) is None
    assert "Only a plain BERT or XLM-RoBERTa model" in caplog.text


@pytest.mark.parametrize(
    ("width", "kind", "cosine"), [(384, "multilingual", 0.46), (768, "large_multilingual", 0.435)]
)
def test_a_folder_gets_the_gate_and_distances_of_the_shipped_model_of_its_size(
    use_model, width, kind, cosine
):
    use_model("xlm-roberta", width)
    delivery = {"slug": "delivery", "examples": ["late parcel"]}
    billing = {"slug": "billing", "examples": ["wrong invoice"]}

    assert (embeddings.model_kind(), embeddings.calibrated(0.5)) == (kind, pytest.approx(cosine))
    assert owners(team_of(TRIAGE, delivery, billing), "parcel late") == ["delivery"]
