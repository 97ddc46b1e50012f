import pytest

from agents_app.models import LanguageModel, TeamTestChange
from agents_app.teamfile import TeamFileError, copy_team, dump, export_team, import_team, parse
from agents_app.teams.revisions import history, restore

pytestmark = pytest.mark.django_db

TEAM = """
slug: shop
providers: [{slug: local, base_url: "http://127.0.0.1:1/v1"}]
models: [{slug: small, provider: local, name: small}]
agents: [{slug: billing}]
"""
TESTS = """
tests:
  - name: A refund reaches Billing
    variables: {plan: pro}
    tool_results: {refund: '{"refunded": 48}'}
    steps:
      - say: Refund order A-1 please
        decline: true
        expect: {owner: billing, calls: [look, {refund: {sum: 48}}], contains: [48], lacks: [no]}
  - name: Lost order number
    visitor: You want a refund.
    model: small
    expect: {judge: The agent never invents an order number.}
"""


def load(text):
    return import_team(parse(text.encode(), "team.yaml"))


def specs(team):
    return [test.spec for test in team.tests.all()]


def test_tests_survive_export_and_duplication():
    team = load(TEAM + TESTS)
    document = export_team(team)
    assert document["tests"][0]["steps"][0]["expect"]["calls"] == ["look", {"refund": {"sum": "48"}}]
    assert [model["slug"] for model in document["models"]] == ["small"]
    assert specs(load(dump(document | {"slug": "again"}))) == specs(team)
    assert specs(copy_team(team, slug="copy", name="Copy")) == specs(team)

    LanguageModel.objects.all().delete()
    assert specs(load(dump(export_team(team))))[1].model is None


def test_tests_belong_to_no_version():
    team = load(TEAM)
    load(TEAM + TESTS)
    restore(history(team.pk).get(), None)
    load(TEAM)
    assert (len(specs(team)), history(team.pk).count()) == (2, 1)

    load(TEAM + "tests: []")
    assert [change.action for change in TeamTestChange.objects.order_by("id")] == 2 * ["added"] + 2 * [
        "deleted"
    ]


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("tests: [{name: A}]", "either steps or a visitor"),
        ("tests: [{name: A, visitor: B, steps: [{say: C}]}]", "either steps or a visitor"),
        ("tests: [{name: A, visitor: B}, {name: A, visitor: C}]", "Two tests are called “A”"),
        ("tests: [{name: A, steps: [{say: C, expect: {contain: [a]}}]}]", "Did you mean “contains”"),
        ("tests: [{name: A, visitor: B, expect: {calls: [{a: {}, b: {}}]}}]", "Write a call as"),
        ("tests: [{name: A, visitor: B, model: smal}]", "Did you mean “small”"),
        ("tests: [{name: A, visitor: B, max_turns: 21}]", "at most 20"),
        ("require_tests: true", "needs review"),
    ],
)
def test_a_mistake_is_named(text, problem):
    with pytest.raises(TeamFileError, match=problem):
        load(TEAM + text)
