import pytest

from agents_app.matching.answers import best_answer, closest_answers
from agents_app.spec import AgentSpec
from tests.conversations.saved_replies.visiting import MISS, answered, cases, starter

pytestmark = pytest.mark.usefixtures("with_or_without_embeddings")

SHOP = cases("shop_questions.yaml")
CLERK = AgentSpec(
    slug="clerk", answers=[{k: v for k, v in answer.items() if k != "fits"} for answer in SHOP["answers"]]
)
TO_TOKYO = "flights to Tokyo"


def asking(*questions):
    return AgentSpec(slug="a", answers=[{"question": question, "answer": "Yes."} for question in questions])


def question_for(agent, *messages):
    answer = best_answer(agent, messages[-1], messages[:-1])
    return answer and answer.question


@pytest.mark.parametrize(
    "place", ["Paris", "osaka", "peru", "new york", "turkey", "US", "São Paulo", "Kyoto, Japan"]
)
@pytest.mark.parametrize(
    ("agent", "wording"),
    [
        ("flights", "I need to fly to {} next month"),
        ("flights", "flights from Tokyo to {}"),
        ("flights", "How long is the flight to {}?"),
        ("visas", "do I need a visa for {}"),
        ("visas", "{} visa"),
        ("food", "Where should I eat in {}?"),
        ("food", "best sushi in {} please"),
    ],
)
def test_another_place_never_gets_the_answer_about_tokyo(place, agent, wording):
    for earlier in ([], [TO_TOKYO]):
        reply = answered(starter("travel"), agent, *earlier, wording.format(place))
        assert "Tokyo" not in reply
        assert "Japan" not in reply


@pytest.mark.parametrize("text", ["flights to nice tomorrow", "fly from Tokyo to the us", "flights to LA"])
def test_nor_does_a_place_that_is_also_an_everyday_word(text):
    assert answered(starter("travel"), "flights", TO_TOKYO, text) == MISS


@pytest.mark.parametrize(
    "place", ["巴黎", "大阪", "秘鲁", "京都", "南京", "上海", "美国", "不丹", "日本大阪"]
)
@pytest.mark.parametrize(
    ("agent", "wording"),
    [
        ("flights", "帮我查北京到{}的机票"),
        ("flights", "东京飞{}的航班"),
        ("visas", "{}签证怎么办？"),
        ("food", "到了{}有什么好吃的推荐？"),
        ("food", "{}有什么好吃的"),
    ],
)
def test_nor_does_it_in_chinese(place, agent, wording):
    assert answered(starter("travel"), agent, "去东京的机票", wording.format(place)) == MISS


@pytest.mark.parametrize(
    "text", ["weather in Tokyo", "hotels in tokyo", "things to do in Tokyo", "东京天气怎么样"]
)
def test_the_right_place_is_not_enough(text):
    assert answered(starter("travel"), "flights", text) == MISS


@pytest.mark.parametrize(
    ("earlier", "reply"),
    [
        ([], "Where should I eat in Tokyo?"),
        ([TO_TOKYO, "Haneda or Narita?", "I'm Canadian, do I need a visa?"], "Where should I eat in Tokyo?"),
        (["flights to lima", "actually make that Tokyo"], "Where should I eat in Tokyo?"),
        ([TO_TOKYO, "actually make that lima", "thanks"], MISS),
        (["flights from Tokyo to Paris"], MISS),
    ],
)
def test_a_question_that_names_no_place_is_about_the_last_one_named(earlier, reply):
    assert answered(starter("travel"), "food", *earlier, "where should we eat?") == reply


@pytest.mark.parametrize(
    ("question", "same", "other"),
    [
        ("How do I install it on Windows?", "installing on windows", "how do I install it on ubuntu"),
        ("What does the Business plan cost?", "business plan price", "What does the Student plan cost?"),
        ("What does error 402 mean?", "meaning of error 402", "What does error 500 mean?"),
        ("do you deliver to leeds", "can you ship to Leeds?", "do you deliver to york"),
        ("Livrez-vous en Belgique ?", "vous livrez en belgique", "Livrez-vous en Suisse ?"),
        ("Liefern Sie nach Österreich?", "liefern sie auch nach österreich", "Liefern Sie nach Polen?"),
        ("Есть доставка в Казань?", "доставка в Казань есть?", "Есть доставка в Омск?"),
        ("東京の営業時間は？", "東京の営業時間はいつですか", "大阪の営業時間は？"),
    ],
)
def test_any_teams_names_are_told_apart(question, same, other):
    assert question_for(asking(question), same) == question
    assert question_for(asking(question), other) is None


def test_of_two_answers_that_differ_in_a_name_the_named_one_is_given_or_neither():
    agent = asking("When does the Leeds shop open?", "When does the York shop open?")
    assert question_for(agent, "when does your shop in york open") == "When does the York shop open?"
    assert (
        question_for(agent, "I live near Leeds", "when does the shop open")
        == "When does the Leeds shop open?"
    )
    assert question_for(agent, "when does the shop open") is None


def test_an_unfamiliar_team_answers_most_paraphrases_and_none_wrongly():
    given = [(answer, question_for(CLERK, text)) for answer in SHOP["answers"] for text in answer["fits"]]
    assert all(question in (None, answer["question"]) for answer, question in given)
    assert sum(question is not None for _, question in given) >= 0.75 * len(given)


def test_an_unfamiliar_team_seldom_answers_a_near_miss():
    assert len([text for text in SHOP["unanswered"] if question_for(CLERK, text)]) <= 2


def test_a_help_article_is_found_by_its_body():
    assert question_for(CLERK, "my zipper is stuck") == "Caring For Your Gear"
    assert question_for(CLERK, "do you sell sleeping bags") is None


def test_any_long_answer_is_found_by_words_that_it_says_together():
    filler = "Keep every part clean, dry and away from direct heat. " * 15
    text = f"A stuck zipper frees with candle wax. {filler} Patch a torn awning with tape."
    agent = AgentSpec(slug="a", answers=[{"question": "Care", "also_asked": ["Upkeep"], "answer": text}])
    assert question_for(agent, "my zipper is stuck") == question_for(agent, "torn awning") == "Care"
    assert question_for(agent, "torn zipper") is None


@pytest.mark.parametrize("text", ["What are your opening hours", "how do I change my email address"])
def test_a_short_answer_is_not_found_by_what_it_mentions_in_passing(text):
    assert answered(starter("support"), "tech", text) == MISS


def test_a_slip_of_the_finger_is_forgiven():
    assert answered(starter("support"), "tech", "forgot my pasword") == "I forgot my password"


def test_a_model_is_given_the_closest_answers_and_none_that_is_unrelated():
    assert (
        closest_answers(CLERK, "can I return an item after a month?")[0].question
        == "How do I return an item?"
    )
    assert len(closest_answers(CLERK, "cancel my order, or change its delivery address", limit=2)) == 2
    assert closest_answers(CLERK, "who painted the Mona Lisa") == []
    assert closest_answers(AgentSpec(slug="empty"), "anything") == []


@pytest.mark.parametrize("text", ["", "???", "👍", "\x00\ud800", "a" * 32_000, "东" * 32_000], ids=range(6))
def test_text_with_no_sense_gets_no_answer(text):
    assert question_for(CLERK, text, text) is None
    assert question_for(asking("?!"), text) is None
