"""What the receiver of a handoff is sent, and what it never is."""

import re

import pytest

from conversations.context.redaction import redact
from conversations.models import Job, ModelCall, Receipt, Summary
from tests.support.provider import DOWN, Hold, Say, Transfer
from tests.support.server import eventually

TRIO = ("triage", "billing", "tech")


def edge(source, target, context="full", **rest):
    return {"source": source, "target": target, "context": context, **rest}


def talk(chat, provider, turns, filler=""):
    """Leaves the messages u1, a1, u2, a2…"""
    for number in range(1, turns + 1):
        provider.say(f"a{number} {filler}".strip(), model="main")
        chat.send(f"u{number} {filler}".strip())


def marks(text):
    return re.findall(r"(?:\b|(?<=\\n))[ua]\d+\b", text)


def last_prompt(provider):
    return provider.requests_to("main")[-1]


@pytest.mark.parametrize(
    ("policy", "expected", "withheld"),
    [("full", "u1 a1 u2 a2 u3 a3 u4 a4 u5 a5", 0), ("recent", "a3 u4 a4 u5 a5", 5), ("none", "", 10)],
)
def test_each_policy_passes_its_share_and_the_message_that_caused_the_handoff(
    start_chat, provider, policy, expected, withheld
):
    chat = start_chat(*TRIO, edges=[edge("triage", "billing", policy)])
    talk(chat, provider, 5)
    provider.say(Transfer("billing"), model="main")

    for text in ("Refund me", "And then?"):
        chat.send(text)
        assert marks(last_prompt(provider).text) == expected.split()
        assert ("user", "Refund me") in last_prompt(provider).transcript
    assert Receipt.objects.get().withheld["messages"] == withheld
    assert provider.requests_to("cheap") == []


def test_a_summary_edge_passes_a_short_chat_whole_with_no_summary_call(start_chat, provider):
    chat = start_chat(*TRIO, edges=["triage>billing"])
    talk(chat, provider, 8, "lorem ipsum " * 10)
    provider.say(Transfer("billing"), model="main")
    chat.send("Refund me")
    chat.send("And then?")

    assert len(marks(str(last_prompt(provider).transcript))) == 16
    assert (provider.requests_to("cheap"), Job.objects.filter(kind="summary").count()) == ([], 0)


def test_a_summary_that_hit_its_token_cap_is_not_stored(start_chat, provider):
    chat = start_chat("solo", history_tokens=400)
    provider.respond = lambda request: (
        Say("The visitor asked ab", capped=True) if request.model == "cheap" else None
    )
    talk(chat, provider, 10, "lorem ipsum " * 8)
    eventually(ModelCall.objects.filter(purpose="summary").exists)
    chat.send("And then?")

    assert (Summary.objects.count(), "u1" in marks(last_prompt(provider).notes)) == (0, True)


def test_a_summary_edge_sends_an_extract_until_the_summary_is_ready_and_nothing_twice(start_chat, provider):
    chat = start_chat(*TRIO, edges=["triage>billing"], history_tokens=4000)
    talk(chat, provider, 5, "lorem ipsum " * 40)
    assert provider.requests_to("cheap") == []
    provider.say(Say(hold := Hold(), "They discussed pears."), model="cheap")
    provider.say(Transfer("billing"), model="main")

    turn = chat.send("Refund me")  # it ends while the summary is still being held
    assert marks(last_prompt(provider).notes) == ["u1", "a1", "u2", "a2", "u3"]
    assert marks(str(last_prompt(provider).transcript)) == ["a3", "u4", "a4", "u5", "a5"]
    hold.release()
    eventually(Summary.objects.exists)
    later = chat.send("And then?")

    assert "They discussed pears." in last_prompt(provider).notes
    assert marks(last_prompt(provider).text) == ["a3", "u4", "a4", "u5", "a5"]
    assert [marks(request.text) for request in provider.requests_to("cheap")] == [
        ["u1", "a1", "u2", "a2", "u3"]
    ]
    assert (
        turn["usage"]["model_calls"],
        later["usage"]["model_calls"],
        chat.get()["usage"]["model_calls"],
    ) == (2, 1, 9)


def test_what_one_edge_withheld_stays_withheld_down_the_chain_but_not_from_a_former_owner(
    start_chat, provider
):
    edges = [edge("triage", "billing", "none"), edge("billing", "tech"), edge("tech", "triage")]
    chat = start_chat(*TRIO, edges=edges)
    talk(chat, provider, 2)
    provider.say(Say("Parting words a9", Transfer("billing")), Transfer("tech"))
    chat.send("Refund me")
    chat.send("And then?")
    assert [marks(request.text) for request in provider.requests[3:]] == [[], [], []]

    provider.say(Transfer("triage"))
    chat.send("Something else")
    assert marks(last_prompt(provider).text) == ["u1", "a1", "u2", "a2", "a9"]


