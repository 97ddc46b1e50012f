"""Keywords, modes and the graph: what holds whatever the classifier thinks."""

import random
from itertools import pairwise

import pytest

from agents_app.matching.classifier import Classifier, Verdict
from conversations.routing.router import RouterInput, asks_to_go_back, decide, reachable
from tests.conversations.routing.teams import BILLING, TECH, TRIAGE, team_of

pytestmark = pytest.mark.usefixtures("without_embeddings")

STAFF = {"slug": "staff", "kind": "human", "examples": ["Let me talk to a person"]}
HUB = ["triage>billing", "triage>tech", "billing>triage", "tech>triage"]


@pytest.fixture
def classifier_says(monkeypatch):
    def say(**chances):
        monkeypatch.setattr(Classifier, "judge", lambda *_: Verdict(chances))

    return say


def hops(decision):
    return [edge.target for edge in decision.path]


@pytest.mark.parametrize(
    ("keyword", "text", "matches"),
    [
        ("visa", "Do I need a VISA?", True),
        ("visa", "Is that advisable?", False),
        ("visa", "visas", False),
        ("visa", "日本visa怎么办", True),
        ("visa", "ｖｉｓａ", True),
        ("签证", "对了，日本签证怎么办？", True),
        ("비자", "비자가 필요해요", True),
        ("виза", "телевизар", False),
        ("c++", "a question about C++.", True),
        ("a.b", "axb", False),
        ("credit card", "my credit\n card", True),
        ("can't pay", "I can’t pay", True),
        (" ", "two words", False),
        ("visa", "x " * 15_000 + "visa " + "y " * 900, True),
    ],
    ids=lambda value: str(value)[:20],
)
def test_keywords_match_whole_words_or_anywhere_in_unspaced_scripts(keyword, text, matches):
    team = team_of(TRIAGE, {**BILLING, "keywords": [keyword]})
    assert (decide(team, RouterInput(text, "triage")).trigger == "keyword") is matches


def test_a_keyword_wins_even_over_another_agents_example():
    team = team_of(TRIAGE, {**BILLING, "keywords": ["app"]}, TECH)
    decision = decide(team, RouterInput("The app crashes on start", "tech"))
    assert (decision.target, decision.trigger, decision.sure) == ("billing", "keyword", True)


def test_keywords_of_two_agents_leave_it_to_the_classifier():
    team = team_of(TRIAGE, {**BILLING, "keywords": ["app"]}, {**TECH, "keywords": ["crashes"]})
    decision = decide(team, RouterInput("The app crashes on start", "triage"))
    assert (decision.target, decision.trigger) == ("tech", "classifier")


def test_an_unreachable_agents_keyword_does_not_count():
    agents = TRIAGE, {**BILLING, "keywords": ["card"]}, {**TECH, "keywords": ["card"]}
    decision = decide(team_of(*agents, edges=["triage>tech"]), RouterInput("card", "triage"))
    assert (decision.target, decision.trigger) == ("tech", "keyword")


@pytest.mark.parametrize(
    ("mode", "text", "target", "sure"),
    [
        ("cascade", "I want a refund", "billing", True),
        ("model", "I want a refund", None, False),
        ("model", "a chargeback", "billing", True),
        ("agents", "a chargeback", None, True),
        ("agents", "I want a refund", None, True),
    ],
)
def test_each_mode_uses_only_its_own_steps(mode, text, target, sure):
    team = team_of(TRIAGE, {**BILLING, "keywords": ["chargeback"]}, router={"mode": mode})
    decision = decide(team, RouterInput(text, "triage"))
    assert (decision.target, decision.sure) == (target, sure)


def test_it_crosses_several_edges_in_one_step_even_through_an_agent_in_cooldown():
    inputs = RouterInput("I can't log in", "billing", in_cooldown=frozenset({"triage"}))
    assert hops(decide(team_of(TRIAGE, BILLING, TECH, edges=HUB), inputs)) == ["triage", "tech"]


