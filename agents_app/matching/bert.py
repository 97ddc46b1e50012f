"""Runs a BERT model from its published weights, by building an int8 graph for ONNX Runtime on loading."""

import json
from pathlib import Path

import numpy as np
import onnx
from safetensors import safe_open

WORDS = "embeddings.word_embeddings.weight"
# XLM-RoBERTa is BERT, except that it numbers a text's tokens from two.
FIRST_PLACES = {"bert": 0, "xlm-roberta": 2}
# Seven bits, since with eight the sums overflow on processors that lack VNNI instructions.
LARGEST_WEIGHT = 63

GRAPH = """
<ir_version: 10, opset_import: ["": 20, "com.microsoft": 1]>
bert (float[1, tokens, {width}] inputs) => (float[1, tokens, {width}] state_{depth}) {{
    state_0 = LayerNormalization<epsilon = {epsilon:e}>(inputs, norm_weight, norm_bias)
    {layers}
}}
"""
LAYER = """
    query_{n} = {linear}(state_{n}, query_{n}_weight, query_{n}_scale, , query_{n}_bias)
    key_{n} = {linear}(state_{n}, key_{n}_weight, key_{n}_scale, , key_{n}_bias)
    value_{n} = {linear}(state_{n}, value_{n}_weight, value_{n}_scale, , value_{n}_bias)
    heads_{n} = com.microsoft.MultiHeadAttention<num_heads = {heads}>(query_{n}, key_{n}, value_{n})
    mixed_{n} = {linear}(heads_{n}, mixed_{n}_weight, mixed_{n}_scale, , mixed_{n}_bias)
    attended_{n} = {add_and_norm}(mixed_{n}, state_{n}, attended_{n}_weight, attended_{n}_bias)
    wide_{n} = {linear}(attended_{n}, wide_{n}_weight, wide_{n}_scale, , wide_{n}_bias)
    active_{n} = Gelu(wide_{n})
    narrow_{n} = {linear}(active_{n}, narrow_{n}_weight, narrow_{n}_scale, , narrow_{n}_bias)
    state_{next} = {add_and_norm}(narrow_{n}, attended_{n}, result_{n}_weight, result_{n}_bias)
"""
# What a layer's weights are called above, and in the file.
PARTS = {
    "query": "attention.self.query",
    "key": "attention.self.key",
    "value": "attention.self.value",
    "mixed": "attention.output.dense",
    "attended": "attention.output.LayerNorm",
    "wide": "intermediate.dense",
    "narrow": "output.dense",
    "result": "output.LayerNorm",
}


class Bert:
    def __init__(self, config_path: str, weights_path: str) -> None:
        self._config = json.loads(Path(config_path).read_bytes())
        first_place = FIRST_PLACES.get(self._config["model_type"])
        if first_place is None or self._config["hidden_act"] != "gelu":
            raise ValueError("Only a plain BERT or XLM-RoBERTa model can be run from safetensors.")
        self._file = safe_open(weights_path, "numpy")
        # Most of the file is vocabulary. It stays on disk, and only the rows in use are read.
        self._words = self._file.get_slice(WORDS)
        self._places = self._file.get_tensor("embeddings.position_embeddings.weight")[first_place:]
        self._places += self._file.get_tensor("embeddings.token_type_embeddings.weight")[0]

    def inputs(self, ids: list[int]) -> dict[str, np.ndarray]:
        words = np.concatenate([self._words[id : id + 1] for id in ids])
        return {"inputs": (words + self._places[: len(ids)]).astype(np.float32)[np.newaxis]}

    def graph(self) -> bytes:
        depth, epsilon = self._config["num_hidden_layers"], self._config["layer_norm_eps"]
        shared = {
            "heads": self._config["num_attention_heads"],
            "linear": "com.microsoft.DynamicQuantizeMatMul",
            "add_and_norm": f"com.microsoft.SkipLayerNormalization<epsilon = {epsilon:e}>",
        }
        layers = "".join(LAYER.format(n=n, next=n + 1, **shared) for n in range(depth))
        model = onnx.parser.parse_model(
            GRAPH.format(width=self._config["hidden_size"], depth=depth, epsilon=epsilon, layers=layers)
        )
        parts = {f"{a}_{n}": f"encoder.layer.{n}.{b}" for n in range(depth) for a, b in PARTS.items()}
        for name, stored in {"norm": "embeddings.LayerNorm", **parts}.items():
            for kind, array in self._arrays(stored).items():
                model.graph.initializer.append(onnx.numpy_helper.from_array(array, f"{name}_{kind}"))
        return model.SerializeToString()

    def _arrays(self, part: str) -> dict[str, np.ndarray]:
        weight, bias = (
            self._file.get_tensor(f"{part}.{kind}").astype(np.float32) for kind in ("weight", "bias")
        )
        if weight.ndim == 1:
            return {"weight": weight, "bias": bias}
        scale = np.abs(weight).max(axis=1).clip(1e-12) / LARGEST_WEIGHT
        return {"weight": (weight.T / scale).round().astype(np.int8), "scale": scale, "bias": bias}
