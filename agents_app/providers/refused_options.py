"""Learns which optional fields a model refuses, since no list of model names stays current."""

from agents_app.providers.protocols.base import Json
from agents_app.providers.types import ModelConfig, ProviderError

_refused: dict[ModelConfig, set[str]] = {}


def without_refused_options(model: ModelConfig, body: Json) -> Json:
    refused = _refused.get(model)
    if not refused:
        return body
    kept = {name: value for name, value in body.items() if name not in refused}
    if "max_tokens" in refused and "max_tokens" in body:
        kept["max_completion_tokens"] = body["max_tokens"]
    return kept


def learn_refused_options(model: ModelConfig, body: Json, error: ProviderError) -> bool:
    """Whether the error blames a field of `body` that later requests will do without."""
    if error.kind != "refused" or error.status not in (400, 422):
        return False
    blamed: set[str] = {
        name for name in ("temperature", "stream_options") if name in body and name in str(error).lower()
    }
    if "max_tokens" in body and all(word in str(error) for word in ("max_completion_tokens", "supported")):
        blamed.add("max_tokens")
    if blamed:
        _refused.setdefault(model, set()).update(blamed)
    return bool(blamed)
