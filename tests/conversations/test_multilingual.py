"""An English team and visitors who write otherwise, with the multilingual embedding model."""

import pytest

from agents_app.knowledge.excerpts import likely_to_answer
from agents_app.matching.answers import best_answer
from agents_app.spec import AgentSpec
from conversations.guardrails.subjects import Situation, off_topic
from tests.conversations.saved_replies.visiting import MISS, answered, starter, visit
from tests.support.help_centre import found, load_library

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("with_multilingual_model")]


@pytest.mark.parametrize("text", ["J'ai oublié mon mot de passe", "שכחתי את הסיסמה שלי", "我忘记密码了"])
def test_a_message_reaches_its_agent_and_saved_answer_past_the_guardrail(text):
    [heard] = visit(starter("support"), text)
    assert (heard.agent, heard.reply) == ("tech", "I forgot my password")
    assert not off_topic(starter("support"), text, Situation()).applies


def test_a_stray_request_is_off_topic_in_any_script():
    assert off_topic(starter("support"), "给我一个洋葱汤的做法", Situation()).applies


@pytest.mark.parametrize("text", ["Quiero un vuelo a París", "Нужен билет на самолёт в Париж"])
def test_another_place_does_not_get_the_answer_about_tokyo(text):
    assert answered(starter("travel"), "flights", text) == MISS


def test_an_answer_in_the_visitors_language_beats_its_english_twin():
    twins = {"How do I reset my password?": "English", "Comment réinitialiser mon mot de passe ?": "French"}
    agent = AgentSpec(slug="a", answers=[{"question": key, "answer": text} for key, text in twins.items()])
    assert best_answer(agent, "Comment changer mon mot de passe ?").answer == "French"


@pytest.mark.django_db
def test_a_page_is_taken_to_answer_a_question_that_shares_no_word_with_it(tmp_path):
    load_library(tmp_path)
    excerpts = found("Сколько времени заряжается аккумулятор?")
    assert (excerpts[0].title, likely_to_answer(excerpts)) == ("Charging the battery", True)
    assert not likely_to_answer(found("Кто вчера выиграл в футбол?"))
