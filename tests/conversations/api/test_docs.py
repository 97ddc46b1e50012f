"""Runs every example in the API's docs, and compares what it gives with what they show."""

import json
import os
import re
import shutil
import subprocess
from fnmatch import fnmatchcase

import pytest
from django.conf import settings
from django.db import transaction

from conversations import client
from tests.support.chat import Chat
from tests.support.server import MANAGE, ROOT, url_of_test_database

pytestmark = pytest.mark.skipif(not shutil.which("curl"), reason="curl is not installed")


def blocks(page):
    return re.findall(r"^```(\w+)\n(.*?)^```$", (ROOT / "docs" / page).read_text(), re.M | re.S)


def agrees(shown, real):
    """The docs may leave fields out, and write … for any text."""
    if isinstance(shown, dict):
        return all(name in real and agrees(value, real[name]) for name, value in shown.items())
    if isinstance(shown, list):
        return len(shown) == len(real) and all(map(agrees, shown, real))
    return fnmatchcase(real, shown.replace("…", "*")) if isinstance(shown, str) else shown == real


def events_in(text):
    return [json.loads(line.removeprefix("data: ")) for line in text.splitlines() if line]


def run(*command, **env):
    done = subprocess.run(command, capture_output=True, text=True, env={**os.environ, **env}, timeout=120)
    assert done.returncode == 0, done.stderr
    return done


@pytest.fixture
def execute(server, make_key, monkeypatch, capsys):
    """Runs a block and returns its output. Ids in an answer become variables, as the docs say."""
    monkeypatch.setenv("HANDOFF", server.url)
    monkeypatch.setenv("KEY", make_key(can_configure=True))
    monkeypatch.setenv("no_proxy", "127.0.0.1")

    def execute(language, code):
        if language == "python":
            exec(code, {})
            return capsys.readouterr().out
        output = run("sh", "-c", code).stdout
        answer = json.loads(output) if output.startswith("{") else {}
        if "token" in answer:
            monkeypatch.setenv("ID", answer["id"])
            monkeypatch.setenv("TOKEN", answer["token"])
        if "reply" in answer:
            monkeypatch.setenv("TURN", answer["id"])
            monkeypatch.setenv("QUESTION", (answer["question"] or {}).get("id", ""))
        return output

    return execute


@pytest.fixture
def integrations(execute):
    """The blocks of integrations.md, once the team that they use exists."""
    execute(*blocks("api.md")[0])
    names = ["openai", "openai_output", "webhook_body", "webhook_view", "signal"]
    return dict(zip(names, (code for _language, code in blocks("integrations.md")), strict=True))


def test_the_api_reference_runs_from_top_to_bottom(execute):
    output = ""
    for language, code in blocks("api.md"):
        if language in ("sh", "python"):
            assert not output.startswith('{"error"'), output
            output = execute(language, code)
        elif language == "json":
            assert agrees(json.loads(code), json.loads(output)), output
        elif code.startswith("data:"):
            assert agrees(events_in(code), events_in(output)), output
        else:
            assert output == code


def test_the_api_reference_names_every_route(server):
    page = (ROOT / "docs" / "api.md").read_text()
    for path, operations in server.http.get("/api/schema/?format=json").json()["paths"].items():
        short = path.removeprefix("/api/v1/").removeprefix("conversations/{id}/")
        for method in operations:
            assert f"| `{f'{method.upper()} {short}'.strip()}`" in page


def test_the_openai_example(integrations, execute):
    assert execute("python", integrations["openai"]).strip() == integrations["openai_output"].strip()


def test_the_webhook_examples(integrations, server, key, receiver, make_webhook, rf, monkeypatch, capsys):
    monkeypatch.setenv("WEBHOOK_SECRET", make_webhook("handoff").secret)
    exec(integrations["webhook_view"], example := {})

    Chat.start(server, "shop", key, user_id="u-17").send("Where is my invoice?")
    sent = receiver.wait_for()

    def status_for(body):
        request = rf.post("/", body, "application/json", headers=dict(sent.headers))
        return example["handoff_events"](request).status_code

    assert agrees(json.loads(integrations["webhook_body"]), sent.json)
    assert (status_for(sent.body), status_for(sent.body.replace(b"shop", b"shoe"))) == (204, 400)
    assert capsys.readouterr().out == "handoff in shop\n"


def test_the_python_examples_run_as_a_script(integrations):
    tools, script, output = (code for _language, code in blocks("python.md")[:3])
    done = run(
        *MANAGE,
        *("shell", "--no-imports", "-c", integrations["signal"] + tools + script),
        DJANGO_SETTINGS_MODULE="handoffsite.settings",
        DATABASE_URL=url_of_test_database(),
        HANDOFF_SECRET_KEY=settings.SECRET_KEY,
        HANDOFF_LOG_LEVEL="WARNING",
    )

    assert done.stdout.replace("u-17 is waiting for staff\n", "") == output
    assert "u-17 is waiting" in done.stdout
    assert done.stderr == ""


def test_the_python_module_refuses_as_rest_does_and_can_leave_a_turn_to_a_server(server, make_team, key):
    make_team("triage")
    with pytest.raises(client.Refusal, match="no team"):
        client.start("nobody")
    with pytest.raises(client.Refusal, match="not an id"):
        client.send("7", "Hello", wait=0)

    with transaction.atomic():
        conversation = client.start("desk")
        with pytest.raises(RuntimeError, match="wait=0"):
            client.send(conversation["id"], "Hello")
        client.send(conversation["id"], "Hello", client_id="m-1", wait=0)

    assert (
        Chat(server, conversation["id"], conversation["token"]).send("Hello", client_id="m-1")["reply"]
        == "OK."
    )
