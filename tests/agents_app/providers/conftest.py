import pytest

from agents_app.providers import calls, outages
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
