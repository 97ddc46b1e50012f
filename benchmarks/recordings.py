"""Replays recorded conversations with tools, and reads what the model would have been sent.

    python -m benchmarks.recordings FOLDER [--list] [--conversations N]

FOLDER holds airline_setup.json, with the agent's `policy` and the JSON Schemas of its `tools`, and
airline_dev.jsonl, with a conversation on each line:
{"task", "turns": [{"user", "calls": [{"name", "arguments", "result"}], "reply"}]}.
"""

import argparse
import json
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path

from mcp.types import CallToolResult, TextContent, Tool

from benchmarks.prompts import PrefixCache, as_text, plain_loop
from benchmarks.replay import SUMMARY_MODEL, read_conversations, say_and_read, summary_for
from benchmarks.server import models_at, running_handoff
from tests.support.provider import Call, StrictProvider, Transfer
from tests.support.tool_servers import McpServer

WINDOW = 128_000
SHORTEST_VALUE = 3  # characters; a shorter one turns up anywhere by chance
# Each run's edge to a second agent, who takes over half-way.
RUNS = {"alone": None, "shared": {"share_results": True}, "unshared": {}}


@dataclass
class Replayed:
    """What became of one conversation."""

    recording: dict
    requests: list = field(default_factory=list)
    prompts: dict = field(default_factory=dict)  # (turn, call), counted from 0: the prompt that led to it
    whole: bool = True

    @property
    def half_way(self):
        return len(self.recording["turns"]) // 2


class Player:
    """Plays the recorded model and the recorded tools, a turn at a time."""

    def __init__(self, schemas):
        self.schemas = schemas

    def replay(self, chat, recording, hands_over):
        self.replayed = replayed = Replayed(recording)
        for self.number, self.turn in enumerate(recording["turns"]):
            self.made, self.ran = 0, []
            self.must_transfer = hands_over and self.number == replayed.half_way
            ended = say_and_read(chat, self.turn["user"])
            replayed.whole &= (
                self.ran == self.turn["calls"] and ended["reply"].strip() == self.turn["reply"].strip()
            )
            assert ended["owner"] == (
                "second" if hands_over and self.number >= replayed.half_way else "first"
            )
        return replayed

    def respond(self, request):
        self.replayed.requests.append(request)
        if request.model == SUMMARY_MODEL:
            return summary_for(request)
        if self.must_transfer:
            self.must_transfer = False
            return Transfer("second")
        if self.made == len(self.turn["calls"]):
            return self.turn["reply"]
        call = self.turn["calls"][self.made]
        name = next((name for name in request.tools if name.endswith(f"_{call['name']}")), None)
        if name is None:
            return self.turn["reply"]  # its tools have been taken away
        self.replayed.prompts[self.number, self.made] = as_text(request)
        self.made += 1
        return Call(name, call["arguments"])

    async def list_tools(self):
        return [Tool(name=name, input_schema=schema) for name, schema in self.schemas.items()]

    async def call_tool(self, name, arguments, context=None):
        result = self.turn["calls"][self.made - 1]["result"]
        self.ran.append({"name": name, "arguments": arguments, "result": result})
        return CallToolResult(content=[TextContent(type="text", text=result)])


def run(handoff, server, name, setup, recordings):
    player, edge = Player(setup["tools"]), RUNS[name]
    with StrictProvider(context_window=WINDOW) as provider:
        provider.respond = player.respond
        server.mcp.list_tools, server.mcp.call_tool = player.list_tools, player.call_tool
        tool = f"air{list(RUNS).index(name)}"  # tools and models are shared, and each run has its own
        agent = {"system_prompt": setup["policy"], "tools": [tool]}
        team = {
            "slug": name,
            **models_at(
                provider.url, {name: "agent", f"{name}-summary": SUMMARY_MODEL}, context_window=WINDOW
            ),
            "default_model": name,
            "summary_model": f"{name}-summary",  # only so that its requests can be told apart
            "tools": [{"slug": tool, "kind": "mcp", "url": server.url}],
            "agents": [{"slug": "first", **agent}],
        }
        if edge is not None:
            team["agents"].append({"slug": "second", **agent})
            team["edges"] = [{"source": "first", "target": "second", "router": False, **edge}]
        return [player.replay(handoff.start(team), recording, edge is not None) for recording in recordings]


def sightings(replayed, first_turn):
    """For each call with arguments from earlier results: where it is, and those that its prompt lacked."""
    results = ""
    for number, turn in enumerate(replayed.recording["turns"]):
        for index, call in enumerate(turn["calls"]):
            needed = {value for value in values_in(call["arguments"]) if value in results}
            if needed and number >= first_turn:
                prompt = replayed.prompts.get(
                    (number, index), ""
                )  # a call that was never reached saw nothing
                place = f"task {replayed.recording['task']}, turn {number + 1}, {call['name']}"
                yield place, sorted(value for value in needed if value not in prompt)
            results += f"\n{call['result']}"


def values_in(argument):
    if isinstance(argument, dict | list):
        for part in argument.values() if isinstance(argument, dict) else argument:
            yield from values_in(part)
    elif len(str(argument)) >= SHORTEST_VALUE:
        yield str(argument)


def in_sight(title, replays, listing, after_handoff=False):
    calls = [seen for r in replays for seen in sightings(r, r.half_way if after_handoff else 0)]
    if listing:
        print(*(f"{title}: {place} lacks {lacking}\n" for place, lacking in calls if lacking), sep="", end="")
    return title, share(sum(not lacking for _, lacking in calls), len(calls))


def share(part, whole):
    return f"{part / whole:.1%} ({part} of {whole})" if whole else "none to count"


def price(replays, setup):
    tools = [
        {"name": name, "description": "", "parameters": schema} for name, schema in setup["tools"].items()
    ]
    ours = sum(billed(r.requests) for r in replays)
    return ours / sum(billed(plain_loop(setup["policy"], tools, r.recording["turns"])) for r in replays)


def billed(requests):
    return sum(map(PrefixCache().bill, requests))


def main(options):
    setup = json.loads((options.folder / "airline_setup.json").read_text(encoding="utf-8"))
    recordings = read_conversations(options.folder / "airline_dev.jsonl", options.conversations)
    with ExitStack() as stack:
        # These outlive Handoff, which keeps its sessions with them open.
        servers = [stack.enter_context(McpServer(json_response=True)) for _ in RUNS]
        handoff, pool = stack.enter_context(running_handoff()), stack.enter_context(ThreadPoolExecutor())
        alone, shared, unshared = pool.map(
            lambda server, name: run(handoff, server, name, setup, recordings), servers, RUNS
        )
    if options.list:
        print(*(f"Not whole: task {r.recording['task']}\n" for r in alone if not r.whole), sep="", end="")
    figures = [
        ("Whole", share(sum(replayed.whole for replayed in alone), len(alone))),
        in_sight("In sight", alone, options.list),
        in_sight("In sight after a handoff", shared, options.list, after_handoff=True),
        in_sight("The same, without share_results", unshared, options.list, after_handoff=True),
        ("Price", f"{price(alone, setup):.3f}"),
    ]
    print("| Figure | Value |\n|---|---|", *(f"| {title} | {value} |" for title, value in figures), sep="\n")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--list", action="store_true", help="name the calls that were out of sight")
    parser.add_argument("--conversations", type=int, help="only the first so many")
    main(parser.parse_args())
