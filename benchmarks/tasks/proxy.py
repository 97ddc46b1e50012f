"""Stands before the model, keeps its answers on disk by request, and notes what each side sent and got."""

import hashlib
import json
import re
import threading
import time
from dataclasses import dataclass

import httpx

PATIENCE = 3600
QUIET_SECONDS = 0.4
SETUP_FAULTS = (401, 402, 403, 404, 429)  # these say nothing about either side
UUID = r"[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}"
PORT = r"(?:127\.0\.0\.1|localhost):\d+"


class CachingProxy:
    def __init__(self, url, key, folder):
        self.url, self.folder = f"{url.rstrip('/')}/chat/completions", folder
        self.headers = {"Authorization": f"Bearer {key}"} if key else {}
        self.exchanges, self.fault = [], None
        self.busy = threading.Lock()
        folder.mkdir(parents=True, exist_ok=True)

    def __call__(self, path, body):
        with self.busy:
            request = json.loads(body)
            file = self.folder / f"{key_of(self.url, request)}.json"
            kept = file.exists()
            status, content_type, text = json.loads(file.read_text()) if kept else self.forward(request)
            exchange = Exchange(request, status, text, kept)
            if exchange.finished and not kept:
                file.with_suffix(".part").write_text(json.dumps([status, content_type, text]))
                file.with_suffix(".part").replace(file)
            self.exchanges.append(exchange)
            return status, content_type, text

    def forward(self, request):
        try:
            response = httpx.post(self.url, json=request, headers=self.headers, timeout=PATIENCE)
        except httpx.HTTPError as error:
            self.fault = f"{self.url} gave no answer: {error!r}"
            return 502, "text/plain", self.fault
        if response.status_code in SETUP_FAULTS:
            self.fault = f"{self.url} answered {response.status_code}: {response.text}"
        return response.status_code, response.headers.get("Content-Type", "text/plain"), response.text

    def take_exchanges(self):
        """Waits out any summary being written in the background, as a visitor who reads the reply would."""
        while True:
            seen = len(self.exchanges)
            time.sleep(QUIET_SECONDS)
            with self.busy:
                if self.fault:
                    raise SystemExit(self.fault)
                if len(self.exchanges) == seen:
                    exchanges, self.exchanges = self.exchanges, []
                    return exchanges


def key_of(url, request):
    """The same for requests that differ only in call ids, UUIDs and local ports."""
    text = json.dumps([url, request], sort_keys=True)
    ids = [call["id"] for message in request["messages"] for call in message.get("tool_calls") or ()]
    for number, name in enumerate(dict.fromkeys(ids)):
        text = text.replace(f'id": {json.dumps(name)}', f'id": {number}')
    return hashlib.sha256(re.sub(f"{UUID}|{PORT}", "", text).encode()).hexdigest()


@dataclass
class Exchange:
    request: dict
    status: int
    answer: str
    kept: bool  # answered from disk

    @property
    def events(self):
        if self.status != 200:
            return []
        if not self.request.get("stream"):
            return [json.loads(self.answer)]
        return [json.loads(data) for data in re.findall(r"^data: ?(\{.*)", self.answer, re.MULTILINE)]

    @property
    def choices(self):
        return [choice for event in self.events for choice in event.get("choices") or ()]

    @property
    def finished(self):
        return any(choice.get("finish_reason") for choice in self.choices)

    @property
    def prompt_tokens(self):
        """As the provider counted them."""
        return max(((event.get("usage") or {}).get("prompt_tokens", 0) for event in self.events), default=0)

    @property
    def output(self):
        """What the model wrote, with its calls."""
        if not self.finished:
            return f"HTTP {self.status}: {self.answer}"
        return "".join(written(choice.get("delta") or choice.get("message") or {}) for choice in self.choices)


def written(message):
    """A message, or a streamed piece of one, as text."""
    text = str(message.get("content") or "")
    for function in (call.get("function") or {} for call in message.get("tool_calls") or ()):
        text += f"[calls {function['name']}] " if function.get("name") else ""
        text += str(function.get("arguments") or "")
    return text
