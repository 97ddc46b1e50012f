"""What the parts of a run share: the servers, a patient way to ask them, and the findings so far."""

import random
import threading
import time
from collections import Counter
from contextlib import contextmanager, suppress

import httpx
import psycopg
from websockets.exceptions import WebSocketException

STUCK_AFTER = 300  # seconds
BROKEN_CONNECTION = (httpx.TransportError, WebSocketException, OSError, psycopg.OperationalError)


class Run:
    def __init__(self, cluster):
        self.cluster, self.began = cluster, time.monotonic()
        self.stopping = threading.Event()  # once it is set, no more conversations start
        self.ended = []  # each audited line, with its turn
        self.files = set()  # the ids of those that messages carry
        self.faults, self.counts, self._counting = [], Counter(), threading.Lock()

    def log(self, text):
        print(f"{time.monotonic() - self.began:5.0f} s  {text}", flush=True)

    def stop(self, cause):
        if not self.stopping.is_set():
            self.log(f"No more conversations start, since {cause}.")
        self.stopping.set()

    def count(self, name, times=1):
        with self._counting:
            self.counts[name] += times

    def report(self, place, faults):
        for fault in faults:
            self.faults.append(fault)
            self.log(f"FAULT in {place}: {fault}")

    @contextmanager
    def reporting(self, place):
        """So that one conversation that goes wrong does not end the run."""
        try:
            yield
        except Exception as error:
            self.report(place, [repr(error)])

    def until(self, attempt, what, pause=0.5, patience=STUCK_AFTER):
        """Gives `attempt` any worker, as a load balancer would, until it returns something true."""
        deadline = time.monotonic() + patience
        while time.monotonic() < deadline:
            with suppress(*BROKEN_CONNECTION):
                if result := attempt(random.choice(self.cluster.alive)):
                    return result
            time.sleep(pause)
        raise AssertionError(f"stuck: {what}")

    def ask(self, method, path, secret=None, *, expect=(200, 201), **options):
        """With the key, unless a token is given. A 503, or a turn that is still running, is asked again."""
        headers = {"Authorization": f"Bearer {secret or self.cluster.key}"}

        def attempt(worker):
            response = worker.http.request(method, f"/api/v1/{path}", headers=headers, **options)
            assert response.status_code in (*expect, 202, 503), f"{method} {path}: {response} {response.text}"
            return response.status_code in expect and response

        return self.until(attempt, f"{method} {path}")

    def events(self, conversation, secret=None):
        events, path = [], f"conversations/{conversation}/events/?limit=200"
        while path:
            page = self.ask("GET", path, secret).json()
            events += page["results"]
            path = page["next"] and page["next"].partition("/api/v1/")[2]
        return events

    def query(self, sql, *parameters):
        return self.until(lambda _: [self.cluster.postgres.query(sql, *parameters)], sql)[0]
