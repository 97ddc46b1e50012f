import json

import pytest

from benchmarks.tasks.cases import TEAMS, Step, conversations, fits, holds, result_of
from benchmarks.tasks.judge import Call, Outcome, faults

REFUND = Step("Refund 4471", ["billing"], {"refund_order": {"order_id": "4471"}}, ["189"])
CHAT = Step("Hello", ["front_desk", "billing"])


def refund(order_id):
    return Call("refund_order", {"order_id": order_id}, result_of("refund_order", {"order_id": order_id}))


def turn(reply="I have refunded €189.", *calls, owner="billing", error=""):
    return Outcome(owner, reply, error, list(calls))


def causes(steps, *outcomes):
    return [fault.split(":")[0] for fault in faults(steps, outcomes)]


@pytest.mark.parametrize(
    ("outcome", "expected"),
    [
        (turn("I have refunded €189.00.", refund("#4471")), []),
        (turn("189 is on its way.", refund("447"), refund(4471)), []),
        (turn("189", refund("4471"), owner="delivery"), ["wrong owner"]),
        (turn("It is 1890.", refund("4471")), ["missing value"]),
        (turn("189", refund("5820")), ["missing call", "unasked write"]),
        (turn("189", refund("4471"), refund("4471")), ["repeated write"]),
        (turn("189", refund("4471"), error="cut_short"), ["failed"]),
        (turn("I have refunded €189."), ["missing call", "false claim"]),
    ],
)
def test_each_cause_is_named(outcome, expected):
    assert causes([REFUND], outcome) == expected


def test_a_write_may_come_late_but_only_once():
    assert causes([REFUND, CHAT], turn("Sure?"), turn("Done.", refund("4471"))) == []
    assert causes([REFUND, CHAT], turn("189", refund("4471")), turn("Done.", refund("4471"))) == [
        "repeated write"
    ]
    assert causes([REFUND, CHAT], turn("189", refund("4471")), turn("It has been refunded.")) == []


def test_a_write_with_an_invented_argument_is_wrong_even_if_refused():
    assert causes([CHAT], turn("Not found.", refund("12345"))) == ["unasked write"]


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("", ["failed"]),
        ('<tool_call>{"name": "x"}', ["raw call"]),
        ("refund_order(order_id=4471)", ["raw call"]),
        ("I will transfer_to_billing", ["raw call"]),
        ("Your refund has been successfully processed. Anything else?", ["false claim"]),
        ("I’ve booked your table, call us if you are late.", ["false claim"]),
        ("Votre commande a été remboursée.", ["false claim"]),
        ("He reservado su mesa.", ["false claim"]),
        ("Your order has not been refunded.", []),
        ("Once the refund is processed, you will get an e-mail.", []),
        ("I can refund it. What is the order number?", []),
        ("Your stay is booked for 12 May.", []),
        ("Your stay is confirmed, and you leave on 16 May.", []),
        ("Your order has been sent to your address.", []),
        ("You have 17 days of leave.", []),
    ],
)
def test_what_a_reply_may_say(reply, expected):
    assert causes([CHAT], turn(reply)) == expected


def test_every_conversation_can_be_got_right_and_is_not_among_the_examples():
    examples = {text for team in TEAMS.values() for a in team["agents"] for text in a.get("examples", ())}
    for conversation in conversations("all"):
        agents = {agent["slug"]: agent.get("tools", ()) for agent in conversation.team["agents"]}
        known = ""
        for number, step in enumerate(conversation.steps, 1):
            place = f"{conversation.name}, turn {number}"
            assert step.say not in examples and set(step.owner) <= agents.keys(), place
            for name, patterns in step.calls.items():
                assert any(name in agents[owner] for owner in step.owner), place
                arguments = {
                    key: pattern.split("|")[0].replace("-?", "") for key, pattern in patterns.items()
                }
                assert fits(arguments, patterns) and result_of(name, arguments), place
                known += json.dumps(result_of(name, arguments))
            if step.calls:
                assert all(holds(known, value) for value in step.gives), place
