import pytest

from agents_app.models import Edge, Team
from agents_app.teamfile import import_team
from agents_app.teams.checks import check_team

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("without_embeddings")]

MONEY = ["I was charged twice", "Send my invoice", "Refund please", "Wrong amount", "Change my card"]
FAULTS = ["The app crashes", "Cannot log in", "Blank screen", "Sync is slow", "Lost my files"]
PEOPLE = ["A human now", "Get your manager", "Real person", "Call me back", "I want to complain"]


def sound_team():
    return {
        "slug": "t",
        "default_model": "m",
        "providers": [{"slug": "p", "base_url": "http://llm.example"}],
        "models": [{"slug": "m", "provider": "p", "name": "m"}],
        "tools": [{"slug": "refund", "method": "POST", "url": "https://shop.example/refund"}],
        "agents": [
            {"slug": "billing", "examples": [*MONEY], "tools": ["refund"]},
            {"slug": "tech", "examples": [*FAULTS]},
            {"slug": "desk", "kind": "human", "examples": [*PEOPLE]},
        ],
        "edges": [
            {"source": "billing", "target": "tech"},
            {"source": "tech", "target": "billing"},
            {"source": "billing", "target": "desk"},
        ],
    }


def findings(document):
    return {finding.code: finding for finding in check_team(import_team(document), serving=False)}


def test_a_sound_team_has_no_findings():
    assert findings(sound_team()) == {}


MISTAKES = {
    "unreachable": (lambda t: t["edges"].pop(0), "Nobody can reach tech"),
    "dead_end": (lambda t: t["edges"].pop(1), "tech is a dead end"),
    "no_person": (lambda t: t["edges"].pop(2), "no way to a person from billing, tech"),
    "no_answers": (lambda t: t.pop("default_model"), "no model and no saved answers"),
    "few_examples": (lambda t: t["agents"][1].pop("examples"), "tech has too few examples"),
    "confusable": (
        lambda t: t["agents"][1]["examples"].append("i was charged twice!"),
        "“I was charged twice” is like “i was charged twice!”",
    ),
    "shared_keyword": (lambda t: [a.update(keywords=["Card"]) for a in t["agents"][:2]], "“card”"),
    "unset_variable": (lambda t: t["edges"][0].update(when={"plan": "pro"}), "“plan”"),
    "unapproved_tool": (lambda t: t.update(public=True), "refund can change things"),
    "no_key": (lambda t: t["providers"][0].update(api_key_env="P_API_KEY"), "set P_API_KEY"),
    "no_router_model": (lambda t: t.update(router={"mode": "model"}), "has no model"),
    "unusable_handoff": (
        lambda t: t.update(router={"mode": "agents"}, default_model=None),
        "cannot hand over",
    ),
    "no_agents": (lambda t: [a.update(enabled=False) for a in t["agents"]], "nobody can answer"),
}


@pytest.mark.parametrize("code", MISTAKES)
def test_a_mistake_is_named_and_links_to_a_page_that_opens(code, admin_client):
    make_mistake, expected = MISTAKES[code]
    document = sound_team()
    make_mistake(document)
    finding = findings(document)[code]
    assert expected in finding.text
    assert admin_client.get(finding.fix_url).status_code == 200


def test_an_agent_that_returns_to_its_caller_is_no_dead_end():
    document = sound_team()
    document["edges"].pop(1)
    document["edges"][0]["returns"] = True
    assert findings(document) == {}


def test_a_default_sets_a_variable():
    document = sound_team() | {"instructions": "{{ company }} {{plan}}", "variables": {"company": "Acme"}}
    assert [finding.text.count("“plan”") for finding in check_team(import_team(document), serving=False)] == [
        1
    ]


def test_a_row_that_cannot_go_live_is_named_and_linked(team, billing):
    edge = Edge.objects.create(source=billing, target=billing)
    [finding] = check_team(team)
    assert "Billing → Billing, target: “billing” cannot hand over to itself" in finding.text
    assert finding.fix_url.endswith(f"/edge/{edge.pk}/change/")

    answer = billing.answers.create(question="Hours?", answer="")
    assert check_team(team)[0].fix_url.endswith(f"/savedanswer/{answer.pk}/change/")


def test_staff_are_told_when_the_router_has_no_embedding_model(without_embeddings):
    import_team(sound_team())
    assert [finding.code for finding in check_team(Team.objects.get())] == ["no_embeddings"]