def test_redaction_covers_transcript_reason_facts_and_summary_and_is_passed_on(start_chat, provider):
    secrets = ["kim@example.com", "4111 1111 1111 1111", "+44 20 7946 0958"]
    masking = edge(
        "triage", "billing", "summary", redact=["email", "card", "phone"], requires={"mail": "E-mail"}
    )
    chat = start_chat(
        *TRIO, edges=[masking, edge("billing", "tech", requires={"mail": "E-mail"})], history_tokens=800
    )
    all_three = " and ".join(secrets)
    talk(chat, provider, 5, all_three)
    provider.say(f"In short: {all_three}", model="cheap")
    provider.say(Transfer("billing", all_three, mail=secrets[0]), model="main")
    chat.send(all_three)
    eventually(Summary.objects.exists)
    provider.say(Transfer("tech", mail="[e-mail hidden]"), model="main")
    chat.send(f"Again: {all_three}")

    receivers = provider.requests_to("main")[6:]
    assert not [secret for secret in secrets for request in receivers if secret in request.text]
    assert "In short: [e-mail hidden] and [card hidden] and [phone hidden]" in receivers[1].notes
    assert (chat.get()["facts"], chat.transcript()[0][1]) == ({"mail": secrets[0]}, f"u1 {all_three}")


@pytest.mark.parametrize(
    ("text", "kinds", "expected"),
    [
        ("4111-1111-1111-1111 12 29", ["card"], "[card hidden]"),
        ("卡号４１１１１１１１１１１１１１１１，谢谢", ["card"], "卡号[card hidden]，谢谢"),
        ("Call (020) 7946-0958.", ["phone"], "Call [phone hidden]."),
        ("+86 138 0013 8000", ["card"], "+86 138 0013 8000"),
        (
            "Order 123456 on 2026-03-14 for $1,299.50",
            ["card", "phone"],
            "Order 123456 on 2026-03-14 for $1,299.50",
        ),
        ("<o'neil+x@mail.example.org>, 020 7946 0958", ["email"], "<[e-mail hidden]>, 020 7946 0958"),
    ],
)
def test_masks(text, kinds, expected):
    assert redact(text, kinds) == expected


def test_a_long_chat_stays_within_its_budget_and_is_summarised_in_steps(start_chat, provider):
    chat = start_chat("solo", history_tokens=600)
    provider.respond = lambda request: "The story so far." if request.model == "cheap" else None
    talk(chat, provider, 30, "lorem ipsum " * 8)

    assert max(request.tokens for request in provider.requests_to("main")) < 650
    assert marks(str(last_prompt(provider).transcript))[-3:] == ["u29", "a29", "u30"]
    summarised = [mark for request in provider.requests_to("cheap") for mark in marks(request.text)]
    assert summarised == marks(" ".join(f"u{n} a{n}" for n in range(1, 31)))[: len(summarised)]
    assert 2 <= len(provider.requests_to("cheap")) <= 10
    assert len(chat.transcript()) == 60


def test_with_no_summary_to_be_had_the_extract_keeps_the_opening_and_counts_what_it_leaves_out(
    start_chat, provider
):
    chat = start_chat("solo", history_tokens=400)
    provider.respond = lambda request: DOWN if request.model == "cheap" else None
    talk(chat, provider, 10, "lorem ipsum " * 8)

    assert "u1" in marks(last_prompt(provider).notes)
    assert "earlier messages are not shown" in last_prompt(provider).notes
    assert ModelCall.objects.filter(purpose="summary").exclude(error="").exists()


def test_the_last_exchange_outranks_the_budget_but_not_the_window(start_chat, provider):
    model = {"slug": "main", "name": "main", "provider": "strict", "context_window": 4000}
    chat = start_chat("solo", history_tokens=100, models=[model], summary_model=None, default_model="main")
    provider.context_window = 4000
    long = "word " * 500
    chat.send(long)
    chat.send(long)
    assert provider.requests[-1].transcript == [("user", long), ("assistant", "OK."), ("user", long)]

    turn = chat.send("word " * 5000)
    assert (turn["status"], turn["error"]["code"]) == ("failed", "context_overflow")
    assert chat.send("Shorter, then")["status"] == "completed"
