"""Plays the same turns through Handoff and the OpenAI Agents SDK, on a real model, and judges each.

python -m benchmarks.tasks --url http://127.0.0.1:11434/v1 --model NAME
"""

import argparse
import os
from contextlib import ExitStack
from functools import partial
from pathlib import Path

from agents_app.matching.embeddings import MULTILINGUAL_MODEL
from benchmarks.server import running_handoff
from benchmarks.tasks import cases, ours
from benchmarks.tasks.backend import Backend
from benchmarks.tasks.judge import faults
from benchmarks.tasks.loopback import serving
from benchmarks.tasks.proxy import CachingProxy
from benchmarks.tasks.report import Verdict, print_figures, write_transcripts

SIDES = ["handoff", "sdk", "no-model"]


def main(options, conversations, key):
    backend, proxy = Backend(), CachingProxy(options.url, key, options.output / "answers")
    verdicts = {side: [] for side in options.side or SIDES}
    with ExitStack() as stack:
        tools = {"tools_url": stack.enter_context(serving(backend))}
        model = {"model_url": stack.enter_context(serving(proxy)), "model": options.model}
        players = {}
        if "sdk" in verdicts:
            from benchmarks.tasks import sdk  # the other sides run without the SDK installed

            players["sdk"] = partial(sdk.play, **tools, **model)
        if verdicts.keys() - {"sdk"}:
            handoff = stack.enter_context(running_handoff(HANDOFF_EMBEDDING_MODEL=options.embeddings))
            players["handoff"] = partial(ours.play, handoff, **tools, **model, guided=options.guided)
            players["no-model"] = partial(ours.play, handoff, **tools)
        for side in verdicts:
            for conversation in conversations:
                judged = list(judge(side, conversation, players[side], backend, proxy))
                write_transcripts(options.output / side, conversation.name, judged)
                verdicts[side] += judged
    print_figures(verdicts)
    print(f"\nTranscripts are in {options.output}.")


def judge(side, conversation, play, backend, proxy):
    outcomes = []
    for number, outcome in enumerate(play(conversation), 1):
        outcomes.append(outcome)
        if side != "no-model":
            outcome.exchanges, outcome.calls = proxy.take_exchanges(), backend.take_calls()
        found = faults(conversation.steps[:number], outcomes)
        if side == "no-model":
            found = [fault for fault in found if fault.startswith("wrong owner")]
        if found:
            print(f"{side}, {conversation.name}, turn {number}: {'; '.join(found)}", flush=True)
        yield Verdict(conversation.steps[number - 1], outcome, found)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="python -m benchmarks.tasks", description=__doc__.splitlines()[0])
    parser.add_argument("--url", required=True, help="an OpenAI-compatible base address")
    parser.add_argument("--model", required=True)
    parser.add_argument("--key-variable", help="the environment variable that holds the provider's key")
    parser.add_argument("--embeddings", default=MULTILINGUAL_MODEL, help="Handoff's embedding model")
    parser.add_argument("--guided", action="store_true", help="guide the model, as suits a small one")
    parser.add_argument("--split", choices=cases.SPLITS, default="tuning")
    parser.add_argument("--only", metavar="CONVERSATION", action="append", help="may be repeated")
    parser.add_argument("--side", choices=SIDES, action="append", help="may be repeated; by default, all")
    parser.add_argument(
        "--output", type=Path, default=cases.HERE / "output", help="for answers and transcripts"
    )
    options = parser.parse_args()
    named = {conversation.name: conversation for conversation in cases.conversations(options.split)}
    if unknown := set(options.only or ()) - named.keys():
        parser.error(f"{', '.join(unknown)} is not in this split, which has: {', '.join(named)}")
    key = options.key_variable and os.environ.get(options.key_variable)
    if options.key_variable and not key:
        parser.error(f"{options.key_variable} is not set")
    main(options, [named[name] for name in options.only or named], key)
