import pytest

from conversations.models import ApiKey, Webhook
from conversations.models.webhooks import Topic
from conversations.services.access import issue_key
from conversations.services.notifications.webhooks import issue_secret
from tests.support.tool_servers import RecordingServer


@pytest.fixture
def api(server, key):
    """api("GET", "teams/") calls the server with the key, or with another `secret`."""

    def call(method, path, secret=key, headers=None, **options):
        headers = {**({"Authorization": f"Bearer {secret}"} if secret else {}), **(headers or {})}
        url = path if path.startswith("http") else f"/api/v1/{path}"
        return server.http.request(method, url, headers=headers, **options)

    return call


@pytest.fixture
def make_key(transactional_db):
    def make(*teams, **rights):
        secret = issue_key(key := ApiKey(name="other", all_teams=not teams, **rights))
        key.teams.set(teams)
        return secret

    return make


@pytest.fixture
def receiver():
    with RecordingServer() as receiver:
        yield receiver


@pytest.fixture
def make_webhook(transactional_db, receiver):
    def make(*events, **fields):
        webhook = Webhook(**{"url": receiver.url, "events": list(events) or Topic.values, **fields})
        issue_secret(webhook)
        return webhook

    return make
