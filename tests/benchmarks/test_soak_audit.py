"""The soak's audit passes a sound record, and notices each way of spoiling it."""

import pytest

from benchmarks.soak import audit
from benchmarks.soak.imports import is_whole, pages_of
from benchmarks.soak.script import CARD, RUDE, Line
from tests.support.provider import Request

LINE = Line("image", 7, 0)
DONE = {"id": "t", "status": "completed", "error": None}
CUT_OFF = {"id": "t", "status": "failed", "error": {"code": "interrupted"}}
ASKED = {
    "type": "message",
    "role": "user",
    "text": LINE.text,
    "files": [{"name": "c7t0.png"}],
    "turn_id": "t",
}
REPLY = {"type": "message", "role": "agent", "text": LINE.reply, "turn_id": "t"}


def ended(turn=DONE):
    return {"type": "turn.ended", "turn": turn}


@pytest.mark.parametrize(
    ("events", "is_sound"),
    [
        ([ASKED, REPLY, ended()], True),
        ([ASKED, ended(CUT_OFF)], True),
        ([], False),
        ([ASKED, REPLY], False),
        ([ASKED, ended()], False),
        ([ASKED, ASKED, REPLY, ended()], False),
        ([ASKED, REPLY, REPLY, ended()], False),
        ([ASKED, REPLY, ended(), ended()], False),
        ([ASKED, REPLY | {"seq": 5}, ended()], False),
        ([ASKED | {"files": []}, REPLY, ended()], False),
        ([ASKED, REPLY | {"text": "I got no image."}, ended()], False),
        ([ASKED, ended(CUT_OFF | {"error": {"code": "internal_error"}})], False),
    ],
)
def test_each_message_needs_its_file_one_turn_and_one_reply(events, is_sound):
    numbered = [{"seq": seq} | event for seq, event in enumerate(events, start=1)]
    assert any(audit.faults_of_history([LINE], numbered)) != is_sound


@pytest.mark.parametrize(("text", "faults"), [("say c7t1", 0), (RUDE, 1), (CARD, 1), ("Receipt-c8t1", 1)])
def test_a_prompt_may_hold_no_stopped_text_and_nothing_of_another_conversation(text, faults):
    request = Request("chat", {"model": "m", "messages": [{"role": "user", "content": f"c7t0 {text}"}]}, {})
    assert len(list(audit.faults_of_prompt(request))) == faults


@pytest.mark.parametrize(("ending", "faults"), [("ves, c7t1", 0), ("bex", 1), ("ves, c8t1", 1)])
def test_a_leak_is_found_across_deltas(ending, faults):
    frames = [{"type": "delta", "message": "m", "text": text} for text in ("Glo", ending)]
    assert len(list(audit.faults_of_shown(7, audit.as_shown(frames)))) == faults


@pytest.mark.parametrize(("times", "faults"), [(0, 1), (1, 0), (2, 1)])
def test_a_completed_refund_was_sent_once(times, faults):
    assert len(list(audit.faults_of_tool_calls([(Line("refund", 7, 0), DONE)], ["c7t0"] * times))) == faults


@pytest.mark.parametrize(
    ("turn", "ids", "draft", "faults"),
    [
        (DONE, "a", 0, 0),
        (DONE, "aa", 0, 0),
        (DONE, "ab", 0, 1),
        (DONE, "", 0, 1),
        (CUT_OFF, "", 1, 0),
        (CUT_OFF, "", 0, 1),
    ],
)
def test_a_mail_gets_one_answer_or_else_a_draft(turn, ids, draft, faults):
    assert len(list(audit.faults_of_answers(LINE, turn, [(id, LINE.reply) for id in ids], draft))) == faults


def test_a_library_is_whole_with_every_page_of_one_edition():
    first, *rest = [(key, text, text) for key, text in pages_of(2).items()]
    old = pages_of(1)[first[0]]

    assert is_whole([first, *rest], 2)
    for spoilt in ([], [first, first], [(first[0], old, old)], [(*first[:2], None)]):
        assert not is_whole([*spoilt, *rest], 2)


@pytest.mark.parametrize("name", audit.MAY_GROW_BY)
def test_growth_is_a_fault_unless_it_levels_off(name):
    def faults(values):
        return list(audit.faults_of_growth([dict.fromkeys(audit.MAY_GROW_BY, 9) | {name: v} for v in values]))

    assert not faults([min(value, 30) for value in range(90)]) and faults(range(90))
