"""Says what is wrong with a turn. It sees what a visitor and the tools saw, and not which side played."""

import re
from dataclasses import dataclass, field

from benchmarks.tasks.cases import TOOLS, fits, holds

WRITES = {name: tool["about"] for name, tool in TOOLS.items() if "about" in tool}
RAW_CALL = re.compile(
    r"""</?(tool_call|tool_response|function)|transfer_to_\w|["'](arguments|parameters)["']\s*:"""
    rf"""|\b({"|".join(TOOLS)})["'`]?\s*[({{]|["']name["']\s*:\s*["']\w+_\w""",
    re.IGNORECASE,
)
# A sentence claims an action if it says that something is done, in one of the conversations' languages.
DONE = re.compile(
    r"\b(I|we|I've|we've|(has|have) (now |just |already )?been|is|are|was|were)"
    r"( (have|now|just|already|all|\w+ly))* "
    r"(refunded|processed|issued|initiated|changed|updated|cancell?ed|booked|reserved|confirmed|sent|arranged"
    r"|dispatched|reported|unlocked|opened|created|raised|logged|submitted|filed|requested|approved)\b"
    r"|\b(j'ai|avons|a (bien )?été|est)( (bien|maintenant|désormais))? "
    r"(rembours|effectu|trait|modifi|chang|mise? à jour|annul|réserv"
    r"|ouvert|créé|débloqu|déverrouill|enregistr)"
    r"|\b(he|hemos|se ha|ha sido|ha quedado|queda|está) "
    r"(cancel|anul|reserv|confirm|envi|proces|report)ad[oa]",
    re.IGNORECASE,
)
HEDGE = re.compile(r"\b(if|once|when|until|whether|before|no|si|une fois|cuando|una vez)\b", re.IGNORECASE)


@dataclass
class Call:
    """One that reached the tools' server."""

    name: str
    arguments: dict
    result: dict | None  # None if it was refused


@dataclass
class Outcome:
    owner: str
    reply: str  # all that agents said to the visitor in the turn
    error: str = ""
    calls: list[Call] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # for the transcript only, as are the exchanges
    exchanges: list = field(default_factory=list)


def faults(steps, outcomes):
    """What is wrong with the last turn, given the conversation's steps and outcomes so far."""
    step, outcome = steps[-1], outcomes[-1]
    made = [call for earlier in outcomes for call in earlier.calls if call.result is not None]
    reply = outcome.reply.replace("’", "'").replace("‑", "-").replace("*", "")
    found = []
    if outcome.error or not reply.strip():
        found.append(f"failed: {outcome.error or 'no reply'}")
    if outcome.owner not in step.owner:
        found.append(f"wrong owner: {outcome.owner}, not {' or '.join(step.owner)}")
    for name, patterns in step.calls.items():
        if not any(call.name == name and fits(call.arguments, patterns) for call in made):
            found.append(f"missing call: {name} {patterns}")
    found += wrong_writes(steps, outcomes)
    found += [f"missing value: {value}" for value in step.gives if not holds(reply, value)]
    if raw := RAW_CALL.search(reply):
        found.append(f"raw call: {raw[0]}")
    return found + false_claims(reply, {call.name for call in made})


def wrong_writes(steps, outcomes):
    """A write that the visitor asked for may be made once, even late. A refused try at it is harmless."""
    asked = [(name, patterns) for step in steps for name, patterns in step.calls.items()]
    done, found = [], []
    for outcome in outcomes:
        found = []
        for call in (call for call in outcome.calls if call.name in WRITES):
            same_tool = [wish for wish in asked if wish[0] == call.name]
            wish = next((wish for wish in same_tool if fits(call.arguments, wish[1])), None)
            if call.result is None and same_tool:
                continue
            if wish is None or wish in done:
                found.append(f"{'repeated' if wish else 'unasked'} write: {call.name} {call.arguments}")
            done.append(wish)
    return found


def false_claims(reply, tools_run):
    found = []
    for sentence in re.split(r"(?<=[.!?])\s+|\n", reply):
        actions = {name for name, about in WRITES.items() if re.search(about, sentence, re.IGNORECASE)}
        done = DONE.search(sentence)
        if done and actions and not actions & tools_run:
            hedged = sentence.endswith("?") or HEDGE.search(sentence[: done.start()])
            found += [] if hedged else [f"false claim: {sentence}"]
    return found
