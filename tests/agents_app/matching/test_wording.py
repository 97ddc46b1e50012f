import sys

import pytest

from agents_app.matching.answers import best_answer
from agents_app.matching.wording import fold
from agents_app.spec import AgentSpec
from conversations.routing.keywords import keyword_hits

CASES = [
    ("iade", "İade"),
    ("ışık", "IŞIK"),
    ("İPTAL", "iptal"),
    ("επιστροφής", "ΕΠΙΣΤΡΟΦΗΣ"),
    ("straße", "STRASSE"),
    ("возврат", "ВОЗВРАТ"),
]


@pytest.mark.parametrize(("written", "typed"), CASES)
def test_case_matters_to_neither_keywords_nor_saved_answers(without_embeddings, written, typed):
    agent = AgentSpec(slug="a", keywords=[written], answers=[{"question": f"{written} 14", "answer": "Yes"}])
    assert keyword_hits([agent], f"{typed} istiyorum") == {"a": written}
    assert best_answer(agent, f"14 {typed}") == agent.answers[0]


def test_every_letter_equals_its_other_cases():
    letters = [letter for letter in map(chr, range(sys.maxunicode)) if letter.islower() or letter.isupper()]
    assert [each for each in letters if not fold(each) == fold(each.upper()) == fold(each.lower())] == []


def test_accents_still_tell_keywords_apart():
    assert fold("año") != fold("ano")
