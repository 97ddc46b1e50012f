"""Fixtures made of real parts: Daphne in its own process, a loopback provider, and Chromium."""

import gc
import os
from contextlib import closing

import pytest
from django.db import connections

from agents_app.matching import embeddings
from agents_app.teamfile import import_team
from conversations.models import ApiKey, Job
from conversations.services.access import issue_key
from handoffsite.staff.groups import create_groups
from tests.support.browser import Chromium
from tests.support.certificates import trusted_certificates
from tests.support.chat import Chat
from tests.support.provider import StrictProvider
from tests.support.server import LastingServer
from tests.support.tool_servers import RecordingServer

# Locks that are taken one by one can deadlock with a job that is still finishing.
LOCK_ALL_OR_NONE = """
    DO $$ BEGIN LOOP
        BEGIN LOCK TABLE {} NOWAIT; EXIT;
        EXCEPTION WHEN lock_not_available THEN PERFORM pg_sleep(0.02); END;
    END LOOP; END $$
"""


def pytest_configure():
    gc.set_threshold(50_000)  # importing makes many objects and little garbage


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if {"db", "transactional_db"} & set(item.fixturenames) or item.get_closest_marker("django_db"):
            item.add_marker("database")
        if "chromium" in item.fixturenames:
            item.add_marker("slow")


def pytest_collection_finish():
    gc.freeze()  # or each full collection would walk everything that the tests import


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(item, call):
    report = yield
    if report.skipped and os.environ.get("HANDOFF_TEST_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"Nothing may be skipped here. {report.longrepr[2]}"
    return report


@pytest.fixture(scope="session", autouse=True)
def flushing_beside_a_server():
    """The database is emptied between tests while the shared server goes on running."""

    def sql_flush(style, connection, **options):
        tables = set(connection.introspection.django_table_names(only_existing=True, include_views=False))
        tables -= {"django_content_type", "auth_permission"}  # the server remembers their ids
        lock = [LOCK_ALL_OR_NONE.format(", ".join(tables))] if connection.vendor == "postgresql" else []
        # With so few rows, DELETE is much quicker than the TRUNCATE that Django sends to PostgreSQL.
        return [*lock, *(f"DELETE FROM {table}" for table in tables)]

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("django.core.management.commands.flush.sql_flush", sql_flush)
        # Of all that follows a migration, only the groups are gone.
        patch.setattr(
            "django.core.management.commands.flush.emit_post_migrate_signal", lambda *_: create_groups()
        )
        yield


@pytest.fixture(scope="session")
def lasting_server(django_db_setup):
    with closing(LastingServer(SSL_CERT_FILE=trusted_certificates())) as lasting:
        yield lasting


@pytest.fixture
def shared_server(lasting_server):
    return lasting_server.running()


@pytest.fixture
def no_shared_server(lasting_server):
    """For a test whose own server must be the one that takes its jobs."""
    lasting_server.close()


@pytest.fixture
def server(shared_server, transactional_db):
    """A running server on the test database. A traceback in its log fails the test."""
    already_logged = len(shared_server.log)
    yield shared_server
    log = shared_server.log[already_logged:]
    Job.objects.exclude(conversation=None).delete()
    assert "Traceback" not in log, log


@pytest.fixture
def provider():
    with StrictProvider() as provider:
        yield provider


@pytest.fixture
def shop():
    """A server for tools to call, which records what it is sent."""
    with RecordingServer() as shop:
        yield shop


@pytest.fixture
def key(transactional_db):
    return issue_key(ApiKey(name="tests"))


@pytest.fixture
def make_team(transactional_db, provider):
    """make_team("triage", {"slug": "billing", …}, edges=["triage>billing", {…}], **top_level_keys)

    The team is "desk". The models "main", "other" and "cheap" are at the strict provider, and "main" is the
    default. Unless told otherwise only agents route, so that a test's script decides every handoff.
    """

    def make(*agents, edges=(), **settings):
        models = [
            {"slug": name, "name": name, "provider": "strict", "input_price": 1, "output_price": 2}
            for name in ("main", "other", "cheap")
        ]
        return import_team(
            {
                "slug": "desk",
                "providers": [{"slug": "strict", "kind": "openai_compatible", "base_url": provider.url}],
                "models": models,
                "default_model": "main",
                "summary_model": "cheap",
                "router": {"mode": "agents"},
                "agents": [{"slug": agent} if isinstance(agent, str) else agent for agent in agents],
                "edges": [_edge(edge) if isinstance(edge, str) else edge for edge in edges],
                **settings,
            }
        )

    return make


@pytest.fixture
def start_chat(server, key, make_team):
    """Takes what make_team takes, and starts a conversation in the full view."""

    def start(*agents, **settings):
        return Chat.start(server, make_team(*agents, **settings).slug, key)

    return start


@pytest.fixture
def with_embeddings():
    if embeddings.embed([]) is None:
        pytest.skip("The embedding model could not be downloaded.")


@pytest.fixture
def with_multilingual_model(settings, monkeypatch):
    """For tests marked slow: the model is 480 MB, and takes seconds to load."""
    monkeypatch.setattr(embeddings, "PATIENCE_SECONDS", 600)
    settings.HANDOFF_EMBEDDING_MODEL = embeddings.MULTILINGUAL_MODEL
    if embeddings.embed([]) is None:
        pytest.skip("The multilingual embedding model could not be downloaded.")


@pytest.fixture
def without_embeddings(settings):
    settings.HANDOFF_EMBEDDING_MODEL = ""


@pytest.fixture(params=["with_embeddings", "without_embeddings"])
def with_or_without_embeddings(request):
    request.getfixturevalue(request.param)


@pytest.fixture(scope="session")
def chromium():
    with Chromium() as chromium:
        yield chromium


@pytest.fixture
def browser(chromium):
    # Django sees Playwright's event loop: it refuses queries unless told, and opens a second connection.
    with pytest.MonkeyPatch.context() as patch, chromium.in_use() as browser:
        patch.setenv("DJANGO_ALLOW_ASYNC_UNSAFE", "1")
        yield browser
        connections.close_all()


@pytest.fixture
def page(browser, server):
    """A fresh Chromium tab whose relative URLs lead to the server. A script error fails the test."""
    context = browser.new_context(base_url=server.url)
    page, errors = context.new_page(), []
    page.on("pageerror", lambda error: errors.append(error))
    yield page
    context.close()
    assert not errors


@pytest.fixture
def sign_in_as(page, server):
    """Gives the tab the session of a test client that is signed in."""

    def sign_in(client):
        session = client.cookies["sessionid"].value
        page.context.add_cookies([{"name": "sessionid", "value": session, "url": server.url}])

    return sign_in


def _edge(text):
    source, target = text.split(">")
    return {"source": source, "target": target}
