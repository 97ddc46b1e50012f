"""Sentence embeddings from a small model, which loads in the background and may be absent."""

import atexit
import logging
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Literal, TypeVar

import numpy as np
import regex
from django.conf import settings

logger = logging.getLogger(__name__)

ENGLISH_MODEL = "Xenova/all-MiniLM-L6-v2"
MULTILINGUAL_MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
LARGE_MULTILINGUAL_MODEL = "sentence-transformers/paraphrase-multilingual-mpnet-base-v2"
MODEL_FILE = "onnx/model_quantized.onnx"
WEIGHTS_FILE = "model.safetensors"  # for a model that comes with no MODEL_FILE
CONFIG_FILE = "config.json"
TOKENIZER_FILE = "tokenizer.json"
PATIENCE_SECONDS = 30.0
DOWNLOAD_SECONDS = 900.0  # for a command, where the model is a multilingual one, of up to 1.1 GB
SECONDS_AT_EXIT = 3.0  # to finish loading: a thread still inside ONNX Runtime aborts the process at exit
# Time grows with every token, and the start of a message is enough to tell its subject.
MAX_TOKENS = 64
MAX_CHARACTERS = 600
MAX_PASSAGE_TOKENS = 256
# Multilingual models put unrelated texts closer together. This evens out the distances of each kind.
STRETCHES = {"multilingual": 1.08, "large_multilingual": 1.13}
LARGE_WIDTH = 768
CACHED_TEXTS = 20_000  # about 40 MB when full, or 70 with a large model

Cosines = TypeVar("Cosines", float, np.ndarray)

_LATIN_WORD = regex.compile(r"\p{Latin}+")
_OTHER_LETTER = regex.compile(r"[^\P{L}\p{Latin}]")


def embed(texts: Sequence[str]) -> np.ndarray | None:
    """One unit row for each text, or None with no model. Waits while the model is loading."""
    encoder = _loader().wait()
    if encoder is None:
        return None
    rows = [encoder.vector(text[:MAX_CHARACTERS]) for text in texts]
    return np.array(rows, dtype=np.float32).reshape(len(texts), encoder.width)


def as_stored(texts: Sequence[str]) -> dict[str, Any]:
    """These texts' vectors, for another process with the same model to `remember`."""
    return {"texts": [text[:MAX_CHARACTERS] for text in texts], "vectors": embed(texts)}


def remember(stored: dict[str, Any]) -> None:
    if encoder := _loader().wait():
        for text, vector in zip(stored["texts"], stored["vectors"], strict=True):
            encoder.keep(text, vector.copy())  # or one row would keep them all in memory


def embed_passage(text: str) -> np.ndarray | None:
    """For a text that is read whole and only once. None where there is no model, or it cannot read it."""
    encoder = _loader().wait()
    return encoder.encode(text, MAX_PASSAGE_TOKENS) if encoder and can_read(text) else None


def model_name() -> str:
    """Of the model in use, or empty. Vectors of different models cannot be compared."""
    return settings.HANDOFF_EMBEDDING_MODEL if _loader().wait() else ""


def can_read(text: str) -> bool:
    """Whether the model's vector says anything about this text. An English model reads only Latin letters."""
    encoder = _loader().wait()
    if encoder is None:
        return False
    return encoder.multilingual or len(_OTHER_LETTER.findall(text)) <= len(_LATIN_WORD.findall(text))


def is_multilingual() -> bool:
    encoder = _loader().wait()
    return encoder is not None and encoder.multilingual


def model_kind() -> Literal["english", "multilingual", "large_multilingual"]:
    """The shipped model that the one in use is most like. It is not told by name, which a folder lacks."""
    encoder = _loader().wait()
    if encoder is None or not encoder.multilingual:
        return "english"
    return "large_multilingual" if encoder.width >= LARGE_WIDTH else "multilingual"


def is_known_to_be_english() -> bool:
    """From its name, or else from having loaded it. Asking does not start that."""
    source = settings.HANDOFF_EMBEDDING_MODEL
    encoder = _loaders[source].encoder if source in _loaders else None
    return source == ENGLISH_MODEL or (encoder is not None and not encoder.multilingual)


def calibrated(cosines: Cosines) -> Cosines:
    """As the default model would give them, so that one threshold suits all."""
    stretch = STRETCHES.get(model_kind())
    return 1 - stretch * (1 - cosines) if stretch else cosines


def wait_for_model() -> bool:
    """Whether there is one. For commands, which unlike chats can wait out a long download."""
    is_slow = settings.HANDOFF_EMBEDDING_MODEL in (MULTILINGUAL_MODEL, LARGE_MULTILINGUAL_MODEL)
    return _loader().wait(DOWNLOAD_SECONDS if is_slow else 0) is not None


def start_loading() -> None:
    _loader()


