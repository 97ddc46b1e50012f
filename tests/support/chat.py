"""A client for one conversation, over real HTTP and a real websocket."""

import json
from contextlib import contextmanager

from websockets.sync.client import connect


class Chat:
    def __init__(self, server, id, secret, token=None):
        self.server, self.id, self.secret, self.token = server, id, secret, token or secret

    @classmethod
    def start(cls, server, team, key=None, **body):
        """With a key it has the full view; without, the visitor's."""
        headers = {"Authorization": f"Bearer {key}"} if key else {}
        response = server.http.post("/api/v1/conversations/", json={"team": team, **body}, headers=headers)
        assert response.status_code == 201, response.text
        created = response.json()
        return cls(server, created["id"], key or created["token"], created["token"])

    @property
    def as_visitor(self):
        return Chat(self.server, self.id, self.token)

    def on(self, server):
        return Chat(server, self.id, self.secret, self.token)

    def request(self, method, path="", **options):
        headers = {"Authorization": f"Bearer {self.secret}"}
        return self.server.http.request(
            method, f"/api/v1/conversations/{self.id}/{path}", headers=headers, **options
        )

    def post(self, path, **body):
        return self.request("POST", path, json=body)

    def get(self, path=""):
        return ok(self.request("GET", path))

    def send(self, text, **body):
        """The turn, once it has ended or is waiting."""
        return ok(self.post("messages/", text=text, **body))

    def answer(self, turn, accept):
        return ok(self.post("answers/", question=turn["question"]["id"], accept=accept))

    def events(self, type=None):
        events, path = [], "events/"
        while path:
            page = self.get(path)
            events += page["results"]
            path = page["next"] and page["next"][page["next"].index("events/") :]
        return [event for event in events if type in (None, event["type"])]

    def transcript(self):
        return [(m["role"], m["text"]) for m in self.events("message") if m["role"] != "notice"]

    @contextmanager
    def socket(self, after=0, hello=True, **options):
        url = f"ws://127.0.0.1:{self.server.port}/ws/conversations/{self.id}/"
        with connect(url, proxy=None, max_size=None, **options) as connection:
            socket = Socket(connection)
            if hello:
                socket.send(type="hello", token=self.secret, after=after)
                socket.until("ready")
            yield socket


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.frames = []

    def send(self, **frame):
        self.connection.send(json.dumps(frame))

    def say(self, text, **fields):
        self.send(type="message", text=text, **fields)

    def until(self, type, seconds=30, **fields):
        """Read on to the next frame of that type with those fields."""
        while True:
            self.frames.append(frame := json.loads(self.connection.recv(seconds)))
            if frame["type"] == type and fields.items() <= frame.items():
                return frame

    def of(self, type):
        return [frame for frame in self.frames if frame["type"] == type]

    @property
    def events(self):
        return [frame for frame in self.frames if "seq" in frame]


def ok(response):
    assert response.status_code == 200, response.text
    return response.json()


def error_of(response):
    return response.status_code, response.json()["error"]["code"]
