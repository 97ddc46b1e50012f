import io
import json

import pytest
from django.core.management import CommandError, call_command

from tests.support.help_centre import SITE, load_library

pytestmark = pytest.mark.django_db
EARLIER = [{"user": "Do you deliver to Sweden?", "reply": "Yes, by courier."}]
QUESTIONS = [
    {"text": "Why do my brakes squeal?", "sources": [f"{SITE}/bicycles/brakes"], "agent": "bicycles"},
    {
        "text": "How long does it take?",
        "sources": [f"{SITE}/orders/shipping/"],
        "earlier": EARLIER,
        "agent": "orders",
    },
    {"text": "Who painted the Mona Lisa?", "sources": [f"{SITE}/about"]},
    {"text": "Is the battery charger under the saddle?", "sources": []},
    {"text": "Which planet is largest?", "sources": []},
]


@pytest.fixture
def evaluate(with_embeddings, tmp_path):
    load_library(tmp_path / "pages")

    def run(rows, *flags, slug="help"):
        (tmp_path / "questions.jsonl").write_text("\n".join(map(json.dumps, rows)))
        output = io.StringIO()
        call_command(
            "evaluate_knowledge", slug, tmp_path / "questions.jsonl", *flags, stdout=output, verbosity=0
        )
        return output.getvalue()

    return run


def test_the_scores_are_a_count_by_hand(evaluate):
    scores = json.loads(evaluate(QUESTIONS, "--json"))

    assert scores.pop("ms_per_search") > 0
    assert scores == {
        "questions": 5,
        "answerable": 3,
        "in_prompt": 0.6667,
        "first": 0.6667,
        "right_agent": 1.0,
        "unanswerable_recognised": 0.5,
        "answerable_doubted": 0.3333,
    }


def test_the_report_lists_what_was_not_found(evaluate):
    assert evaluate(QUESTIONS).endswith("Not found\n\n  Who painted the Mona Lisa?\n")


@pytest.mark.parametrize(
    ("rows", "slug", "cause"),
    [
        ([{"text": "Why?"}], "help", 'Line 1: "sources" must'),
        (
            [QUESTIONS[0], {"text": "Why?", "sources": [], "earlier": ["Hi"]}],
            "help",
            'Line 2: "earlier" must',
        ),
        (QUESTIONS, "hlep", "There is no library “hlep”. Libraries: help."),
    ],
)
def test_bad_input_is_named(evaluate, rows, slug, cause):
    with pytest.raises(CommandError, match=cause):
        evaluate(rows, slug=slug)
