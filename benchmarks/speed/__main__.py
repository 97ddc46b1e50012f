"""Measures Handoff beside openai-agents, against one loopback provider: python -m benchmarks.speed [NAME…]"""

import asyncio
import itertools
import json
import resource
import subprocess
import sys
import time
from contextlib import AsyncExitStack
from statistics import median

import httpx

from benchmarks.speed import workload
from benchmarks.speed.ours import PACES, many_at_once, take_turn, workers
from tests.support.services import Postgres, Redis

CONVERSATIONS, TURNS = 100, 3
IDLE_SOCKETS = 5000
NUMBERS = itertools.count(100)  # so that no message repeats, and no cache helps


def sdk(name, *arguments):
    command = [sys.executable, "-m", "benchmarks.speed.sdk", name, json.dumps(arguments)]
    return float(subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)


def report(figure, value):
    print(f"| {figure} | {value} |", flush=True)


def compared(ours, theirs):
    return f"{ours * 1000:.1f} ms ÷ {theirs * 1000:.1f} ms = {ours / theirs:.2f}"


async def cpu(worker, provider):
    ours, theirs = [], []
    for _ in range(3):  # taking turns, so that both sides meet the same machine
        ours.append((await many_at_once([worker], "paced", CONVERSATIONS, TURNS))[0])
        theirs.append(sdk("cpu_per_turn", f"{provider}/{PACES['paced']}/v1", CONVERSATIONS, TURNS))
    report("CPU per turn, ours ÷ the SDK's", compared(median(ours), median(theirs)))


async def switch(worker, provider):
    async with worker.chat("distant") as socket:
        ours = [(await take_turn(socket, workload.changing_the_subject(turn), 1))[0] for turn in range(5)]
    theirs = sdk("first_token", f"{provider}/{PACES['distant']}/v1", 5)
    report(
        "First token on a switch that the classifier catches, ours ÷ the SDK's",
        compared(median(ours), theirs),
    )


async def added(worker, provider):
    seconds = await added_seconds(worker, provider, ["brisk", "guarded", "reading"])
    report("What we add to the first token", f"{seconds['brisk'] * 1000:.1f} ms")
    report("The same with local guardrails", f"{seconds['guarded'] * 1000:.1f} ms")
    report("The same with those and a library", f"{seconds['reading'] * 1000:.1f} ms")


async def added_seconds(worker, provider, teams):
    """By team. They take turns with a direct request, so that all meet the same machine."""
    ours, direct = {team: [] for team in teams}, []
    url = f"{provider}/{PACES['brisk']}/v1/chat/completions"
    async with httpx.AsyncClient(trust_env=False) as client, AsyncExitStack() as chats:
        sockets = {team: await chats.enter_async_context(worker.chat(team)) for team in teams}
        for _ in range(100):
            for team, socket in sockets.items():
                ours[team].append((await take_turn(socket, workload.on_the_subject(next(NUMBERS)), 0))[0])
            started = time.perf_counter()
            async with client.stream(
                "POST", url, json={"messages": [{"role": "user", "content": "Hi"}]}
            ) as response:
                await anext(response.aiter_bytes())
                direct.append(time.perf_counter() - started)
    return {team: median(times) - median(direct) for team, times in ours.items()}


async def long(worker, provider):
    async def time_of_turns(socket, first, count):
        texts = map(workload.on_the_subject, range(first, first + count))
        return [(await take_turn(socket, text, 0))[1] for text in texts]

    async with worker.chat("instant") as old:
        await time_of_turns(old, 0, 1000)
        late, early = [], []
        for round in range(1, 8):  # the 10th and 11th turns of new chats, between more turns of the old one
            async with worker.chat("instant") as young:
                early += (await time_of_turns(young, round * 10_000, 11))[9:]
            late += await time_of_turns(old, round * 20_001, 2)
    report("A turn at message 2,000 ÷ a turn at message 20", compared(median(late), median(early)))


async def idle(worker, provider):
    ids = await asyncio.to_thread(lambda: [worker.new_conversation("instant") for _ in range(IDLE_SOCKETS)])
    sockets = [await worker.open(conversation) for conversation in ids]
    await asyncio.sleep(25)  # long enough for every socket to be pinged
    report(f"Memory with {IDLE_SOCKETS:,} idle sockets", f"{worker.process.memory_info().rss / 1e6:.0f} MB")
    seconds = await added_seconds(worker, provider, ["brisk"])
    report("What we add to the first token meanwhile", f"{seconds['brisk'] * 1000:.1f} ms")
    assert all(socket.close_code is None for socket in sockets)
    await asyncio.gather(*(socket.close() for socket in sockets))


async def scale(provider):
    with Postgres() as postgres, Redis() as redis:
        shared = {"DATABASE_URL": postgres.url, "REDIS_URL": redis.url}
        for count in (1, 2):
            with workers(provider, count, **shared) as pool:
                _, rate = await many_at_once(pool, "instant", CONVERSATIONS, 2 * TURNS)
            report(f"Turns a second on PostgreSQL and Redis, workers: {count}", f"{rate:.1f}")


async def main(chosen, provider):
    print("| Figure | Measured |\n|---|---|")
    with workers(provider) as [worker]:
        for measure in (cpu, switch, added, long, idle):
            if not chosen or measure.__name__ in chosen:
                await measure(worker, provider)
    if not chosen or "scale" in chosen:
        await scale(provider)


if __name__ == "__main__":
    most_files = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 20_000), most_files))
    with subprocess.Popen(
        [sys.executable, "-m", "benchmarks.speed.provider"], stdout=subprocess.PIPE
    ) as server:
        try:
            asyncio.run(main(sys.argv[1:], f"http://127.0.0.1:{int(server.stdout.readline())}"))
        finally:
            server.kill()