@pytest.mark.parametrize(
    ("middle", "options"), [(TRIAGE, {"notice": "ask"}), (TRIAGE, {"returns": True}), (STAFF, {})]
)
def test_an_edge_that_asks_returns_or_leads_to_people_is_only_ever_the_last_hop(middle, options):
    slug = middle["slug"]
    team = team_of(BILLING, middle, TECH, edges=[(f"billing>{slug}", options), f"{slug}>tech"])
    assert list(reachable(team, RouterInput("", "billing"))) == [slug]


def test_an_agent_behind_a_last_hop_edge_can_still_be_crossed_by_another_way():
    edges = [("billing>triage", {"returns": True}), "billing>sales", "sales>triage", "triage>tech"]
    paths = reachable(
        team_of(BILLING, TRIAGE, TECH, {"slug": "sales"}, edges=edges), RouterInput("", "billing")
    )
    assert [edge.target for edge in paths["tech"]] == ["sales", "triage", "tech"]
    assert len(paths["triage"]) == 1


@pytest.mark.parametrize(
    ("options", "inputs", "is_open"),
    [
        ({"router": False}, {}, False),
        ({"when": {"plan": "pro"}}, {"variables": {"plan": "pro"}}, True),
        ({"when": {"plan": "pro"}}, {"variables": {"plan": "free"}}, False),
        ({"when": {"plan": "pro"}}, {"facts": {"plan": "pro"}}, False),
        ({"notice": "ask"}, {"can_wait": False}, False),
        ({}, {"can_wait": False}, True),
    ],
)
def test_closed_edges_are_not_taken(options, inputs, is_open):
    team = team_of(TRIAGE, BILLING, edges=[("triage>billing", options)])
    assert bool(decide(team, RouterInput("I want a refund", "triage", **inputs)).path) is is_open


def test_no_detour_gets_round_a_handoff_that_the_visitor_declined():
    inputs = RouterInput("I want a refund", "triage", declined=frozenset({("triage", "billing")}))
    assert decide(team_of(TRIAGE, BILLING, TECH), inputs).path == ()


def test_no_detour_gets_round_a_required_fact():
    edges = ["triage>tech", "tech>billing", ("triage>billing", {"requires": {"order": "The order number"}})]
    team = team_of(TRIAGE, BILLING, TECH, edges=edges)
    lacking = decide(team, RouterInput("I want a refund", "triage"))
    assert (hops(lacking), lacking.missing) == (["billing"], {"order": "The order number"})
    assert decide(team, RouterInput("I want a refund", "triage", facts={"order": "A-1"})).missing == {}


@pytest.mark.parametrize(
    ("limits", "inputs"),
    [
        ({}, {"owner": STAFF["slug"]}),
        ({}, {"owner": "triage", "with_staff": True}),
        ({"max_handoffs_per_turn": 0}, {"owner": "triage"}),
    ],
)
def test_the_router_has_no_say_with_people_or_without_handoffs_but_the_visitor_may_go_back(limits, inputs):
    team = team_of(TRIAGE, BILLING, STAFF, edges=["triage>billing", f"{STAFF['slug']}>billing"], **limits)
    decision = decide(team, RouterInput("I want a refund", **inputs))
    assert (decision.skipped, decision.path) == (True, ())
    assert decide(team, RouterInput("go back", previous_owner="billing", **inputs)).target == "billing"


def test_a_disabled_agent_is_neither_chosen_nor_crossed():
    team = team_of({**TRIAGE, "enabled": False}, BILLING, TECH, edges=HUB)
    assert reachable(team, RouterInput("", "billing")) == {}


@pytest.mark.parametrize(
    ("text", "chance", "target"),
    [("anything", 0.92, None), ("anything", 0.99, "billing"), ("a chargeback", 0, "billing")],
)
def test_only_a_keyword_or_near_certainty_overrides_the_cooldown(classifier_says, text, chance, target):
    classifier_says(billing=chance, tech=1 - chance)
    team = team_of(TECH, {**BILLING, "keywords": ["chargeback"]})
    assert decide(team, RouterInput(text, "tech", in_cooldown=frozenset({"billing"}))).target == target


