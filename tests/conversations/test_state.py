"""The JSON columns keep the keys that releases stored, whatever the fields are called in Python."""

from conversations.state import ConversationState, Progress, dump, load

HANDOFF = {"path": [{"source": "triage", "target": "billing"}], "trigger": "keyword"}


def test_a_stored_state_is_read_and_written_back_whole():
    stored = {
        "seats": {"billing": {"view": {"start": 5, "opening": 3}}},
        "trail": ["triage"],
        "cooling": {"triage": 4},
        "collecting": {"move": HANDOFF, "fact": "order", "request": "Refund me"},
    }
    state = load(ConversationState, stored)

    assert (state.agents["billing"].view.cause, state.former_owners) == (3, ["triage"])
    assert dump(state) == stored


def test_a_waiting_turns_progress_is_read_and_written_back_whole():
    stored = {"move": HANDOFF, "moves_made": 1, "spent_edges": [["a", "b"]], "stint": {"bad_requests": 1}}
    progress = load(Progress, stored)

    assert (progress.handoff.trigger, progress.of_owner.bad_requests) == ("keyword", 1)
    assert dump(progress) == stored
