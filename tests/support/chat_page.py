"""The chat as a visitor finds it: by role and by what is written on the screen."""

import json
import re
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from playwright.sync_api import expect

from tests.support.server import ROOT

expect.set_options(timeout=20_000)


def example(language, server, index=0):
    """A code block of docs/browser.md, pointed at the server."""
    blocks = re.findall(rf"^```{language}\n(.*?)^```", (ROOT / "docs/browser.md").read_text(), re.M | re.S)
    return blocks[index].replace("https://handoff.example", server.url)


class ChatPage:
    """Wraps a tab, or the widget's frame."""

    def __init__(self, scope):
        self.scope = scope
        self.input = scope.get_by_role("textbox", name="Message", exact=True)
        self.log = scope.locator(".chat-log")
        self.own = scope.locator(".chat-own p")
        self.replies = scope.locator(".chat-reply .chat-prose")
        self.authors = scope.locator(".chat-byline bdi")
        self.alert = scope.get_by_role("alert")

    @classmethod
    def open(cls, page, team="desk", conversation=None):
        link = f"#conversation={conversation.id}&token={conversation.token}" if conversation else ""
        page.goto(f"/chat/{team}/{link}")
        return cls(page)

    def button(self, name):
        return self.scope.get_by_role("button", name=name, exact=True)

    def say(self, text):
        self.input.fill(text)
        self.input.press("Enter")

    def ask(self, text):
        """Say it, wait until the turn is over, and return the reply."""
        expect(self.input).to_be_visible()
        finished = self.scope.locator(".chat-reply[aria-busy=false]")
        before = finished.count()
        self.say(text)
        expect(finished.nth(before)).to_be_visible()
        expect(self.button("Stop")).to_be_hidden()
        return self.replies.last


class Line:
    """Stands between a page and its sockets, to cut them or lose frames on the way."""

    def __init__(self, page):
        self.down = False
        self.loses = lambda frame: False
        self.sent = []
        self.ends = []
        self.dead = []
        page.route_web_socket("**/ws/conversations/**", self._connect)

    def cut(self):
        while self.ends:
            self.ends.pop().close(code=4000)

    def go_dead(self):
        """The sockets that are open stay so, and carry nothing more."""
        self.dead += self.ends

    def _connect(self, browser):
        if self.down:
            return browser.close(code=4000)
        server = browser.connect_to_server()
        self.ends += [server, browser]

        def upward(text):
            if browser not in self.dead:
                self.sent.append(json.loads(text))
                server.send(text)

        def downward(text):
            if browser not in self.dead and not self.loses(json.loads(text)):
                browser.send(text)

        browser.on_message(upward)
        server.on_message(downward)


def another_tab(page):
    """The same address in a second tab of the same browser."""
    tab = page.context.new_page()
    tab.goto(page.url)
    return tab


@contextmanager
def other_site():
    """Somebody's website on a second loopback origin. Yields its origin, and a dict of paths to fill."""
    files = {}

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200 if self.path in files else 404)
            kind = "javascript" if self.path.endswith(".js") else "html"
            self.send_header("Content-Type", f"text/{kind}; charset=utf-8")
            self.end_headers()
            self.wfile.write(files.get(self.path, "").encode())

        def log_message(self, *args):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as site:
        threading.Thread(target=site.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield f"http://localhost:{site.server_port}", files
        finally:
            site.shutdown()
