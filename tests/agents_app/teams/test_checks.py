import pytest

from agents_app.models import Edge, LanguageModel, Library, Provider, Team, Tool
from agents_app.teamfile import import_team
from agents_app.teams.checks import check_team

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("without_embeddings")]

MONEY = ["I was charged twice", "Send my invoice", "Refund please", "Wrong amount", "Change my card"]
FAULTS = ["The app crashes", "Cannot log in", "Blank screen", "Sync is slow", "Lost my files"]
PEOPLE = ["A human now", "Get your manager", "Real person", "Call me back", "I want to complain"]


@pytest.fixture(autouse=True)
def with_a_mail_server(settings):
    settings.HANDOFF_SENDS_MAIL = True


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
    "no_price": (lambda t: t.update(conversation_budget=1), "prices of m (p) are not known"),
    "private_address": (
        lambda t: t["tools"][0].update(url="http://localhost/refund"),
        "HANDOFF_PRIVATE_HOSTS",
    ),
    "no_library": (
        lambda t: t["agents"][0].update(knowledge=["help"]),
        "“help” does not exist yet, so billing",
    ),
    "unknown_section": (lambda t: t["agents"][0].update(sections=["Billing"]), "“Billing”"),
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


def codes():
    return [finding.code for finding in check_team(Team.objects.get(), serving=False)]


@pytest.mark.parametrize(
    ("address", "name", "prices", "expected"),
    [
        ("http://llm.example", "m", {"input_price": 1}, "only one of its two prices. Its calls do not count"),
        ("http://llm.example", "m", {"input_price": 0, "output_price": 0}, None),
        ("https://api.openai.com/v1", "gpt-4o", {}, None),
        ("https://api.openai.com/v1", "gpt-4o", {"output_price": 1}, "counts list prices"),
    ],
)
def test_a_budget_needs_both_prices_or_listed_ones(address, name, prices, expected):
    document = sound_team() | {"daily_budget": 2, "providers": [{"slug": "p", "base_url": address}]}
    document["models"][0].update(name=name, **prices)
    finding = findings(document).get("no_price")
    assert expected in finding.text if expected else finding is None


def test_a_fallback_needs_its_key_and_prices_too():
    import_team(sound_team() | {"daily_budget": 2})
    provider = Provider.objects.create(slug="spare", base_url="https://api.openai.com/v1")
    spare = LanguageModel.objects.create(slug="spare", name="unlisted", provider=provider)
    LanguageModel.objects.filter(slug="m").update(fallback=spare, input_price=1, output_price=1)
    assert codes() == ["no_key", "no_price"]


def test_a_tool_is_named_until_its_headers_are_entered():
    import_team(sound_team())
    Tool.objects.update(needs_headers=["Authorization", "X-Shop"], secret_headers="x-shop: 1")
    [finding] = check_team(Team.objects.get(), serving=False)
    assert finding.text.endswith("needs: Authorization.")
    Tool.objects.update(secret_headers="x-shop: 1\nAuthorization: 2")
    assert codes() == []


@pytest.mark.parametrize(
    ("rule", "words"),
    [
        ({"requires": {"order": "The order"}}, "requires “order”"),
        ({"when": {"plan": "pro"}}, "depends on the variable “plan”"),
        ({"redact": ["card"]}, "hides card numbers"),
    ],
)
def test_a_second_way_in_must_keep_the_rule_of_the_first(rule, words):
    document = sound_team() | {"variables": {"plan": "free"}}
    document["edges"].append({"source": "tech", "target": "desk", **rule})
    finding = findings(document)["bypassed_rule"]
    assert f"into desk {words}, but the way from billing does not" in finding.text
    assert finding.fix_url.endswith(
        f"/{Edge.objects.get(source__slug='billing', target__slug='desk').pk}/change/"
    )
    document["edges"][2].update(rule)
    assert findings(document) == {}


def test_a_fact_that_was_required_earlier_on_the_way_is_not_bypassed():
    document = sound_team()
    document["edges"].append({"source": "tech", "target": "desk"})
    for edge in document["edges"][0], document["edges"][2]:
        edge["requires"] = {"order": "The order"}
    assert findings(document) == {}


def test_a_library_stands_in_for_answers_and_examples_once_it_has_pages():
    document = sound_team() | {"default_model": None}
    for agent in document["agents"][:2]:
        agent.update(knowledge=["help"], examples=[])
    document["agents"][0]["sections"] = ["Billing", "Billing / Cards", "Bill", "Cards"]
    assert list(findings(document)) == ["no_library"]
    source = Library.objects.create(slug="help").sources.create(kind="written")
    source.documents.create(key="a", section="Billing / Cards")
    assert codes() == ["empty_library"]
    source.documents.update(state="live")
    [finding] = check_team(Team.objects.get(), serving=False)
    assert finding.text.endswith(": “Bill”, “Cards”.")


def test_a_desk_needs_a_mail_server(settings, admin_client):
    settings.HANDOFF_SENDS_MAIL = False
    document = sound_team()
    assert "HANDOFF_EMAIL_HOST" in findings(document)["no_mail"].text
    assert 'href=""' not in admin_client.get(f"/admin/teams/{Team.objects.get().pk}/").text
    document["agents"][2]["enabled"] = False
    assert "no_mail" not in findings(document)
