"""Stores what this release writes, for later ones to open: python -m tests.stored.make VERSION

Run it once for a release, and never again for the same one.
"""

import json
import os
import sqlite3
import sys
from pathlib import Path

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
os.environ.pop("HANDOFF_TEST_DATABASE_URL", None)
django.setup()

from django.conf import settings  # noqa: E402
from django.core.management import call_command  # noqa: E402

from agents_app import teamfile  # noqa: E402
from agents_app.models import Provider, Tool  # noqa: E402
from conversations.models import ApiKey, Summary  # noqa: E402
from conversations.services.access import issue_key  # noqa: E402
from tests.stored import PROVIDER_KEY, SECRET_KEY, TOOL_PORT_IN_DUMP  # noqa: E402
from tests.support.chat import Chat, ok  # noqa: E402
from tests.support.provider import Call, Say, StrictProvider, Thought, Transfer  # noqa: E402
from tests.support.server import Server, eventually  # noqa: E402

HERE = Path(__file__).parent


def converse(server, key, provider):
    """One chat waits to run a tool, after a handoff and a summary. The other is with staff."""
    by_model = {"router": "current", "summary": "They asked about pears."}
    provider.respond = lambda request: by_model.get(request.model)
    refund = Chat.start(server, "shop", key, user_id="u-1")
    for text in ("Hello", "Do you sell pears?", "梨多少钱？", "I am kim@example.com"):
        refund.send(text)
    provider.say(Call("to_accounts", {"reason": "A refund", "order_id": "7"}), model="small")
    provider.say(Say(Thought("hm"), "One moment.", Call("refund", {"order_id": "7"})), model="large")
    assert refund.send("Refund order 7", client_id="c-5")["status"] == "waiting"
    eventually(Summary.objects.exists)

    person = Chat.start(server, "shop", key)
    provider.say(Transfer("staff"), model="small")
    person.answer(person.send("A person, please"), True)
    ok(person.post("staff-messages/", text="How can I help?", author="Support"))
    return {"refund": refund, "person": person}


def main(folder):
    folder.mkdir()
    settings.SECRET_KEY = SECRET_KEY
    call_command("migrate", verbosity=0)
    team = teamfile.import_team(teamfile.parse((HERE / "team.yaml").read_bytes(), "team.yaml"))
    (folder / "team.yaml").write_text(teamfile.dump(teamfile.export_team(team)))
    key = issue_key(ApiKey(name="stored", can_configure=True))

    with StrictProvider(api_key=PROVIDER_KEY) as provider, Server() as server:
        Provider.objects.update(base_url=provider.url, api_key=PROVIDER_KEY)
        address = f"http://127.0.0.1:{TOOL_PORT_IN_DUMP}/orders/{{order_id}}"
        Tool.objects.filter(slug="refund").update(url=address, secret_headers="X-Secret: open sesame")
        chats = converse(server, key, provider)
        seen = {name: {"conversation": chat.get(), "events": chat.events()} for name, chat in chats.items()}

    (folder / "seen.json").write_text(json.dumps({"key": key, **seen}, indent=1, ensure_ascii=False) + "\n")
    with sqlite3.connect(settings.DATABASES["default"]["NAME"]) as database:
        (folder / "database.sql").write_text("\n".join(database.iterdump()) + "\n")


if __name__ == "__main__":
    main(HERE / sys.argv[1])
