"""Another Django project, with Handoff installed from its wheel."""

import os
import subprocess
import sys
from contextlib import contextmanager, suppress
from types import SimpleNamespace

import httpx

from tests.support.server import ROOT, eventually
from tests.support.services import free_port


def install_wheel(folder):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", folder]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    [wheel] = folder.glob("*.whl")
    install = [sys.executable, "-m", "pip", "install", "--no-deps", "--no-index", "--no-compile"]
    subprocess.run([*install, "--target", folder / "site", wheel], check=True, capture_output=True)
    return folder / "site"


class HostProject:
    def __init__(self, folder, site, **env):
        self.folder = folder
        inherited = {
            name: value
            for name, value in os.environ.items()
            if not name.startswith(("HANDOFF_", "DJANGO_", "DATABASE_"))
        }
        self.env = {**inherited, "PYTHONPATH": str(site), "HANDOFF_EMBEDDING_MODEL": "", **env}

    def python(self, *arguments, check=True):
        command = [sys.executable, *arguments]
        done = subprocess.run(command, cwd=self.folder, env=self.env, capture_output=True, text=True)
        assert done.returncode == 0 or not check, done.stdout + done.stderr
        return done.stdout + done.stderr

    def manage(self, *arguments, **options):
        return self.python("manage.py", *arguments, **options)

    def shell(self, code):
        return self.manage("shell", "--verbosity=0", "-c", code)

    def write(self, path, text):
        """Adds to the file."""
        (self.folder / path).parent.mkdir(parents=True, exist_ok=True)
        with (self.folder / path).open("a") as file:
            file.write("\n" + text)

    @contextmanager
    def serving(self):
        """What it gives can stand in for a Server, under the prefix /support."""
        port, log = free_port(), self.folder / "server.log"
        command = [sys.executable, "manage.py", "runserver", "--noreload", f"127.0.0.1:{port}"]
        url = f"http://127.0.0.1:{port}"
        with (
            log.open("w") as output,
            subprocess.Popen(command, cwd=self.folder, env=self.env, stdout=output, stderr=output) as process,
            httpx.Client(base_url=f"{url}/support", timeout=60, trust_env=False) as http,
        ):

            def is_up():
                assert process.poll() is None, log.read_text()
                with suppress(httpx.TransportError):
                    return http.get("/healthz")

            try:
                eventually(is_up, 120)
                yield SimpleNamespace(url=url, http=http)
            finally:
                process.kill()
        assert "Traceback" not in log.read_text(), log.read_text()
