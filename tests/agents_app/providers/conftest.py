import pytest

from agents_app.providers import calls, outages, presets, refused_options
from tests.support.provider import KINDS, StrictProvider


@pytest.fixture
def provider():
    with StrictProvider(api_key="sk-test-0123456789abcdefghij") as provider:
        yield provider


@pytest.fixture(params=KINDS)
def model(request, provider):
    return provider.config(kind=request.param)


@pytest.fixture(autouse=True)
def quick_retries_and_no_outages(monkeypatch):
    monkeypatch.setattr(calls, "FIRST_BACKOFF", 0.001)
    outages.forget_outages()
    # A later server may get the same port, and these remember by address.
    refused_options._refused.clear()
    presets.preset_for.cache_clear()
    yield
    presets.preset_for.cache_clear()  # the test may have changed the presets
