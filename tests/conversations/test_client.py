"""`conversations.client`, in a script of its own as people use it, against what REST answers."""

import json
import os
import subprocess

import pytest
from django.conf import settings

from tests.support.chat import Chat
from tests.support.provider import DOWN
from tests.support.server import MANAGE, url_of_test_database

SCRIPT = """
import asyncio, json
from conversations import client

id = client.start("desk", user_id="u-1")["id"]
file = client.upload(id, "note.txt", b"Order Q7")
assert client.download(id, file["id"]) == b"Order Q7"
frames = list(client.stream(id, "Hello", files=[file["id"]]))
assert "".join(f["text"] for f in frames if f["type"] == "delta") == "One two three.", frames
assert frames[-1]["type"] == "turn.ended"

async def last_frame():
    return [frame async for frame in client.astream(id, "Again")][-1]

failed = asyncio.run(last_frame())["turn"]
assert client.get_turn(id, failed["id"])["status"] == "failed"
assert client.retry(id, failed["id"])["reply"] == "Better."
assert client.hand_off(id, "seats")["variables"]["flight"] == "FLT-1"
assert client.go_back(id)["owner"] == "triage"
assert client.route(id, "Hello")
assert client.call_person(id)["owner"] == "staff"
client.leave_address(id, "visitor@example.com")
client.reply_as_staff(id, "Sam here.", "Sam")
client.set_variables(id, {"plan": "pro", "gate": None})
client.rate(id, 4, "Fine")
client.cancel(id)
assert client.close(id)["status"] == "closed"

other = client.start("desk", user_id="u-2")
assert client.new_token(other["id"])["token"] != other["token"]
assert [found["id"] for found in client.find(user_id="u-1")] == [id]
client.erase(other["id"])
for refused in (lambda: client.stream(other["id"], "Hi"), lambda: client.search("none", "seat")):
    try:
        refused()
        raise AssertionError
    except client.Refusal as refusal:
        assert refusal.status == 404

names = ["get", "messages", "events", "turns", "receipts", "export"]
print(json.dumps({name: getattr(client, name)(id) for name in names}, default=str))
"""


@pytest.mark.slow
def test_a_script_can_do_what_rest_does_and_gets_the_same_answers(make_team, provider, server, key):
    make_team("triage", "seats", {"slug": "staff", "kind": "human"}, edges=["triage>seats", "triage>staff"])
    provider.say("One two three.", DOWN, "Better.")
    env = os.environ | {
        "DJANGO_SETTINGS_MODULE": "handoffsite.settings",
        "DATABASE_URL": url_of_test_database(),
        "HANDOFF_SECRET_KEY": settings.SECRET_KEY,
        "HANDOFF_EXTENSIONS": "tests.support.extensions",
        "HANDOFF_EMBEDDING_MODEL": "",
    }
    done = subprocess.run([*MANAGE, "shell", "-v0", "-c", SCRIPT], env=env, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr

    printed = json.loads(done.stdout)
    chat = Chat(server, printed["get"]["id"], key)
    assert printed["get"] == chat.get()
    assert printed["export"].keys() == chat.get("export/").keys()
    for name in ("messages", "events", "turns", "receipts"):
        assert printed[name] == chat.get(f"{name}/")["results"]
    assert "Order Q7" in provider.requests[0].text
