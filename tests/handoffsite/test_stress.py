"""One real worker, whose database, disk or provider lets it down."""

import os
import resource
import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest

from handoffsite.postgres import connection
from tests.support.chat import Chat, error_of
from tests.support.cluster import Cluster
from tests.support.provider import Hold, Say
from tests.support.provider.script import endless
from tests.support.server import MANAGE, Server, eventually
from tests.support.tool_servers import RecordingServer

pytestmark = pytest.mark.slow

PROMISED_SECONDS = 10
CALLERS = 20  # over twice the worker's database threads


@pytest.fixture(scope="module")
def cluster():
    with Cluster(HANDOFF_REPLY_SECONDS="1") as cluster:
        yield cluster


@pytest.fixture
def worker(cluster, provider):
    [worker] = cluster.workers(1)
    logged = len(worker.log)
    with RecordingServer() as shop:
        cluster.put_team(provider, shop)
    yield worker
    assert "Traceback" not in worker.log[logged:], worker.log[logged:]


def test_a_reply_without_end_is_stopped_and_the_visitor_keeps_it_and_is_told(cluster, worker, provider):
    provider.say(endless())
    chat = cluster.chat(worker)
    with chat.as_visitor.socket() as tab:
        tab.say("Go on")
        turn = tab.until("turn.ended")["turn"]

    kept = chat.events("message")[1]
    assert (turn["error"]["code"], turn["retryable"], kept["complete"]) == ("cut_short", True, False)
    assert kept["text"].startswith("".join(delta["text"] for delta in tab.of("delta")) or "no delta came")
    assert "HANDOFF_REPLY_SECONDS" in chat.get(f"turns/{turn['id']}/")["error"]["cause"]


@pytest.mark.parametrize("fault", ["stopped", "frozen"])
def test_without_postgresql_callers_get_503_in_time_and_turns_go_on_after(cluster, worker, provider, fault):
    def refusal(ask, *args, **options):
        response = ask(*args, **options)
        return response.status_code, response.elapsed.total_seconds() < PROMISED_SECONDS

    provider.default = Say(hold := Hold(), "Here.")
    chats = [cluster.chat(worker) for _ in range(CALLERS)]
    with ThreadPoolExecutor(CALLERS + 3) as pool:
        asked = [pool.submit(refusal, chat.post, "messages/", text="Hello", wait=3) for chat in chats]
        eventually(lambda: len(provider.requests) == CALLERS)
        with getattr(cluster.postgres, fault)():
            hold.release()
            asked += [
                pool.submit(refusal, worker.http.get, "/healthz"),
                pool.submit(refusal, chats[0].post, "messages/", text="Anyone?", wait=3),
            ]
            assert error_of(chats[0].request("GET")) == (503, "unavailable")
            assert {each.result() for each in asked} == {(503, True)}

    eventually(lambda: worker.http.get("/healthz").is_success)
    unfinished = "SELECT 1 FROM conversations_turn WHERE status IN ('queued', 'running')"
    eventually(lambda: not cluster.postgres.query(unfinished), 60)
    assert all(chat.transcript() == [("user", "Hello"), ("agent", "Here.")] for chat in chats)


def test_a_slow_query_to_a_live_postgresql_is_waited_for(cluster, monkeypatch):
    monkeypatch.setattr(connection, "SILENT_POLLS", 1)
    with connection.WatchedConnection.connect(cluster.postgres.url) as watched:
        assert watched.execute("SELECT 1 FROM pg_sleep(0.3)").fetchall() == [(1,)]


def on_sqlite(folder):
    return {
        "DJANGO_SETTINGS_MODULE": "handoffsite.settings",
        "HANDOFF_DATA_DIR": str(folder),
        "DATABASE_URL": "",
        "HANDOFF_SECRET_KEY": "",
        "HANDOFF_EMBEDDING_MODEL": "",
        "PYTHONDONTWRITEBYTECODE": "1",
    }


def limit_files(pid, size):
    """A full disk, for one process. Permissions would not stop root."""
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


@pytest.mark.parametrize(
    ("folder", "room", "cause"),
    [
        ("file/data", resource.RLIM_INFINITY, "Not a directory"),
        ("data", 0, "too large"),
        ("data", 100_000, "too large"),
    ],
    ids=["no folder", "no room for the key", "no room for the tables"],
)
def test_a_first_start_that_cannot_write_says_why_in_one_sentence(tmp_path, folder, room, cause):
    (tmp_path / "file").touch()
    started = subprocess.run(
        [*MANAGE, "start", "--port", "0"],
        env=os.environ | on_sqlite(tmp_path / folder),
        preexec_fn=lambda: limit_files(0, room),
        capture_output=True,
        text=True,
        timeout=60,
    )

    [sentence] = started.stderr.splitlines()
    assert (started.returncode, str(tmp_path / folder) in sentence, cause in sentence) == (1, True, True)


def test_a_worker_is_unhealthy_while_its_data_folder_is_full(tmp_path):
    with Server([*MANAGE, "start"], **on_sqlite(tmp_path)) as server:
        limit_files(server.process.pid, 10_000)
        health = server.http.get("/healthz")
        assert (health.status_code, health.json()["data_folder"]) == (503, "File too large")
        refused = server.http.post("/api/v1/conversations/", json={"team": "travel"})
        assert error_of(refused) == (503, "unavailable")

        limit_files(server.process.pid, resource.RLIM_INFINITY)
        assert server.http.get("/healthz").status_code == 200
        assert Chat.start(server, "travel").get()["status"] == "open"
