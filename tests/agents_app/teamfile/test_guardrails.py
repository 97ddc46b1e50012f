import pytest

from agents_app.teamfile.exporting import export_team
from agents_app.teamfile.importing import import_team
from agents_app.teams.changes import changes_between
from agents_app.teams.revisions import history, live_revision, restore, spec_of
from agents_app.validation import TeamFileError

pytestmark = pytest.mark.django_db

GUARDRAILS = [
    {"slug": "cards", "kind": "personal_data", "action": "mask", "types": ["card"]},
    {"slug": "rivals", "kind": "words", "checks": "agent", "words": ["Globex"], "reply": "Not us."},
    {"slug": "scope", "kind": "off_topic"},
]


def team_with(guardrails):
    return import_team({"slug": "shop", "agents": [{"slug": "front"}], "guardrails": guardrails})


def test_guardrails_are_exported_as_imported_and_in_their_order():
    assert export_team(team_with(GUARDRAILS))["guardrails"] == GUARDRAILS
    assert export_team(team_with(GUARDRAILS[::-1]))["guardrails"] == GUARDRAILS[::-1]


def test_an_edit_makes_a_version_that_says_what_changed_and_can_be_undone():
    team = team_with(GUARDRAILS)
    first = live_revision(team.pk)
    rivals = team.guardrails.get(slug="rivals")
    rivals.words = ["Initech"]
    rivals.save()
    team.guardrails.get(slug="scope").delete()

    changes = changes_between(spec_of(first), spec_of(live_revision(team.pk)))
    assert [(each.subject, each.label) for each in changes] == [
        ("rivals", "Words and phrases"),
        ("scope", "Guardrail removed"),
    ]
    restore(history(team.pk).last(), None)
    assert export_team(team)["guardrails"] == GUARDRAILS


@pytest.mark.parametrize(
    ("guardrail", "key", "cause"),
    [
        ({"kind": "topic", "examples": ["Dose?"], "action": "mask"}, "action", "can be masked"),
        ({"kind": "off_topic", "checks": "agent"}, "checks", "Only visitors' messages"),
        ({"kind": "words"}, "words", "at least one word"),
        ({"kind": "topic"}, "examples", "at least one example"),
        ({"kind": "policy"}, "policy", "Write the rule"),
        ({"kind": "personal_data", "words": ["card"]}, "words", "does not use"),
        ({"kind": "policy", "policy": "Be kind.", "model": "absent"}, "model", "nor installed"),
    ],
)
def test_settings_that_make_no_sense_are_refused(guardrail, key, cause):
    with pytest.raises(TeamFileError) as raised:
        team_with([{"slug": "rule", **guardrail}])

    [problem] = raised.value.problems
    assert problem.path == ("guardrails", 0, key)
    assert cause in problem.cause
