"""Transcripts to read, and the table of figures."""

import json
from collections import Counter
from dataclasses import dataclass
from textwrap import indent

from benchmarks.tasks.cases import Step
from benchmarks.tasks.judge import Outcome
from benchmarks.tasks.proxy import written


@dataclass
class Verdict:
    step: Step
    outcome: Outcome
    faults: list[str]


def write_transcripts(folder, name, verdicts):
    """One file to read through, and one that also has every prompt."""
    folder.mkdir(parents=True, exist_ok=True)
    for suffix, with_prompts in ((".txt", False), (".prompts.txt", True)):
        lines = [line for number, v in enumerate(verdicts, 1) for line in turn_lines(number, v, with_prompts)]
        (folder / f"{name}{suffix}").write_text("\n".join(lines), encoding="utf-8")


def turn_lines(number, verdict, with_prompts):
    outcome = verdict.outcome
    yield f"=== {number}. Visitor: {verdict.step.say}"
    yield from outcome.notes
    for exchange in outcome.exchanges:
        if with_prompts:
            yield "Prompt:\n" + indent("\n".join(prompt_lines(exchange.request)), "    | ", lambda line: True)
        yield f"Model ({exchange.prompt_tokens} prompt tokens): {exchange.output}"
    for call in outcome.calls:
        yield f"Tool: {call.name} {call.arguments} -> {call.result or 'refused'}"
    yield f"Reply, with {outcome.owner} as owner: {outcome.reply}"
    yield from [f"WRONG, {fault}" for fault in verdict.faults] or ["RIGHT"]
    yield ""


def prompt_lines(request):
    for tool in request.get("tools", ()):
        yield f"offered: {json.dumps(tool['function'], ensure_ascii=False)}"
    for message in request["messages"]:
        yield f"{message['role']}: {written(message)}"


def print_figures(verdicts_by_side):
    print("\n| Side | Turns | Wrong | Right owner | Model calls | Not from disk | Prompt tokens | Causes |")
    print("|---" * 8 + "|")
    for side, verdicts in verdicts_by_side.items():
        right_owner = sum(v.outcome.owner in v.step.owner for v in verdicts) / len(verdicts)
        if side == "no-model":
            print(f"| {side} | {len(verdicts)} | | {right_owner:.0%} | | | | |")
            continue
        exchanges = [exchange for v in verdicts for exchange in v.outcome.exchanges]
        causes = Counter(
            cause for v in verdicts for cause in dict.fromkeys(f.split(":")[0] for f in v.faults)
        )
        print(
            f"| {side} | {len(verdicts)} | {sum(bool(v.faults) for v in verdicts)} | {right_owner:.0%}"
            f" | {len(exchanges)} | {sum(not e.kept for e in exchanges)}"
            f" | {sum(e.prompt_tokens for e in exchanges):,}"
            f" | {', '.join(f'{cause} {count}' for cause, count in causes.most_common())} |"
        )