def test_a_guess_stands_only_where_no_model_can_be_asked(classifier_says):
    classifier_says(billing=0.7, tech=0.3)
    alone = decide(team_of(TECH, BILLING), RouterInput("anything", "tech"))
    helped = decide(team_of(TECH, BILLING), RouterInput("anything", "tech", can_ask_model=True))
    assert (alone.target, alone.sure, alone.belief) == ("billing", False, {"billing": 0.7, "tech": 0.3})
    assert (helped.target, helped.sure, helped.belief) == (None, False, {})


@pytest.mark.parametrize(("chance", "target"), [(0.7, None), (0.97, "staff")])
def test_people_are_not_called_on_a_guess(classifier_says, chance, target):
    classifier_says(staff=chance, tech=1 - chance)
    assert decide(team_of(TECH, STAFF), RouterInput("anything", "tech")).target == target


def test_of_two_agents_with_one_example_the_open_one_gets_it():
    edges = [("triage>vip", {"when": {"plan": "pro"}}), "triage>billing"]
    team = team_of(TRIAGE, {**BILLING, "slug": "vip"}, BILLING, edges=edges)
    assert decide(team, RouterInput("I want a refund", "triage")).target == "billing"
    assert decide(team, RouterInput("I was charged twice for my invoice", "triage")).target == "billing"


@pytest.mark.parametrize(
    ("owner", "text", "target"),
    [
        ("triage", "Who painted the ceiling of that chapel in Rome?", "tech"),
        ("billing", "Who painted the ceiling of that chapel in Rome?", None),
        ("triage", "Hello!", None),
    ],
)
def test_only_the_entry_agent_passes_what_fits_nobody_to_the_fallback(owner, text, target):
    team = team_of(TRIAGE, BILLING, TECH, router={"fallback_agent": "tech"})
    assert decide(team, RouterInput(text, owner)).target == target


def test_the_fallback_needs_an_edge():
    team = team_of(TRIAGE, BILLING, TECH, edges=["triage>billing"], router={"fallback_agent": "tech"})
    decision = decide(team, RouterInput("How tall is a giraffe?", "triage"))
    assert (decision.target, decision.unfitted) == (None, True)


@pytest.mark.parametrize(
    ("text", "goes_back"),
    [
        (" Go back! ", True),
        ("返回。", True),
        ("go back to the first option", False),
        ("?", False),
        ("", False),
    ],
)
def test_only_a_whole_message_asks_to_go_back(text, goes_back):
    team = team_of(TRIAGE, router={"back_phrases": ["go back", "返回", ""]})
    assert asks_to_go_back(team, text) is goes_back


def test_on_random_graphs_every_path_is_a_chain_of_open_edges():
    rng = random.Random(7)
    options = [{}, {}, {}, {"router": False}, {"notice": "ask"}, {"returns": True}, {"when": {"x": "1"}}]
    longest = 0
    for _ in range(200):
        agents = [{"slug": slug, "kind": rng.choice(["ai"] * 5 + ["human"])} for slug in "abcdef"]
        edges = [(f"{a}>{b}", rng.choice(options)) for a in "abcdef" for b in "abcdef" if rng.random() < 0.4]
        team = team_of(*agents, edges=edges)
        for slug, path in reachable(team, RouterInput("", "a")).items():
            longest = max(longest, len(path))
            assert (path[0].source, path[-1].target) == ("a", slug)
            assert all(first.target == second.source for first, second in pairwise(path))
            assert all(edge in team.edges and edge.router and not edge.when for edge in path)
            assert not any(edge.returns or edge.notice == "ask" for edge in path[:-1])
            assert not any(team.active_agents[edge.source].is_desk for edge in path)
    assert longest >= 3
