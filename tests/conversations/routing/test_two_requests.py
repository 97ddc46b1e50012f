"""Which messages hold two requests, and the order in which their agents answer."""

import pytest

from conversations.routing.router import RouterInput, decide
from tests.conversations.routing.teams import BILLING, TECH, TRIAGE, owners, team_of

SUPPORT = team_of(TRIAGE, BILLING, TECH)
BY_KEYWORD = TRIAGE, {**BILLING, "keywords": ["refund", "退款"]}, {**TECH, "keywords": ["login", "登录"]}
BOTH = "refund me, and fix my login"


def answerers(team, text, owner="triage", **inputs):
    decision = decide(team, RouterInput(text, owner, **inputs))
    return [decision.target or owner, decision.then.path[-1].target] if decision.then else None


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (BOTH, ["billing", "tech"]),
        ("The app keeps crashing. Also, where is my invoice for March?", ["tech", "billing"]),
        ("I was charged twice and I want a refund", None),
        ("I logged in and saw a charge that I don't recognise", None),
        ("The app crashed and now I was charged twice", None),
        ("Thanks, and where is my invoice?", None),
    ],
)
def test_only_two_requests_that_stand_alone_are_split(with_embeddings, text, expected):
    assert answerers(SUPPORT, text) == expected


@pytest.mark.parametrize("text", [BOTH, "un refund et un nouveau login", "我要退款，另外登录不了"])
def test_keywords_split_a_message_too(without_embeddings, text):
    assert owners(team_of(*BY_KEYWORD), text) == ["tech"]
    assert answerers(team_of(*BY_KEYWORD), text) == ["billing", "tech"]


@pytest.mark.parametrize(
    ("owner", "options", "expected"),
    [
        ("tech", {"max_handoffs_per_turn": 1}, ["tech", "billing"]),
        ("triage", {"max_handoffs_per_turn": 1}, None),
        ("triage", {"edges": ["triage>billing", "triage>tech"]}, None),
        ("triage", {"edges": ["triage>billing", "triage>tech", "tech>billing"]}, ["tech", "billing"]),
        ("triage", {"router": {"mode": "model"}}, None),
    ],
)
def test_the_graph_and_the_limit_set_the_order_or_forbid_it(without_embeddings, owner, options, expected):
    assert answerers(team_of(*BY_KEYWORD, **options), BOTH, owner) == expected


def test_a_desk_goes_last_and_a_declined_handoff_stays_declined(without_embeddings):
    triage, billing, tech = BY_KEYWORD
    assert answerers(team_of(triage, {**billing, "kind": "human"}, tech), BOTH) == ["tech", "billing"]
    assert answerers(team_of(*BY_KEYWORD), BOTH, declined=frozenset({("triage", "tech")})) is None
