import pytest

from tests.support.tool_servers import RecordingServer


@pytest.fixture(autouse=True)
def loopback_allowed(settings):
    settings.HANDOFF_PRIVATE_HOSTS = ["127.0.0.1"]


@pytest.fixture
def shop():
    with RecordingServer() as server:
        yield server


@pytest.fixture
def elsewhere():
    with RecordingServer() as server:
        yield server
