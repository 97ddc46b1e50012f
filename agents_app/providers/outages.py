"""Remembers which models are down, so that each visitor need not wait to find out.

The record is kept by each process and for each model, since one model can fail while its fallback at
the same provider answers. Editing a model or its provider makes a new ModelConfig, with a clean record.
"""

import time
from dataclasses import dataclass

from agents_app.providers.types import ModelConfig, ProviderError

OUTAGE_KINDS = ("unreachable", "timeout", "busy")
FAILED_CALLS_TO_BE_DOWN = 2
SKIP_SECONDS = 20.0


@dataclass
class Outage:
    error: ProviderError
    failed_calls: int
    until: float


_outages: dict[ModelConfig, Outage] = {}


def is_down(model: ModelConfig) -> bool:
    outage = _outages.get(model)
    return outage is not None and outage.failed_calls >= FAILED_CALLS_TO_BE_DOWN


def skip_if_down(model: ModelConfig) -> None:
    outage = _outages.get(model)
    if outage is None or outage.failed_calls < FAILED_CALLS_TO_BE_DOWN:
        return
    if time.monotonic() >= outage.until:
        # This call tests whether the model is back. Other calls go on skipping it meanwhile.
        outage.until = time.monotonic() + SKIP_SECONDS
    elif model.fallback or outage.error.kind == "timeout":
        # A model with no fallback is skipped only for timeouts: a quick failure costs the visitor nothing.
        raise ProviderError(outage.error.kind, f"Skipped after repeated failures. The last: {outage.error}")


def record_first_token(model: ModelConfig) -> None:
    """It is back, for other calls too. If this reply then stalls, that one failure makes it down again."""
    if outage := _outages.get(model):
        outage.failed_calls = min(outage.failed_calls, FAILED_CALLS_TO_BE_DOWN - 1)


def record_answer(model: ModelConfig) -> None:
    _outages.pop(model, None)


def record_failure(model: ModelConfig, error: ProviderError) -> None:
    if error.kind not in OUTAGE_KINDS:
        record_answer(model)
        return
    earlier = _outages.get(model)
    _outages[model] = Outage(
        ProviderError(error.kind, str(error)),  # a copy, which holds no traceback and so no prompt
        failed_calls=earlier.failed_calls + 1 if earlier else 1,
        until=time.monotonic() + SKIP_SECONDS,
    )


def forget_outages() -> None:
    _outages.clear()
