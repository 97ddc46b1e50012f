"""An agent that is only passed through widens nothing."""

import random
from itertools import permutations

import pytest

from tests.support.provider import Call, Transfer

SECRETS = {"email": "jo@example.com", "phone": "555 0100 22"}
BY_KEYWORD = {"mode": "model"}


def agents(*slugs):
    return [{"slug": slug, "keywords": [f"to{slug}"]} for slug in slugs]


@pytest.mark.parametrize("by", ["router", "models"])
def test_a_front_desk_does_not_unmask_what_it_passes_on(start_chat, provider, by):
    edges = [{"source": "front", "target": "returns", "redact": ["email"]}, "returns>front", "front>billing"]
    chat = start_chat(*agents("front", "returns", "billing"), edges=edges, router=BY_KEYWORD)
    chat.send("toreturns, mail jo@example.com")
    if by == "models":
        provider.say(Transfer("front"), Transfer("billing"))

    assert chat.send("tobilling" if by == "router" else "Charged twice")["owner"] == "billing"
    assert "mail [e-mail hidden]" in provider.requests[-1].text


def test_a_caller_that_was_only_passed_through_gets_back_no_more_than_it_was_handed(start_chat, provider):
    edges = [
        {"source": "a", "target": "b", "redact": ["email"]},
        {"source": "b", "target": "c", "returns": True},
    ]
    chat = start_chat(*agents("a", "b", "c"), edges=edges, router=BY_KEYWORD)
    provider.say(Call("return_to_caller", {"result": "Done"}))

    assert chat.send("toc, mail jo@example.com")["owner"] == "b"
    assert "jo@example.com" not in provider.requests[-1].text


@pytest.mark.parametrize("seed", range(12))
def test_a_receiver_reads_no_more_than_one_edge_with_all_the_paths_rules_would_give(
    start_chat, provider, seed
):
    dice, slugs = random.Random(seed), [f"agent{n}" for n in range(7)]
    tree = {frozenset((slug, dice.choice(slugs[: (n + 1) // 2]))) for n, slug in enumerate(slugs) if n}
    edges = {
        (source, target): {
            "source": source,
            "target": target,
            "context": dice.choice(["full", "full", "summary", "recent", "none"]),
            "redact": dice.choice([[], [], [], ["email"], ["phone"]]),
        }
        for source, target in permutations(slugs, 2)
        if {source, target} in tree or dice.random() < 0.05
    }
    chat = start_chat(*agents(*slugs), edges=edges.values(), router=BY_KEYWORD)
    withheld, owner, longest_path = {slugs[0]: set()}, slugs[0], 0  # by each agent that has been the owner

    for number in range(10):
        turn = chat.send(f"m{number}x to{dice.choice(slugs)} {' and '.join(SECRETS.values())}")
        hidden = set(withheld.get(turn["owner"], withheld[owner]))
        for edge in (edges[hop["source"], hop["target"]] for hop in turn["handoffs"]):
            earlier = {"none": number, "recent": number - 2}.get(edge["context"], 0)
            hidden |= {f"m{n}x" for n in range(earlier)} | {SECRETS[kind] for kind in edge["redact"]}
        owner, longest_path = turn["owner"], max(longest_path, len(turn["handoffs"]))
        withheld[owner] = hidden

        prompt = provider.requests[-1].text
        assert [each for each in hidden if each in prompt] == []
        assert f"m{number}x" in prompt
    assert longest_path > 1
