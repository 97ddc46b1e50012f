"""The real server, in a process of its own."""

import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.parse import quote

import httpx
from django.conf import settings
from django.db import connection

ROOT = Path(__file__).resolve().parents[2]
MANAGE = [sys.executable, str(ROOT / "manage.py")]


def eventually(check, seconds=30):
    """Poll until `check()` gives something true, and return that."""
    deadline = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < deadline, f"still false after {seconds} s: {check}"
        time.sleep(0.03)
    return result


def url_of_test_database():
    db = connection.settings_dict
    if connection.vendor == "sqlite":
        return f"sqlite:///{db['NAME']}"
    host = quote(db["HOST"], safe="") + (f":{db['PORT']}" if db["PORT"] else "")
    user = f"{db['USER']}:{quote(db['PASSWORD'])}@" if db["USER"] else ""
    return f"postgres://{user}{host}/{db['NAME']}"


class Server:
    """`Server(**env)` serves the test database. Entering it waits until it is healthy."""

    def __init__(self, command=(*MANAGE, "serve"), *, port=0, cwd=None, **env):
        self.output = tempfile.NamedTemporaryFile("w+", prefix="handoff-server-")  # noqa: SIM115
        defaults = {
            "DJANGO_SETTINGS_MODULE": "handoffsite.settings",
            "HANDOFF_SECRET_KEY": settings.SECRET_KEY,
            "HANDOFF_PRIVATE_HOSTS": "127.0.0.1",
            "HANDOFF_EMAIL_BACKEND": "django.core.mail.backends.console.EmailBackend",
            "DATABASE_URL": url_of_test_database(),
        }
        self.process = subprocess.Popen(
            [*command, "--port", str(port)],
            env={**os.environ, **defaults, **env},
            cwd=cwd,
            stdout=self.output,
            stderr=subprocess.STDOUT,
        )

    def __enter__(self):
        try:
            self.port = int(eventually(self._announced, 120)[1])
            self.url = f"http://127.0.0.1:{self.port}"
            self.http = httpx.Client(base_url=self.url, timeout=90, trust_env=False)
            eventually(lambda: self.http.get("/healthz").status_code == 200, 120)
        except BaseException:
            self.kill()
            raise
        return self

    def __exit__(self, *exception):
        self.kill()
        self.http.close()
        self.output.close()

    @property
    def log(self):
        return Path(self.output.name).read_text()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def _announced(self):
        assert self.process.poll() is None, self.log
        return re.search(r"http://127\.0\.0\.1:(\d+)/", self.log)


class LastingServer:
    """One for many tests. It starts when it is first needed, and again after it has been closed."""

    def __init__(self, **env):
        self.env, self.server = env, None

    def running(self):
        self.server = self.server or Server(**self.env).__enter__()
        return self.server

    def close(self):
        if self.server:
            self.server.__exit__()
            self.server = None
