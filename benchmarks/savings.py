"""Replays labelled dialogues through the pipeline, and counts model calls, tokens and cost.

    python -m benchmarks.savings FOLDER [--conversations N] [--setups NAME…]

FOLDER holds SET_team.json and SET_dev.jsonl, as docs/routing.md describes. The provider is scripted: an
agent transfers whenever the labelled owner is someone else, and the router model names the labelled owner.
"""

import argparse
import asyncio
import json
import logging
import os
import re
import statistics
import time
from decimal import Decimal
from itertools import chain, cycle, islice
from pathlib import Path

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"  # a throwaway database
django.setup()

from django.core.management import call_command  # noqa: E402

from agents_app.providers.pricing import cost_of  # noqa: E402
from agents_app.providers.types import ModelConfig, Usage  # noqa: E402
from agents_app.spec import transfer_tool_name  # noqa: E402
from agents_app.teamfile import import_team  # noqa: E402
from conversations import jobs  # noqa: E402
from conversations.models import Job, ModelCall  # noqa: E402
from conversations.runtime.threads import in_db  # noqa: E402
from conversations.services.conversations import start_conversation  # noqa: E402
from conversations.services.turn_waiting import settled  # noqa: E402
from conversations.services.turns import accept_message  # noqa: E402
from tests.support.provider import Call, StrictProvider  # noqa: E402

SETS = ["sgd", "multiwoz", "crosswoz"]
SETUPS = {
    "cascade": {"mode": "cascade"},
    "cascade+router": {"mode": "cascade", "model": "router"},
    "model": {"mode": "model", "model": "router"},
    "agents": {"mode": "agents"},
    "one-agent": None,  # one agent with every description in its prompt, and the whole history
}
CHEAP, STRONG = "gpt-4.1-mini", "gpt-4.1"
SUMMARY_CHARACTERS = 600


class Script:
    """What the provider says in the turn being replayed."""

    turn = None

    def __call__(self, request):
        if request.model == "summary":
            return request.last_text[-SUMMARY_CHARACTERS:]
        if request.model == "router":
            return self.turn["agent"]
        speaker = re.match(r"Agent (\S+)\.", request.system)[1]
        tool = transfer_tool_name(self.turn["agent"])
        if speaker != self.turn["agent"] and tool in request.tools:
            return Call(tool, {"reason": "The visitor asks about this."})
        return self.turn["reply"] or "Done."


def team_for(document, setup, provider):
    agents = document["agents"]
    if SETUPS[setup] is None:
        everything = {"slug": "all", "description": "\n".join(agent["description"] for agent in agents)}
        document, agents = {"history_tokens": 1_000_000}, [everything]
    return {
        **document,
        "slug": f"{setup.replace('+', '-')}-{time.monotonic_ns()}",
        "agents": [{**a, "system_prompt": f"Agent {a['slug']}. {a['description']}"} for a in agents],
        "providers": [{"slug": "scripted", "kind": "openai_compatible", "base_url": provider.url}],
        "models": [{"slug": m, "name": m, "provider": "scripted"} for m in ("agent", "router", "summary")],
        "default_model": "agent",
        "summary_model": "summary",
        "router": SETUPS[setup] or {"mode": "agents"},
    }


async def replay(team, turns, script):
    """Each turn's final owner and its time in milliseconds."""
    conversation = await in_db(start_conversation, team, "api")
    results = []
    for script.turn in turns:
        started = time.perf_counter()
        turn = await settled(await in_db(accept_message, conversation.id, script.turn["user"]))
        assert turn.status == "completed", turn.error
        results.append((turn.owner, (time.perf_counter() - started) * 1000))
        while await in_db(Job.objects.filter(kind="summary").exists):  # noqa: ASYNC110
            await asyncio.sleep(0.005)  # as a visitor would be reading meanwhile
    return results


def cost(calls, is_strong):
    total = Decimal(0)
    for call in calls:
        name = STRONG if is_strong(call) else CHEAP
        model = ModelConfig(name, name, "openai", "openai_compatible", "", preset="openai")
        total += cost_of(model, Usage(call.input_tokens, call.output_tokens))
    return total


async def measure(name, document, dialogues, setup, provider, script):
    team = await in_db(import_team, team_for(document, setup, provider))
    results = [result for turns in dialogues for result in await replay(team, turns, script)]
    provider.requests.clear()
    calls = await in_db(list, ModelCall.objects.filter(conversation__team=team))
    count, labels = len(results), [turn["agent"] for turn in chain(*dialogues)]
    waited_for = [call for call in calls if call.purpose != "summary"]
    right = sum(owner == label for (owner, _), label in zip(results, labels, strict=True)) / count
    specialists = ["all", *(agent["slug"] for agent in document["agents"][1:])]
    all_strong = cost(calls, lambda call: call.agent in specialists)
    half_strong = cost(calls, lambda call: call.agent in specialists[::2])
    print(
        f"| {name} | {setup} | {count} | {len(waited_for) / count:.3f}"
        f" | {(len(calls) - len(waited_for)) / count:.3f} | {sum(c.input_tokens for c in calls) / count:.0f}"
        f" | {f'{right:.1%}' if SETUPS[setup] else '–'}"
        f" | ${all_strong / count * 1000:.2f} | ${half_strong / count * 1000:.2f} |",
        flush=True,
    )


async def long_conversation(document, dialogues, provider, script):
    team = await in_db(import_team, team_for(document, "cascade", provider))
    # One subject throughout, since a handoff would shorten the prompt by itself.
    subject = dialogues[0][0]["agent"]
    turns = list(islice(cycle(turn for turn in chain(*dialogues) if turn["agent"] == subject), 400))
    team.router_mode = "agents"
    await in_db(team.save)
    results = await replay(team, turns, script)
    calls = ModelCall.objects.filter(conversation__team=team, purpose="agent")
    tokens = dict(await in_db(list, calls.values_list("turn__number", "input_tokens")))
    print("\n| Turns | Largest prompt, tokens | Median turn, ms |\n|---|---|---|")
    for first in range(0, len(turns), 50):
        largest = max(tokens[number + 1] for number in range(first, first + 50))
        median = statistics.median(ms for _, ms in results[first : first + 50])
        print(f"| {first + 1}–{first + 50} | {largest} | {median:.0f} |")


async def main(options):
    await in_db(call_command, "migrate", verbosity=0)
    jobs.ensure_started()
    print(
        "| Set | Setup | Turns | Calls a turn | Summary calls a turn | Prompt tokens a turn | Right owner",
        end="",
    )
    print(" | 1,000 turns, strong specialists | Half of them cheap |\n" + "|---" * 9 + "|")
    with StrictProvider() as provider:
        provider.respond = script = Script()
        sets = {name: load(options.folder, name, options.conversations) for name in SETS}
        for name, (document, dialogues) in sets.items():
            for setup in options.setups:
                await measure(name, document, dialogues, setup, provider, script)
        await long_conversation(*sets[SETS[0]], provider, script)


def load(folder, name, limit):
    lines = (folder / f"{name}_dev.jsonl").read_text().split("\n")
    dialogues = [json.loads(line)["turns"] for line in lines if line][:limit]
    return json.loads((folder / f"{name}_team.json").read_text()), dialogues


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", type=Path)
    parser.add_argument("--conversations", type=int, help="only the first so many of each set")
    parser.add_argument("--setups", nargs="+", choices=SETUPS, default=list(SETUPS))
    logging.disable(logging.INFO)
    asyncio.run(main(parser.parse_args()))
