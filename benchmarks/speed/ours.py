"""Our side: whole server processes, driven over their websockets."""

import asyncio
import json
import os
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, asynccontextmanager, contextmanager
from dataclasses import dataclass
from pathlib import Path

import httpx
import psutil
from websockets.asyncio.client import connect

from benchmarks.speed import workload

ROOT = Path(__file__).resolve().parents[2]
MANAGE = [sys.executable, str(ROOT / "manage.py")]
# Each team has the provider at another speed: latency in milliseconds, then tokens a second.
PACES = {"paced": "0/50", "distant": "400/50", "brisk": "0/500", "instant": "0/0"}
VISITOR_LIMITS = ["HANDOFF_MESSAGES_PER_MINUTE", "HANDOFF_SOCKETS_PER_MINUTE", "HANDOFF_OPEN_SOCKETS"]


@dataclass
class Worker:
    process: psutil.Process
    address: str
    http: httpx.Client

    @property
    def cpu_seconds(self):
        return sum(self.process.cpu_times()[:2])

    def new_conversation(self, team):
        return self.http.post("/api/v1/conversations/", json={"team": team}).raise_for_status().json()

    def model_calls_in(self, conversation):
        return self.http.get(f"/api/v1/conversations/{conversation['id']}/").json()["usage"]["model_calls"]

    async def open(self, conversation):
        """As the conversation's visitor."""
        socket = await connect(
            f"ws://{self.address}/ws/conversations/{conversation['id']}/", proxy=None, compression=None
        )
        await socket.send(json.dumps({"type": "hello", "token": conversation["token"]}))
        assert json.loads(await socket.recv())["type"] == "ready"
        return socket

    @asynccontextmanager
    async def chat(self, team):
        async with await self.open(self.new_conversation(team)) as socket:
            yield socket


async def take_turn(socket, text, handoffs):
    """Seconds to the first token, and to the end."""
    started, first = time.perf_counter(), None
    await socket.send(json.dumps({"type": "message", "text": text, "client_id": str(started)}))
    while (frame := json.loads(await socket.recv()))["type"] != "turn.ended":
        if frame["type"] == "delta" and first is None:
            first = time.perf_counter() - started
    turn = frame["turn"]
    assert (len(turn["handoffs"]), len(turn["reply"].split())) == (handoffs, workload.TOKENS), turn
    return first, time.perf_counter() - started


@contextmanager
def workers(provider_url, count=1, **settings):
    with tempfile.TemporaryDirectory() as folder, ExitStack() as stack:
        env = {k: v for k, v in os.environ.items() if k not in ("DATABASE_URL", "REDIS_URL")}
        env |= {"HANDOFF_DATA_DIR": folder, "DJANGO_SETTINGS_MODULE": "handoffsite.settings", **settings}
        env |= dict.fromkeys(VISITOR_LIMITS, "1000000")  # counted as usual, but never reached

        def manage(*arguments):
            return subprocess.run(
                [*MANAGE, *arguments], env=env, check=True, capture_output=True, text=True
            ).stdout

        manage("migrate")
        manage("import_knowledge", "manual", str(ROOT / "docs"))
        for each in teams(provider_url):
            (path := Path(folder, "team.json")).write_text(json.dumps(each))
            manage("import_team", str(path))
        key = manage("create_api_key", "benchmark").split()[-1]
        yield [stack.enter_context(serving(env, key, Path(folder, f"{n}.log"))) for n in range(count)]


@contextmanager
def serving(env, key, log_path):
    with log_path.open("w") as log:
        process = psutil.Popen(
            [*MANAGE, "serve", "--port", "0"], env=env, stdout=subprocess.PIPE, stderr=log, text=True
        )
    try:
        address = process.stdout.readline().split("http://")[1].split("/")[0]
        headers = {"Authorization": f"Bearer {key}"}
        with httpx.Client(base_url=f"http://{address}", headers=headers, trust_env=False) as http:
            while http.get("/healthz").status_code != 200:
                time.sleep(0.1)
            yield Worker(process, address, http)
    finally:
        process.kill()


def teams(provider_url):
    yield from (team(slug, f"{provider_url}/{pace}/v1") for slug, pace in PACES.items())
    brisk = f"{provider_url}/{PACES['brisk']}/v1"
    yield team("guarded", brisk) | {"guardrails": workload.GUARDRAILS}
    yield team("reading", brisk, knowledge=["manual"]) | {"guardrails": workload.GUARDRAILS}


def team(slug, url, **of_agents):
    model = {"slug": slug, "provider": slug, "name": "m", "input_price": 1, "output_price": 2}
    return {
        "slug": slug,
        "default_model": slug,
        "providers": [{"slug": slug, "kind": "openai_compatible", "base_url": url}],
        "models": [model],
        "agents": [
            {"slug": a, "system_prompt": workload.prompt_of(a), **about, **of_agents}
            for a, about in workload.AGENTS.items()
        ],
        "edges": [{"source": "billing", "target": "tech"}, {"source": "tech", "target": "billing"}],
    }


async def many_at_once(pool, team, conversations, turns):
    """Run that many conversations, spread over the workers. Gives CPU seconds a turn, and turns a second."""

    async def converse(socket, number, turns):
        for turn in range(turns):
            await take_turn(socket, workload.needing_a_transfer(number, turn), handoffs=1)

    for worker in pool:
        async with worker.chat(team) as socket:
            await converse(socket, -1, 1)
    homes = [pool[number % len(pool)] for number in range(conversations)]
    chats = [worker.new_conversation(team) for worker in homes]
    sockets = [await worker.open(chat) for worker, chat in zip(homes, chats, strict=True)]
    cpu, started = sum(worker.cpu_seconds for worker in pool), time.perf_counter()
    await asyncio.gather(*(converse(socket, number, turns) for number, socket in enumerate(sockets)))
    cpu, seconds = sum(worker.cpu_seconds for worker in pool) - cpu, time.perf_counter() - started
    await asyncio.gather(*(socket.close() for socket in sockets))
    assert pool[0].model_calls_in(chats[0]) >= 2 * turns, "the router must leave these handoffs to the agent"
    return cpu / conversations / turns, conversations * turns / seconds
