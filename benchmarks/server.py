"""A real Handoff server on a throwaway database, used as anyone would: by team files and REST."""

import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager

from django.conf import settings

from tests.support.server import MANAGE, Server, eventually


@contextmanager
def running_handoff(**variables):
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    manage("migrate")
    key = manage("create_api_key", "benchmark").split()[-1]
    with Server(**variables) as server:
        server.http.headers["Authorization"] = f"Bearer {key}"
        eventually(lambda: server.http.get("/healthz").json()["embeddings"] != "loading", 300)
        if server.http.get("/healthz").json()["embeddings"] != "ready":
            print("There is no embedding model, so the router has only n-grams.", file=sys.stderr)
        yield Handoff(server)


def manage(*arguments):
    return subprocess.check_output([*MANAGE, *arguments], env=environment(), text=True)


def environment():
    ours = {"HANDOFF_DATA_DIR": str(settings.DATA_DIR), "DJANGO_SETTINGS_MODULE": "handoffsite.settings"}
    return os.environ | ours


class Handoff:
    def __init__(self, server):
        self.http, self.pid, self.imported = server.http, server.process.pid, []

    def ask(self, method, path, body=None):
        response = self.http.request(method, f"/api/v1/{path}", json=body)
        if response.is_error:
            raise RuntimeError(f"Handoff refused {method} {path}: {response.text}")
        return response.json()

    def import_team(self, team):
        with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
            json.dump(team, file)
            file.flush()
            manage("import_team", file.name)

    def start(self, team):
        """A conversation with the team that this file describes."""
        if team not in self.imported:
            self.import_team(team)
            self.imported.append(team)
        return Chat(self, self.ask("POST", "conversations/", {"team": team["slug"]})["id"])


class Chat:
    def __init__(self, handoff, conversation_id):
        self.handoff, self.path = handoff, f"conversations/{conversation_id}/"

    def get(self, path):
        return self.handoff.ask("GET", self.path + path)

    def post(self, path, **body):
        return self.handoff.ask("POST", self.path + path, body)

    def say(self, text):
        """The message's turn, however long it takes."""
        turn = self.post("messages/", text=text)
        while turn["status"] in ("queued", "running"):
            time.sleep(0.5)
            turn = self.get(f"turns/{turn['id']}/")
        return turn


def models_at(url, names, **fields):
    """The part of a team file that declares these models, `{slug: name}`, at an OpenAI-compatible address."""
    provider = f"for-{next(iter(names))}"
    return {
        "providers": [{"slug": provider, "base_url": url, "first_token_timeout": 3600}],
        "models": [
            {"slug": slug, "name": name, "provider": provider, **fields} for slug, name in names.items()
        ],
    }
