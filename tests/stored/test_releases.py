import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from agents_app import teamfile
from tests.stored import PROVIDER_KEY, RECEIPT, SECRET_KEY, TOOL_PORT_IN_DUMP
from tests.support.chat import Chat, ok
from tests.support.server import MANAGE, Server
from tests.support.tool_servers import RecordingServer

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/database.sql"))
each_release = pytest.mark.parametrize("release", RELEASES, ids=lambda folder: folder.name)
SHORT_LIVED = {"conversations_job", "conversations_opensockets"}


def holds(now, then):
    """Whether everything that was there is still there. Later releases may add fields."""
    if isinstance(then, dict):
        return all(name in now and holds(now[name], value) for name, value in then.items())
    if isinstance(then, list):
        return len(now) == len(then) and all(map(holds, now, then))
    return now == then


def row_counts(database):
    tables = database.execute("SELECT name FROM sqlite_master WHERE type = 'table'").fetchall()
    return {name: database.execute(f"SELECT COUNT(*) FROM {name}").fetchone()[0] for (name,) in tables}


def check_files_pages_and_ratings(chat, then):
    (file,) = chat.events("message")[0]["files"]
    assert chat.request("GET", f"files/{file['id']}/").content == RECEIPT
    assert (chat.get()["language"], chat.get()["rating"]) == (then["language"], then["rating"])
    headers = {"Authorization": f"Bearer {chat.secret}"}
    found = ok(chat.server.http.get("/api/v1/libraries/help/search/?q=return a kettle", headers=headers))
    assert found["results"][0]["url"] == "https://shop.example/returns"


@each_release
def test_a_released_team_file_opens_whole(db, release):
    stored = teamfile.parse((release / "team.yaml").read_bytes(), "team.yaml")
    exported = teamfile.dump(teamfile.export_team(teamfile.import_team(stored)))

    assert holds(teamfile.parse(exported.encode(), "team.yaml"), stored)


@each_release
@pytest.mark.slow
def test_a_released_database_migrates_and_its_conversations_go_on(tmp_path, provider, release):
    seen = json.loads((release / "seen.json").read_text())
    provider.api_key = PROVIDER_KEY
    provider.respond = lambda request: {"judge": "no"}.get(request.model)
    if (release / "files").exists():
        shutil.copytree(release / "files", tmp_path / "files")
    with RecordingServer() as shop, closing(sqlite3.connect(tmp_path / "handoff.sqlite3")) as database:
        dump = (release / "database.sql").read_text()
        database.executescript(dump.replace(f"127.0.0.1:{TOOL_PORT_IN_DUMP}", f"127.0.0.1:{shop.port}"))
        database.execute("UPDATE agents_app_provider SET base_url = ?", [provider.url])
        database.commit()
        stored = {table: count for table, count in row_counts(database).items() if table not in SHORT_LIVED}
        env = {"HANDOFF_DATA_DIR": str(tmp_path), "HANDOFF_SECRET_KEY": SECRET_KEY, "DATABASE_URL": ""}

        with Server([*MANAGE, "start"], **env) as server:
            migrated = row_counts(database)
            assert [table for table, count in stored.items() if migrated.get(table, 0) < count] == []
            key = seen.pop("key")
            chats = {name: Chat(server, then["conversation"]["id"], key) for name, then in seen.items()}
            for name, chat in chats.items():
                events = seen[name]["events"]  # a stored job may have added a reminder since
                assert holds(chat.events()[: len(events)], events)
                for field in ("owner", "status", "user_id", "variables", "facts", "usage", "message_count"):
                    assert holds(chat.get()[field], seen[name]["conversation"][field])

            if "reader" in chats:
                check_files_pages_and_ratings(chats["reader"], seen["reader"]["conversation"])

            waiting = chats["refund"].events("turn.waiting")[-1]["turn"]
            assert chats["refund"].answer(waiting, True)["status"] == "completed"
            assert ok(chats["person"].post("handoff/", target="triage"))["status"] == "open"

        assert database.execute("SELECT COUNT(*) FROM conversations_escalation").fetchone() == (1,)
        named = {slug for (slug,) in database.execute("SELECT slug FROM agents_app_agentname")}
        assert named == {slug for (slug,) in database.execute("SELECT slug FROM agents_app_agent")}

    [call], prompt = shop.requests, provider.requests_to("large")[-1]
    assert (call.path, call.json, call.headers["X-Secret"]) == (
        "/orders/7",
        {"customer_id": "007"},
        "open sesame",
    )
    assert "They asked about pears." in prompt.text
    assert "[e-mail hidden]" in prompt.text and "return_to_caller" in prompt.tools
