"""From nothing to a running product: the pinned requirements, the wheel and `start`."""

import os
import re
import signal
import subprocess
import tomllib

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from handoffsite.first_run import use_model
from tests.support.chat import Chat
from tests.support.host_project import install_wheel
from tests.support.server import MANAGE, ROOT, Server

PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]


def run(*command, **options):
    return subprocess.run(command, capture_output=True, text=True, **options)


@pytest.mark.parametrize(
    ("declared", "files"),
    [
        (PROJECT["dependencies"], ["requirements.txt"]),
        (PROJECT["optional-dependencies"]["dev"], ["requirements.txt", "tests/requirements.txt"]),
    ],
)
def test_the_requirements_pin_what_the_project_declares(declared, files):
    pins = dict(re.findall(r"^([\w.-]+)==(\S+)", "".join((ROOT / f).read_text() for f in files), re.M))
    for requirement in map(Requirement, declared):
        assert pins[canonicalize_name(requirement.name)] in requirement.specifier


@pytest.mark.slow
def test_a_wheel_starts_outside_the_checkout_and_starts_again_with_a_model(tmp_path):
    site = install_wheel(tmp_path)
    bare = {
        "PYTHONPATH": str(site),
        "HANDOFF_DATA_DIR": "new/data",
        "DATABASE_URL": "",
        "HANDOFF_SECRET_KEY": "",
    }
    start = [site / "bin/handoff", "start"]

    with Server(start, cwd=tmp_path, **bare) as server:
        password = re.search(r"shown only once: (\S+)", server.log)[1]
        home = server.http.get("/").text
        assert all(f"/chat/{team}/" in home for team in ("travel", "support", "workbench"))
        for asset in re.findall(r'"(/static/[^"]+)"', server.http.get("/chat/travel/").text):
            assert server.http.get(asset).status_code == 200
        assert "Hier gibt es keinen Chat" in server.http.get("/chat/nobody/?language=de").text
        csrf = server.http.get("/admin/login/").cookies["csrftoken"]
        login = {"username": "admin", "password": password, "csrfmiddlewaretoken": csrf}
        assert server.http.post("/admin/login/", data=login).status_code == 302

        chat = Chat.start(server, "travel")
        questions = ["帮我查北京到东京的机票", "对了，日本签证怎么办？", "到了东京有什么好吃的推荐？"]
        assert [chat.send(question)["owner"] for question in questions] == ["flights", "visas", "food"]

    with Server([*start, "--model", "ollama:qwen3"], cwd=tmp_path, **bare) as server:
        assert "password" not in server.log
        assert chat.on(server).get()["owner"] == "food"
        server.process.send_signal(signal.SIGINT)  # while the routers are still being trained
        assert server.process.wait(30) == 0
    env = {**os.environ, "DJANGO_SETTINGS_MODULE": "handoffsite.settings", **bare}
    assert "default_model: qwen3" in run(start[0], "export_team", "travel", cwd=tmp_path, env=env).stdout


@pytest.mark.parametrize(
    ("choice", "cause"), [("qwen3", "PROVIDER:NAME"), ("nobody:x", "ollama"), ("openai:x", "OPENAI_API_KEY")]
)
def test_a_model_that_cannot_be_connected_is_refused_with_the_cause(db, choice, cause):
    with pytest.raises(ValueError, match=cause):
        use_model(choice)


@pytest.mark.slow
def test_a_port_that_is_taken_is_named(server):
    env = {**os.environ, "DJANGO_SETTINGS_MODULE": "handoffsite.settings"}
    result = run(*MANAGE, "serve", "--port", str(server.port), env=env)

    assert result.returncode == 1
    assert f"127.0.0.1:{server.port}" in result.stderr and "Traceback" not in result.stderr
