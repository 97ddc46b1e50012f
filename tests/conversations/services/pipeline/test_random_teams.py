"""Seeded random graphs, and a model that does anything at all. The rules must hold regardless."""

import random
import re
from itertools import permutations

import pytest

from agents_app.providers.tokens import estimate_tokens
from tests.support.provider import DOWN, KINDS, Call, Cut, Say, Transfer

WINDOW = 2500
CARD = "4111 1111 1111 1111"
TURNS = 14


def random_edge(dice, source, target):
    return {
        "source": source,
        "target": target,
        "context": dice.choice(["summary", "full", "recent", "none"]),
        "redact": dice.choice([[], [], ["card"]]),
        "notice": dice.choice(["announce", "silent", "announce", "ask"]),
        "requires": dice.choice([{}, {}, {}, {"order": "The order"}]),
        "when": dice.choice([{}, {}, {}, {}, {"plan": "pro"}, {"plan": "free"}]),
        "returns": dice.random() < 0.2,
        "router": dice.random() < 0.8,
    }


def marks(text):
    return set(re.findall(r"m\d+x", text))


class Reference:
    """Works out from the event log alone who owns the chat, and which messages each agent may read."""

    def __init__(self, edges, owner):
        self.edges = {(edge["source"], edge["target"]): edge for edge in edges}
        self.owner = owner
        self.said = []
        self.cause = None
        self.hidden = {owner: set()}
        self.masked = {owner: False}
        self.callers = {}

    def follow(self, event):
        if event["type"] == "message" and event["role"] != "notice":
            assert event["role"] == "user" or event["author"] == self.owner
            self.said.append(marks(event["text"]))
            if event["role"] == "user":
                self.cause = self.said[-1]
        elif event["type"] == "handoff":
            self.move(event["source"], event["target"], event["trigger"], in_turn=bool(event["turn_id"]))
        elif event["type"] == "turn.ended":
            assert event["turn"]["owner"] == self.owner

    def move(self, source, target, trigger, in_turn):
        assert source == self.owner != target
        self.owner = target
        owed = self.callers.get(source)
        self.callers = {agent: caller for agent, caller in self.callers.items() if caller != target}
        if trigger in ("back", "return"):
            assert target in self.hidden
            assert trigger == "back" or owed == target
            return
        edge = self.edges[source, target]
        assert edge["when"] != {"plan": "free"}
        assert edge["router"] or trigger != "keyword"
        basis = target if target in self.hidden else source
        before = {"none": self.said, "recent": self.said[:-6]}.get(edge["context"], [])
        withheld = set().union(*before) - (self.cause if in_turn else set())
        self.hidden[target] = self.hidden[basis] | withheld
        self.masked[target] = self.masked[basis] or bool(edge["redact"])
        self.callers[target] = source if edge["returns"] else self.callers.get(target)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_the_rules_hold_whatever_the_graph_and_the_model(start_chat, provider, seed):
    dice, whim = random.Random(seed), random.Random(-seed)
    slugs = [f"agent{n}" for n in range(dice.randint(2, 5))]
    edges = [random_edge(dice, *pair) for pair in permutations(slugs, 2) if dice.random() < 0.7]
    cap = dice.randint(1, 4)
    chat = start_chat(
        *({"slug": slug, "system_prompt": f"I am {slug}.", "keywords": [f"to{slug}"]} for slug in slugs),
        edges=edges,
        providers=[{"slug": "strict", "kind": KINDS[seed % 3], "base_url": provider.url}],
        models=[
            {"slug": m, "name": m, "provider": "strict", "context_window": WINDOW} for m in ("main", "cheap")
        ],
        router={"mode": "model"},
        variables={"plan": "pro"},
        max_handoffs_per_turn=cap,
        history_tokens=dice.choice([200, 600, 4000]),
    )
    provider.context_window = WINDOW
    numbers, prompts = iter(range(10_000)), []

    def words(source):
        return f"m{next(numbers)}x {CARD} " + "lorem ipsum " * source.choice([0, 1, 10, 60])

    def respond(request):
        if request.model == "cheap":
            return " ".join(sorted(marks(request.text))) + f" {CARD}"  # a summary that leaks all it saw
        prompts.append((chat.get()["last_seq"], request))
        offered = Call(
            whim.choice(request.tool_names or ["none"]), {"reason": CARD, "result": CARD, "order": "7"}
        )
        anyone = Transfer(whim.choice([*slugs, "nobody"]))
        return whim.choice(
            [
                *[words(whim)] * 6,
                *[offered] * 4,
                Say(words(whim), offered),
                Say(anyone, offered),
                anyone,
                f"transfer_to_{whim.choice(slugs)}",
                Call(offered.name, "{broken"),
                Say(),
                Say(words(whim), Cut()),
                DOWN if whim.random() < 0.3 else anyone,
            ]
        )

    provider.respond = respond
    for _ in range(TURNS):
        if dice.random() < 0.2:
            chat.post(dice.choice(["back/", "handoff/"]), target=dice.choice(slugs))
        turn = chat.send(
            dice.choice([words(dice)] * 5 + [f"{words(dice)} to{dice.choice(slugs)}"] * 2 + ["go back"])
        )
        while turn["status"] == "waiting":
            turn = chat.answer(turn, dice.random() < 0.7)
        assert turn["status"] in ("completed", "failed")
        assert turn["reply"] if turn["status"] == "completed" else turn["error"]["code"] != "internal_error"
        assert sum(hop["trigger"] != "keyword" for hop in turn["handoffs"]) <= cap
        taken = [
            (hop["source"], hop["target"])
            for hop in turn["handoffs"]
            if hop["trigger"] in ("agent", "keyword")
        ]
        assert len(taken) == len(set(taken))

    events, reference = chat.events(), Reference(edges, slugs[0])
    assert [event["seq"] for event in events] == list(range(1, len(events) + 1))
    assert (
        len({event["turn_id"] for event in chat.events("turn.ended")})
        == len(chat.events("turn.ended"))
        == TURNS
    )
    for event in events:
        reference.follow(event)
        for request in (request for seq, request in prompts if seq == event["seq"]):
            assert f"I am {reference.owner}." in request.system
            assert not marks(request.text) & (reference.hidden[reference.owner] - reference.cause)
            assert not (reference.masked[reference.owner] and CARD in request.text)
            assert estimate_tokens(request.system + "".join(text for _, text in request.transcript)) < WINDOW
    assert chat.get()["owner"] == reference.owner
    assert len(prompts) >= TURNS / 2
