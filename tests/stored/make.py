"""Stores what this release writes, for later ones to open: python -m tests.stored.make VERSION

Run it once for a release, and never again for the same one.
"""

import json
import os
import shutil
import sqlite3
import sys
from pathlib import Path

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
os.environ.pop("HANDOFF_TEST_DATABASE_URL", None)
django.setup()

from django.conf import settings  # noqa: E402
from django.contrib.auth.models import Group  # noqa: E402
from django.core.management import call_command  # noqa: E402

from agents_app import teamfile  # noqa: E402
from agents_app.models import Library, Provider, TeamLimit, Tool  # noqa: E402
from conversations.models import ApiKey, CannedReply, Mailbox, Summary  # noqa: E402
from conversations.services.access import issue_key  # noqa: E402
from tests.stored import PROVIDER_KEY, RECEIPT, SECRET_KEY, TOOL_PORT_IN_DUMP  # noqa: E402
from tests.support.chat import Chat, ok  # noqa: E402
from tests.support.provider import Call, Say, StrictProvider, Thought, Transfer  # noqa: E402
from tests.support.server import Server, eventually  # noqa: E402

HERE = Path(__file__).parent
PAGE = "You can return a kettle within thirty days of delivery, in its box."


def converse(server, key, provider):
    """One chat waits to run a tool, after a handoff and a summary. The other is with staff."""
    by_model = {"router": "current", "summary": "They asked about pears.", "judge": "no"}
    provider.respond = lambda request: by_model.get(request.model)
    refund = Chat.start(server, "shop", key, user_id="u-1")
    for text in ("Hello", "Do you sell pears? " * 80, "梨多少钱？", "Thanks", "I am kim@example.com"):
        refund.send(text)
    provider.say(Call("to_accounts", {"reason": "A refund", "order_id": "7"}), model="small")
    provider.say(Say(Thought("hm"), "One moment.", Call("refund", {"order_id": "7"})), model="large")
    assert refund.send("Refund order 7", client_id="c-5")["status"] == "waiting"
    eventually(Summary.objects.exists)

    person = Chat.start(server, "shop", key)
    provider.say(Transfer("staff"), model="small")
    person.answer(person.send("A person, please"), True)
    ok(person.post("staff-messages/", text="How can I help?", author="Support"))
    return {"refund": refund, "person": person, "reader": ask_with_a_file(server, key, provider)}


def ask_with_a_file(server, key, provider):
    """It is in French, is answered from a page, has a card masked, and is rated."""
    page = {"title": "Returns", "text": PAGE, "url": "https://shop.example/returns"}
    headers = {"Authorization": f"Bearer {key}"}
    server.http.put(
        "/api/v1/libraries/help/documents/returns/", json=page, headers=headers
    ).raise_for_status()
    chat = Chat.start(server, "shop", key, language="fr", email="kim@example.com")
    file = chat.request("POST", "files/", files={"file": ("reçu.txt", RECEIPT)}).json()
    provider.say(PAGE, model="small")
    assert chat.send("Can I return a kettle? I paid with 4242 4242 4242 4242", files=[file["id"]])["sources"]
    ok(chat.post("rating/", score=4, comment="Très bien"))
    return chat


def add_rows_outside_the_team_file(team):
    Library.objects.create(slug="help", name="Help")
    CannedReply.objects.create(team=team, shortcut="hi", text="Hello from {{ company }}")
    hosts = {"imap_host": "mail.example", "smtp_host": "mail.example"}
    Mailbox.objects.create(team=team, address="help@shop.example", password="sesame", enabled=False, **hosts)
    TeamLimit.objects.create(role=Group.objects.create(name="Shop staff")).teams.add(team)


def main(folder):
    folder.mkdir()
    settings.SECRET_KEY = SECRET_KEY
    call_command("migrate", verbosity=0)
    team = teamfile.import_team(teamfile.parse((HERE / "team.yaml").read_bytes(), "team.yaml"))
    (folder / "team.yaml").write_text(teamfile.dump(teamfile.export_team(team)))
    add_rows_outside_the_team_file(team)
    key = issue_key(ApiKey(name="stored", can_configure=True))

    with StrictProvider(api_key=PROVIDER_KEY) as provider, Server() as server:
        Provider.objects.update(base_url=provider.url, api_key=PROVIDER_KEY)
        address = f"http://127.0.0.1:{TOOL_PORT_IN_DUMP}/orders/{{order_id}}"
        Tool.objects.filter(slug="refund").update(url=address, secret_headers="X-Secret: open sesame")
        chats = converse(server, key, provider)
        seen = {name: {"conversation": chat.get(), "events": chat.events()} for name, chat in chats.items()}

    (folder / "seen.json").write_text(json.dumps({"key": key, **seen}, indent=1, ensure_ascii=False) + "\n")
    shutil.copytree(settings.DATA_DIR / "files", folder / "files")
    with sqlite3.connect(settings.DATABASES["default"]["NAME"]) as database:
        (folder / "database.sql").write_text("\n".join(database.iterdump()) + "\n")


if __name__ == "__main__":
    main(HERE / sys.argv[1])
