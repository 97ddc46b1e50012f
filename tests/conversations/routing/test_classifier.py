"""The real classifier on small teams."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from agents_app.matching import classifier
from agents_app.matching.classifier import Collision, classifier_for, collisions
from conversations.routing.router import RouterInput, decide
from tests.conversations.routing.teams import (
    BILLING,
    FLIGHTS,
    FOOD,
    TECH,
    TRIAGE,
    VISAS,
    owners,
    taught,
    team_of,
)
from tests.conversations.saved_replies.visiting import starter

SUPPORT = team_of(TRIAGE, BILLING, TECH)
TRAVEL = team_of(FLIGHTS, VISAS, FOOD)


def test_three_examples_each_are_enough_to_follow_a_conversation(with_embeddings):
    talk = {
        "hi": "triage",
        "I got billed two times this month": "billing",
        "the one from March": "billing",
        "what's the weather in Rome?": "billing",
        "also the app keeps freezing": "tech",
        "on Android": "tech",
        "thanks": "tech",
    }
    assert owners(SUPPORT, *talk) == list(talk.values())


def test_a_specialist_can_be_the_entry_agent_and_short_changes_of_subject_switch(with_embeddings):
    talk = {
        "hello": "flights",
        "what papers do I need to enter Japan?": "visas",
        "I'm Canadian": "visas",
        "and where should I eat?": "food",
        "something cheap": "food",
    }
    assert owners(TRAVEL, *talk) == list(talk.values())


@pytest.mark.parametrize("text", ["yes, the second one", "The second.", "ok thanks", "谢谢", "👍", "A-1234"])
def test_a_follow_up_surely_stays_with_the_owner(with_or_without_embeddings, text):
    decision = decide(
        SUPPORT, RouterInput(text, "billing", earlier=("About my invoice",), can_ask_model=True)
    )
    assert (decision.target, decision.sure) == (None, True)


def test_a_passing_mention_stays_with_the_owner(with_embeddings):
    mention = "It's the invoice from the week when the app crashed"
    assert owners(SUPPORT, "I need a copy of an invoice", mention) == ["billing", "billing"]


@pytest.mark.parametrize(
    ("request_", "mention", "slug"),
    [
        ("Now find me a flight", "Is it open when my flight lands?", "flights"),
        ("I also need a plane", "Is it far from where the plane lands?", "flights"),
        ("I also need a passport", "Do they ask for a passport at the door?", "visas"),
    ],
)
def test_a_request_moves_the_chat_and_a_mention_is_left_to_a_model(with_embeddings, request_, mention, slug):
    earlier = ("Recommend a restaurant in Lima",)
    asked, mentioned = (
        decide(TRAVEL, RouterInput(text, "food", earlier=earlier, can_ask_model=True))
        for text in (request_, mention)
    )
    assert (asked.target, mentioned.target) == (slug, None)


@pytest.mark.parametrize(("text", "owner"), [("and refunds?", "billing"), ("and on Android?", "tech")])
def test_a_bare_and_may_change_the_subject_or_follow_up(with_embeddings, text, owner):
    assert owners(SUPPORT, "I can't log in", text) == ["tech", owner]


def test_the_previous_owner_is_likelier_to_be_wanted_again(with_embeddings):
    earlier = "fly to Tokyo in April", "will I need a visa?", "where's good to eat there?"

    def chance_of_visas(previous_owner):
        inputs = RouterInput("and passports?", "food", earlier=earlier, previous_owner=previous_owner)
        return decide(starter("travel"), inputs).scores["visas"]

    assert chance_of_visas("visas") > chance_of_visas(None) == chance_of_visas("since-removed")


def test_a_front_desk_that_knows_greetings_does_not_take_the_conversation_back(with_or_without_embeddings):
    team = team_of({**TRIAGE, "examples": ["Hello", "Thanks"]}, BILLING, TECH)
    assert owners(team, "I want a refund", "thanks!", "hello") == ["billing"] * 3


@pytest.mark.parametrize("text", ["How do I bake bread?", "who is the king of Spain", "blorp zzz"])
def test_the_front_desk_keeps_what_fits_nobody(with_or_without_embeddings, text):
    assert owners(SUPPORT, text) == ["triage"]


@pytest.mark.parametrize(("text", "unfitted"), [("How do I bake bread?", True), ("for two people", False)])
def test_a_stray_request_is_marked_as_fitting_nobody_but_a_follow_up_is_not(with_embeddings, text, unfitted):
    decision = decide(SUPPORT, RouterInput(text, "billing", earlier=("I want a refund",)))
    assert (decision.target, decision.unfitted) == (None, unfitted)


def test_chinese_and_french_examples_work_beside_english_ones(with_or_without_embeddings):
    team = team_of(
        taught(FLIGHTS, "我想订机票", "航班几点起飞？", "Je cherche un vol pour Rome"),
        taught(VISAS, "签证需要什么材料？", "怎么申请签证", "Faut-il un visa pour la Chine ?"),
        taught(FOOD, "有什么好吃的？", "推荐一家餐厅", "Où manger ce soir ?"),
    )
    chinese = "帮我查北京到东京的机票", "对了，日本签证怎么办？", "到了东京有什么好吃的推荐？"
    assert owners(team, *chinese) == ["flights", "visas", "food"]
    assert owners(team, "Où peut-on bien manger à Lyon ?", "merci") == ["food", "food"]


@pytest.mark.parametrize("text", ["i cant sleep", "What is ZX-81?", "  WHAT is zx 81 ", "And the QL"])
def test_an_example_or_saved_question_is_sure_even_in_cooldown(without_embeddings, text):
    answer = {"question": "What is ZX-81?", "also_asked": ["And the QL?"], "answer": "A computer."}
    team = team_of(BILLING, {**taught(TECH, "I cant sleep."), "answers": [answer]})
    decision = decide(team, RouterInput(text, "billing", in_cooldown=frozenset({"tech"}), can_ask_model=True))
    assert (decision.target, decision.sure) == ("tech", True)


def test_descriptions_alone_route_but_are_less_sure_than_examples(with_embeddings):
    described = team_of(TRIAGE, {**BILLING, "examples": []}, {**TECH, "examples": []})
    texts = ["my app crashed", "I cannot log in any more", "you billed me two times", "a refund, please"]
    scores = [
        sum(max(decide(team, RouterInput(text, "triage")).scores.values()) for text in texts)
        for team in (described, SUPPORT)
    ]
    assert scores[0] < scores[1]
    assert owners(described, "a refund, please") == ["billing"]


def test_a_message_for_an_unreachable_agent_is_not_forced_on_another(with_or_without_embeddings):
    team = team_of(TRIAGE, BILLING, TECH, edges=["triage>tech"])
    decision = decide(team, RouterInput("I want a refund of this invoice", "triage"))
    assert (decision.target, decision.unfitted, decision.belief) == (None, False, {})
    assert "billing" in decision.reason


def test_doubt_is_carried_and_a_follow_up_shifts_it(with_embeddings):
    text, doubt = "it is a tourist one", {"flights": 0.55, "visas": 0.45}
    settled = decide(TRAVEL, RouterInput(text, "flights", earlier=("Japan",), belief=doubt))
    fresh = decide(TRAVEL, RouterInput(text, "flights", earlier=("Japan",)))
    other = decide(TRAVEL, RouterInput("it is a direct one", "flights", earlier=("Japan",), belief=doubt))
    assert settled.scores["visas"] > max(other.scores["visas"], fresh.scores["visas"])


def test_a_correction_carries_to_its_rewordings_and_spares_its_neighbours(with_embeddings):
    corrected = team_of(TRIAGE, BILLING, taught(TECH, "The invoice page won't open"))
    for rewording in ("I can't open the invoices page", "the page with my invoices doesn't load"):
        assert owners(corrected, "I want a refund", rewording) == ["billing", "tech"]
    assert owners(corrected, "Can you resend my invoice?") == ["billing"]


def test_a_request_after_a_long_paste_is_found(with_or_without_embeddings):
    text = "0x7f3a 12:00:01 " * 1990 + "I was charged twice, I want a refund of this invoice"
    scores = decide(SUPPORT, RouterInput(text, "triage")).scores
    assert scores["billing"] > scores.get("tech", 0)


@pytest.mark.parametrize("text", ["", "…", "\0\ud800", "́", "é" * 32_000, "[SEP]"], ids=range(6))
def test_odd_text_and_stale_belief_give_a_plain_decision(with_or_without_embeddings, text):
    team = team_of({"slug": "a", "name": "?"}, {"slug": "b", "examples": ["", "!!"]})
    decision = decide(team, RouterInput(text, "a", belief={"deleted": 1.0}))
    assert decision.target is None or not decision.sure
    assert json.dumps([decision.belief, decision.scores], allow_nan=False)


def test_only_an_edit_to_its_texts_trains_a_team_again(without_embeddings):
    prompted = team_of(TRIAGE, {**BILLING, "system_prompt": "Be brief."}, TECH, name="Renamed")
    assert classifier_for(prompted) is classifier_for(SUPPORT)
    assert classifier_for(team_of(TRIAGE, taught(BILLING, "VAT?"), TECH)) is not classifier_for(SUPPORT)


def test_a_team_trains_once_and_holds_up_no_other(without_embeddings, monkeypatch):
    started, release, trainings = threading.Event(), threading.Event(), []
    train = classifier.EvidenceExtractor

    def held_training(topics):
        if topics[0].slug == "slow":
            trainings.append(topics)
            started.set()
            release.wait(60)
        return train(topics)

    monkeypatch.setattr(classifier, "EvidenceExtractor", held_training)
    with ThreadPoolExecutor() as pool:
        waiting = [pool.submit(classifier_for, team_of({"slug": "slow"}, TECH)) for _ in range(3)]
        started.wait(60)
        assert owners(team_of({"slug": "quick"}, BILLING), "I want a refund") == ["billing"]
        assert not any(future.done() for future in waiting)
        release.set()
    assert len({id(future.result()) for future in waiting}) == len(trainings) == 1


def test_examples_past_the_training_limit_still_match_word_for_word(without_embeddings, monkeypatch):
    monkeypatch.setattr(classifier, "MAX_TRAINING_EXAMPLES", 5)
    team = team_of(TRIAGE, BILLING, taught(TECH, "Gremlins", "Poltergeists"))
    assert owners(team, "poltergeists") == ["tech"]


def test_collisions_name_examples_that_two_agents_share():
    team = team_of(taught(BILLING, "where is my invoice"), taught(TECH, "i want a refund!"))
    assert collisions(team) == [Collision("billing", "I want a refund", "tech", "i want a refund!")]
    assert collisions(SUPPORT) == collisions(team_of(TRIAGE)) == []
