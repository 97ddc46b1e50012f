from tests.support.provider import Transfer


def test_a_turn_hands_off_and_reports_what_happened(start_chat, provider):
    chat = start_chat("triage", "billing", edges=["triage>billing"])
    provider.say(Transfer("billing", "A double charge"), "Refunded.")

    turn = chat.send("I was charged twice")

    assert (turn["status"], turn["owner"], turn["reply"]) == ("completed", "billing", "Refunded.")
    assert turn["handoffs"] == [
        {"source": "triage", "target": "billing", "trigger": "agent", "reason": "A double charge"}
    ]
    assert turn["usage"]["model_calls"] == 2
    assert chat.get()["owner"] == "billing"
