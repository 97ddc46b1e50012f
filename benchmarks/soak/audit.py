"""What counts as a fault. Each function takes what was seen, and yields what is wrong with it."""

import json
from collections import Counter, defaultdict
from statistics import median

from benchmarks.soak.script import KEPT_FROM_MODELS, KEPT_FROM_VISITORS, TAG

# After a kill, these are honest ends: the turn says that it failed, and why.
HONEST_FAILURES = {"tool_outcome_unknown", "interrupted"}
# From the middle third of a run to its last. In the first, caches and pools are still filling.
MAY_GROW_BY = {"megabytes": 20, "threads": 10, "open files": 20}


def ended_turns(events):
    return [event["turn"] for event in events if event["type"] == "turn.ended"]


def outcome_of(turn):
    return (turn["error"] or {}).get("code", turn["status"])


def faults_of_history(lines, events):
    """`events` is a conversation's whole log, as a key reads it."""
    if [event["seq"] for event in events] != list(range(1, len(events) + 1)):
        yield "its events have a gap"
    turns, messages = ended_turns(events), [event for event in events if event["type"] == "message"]
    asked = [message for message in messages if message["role"] == "user"]
    if not len(lines) == len(asked) == len(turns) == len({turn["id"] for turn in turns}):
        yield f"{len(lines)} messages were sent, {len(asked)} stored, and {len(turns)} turns ended"
    for line, message, turn in zip(lines, asked, turns, strict=False):
        if line.command not in message["text"] or message["turn_id"] != turn["id"]:
            yield f"{line.command} is not in its place"
        if [file["name"] for file in message["files"]] != ([line.file[0]] if line.file else []):
            yield f"{line.command} has the files {message['files']}"
        replies = [
            each["text"] for each in messages if (each["role"], each["turn_id"]) == ("agent", turn["id"])
        ]
        if [text.startswith(line.reply) for text in replies] != [True] * (turn["status"] == "completed"):
            yield f"{line.command} got the replies {replies}"
        if outcome_of(turn) not in {"completed", *HONEST_FAILURES}:
            yield f"{line.command} ended as {turn['status']}: {turn['error']}"


def faults_of_prompt(request):
    text = request.text
    yield from (f"the provider was sent “{secret}”" for secret in KEPT_FROM_MODELS if secret in text)
    colours = [image.open().getpixel((0, 0)) for image in request.images]
    owners = {*map(int, TAG.findall(text)), *(red * 256 + green for red, green, _ in colours)}
    if len(owners) > 1:
        yield f"one prompt mixes the conversations {sorted(owners)}"


def faults_of_shown(conversation, text):
    """`text` is all that one visitor was sent."""
    yield from (f"a visitor was shown “{secret}”" for secret in KEPT_FROM_VISITORS if secret in text)
    if others := set(map(int, TAG.findall(text))) - {conversation}:
        yield f"a visitor was shown the conversations {sorted(others)}"


def as_shown(frames):
    """With each reply's deltas joined, since a word may be split between them."""
    drafts = defaultdict(str)
    for frame in frames:
        if frame["type"] == "delta":
            drafts[frame["message"]] += frame["text"]
    return "\n".join([json.dumps(frames), *drafts.values()])


def faults_of_tool_calls(ended, orders):
    """`ended` pairs each line with its turn, and `orders` has the tag of each call that the shop got."""
    times = Counter(orders)
    yield from (f"the call for {tag} was sent {count} times" for tag, count in times.items() if count > 1)
    for line, turn in ended:
        if line.calls_the_shop and turn["status"] == "completed" and not times[line.tag]:
            yield f"the call for {line.tag} was never sent"


def faults_of_answers(line, turn, answers, drafts):
    """`answers` has the Message-ID and text of each mail in reply. One may come again under the same id."""
    completed = turn["status"] == "completed"
    if len(dict(answers)) != completed or not all(text.startswith(line.reply) for _, text in answers):
        yield f"{line.command} was answered by the mails {answers}"
    if not (completed or drafts):
        yield f"{line.command} failed, and staff got no draft"


def thirds(samples):
    size = max(len(samples) // 3, 1)
    parts = samples[:size], samples[-2 * size :][:size], samples[-size:]
    return {name: [median(each[name] for each in part) for part in parts] for name in MAY_GROW_BY}


def faults_of_growth(samples):
    for name, (_, middle, last) in thirds(samples).items():
        if last - middle > MAY_GROW_BY[name]:
            yield f"a worker's {name} grew from {middle:.0f} to {last:.0f}"
