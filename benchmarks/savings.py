"""Replays labelled dialogues through a team, and prices them against one agent that carries everything.

    python -m benchmarks.savings FOLDER [--conversations N] [--instructions TOKENS…] [--setups NAME…] [--long]

FOLDER holds SET_team.json and SET_dev.jsonl, as docs/routing.md describes. The provider is scripted: an
agent transfers whenever the labelled owner is someone else, and the router model names the labelled owner.
The one agent is a plain loop, with every specialist's instructions, the whole history and nothing else.
"""

import argparse
import json
import re
import statistics
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from itertools import chain, cycle, islice, product
from pathlib import Path

from benchmarks.prompts import PrefixCache, as_text, plain_loop, tool_as_text
from benchmarks.replay import SUMMARY_MODEL, read_conversations, say_and_read, summary_for
from benchmarks.server import models_at, running_handoff
from tests.support.provider import Call, Request, StrictProvider

SETS = ["sgd", "multiwoz", "crosswoz"]
SETUPS = {  # the router's mode, and whether it has a model
    "cascade": ("cascade", False),
    "cascade-router": ("cascade", True),
    "model": ("model", True),
    "agents": ("agents", False),
}
PRICES = {"strong": (2.0, 8.0), "cheap": (0.4, 1.6)}  # GPT-4.1 and its mini: $ a million tokens, in and out
CHARACTERS_PER_TOKEN = 4
HEADINGS = [
    *("Set", "Instructions, tokens", "Setup", "Right owner", "Calls", "Summary calls", "Prompt tokens"),
    *("Of them transfer tools", "$, all strong", "$, cheaper models"),
    *("$, all strong, warm cache", "$, cheaper models, warm cache"),
]
LEGEND = """
Calls and tokens are for one turn, and dollars for 1,000. Brackets compare with the one agent.
A prefix seen earlier in the conversation costs a quarter. With a warm cache, so does one from any other.
"Cheaper models" puts the front desk, the router, summaries and half the specialists on the cheap model."""


@dataclass
class ModelCall:
    speaker: str  # an agent, the router or the summary model
    request: Request
    output: str


class Script:
    """Plays the models, and keeps each conversation's calls."""

    def __init__(self):
        self.conversations, self.ended = [], []

    def replay(self, chat, turns):
        self.conversations.append([])
        for self.turn in turns:
            self.ended.append(say_and_read(chat, self.turn["user"]))
            assert self.ended[-1]["status"] == "completed", self.ended[-1]

    def __call__(self, request):
        speaker = request.model
        if speaker == "agent":
            speaker = re.search(r"^Agent (\S+)\.", request.system, re.MULTILINE)[1]
        reply = self.reply(speaker, request)
        output = reply if isinstance(reply, str) else reply.name + reply.arguments
        self.conversations[-1].append(ModelCall(speaker, request, output))
        return reply

    def reply(self, speaker, request):
        if speaker == SUMMARY_MODEL:
            return summary_for(request)
        if speaker == "router":
            return self.turn["agent"]
        if tool := request.tools.get(f"transfer_to_{self.turn['agent'].replace('-', '_')}"):
            fields = tool["parameters"].get("properties", ())
            return Call(tool["name"], dict.fromkeys(fields, "The visitor asks about this."))
        return self.turn["reply"] or "Done."


def instructions_of(agent, tokens):
    """Its description, filled out to that size with rules that no colleague shares."""
    text = f"Agent {agent['slug']}. {agent['description']}"
    while len(text) < tokens * CHARACTERS_PER_TOKEN:
        text += f"\nRule {len(text)} for {agent['slug']}: check the details with the visitor before you act."
    return text


def play_team(handoff, document, dialogues, tokens, setup):
    desk, *specialists = document["agents"]
    slug, (mode, has_model) = f"{document['slug']}-{tokens}-{setup}", SETUPS[setup]
    with StrictProvider() as provider:
        provider.respond = script = Script()
        team = document | {
            "slug": slug,
            "agents": [
                desk | {"system_prompt": instructions_of(desk, 0)},
                *(agent | {"system_prompt": instructions_of(agent, tokens)} for agent in specialists),
            ],
            **models_at(
                provider.url, {f"{slug}-{name}": name for name in ("agent", "router", SUMMARY_MODEL)}
            ),
            "default_model": f"{slug}-agent",
            "summary_model": f"{slug}-{SUMMARY_MODEL}",
            "router": {"mode": mode, "model": f"{slug}-router" if has_model else None},
        }
        for turns in dialogues:
            script.replay(handoff.start(team), turns)
    return script


