import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.agents_app.admin.editing import signed_in
from tests.support.help_centre import PAGES, load_library, write_files


@pytest.fixture
def library(db, without_embeddings, tmp_path):
    return load_library(tmp_path).library


@pytest.fixture
def editor(db, without_embeddings):
    return signed_in("Editor")


@pytest.fixture
def site(tmp_path, settings):
    """The help centre on loopback. While `answering` is clear, its last page keeps the crawler waiting."""

    class Handler(SimpleHTTPRequestHandler):
        def do_GET(self):
            if self.path.endswith("about.md"):
                server.answering.wait(60)
            super().do_GET()

        def log_message(self, *args):
            pass

    settings.HANDOFF_PRIVATE_HOSTS = ["127.0.0.1"]
    links = "".join(f'<a href="{name}">{name}</a>' for name in [*PAGES, "lost.html"])
    folder = write_files(tmp_path / "site", PAGES | {"index.html": f"<h1>Help</h1><p>Welcome.</p>{links}"})
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Handler, directory=folder)) as server:
        server.url, server.answering = f"http://127.0.0.1:{server.server_port}/", threading.Event()
        server.answering.set()
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.answering.set()
        server.shutdown()
