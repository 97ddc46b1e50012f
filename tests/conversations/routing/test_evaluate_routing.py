import json

import pytest
from django.core.management import CommandError, call_command

from agents_app.teamfile import import_team
from conversations.models import Conversation
from conversations.routing.cases import CasesError, read_cases
from conversations.routing.evaluation import LabelledTurn
from tests.conversations.routing.teams import BILLING, TECH, TRIAGE, owners, team_of

SLUGS = ["triage", "billing", "tech"]
MESSAGE = '{"text": "Où est ma facture ?", "agent": "billing"}'
CASES = [
    {"text": "hello", "agent": None},
    {"text": "I want a refund", "agent": "billing"},
    {
        "id": "one",
        "turns": [
            {"user": "I can't log in", "agent": "tech", "reply": "I want a refund"},
            {"user": "I was charged twice", "agent": "billing"},
            {"user": "thanks", "agent": "billing"},
            {"user": "The page shows an error", "agent": "billing"},
            {"user": "ok", "agent": "billing"},
        ],
    },
]


@pytest.fixture
def cases_file(db, without_embeddings, tmp_path):
    import_team(team_of(TRIAGE, BILLING, TECH).model_dump(mode="json"))
    path = tmp_path / "cases.jsonl"
    path.write_text("\n".join(map(json.dumps, CASES)))
    return path


def test_it_scores_in_closed_loop_and_stores_nothing(cases_file, capsys):
    call_command("evaluate_routing", "test", cases_file, "--json")
    out, err = capsys.readouterr()
    scores = json.loads(out)
    assert scores.pop("ms_per_turn") >= 0
    assert scores == {
        "turns": 7,
        "accuracy": 0.6667,
        "switch_recall": 1,
        "false_switch_rate": 0.3333,
        "out_of_scope_recall": 1,
        "unsure_share": 0,
        "sure_accuracy": 0.7143,
    }
    assert "7/7" in err
    assert "n-grams alone" in err
    assert not Conversation.objects.exists()


def test_the_table_names_the_most_confused_pairs(cases_file, capsys):
    call_command("evaluate_routing", "test", cases_file)
    rows = [" ".join(row.split()) for row in capsys.readouterr().out.splitlines()]
    assert "Accuracy 66.7%" in rows
    assert rows[-1] == "2 billing -> tech"


def test_an_unknown_team_or_file_is_named(cases_file):
    with pytest.raises(CommandError, match=r"no team “nope”\. Teams: test"):
        call_command("evaluate_routing", "nope", cases_file)
    with pytest.raises(CommandError, match=r"nope\.jsonl: No such file"):
        call_command("evaluate_routing", "test", cases_file.with_name("nope.jsonl"))


def test_going_back_is_played_as_in_a_chat(without_embeddings):
    team = team_of(TRIAGE, BILLING, TECH)
    assert owners(team, "I want a refund", "I can't log in", "go back") == ["billing", "tech", "billing"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r", "\n \n"])
def test_files_are_read_as_editors_save_them(encoding, newline):
    data = f"{MESSAGE}{newline}{MESSAGE}{newline}".encode(encoding)
    assert read_cases(data, SLUGS) == [[LabelledTurn("Où est ma facture ?", "billing")]] * 2


def test_a_line_separator_inside_a_message_does_not_split_it():
    assert read_cases('{"text": "a\u2028b", "agent": null}'.encode(), SLUGS) == [
        [LabelledTurn("a\u2028b", None)]
    ]


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        (b'{"text": "hi", "agent": null', "column 29: not valid JSON"),
        (b'["hi", "billing"]', "expected one object"),
        (b'{"text": "hi"}', '"agent" is missing'),
        (b'{"text": " ", "agent": null}', '"text" must hold'),
        (b'{"text": "hi", "agent": "sales"}', 'no enabled agent "sales".*triage, billing, tech'),
        (b'{"text": "hi", "agent": ["tech"]}', "no enabled agent"),
        (b'{"turns": []}', '"turns" must be a list'),
        (b'{"turns": [{"user": "hi", "agent": null}, "bye"]}', 'turn 2: "user" must hold'),
        (b'{"text": "caf\xe9", "agent": null}', "not UTF-8"),
    ],
)
def test_a_bad_line_is_named_with_its_cause(row, cause):
    with pytest.raises(CasesError, match=f"^Line 3.*{cause}"):
        read_cases(MESSAGE.encode() + b"\n\n" + row, SLUGS)


def test_an_empty_file_is_refused():
    with pytest.raises(CasesError, match="no cases"):
        read_cases(b"\n", SLUGS)