def status() -> Literal["loading", "ready", "unavailable"]:
    loader = _loader()
    if loader.encoder is not None:
        return "ready"
    return "loading" if loader.seconds_left() else "unavailable"


class Encoder:
    def __init__(self, source: str) -> None:
        # Imported here so that commands which embed nothing start quickly.
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        graph, self._inputs_for = _graph_of(source)
        self._session = onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])
        self._input_names = [node.name for node in self._session.get_inputs()]
        tokenizer = Tokenizer.from_file(_find(source, TOKENIZER_FILE))
        tokenizer.padding = None
        tokenizer.truncation = Truncation(MAX_PASSAGE_TOKENS)
        self._tokenizer = tokenizer.compile()
        # An English vocabulary has one token, "unknown", for all of these characters.
        self.multilingual = len({tuple(self._tokenizer.encode(sign).ids) for sign in "餐票签"}) > 1
        self._vectors: OrderedDict[str, np.ndarray] = OrderedDict()  # the least recently used first
        self._lock = threading.Lock()
        self.width = len(self.vector(""))

    def vector(self, text: str) -> np.ndarray:
        known = self._vectors.get(text)
        return self.keep(text, self.encode(text) if known is None else known)

    def keep(self, text: str, vector: np.ndarray) -> np.ndarray:
        with self._lock:
            self._vectors[text] = vector
            self._vectors.move_to_end(text)
            if len(self._vectors) > CACHED_TEXTS:
                self._vectors.popitem(last=False)
        return vector

    def encode(self, text: str, max_tokens: int = MAX_TOKENS) -> np.ndarray:
        # Never batched: an int8 model scales each batch as a whole, so neighbours would shift a vector.
        *words, end = self._tokenizer.encode(text.encode(errors="replace").decode()).ids
        inputs = self._inputs_for([*words[: max_tokens - 1], end])
        tokens = self._session.run(None, {name: inputs[name] for name in self._input_names})[0][0]
        mean = tokens.mean(axis=0)
        return mean / np.linalg.norm(mean)


class Loader:
    """Loads one model. Nobody waits for it past a deadline, but a model that comes late is still used."""

    def __init__(self, source: str) -> None:
        self.encoder: Encoder | None = None
        self._deadline = time.monotonic() + PATIENCE_SECONDS
        self._finished = threading.Event()
        if source:
            threading.Thread(target=self._load, args=[source], name="embedding-model", daemon=True).start()
            atexit.register(self._finished.wait, SECONDS_AT_EXIT)
        else:
            self._finished.set()

    def seconds_left(self) -> float:
        return 0 if self._finished.is_set() else max(0, self._deadline - time.monotonic())

    def wait(self, extra_seconds: float = 0) -> Encoder | None:
        self._finished.wait(self.seconds_left() + extra_seconds)
        return self.encoder

    def _load(self, source: str) -> None:
        try:
            self.encoder = Encoder(source)
        except Exception as error:  # the hub, ONNX Runtime and the tokenizer share no narrower class
            logger.warning("The embedding model %s did not load, so only n-grams are used: %s", source, error)
        finally:
            self._finished.set()


_loaders: dict[str, Loader] = {}
_loaders_lock = threading.Lock()


def _loader() -> Loader:
    source = settings.HANDOFF_EMBEDDING_MODEL
    with _loaders_lock:
        if source not in _loaders:
            _loaders[source] = Loader(source)
        return _loaders[source]


def _graph_of(source: str) -> tuple[str | bytes, Callable[[list[int]], dict[str, np.ndarray]]]:
    """What ONNX Runtime is to run, and what makes its inputs from a text's tokens."""
    path = _find(source, MODEL_FILE, WEIGHTS_FILE)
    if path.endswith(".onnx"):
        return path, _usual_inputs
    from agents_app.matching.bert import Bert

    bert = Bert(_find(source, CONFIG_FILE), path)
    return bert.graph(), bert.inputs


def _usual_inputs(tokens: list[int]) -> dict[str, np.ndarray]:
    ids = np.array([tokens], dtype=np.int64)
    return {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}


def _find(source: str, *filenames: str) -> str:
    """The first of these files that the model has: in its folder, else the hub's cache, else the hub."""
    from huggingface_hub import hf_hub_download, try_to_load_from_cache

    folder = Path(source).expanduser()
    for filename in filenames:
        path = str(folder / filename) if folder.is_dir() else try_to_load_from_cache(source, filename)
        if isinstance(path, str) and Path(path).is_file():
            return path
    causes = []
    for filename in () if folder.is_dir() else filenames:
        try:
            return hf_hub_download(source, filename)
        except OSError as error:
            causes.append(str(error))
    raise FileNotFoundError(" ".join([f"Found no {' or '.join(filenames)}.", *causes]))
