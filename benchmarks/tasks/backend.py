"""The tools' server, which both sides call. Each tool is at /its_name."""

import json
from urllib.parse import parse_qsl, urlsplit

from benchmarks.tasks.cases import result_of
from benchmarks.tasks.judge import Call


class Backend:
    def __init__(self):
        self.calls = []

    def __call__(self, path, body):
        address = urlsplit(path)
        name, arguments = (
            address.path.strip("/"),
            json.loads(body) if body else dict(parse_qsl(address.query)),
        )
        result = result_of(name, arguments)
        self.calls.append(Call(name, arguments, result))
        return 200 if result else 404, "application/json", json.dumps(result or {"error": "No such record."})

    def take_calls(self):
        calls, self.calls = self.calls, []
        return calls
