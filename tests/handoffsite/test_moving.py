"""The deployment page's way from SQLite to PostgreSQL, run as it is written."""

import os
import re
import shlex
import subprocess

import pytest
from django.contrib.auth.models import Group, User

from agents_app.models import Provider
from tests.support.chat import Chat
from tests.support.provider import Transfer
from tests.support.server import MANAGE, ROOT, Server, url_of_test_database
from tests.support.services import Postgres


def documented_commands():
    section = (ROOT / "docs/deployment.md").read_text().partition("## Moving from SQLite")[2]
    return re.search(r"```sh\nNEW=.*?\n(.*?)```", section, re.DOTALL)[1]


@pytest.mark.slow
def test_a_conversation_goes_on_after_the_move(start_chat, provider, key):
    chat = start_chat("front", "billing", edges=["front>billing"])
    stored = Provider.objects.get()
    provider.api_key = stored.api_key = "sk-kept-encrypted"
    stored.save()
    User.objects.create(username="sam").groups.add(Group.objects.get(name="Editor"))
    provider.say(Transfer("billing"), "Billing here.")
    chat.send("Charged twice\u2028两次 😀")
    before = chat.events()

    with Postgres() as postgres:
        script = f'set -eo pipefail; handoff() {{ {shlex.join(MANAGE)} "$@"; }}\n{documented_commands()}'
        env = {"DATABASE_URL": url_of_test_database(), "DJANGO_SETTINGS_MODULE": "handoffsite.settings"}
        moved = subprocess.run(
            ["bash", "-c", script],
            env=os.environ | env | {"NEW": postgres.url},
            capture_output=True,
            text=True,
        )
        assert moved.returncode == 0, moved.stderr

        with Server(DATABASE_URL=postgres.url, HANDOFF_EMBEDDING_MODEL="") as server:
            after = chat.on(server).events()
            turn = chat.as_visitor.on(server).send("And now?")
            assert Chat.start(server, "desk", key).send("Hello")["status"] == "completed"
        roles = postgres.query("SELECT name FROM auth_group g JOIN auth_user_groups ON group_id = g.id")
        assert stored.api_key not in str(postgres.query("SELECT * FROM agents_app_provider"))

    # A dump keeps times to the millisecond.
    assert [{**event, "at": event["at"][:19]} for event in after] == [
        {**event, "at": event["at"][:19]} for event in before
    ]
    assert (turn["status"], turn["owner"], roles) == ("completed", "billing", [("Editor",)])
