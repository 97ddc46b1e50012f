"""Kills workers at random under load, then checks that no turn was lost, doubled or left stuck.

    python -m benchmarks.soak [--turns 2000] [--lease 3] [--minutes 15]

It starts its own PostgreSQL, Redis, provider and workers, and exits non-zero on any fault.
"""

import argparse
import os
import random
import sys
import threading
import time
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import django
import httpx
from websockets.exceptions import WebSocketException

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from tests.support.cluster import Cluster  # noqa: E402
from tests.support.provider import Call, Hold, Say, StrictProvider, Transfer  # noqa: E402
from tests.support.tool_servers import RecordingServer  # noqa: E402

WORKERS = 3
AT_ONCE = 20
TURNS_EACH = 20
SECONDS_BETWEEN_KILLS = (1, 4)  # counted from when the last one's replacement is up
# After a kill, these are honest ends: the turn says that it failed, and why.
HONEST_FAILURES = {"tool_outcome_unknown", "interrupted"}
BROKEN_CONNECTION = (httpx.TransportError, WebSocketException, OSError)


def model(request):
    """Does what the message's first word says, once, then echoes the message with a pause in the middle."""
    text = next(text for role, text in reversed(request.transcript) if role == "user")
    text = text.splitlines()[-1]  # after a failed turn, two messages arrive as one
    if text.startswith("refund") and request.messages[-1].role != "tool":
        return Call("refund", {"order_id": text})
    if text.startswith(("front", "billing")) and f"transfer_to_{text.split()[0]}" in request.tool_names:
        return Transfer(text.split()[0])
    threading.Timer(0.2, (pause := Hold()).release).start()
    return Say("Re: ", pause, text)


class Visitor:
    """Sends its messages one by one. When a connection breaks it tries any worker, as a real client would."""

    def __init__(self, cluster, number, deadline):
        self.cluster, self.deadline, self.by_socket = cluster, deadline, number % 2 == 0
        kinds = random.Random(number).choices(["say", "say", "refund", "front", "billing"], k=TURNS_EACH)
        self.texts = [f"{kind} {number}.{turn}" for turn, kind in enumerate(kinds)]
        self.chat = cluster.chat(cluster.alive[0])
        self.seen = []

    def talk(self):
        waiting = list(self.texts)
        while waiting and time.monotonic() < self.deadline:
            with suppress(*BROKEN_CONNECTION):
                chat = self.chat.on(random.choice(self.cluster.alive))
                (self._over_socket if self.by_socket else self._over_rest)(chat, waiting)

    def _over_rest(self, chat, waiting):
        if chat.post("messages/", text=waiting[0], client_id=waiting[0]).status_code == 200:
            waiting.pop(0)

    def _over_socket(self, chat, waiting):
        with chat.socket(after=self.seen[-1]["seq"] if self.seen else 0) as tab:
            try:
                while waiting:
                    ended = sum(event["type"] == "turn.ended" for event in self.seen + tab.events)
                    waiting[:] = self.texts[ended:]
                    if waiting:
                        tab.say(waiting[0], client_id=waiting[0])
                        tab.until("turn.ended")
            finally:
                self.seen += tab.events

    def audit(self):
        """Its ended turns, and what is wrong with its stored history."""
        events = self.chat.on(self.cluster.alive[0]).events()
        turns = [event["turn"] for event in events if event["type"] == "turn.ended"]
        said = Counter((event["role"], event["text"]) for event in events if event["type"] == "message")
        faults = []
        if [event["seq"] for event in events] != list(range(1, len(events) + 1)):
            faults.append("its events have a gap")
        if self.by_socket and self.seen != events:
            faults.append("its socket did not get exactly the stored events")
        if len(turns) != len(self.texts):
            faults.append(f"{len(turns)} turns ended, of {len(self.texts)}")
        for text, turn in zip(self.texts, turns, strict=False):
            completed = turn["status"] == "completed"
            if (said["user", text], said["agent", f"Re: {text}"]) != (1, completed):
                faults.append(f"{text} or its reply was lost or doubled")
            if not completed and (turn["error"] or {}).get("code") not in HONEST_FAILURES:
                faults.append(f"{text} ended as {turn['status']}: {turn['error']}")
        return turns, [f"{self.chat.id}: {fault}" for fault in faults]


def kill_until(cluster, done):
    kills = 0
    while not done.wait(random.uniform(*SECONDS_BETWEEN_KILLS)):
        random.choice(cluster.alive).kill()
        kills += 1
        cluster.workers(WORKERS)
    return kills


def soak(cluster, shop, turns, minutes):
    started, done = time.monotonic(), threading.Event()
    visitors = [Visitor(cluster, number, started + minutes * 60) for number in range(turns // TURNS_EACH)]
    with ThreadPoolExecutor(AT_ONCE + 1) as pool:
        killer = pool.submit(kill_until, cluster, done)
        try:
            list(pool.map(Visitor.talk, visitors))
        finally:
            done.set()
    seconds = time.monotonic() - started

    audits = [visitor.audit() for visitor in visitors]
    ended = [turn for turns, _ in audits for turn in turns]
    faults = [fault for _, faults in audits for fault in faults]
    refunds = Counter(request.json["order_id"] for request in shop.requests)
    faults += [f"{order} was sent {times} times" for order, times in refunds.items() if times > 1]
    if "Traceback" in cluster.log:
        faults.append(cluster.log[cluster.log.index("Traceback") :][:3000])

    outcomes = Counter((turn["error"] or {}).get("code", turn["status"]) for turn in ended)
    print(f"{len(ended)} turns in {seconds:.0f} s, with {killer.result()} kills: {dict(outcomes)}")
    print(f"{cluster.log.count('taken up again')} recoveries, {len(refunds)} tool calls")
    print(f"The slowest turn took {max(turn['latency_ms'] for turn in ended) / 1000:.1f} s")
    print("\n".join(faults) or "None lost, doubled or stuck.")
    return faults


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--turns", type=int, default=2000)
    parser.add_argument("--lease", default="3", help="in seconds; the product's default is 20")
    parser.add_argument("--minutes", type=float, default=15, help="after which what is left counts as stuck")
    options = parser.parse_args()
    with (
        StrictProvider() as provider,
        RecordingServer() as shop,
        Cluster(HANDOFF_LEASE_SECONDS=options.lease) as cluster,
    ):
        provider.respond = model
        cluster.workers(WORKERS)
        cluster.put_team(provider, shop)
        sys.exit(bool(soak(cluster, shop, options.turns, options.minutes)))


if __name__ == "__main__":
    main()
