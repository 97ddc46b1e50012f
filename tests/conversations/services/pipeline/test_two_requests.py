"""A message with two requests gets both answers in its one turn."""

from tests.conversations.services.pipeline.test_routing import CASCADE, STAR, hops

BILLING = {
    "slug": "billing",
    "keywords": ["refund"],
    "answers": [{"question": "Refund me", "answer": "Refunds take five days."}],
}
TECH = {
    "slug": "tech",
    "keywords": ["login"],
    "answers": [{"question": "Fix my login", "answer": "Reset your password."}],
}
TEAM = ("triage", BILLING, TECH)
BOTH = "refund me, and fix my login"
ANSWERS = [("agent", "Refunds take five days."), ("agent", "Reset your password.")]


def test_with_no_model_each_agent_sends_its_saved_answer(start_chat):
    chat = start_chat(*TEAM, edges=STAR, router=CASCADE, default_model=None)

    turn = chat.send(BOTH)

    assert chat.transcript() == [("user", BOTH), *ANSWERS]
    assert [hop[:2] for hop in hops(turn)] == [
        ("triage", "billing"),
        ("billing", "triage"),
        ("triage", "tech"),
    ]
    assert (turn["owner"], turn["reply"]) == ("tech", "Refunds take five days.\n\nReset your password.")


def test_each_model_is_told_its_share_and_the_first_cannot_hand_off(start_chat, provider):
    chat = start_chat(*TEAM, edges=STAR, router=CASCADE)
    provider.say("Refunded.", "Login fixed.")

    turn = chat.send(BOTH)

    first, second = provider.requests
    assert (turn["owner"], turn["reply"], first.tools) == ("tech", "Refunded.\n\nLogin fixed.", {})
    assert "a colleague answers it" in first.text
    assert "the other has been answered" in second.text


def test_the_second_handoff_still_asks_and_a_refusal_keeps_the_first_answer(start_chat):
    edges = ["triage>billing", "billing>triage", {"source": "triage", "target": "tech", "notice": "ask"}]
    chat = start_chat(*TEAM, edges=edges, router=CASCADE, default_model=None)

    waiting = chat.send(BOTH)
    assert (waiting["status"], chat.transcript()[1:]) == ("waiting", ANSWERS[:1])

    turn = chat.answer(waiting, False)
    assert (turn["status"], turn["owner"]) == ("completed", "billing")
    assert turn["reply"].count("Refunds take five days.") == 1


def test_a_fact_for_the_second_is_asked_after_the_first_answer(start_chat):
    edges = [
        "triage>billing",
        "billing>triage",
        {"source": "triage", "target": "tech", "requires": {"user_id": "Your user id"}},
    ]
    chat = start_chat(*TEAM, edges=edges, router=CASCADE, default_model=None)

    reply = chat.send(BOTH)["reply"]

    assert reply.startswith("Refunds take five days.")
    assert reply.endswith("Your user id")
    assert chat.send("U-17")["reply"] == "Reset your password."
