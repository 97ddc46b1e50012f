import pytest


@pytest.fixture(autouse=True)
def loopback_allowed(settings):
    settings.HANDOFF_PRIVATE_HOSTS = ["127.0.0.1"]