def play_one_agent(document, dialogues, tokens):
    everything = "\n\n".join(instructions_of(agent, tokens) for agent in document["agents"][1:])
    return [
        [
            ModelCall("all", request, turn["reply"])
            for request, turn in zip(plain_loop(everything, [], turns), turns, strict=True)
        ]
        for turns in dialogues
    ]


def dollars(conversations, strong, warm):
    """`strong` names the speakers on the strong model; None means all. Each model has a cache of its own."""
    total, caches = 0, defaultdict(PrefixCache)
    for calls in conversations:
        if not warm:
            caches.clear()
        for call in calls:
            model = "strong" if strong is None or call.speaker in strong else "cheap"
            input_price, output_price = PRICES[model]
            total += caches[model].bill(call.request) * input_price + len(call.output) * output_price
    return total / CHARACTERS_PER_TOKEN / 1_000_000


def usage_cells(conversations, turns):
    calls = list(chain(*conversations))
    summaries = sum(call.speaker == SUMMARY_MODEL for call in calls)
    prompts = sum(len(as_text(call.request)) for call in calls)
    tools = sum(len(tool_as_text(tool)) for call in calls for tool in call.request.declared_tools)
    return [
        *(f"{count / turns:.3f}" for count in (len(calls) - summaries, summaries)),
        *(f"{characters / CHARACTERS_PER_TOKEN / turns:,.0f}" for characters in (prompts, tools)),
    ]


def compare(handoff, document, dialogues, tokens, setups):
    """Rows of the table: the one agent, and then the team in each setup."""
    labels = [turn["agent"] for turn in chain(*dialogues)]
    turns, title = len(labels), [document["slug"], f"{tokens:,}" if tokens else "one sentence"]
    alone = play_one_agent(document, dialogues, tokens)
    base = {warm: dollars(alone, None, warm) for warm in (False, True)}
    costs = [cell for cost in base.values() for cell in (f"{cost / turns * 1000:.2f}", "")]
    rows = [[*title, "one agent", "", *usage_cells(alone, turns), *costs]]
    half = [agent["slug"] for agent in document["agents"][1::2]]
    for setup in setups:
        script = play_team(handoff, document, dialogues, tokens, setup)
        right = sum(turn["owner"] == label for turn, label in zip(script.ended, labels, strict=True))
        rows.append([*title, setup, f"{right / turns:.1%}", *usage_cells(script.conversations, turns)])
        for warm, strong in product(base, (None, half)):
            cost = dollars(script.conversations, strong, warm)
            rows[-1].append(f"{cost / turns * 1000:.2f} ({cost / base[warm] - 1:+.0%})")
    return rows


def long_conversation(handoff, document, dialogues):
    # One subject throughout, since a handoff would shorten the prompt by itself.
    subject = dialogues[0][0]["agent"]
    turns = list(islice(cycle(turn for turn in chain(*dialogues) if turn["agent"] == subject), 400))
    script = play_team(handoff, document, [turns], 0, "agents")
    sizes = [call.request.tokens for call in script.conversations[0] if call.speaker == subject]
    for first in range(0, len(turns), 50):
        median = statistics.median(turn["latency_ms"] for turn in script.ended[first : first + 50])
        yield [f"{first + 1}–{first + 50}", f"{max(sizes[first : first + 50]):,}", f"{median:.0f}"]


def print_table(headings, rows):
    for row in [headings, ["---"] * len(headings), *rows]:
        print(f"| {' | '.join(row)} |")


def load(folder, name, limit):
    document = json.loads((folder / f"{name}_team.json").read_text(encoding="utf-8"))
    dialogues = read_conversations(folder / f"{name}_dev.jsonl", limit)
    return document, [dialogue["turns"] for dialogue in dialogues]


def main(options):
    sets = [load(options.folder, name, options.conversations) for name in SETS]
    with running_handoff() as handoff, ThreadPoolExecutor() as pool:
        if options.long:
            rows = long_conversation(handoff, *sets[0])
            return print_table(["Turns", "Largest prompt, tokens", "Median turn, ms"], rows)
        comparisons = [
            pool.submit(compare, handoff, document, dialogues, tokens, options.setups)
            for tokens, (document, dialogues) in product(options.instructions, sets)
        ]
        print_table(HEADINGS, [row for comparison in comparisons for row in comparison.result()])
        return print(LEGEND)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--conversations", type=int, default=50, help="the first so many of each set")
    parser.add_argument(
        "--instructions",
        nargs="+",
        type=int,
        default=[0, 1000],
        help="tokens a specialist; 0 is one sentence",
    )
    parser.add_argument("--setups", nargs="+", choices=SETUPS, default=["cascade"])
    parser.add_argument("--long", action="store_true", help="instead, show how one chat of 400 turns grows")
    main(parser.parse_args())
