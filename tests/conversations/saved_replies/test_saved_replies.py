import pytest

from agents_app.knowledge.excerpts import Excerpt
from agents_app.spec import TeamSpec
from conversations.saved_replies.choosing import SavedReply, opening_reply, saved_reply
from conversations.saved_replies.from_pages import quotation
from tests.conversations.saved_replies.visiting import starter

pytestmark = pytest.mark.usefixtures("without_embeddings")

HOURS = {
    "question": "When are you open?",
    "answer": "Nine to five.",
    "source_url": "https://shop.example/hours",
}


def shop(front=None, **settings):
    return TeamSpec(
        slug="shop",
        agents=[
            {"slug": "front", "name": "Front desk", "answers": [HOURS]} | (front or {}),
            {"slug": "repairs", "name": "Repairs"},
            {
                "slug": "vip",
                "name": "Concierge",
                "answers": [{"question": "Any secret sale?", "answer": "Yes."}],
            },
        ],
        edges=[
            {"source": "front", "target": "repairs"},
            {"source": "front", "target": "vip", "when": {"plan": "vip"}},
        ],
        **settings,
    )


def ask(team, text):
    return saved_reply(team, team.entry, text)


def test_an_answer_comes_with_its_source():
    assert ask(shop(), "hi, when are you open?") == SavedReply(
        "Nine to five.", source_url=HOURS["source_url"]
    )


@pytest.mark.parametrize(
    ("text", "start"),
    [
        ("Hi!", "Hello"),
        ("hi, anyone around?", "Hello"),
        ("great, thanks for all the help!", "You're welcome"),
        ("No thanks, that’s all. Bye!", "Goodbye"),
        ("ok", "All right"),
        ("hey, what can u do?", "I'm an automated"),
        ("are you a bot?", "I'm an automated"),
        ("Merci beaucoup !", "Avec plaisir"),
        ("你好，你能做什么？", "我是自动助手"),
    ],
)
def test_small_talk_is_answered_in_kind(text, start):
    reply = ask(shop(), text)
    assert reply.fitted
    assert reply.text.startswith(start)


def test_a_question_after_thanks_is_not_small_talk():
    assert not ask(shop(), "thanks, and do you sell bikes?").fitted


def test_staffs_own_greeting_wins():
    assert ask(shop({"answers": [{"question": "Hello", "answer": "Ahoy!"}]}), "hello!").text == "Ahoy!"


def test_what_can_you_do_names_only_agents_that_the_visitor_may_know_of():
    assert "Front desk, Repairs." in ask(shop(), "what can you do?").text
    hidden = ask(shop(show_agents=False), "what can you do?")
    assert "Front desk" not in hidden.text
    assert "Repairs" not in hidden.text
    assert hidden.suggestions == ("When are you open?",)


def test_a_miss_offers_what_this_agent_knows_and_nothing_of_anothers():
    reply = ask(shop(), "Any secret sale?")
    assert (reply.fitted, reply.suggestions) == (False, ("When are you open?",))
    assert "don't have a saved answer" in reply.text


def test_a_miss_with_nothing_to_offer_promises_nothing():
    reply = ask(shop({"answers": []}), "do you sell bikes?")
    assert reply == SavedReply("Sorry, I don't have a saved answer for that.", fitted=False)


def test_an_agents_own_words_for_a_miss_are_used():
    assert ask(shop({"no_answer": "Call us."}), "do you sell bikes?").text == "Call us."


def test_a_miss_is_in_the_visitors_script_with_the_closest_question_first():
    team = starter("travel")
    chinese = saved_reply(team, team.active_agents["visas"], "秘鲁签证怎么办")
    assert chinese.text.startswith("抱歉")
    assert chinese.suggestions == ("去日本的签证怎么办？", "护照有效期要剩多久？")
    english = saved_reply(team, team.active_agents["food"], "best ramen in osaka")
    assert english.suggestions[0] == "Where can I get good ramen in Tokyo?"
    assert all(question.isascii() for question in english.suggestions)


def test_with_no_question_in_the_visitors_script_the_others_are_offered():
    assert ask(shop(), "你们卖自行车吗").suggestions == ("When are you open?",)


def test_an_agent_that_is_gone_back_to_offers_its_questions():
    team = shop()
    assert opening_reply(team, team.entry).suggestions == ("When are you open?",)


def test_a_quoted_page_loses_only_the_line_breaks_that_wrap_a_sentence():
    long = "We refund any order that comes back within thirty days of the day"
    kept = f"Acme\nlow street\n\n{long}\nb) or not\n\n{long}  \nbroken"
    kept += f"\n\n```\n{long}\ncode\n```\n\n    {long}\n    code"
    page = Excerpt(1, "Returns", "", f"- {long}\n  that it was sent.\n\n{kept}")

    assert quotation(page, "en").partition("\n\n")[2] == f"- {long} that it was sent.\n\n{kept}"
