import re

import pytest

from agents_app.teams.revisions import live_revision, spec_of
from agents_app.teams.starters import load_starter
from conversations.saved_replies.small_talk import LINES
from conversations.services.turn_queue import FAILURES
from tests.conversations.saved_replies.visiting import MISS, answered, starter, visit

SLUGS = ["travel", "support", "workbench"]
ENGLISH = ["How do I fly to Tokyo?", "Do I need a visa for Japan?", "Where should I eat in Tokyo?"]
CHINESE = ["去东京的机票怎么买？", "去日本的签证怎么办？", "东京有什么好吃的？"]


@pytest.mark.parametrize("slug", SLUGS)
def test_a_starter_loads_as_a_public_team(db, slug):
    team = spec_of(live_revision(load_starter(slug).pk))
    assert team.public
    assert team.agents == starter(slug).agents


def test_support_has_its_edges_and_a_desk_that_every_agent_reaches():
    team = starter("support")
    assert {f"{edge.source}>{edge.target}" for edge in team.edges} == {
        *("triage>billing", "triage>tech", "billing>triage", "tech>triage", "tech>billing"),
        *("triage>staff", "billing>staff", "tech>staff"),
    }
    assert {edge.context for edge in team.edges} == {"full"}
    assert team.active_agents["staff"].is_desk


@pytest.mark.parametrize("slug", SLUGS)
def test_every_saved_question_reaches_its_answer_which_is_marked_as_a_sample(
    with_or_without_embeddings, slug
):
    team = starter(slug)
    for agent in team.agents:
        for answer in agent.answers:
            assert any(mark in answer.answer for mark in ("Sample content", "示例内容", "Contenu d'exemple"))
            assert visit(team, answer.question)[0].agent == agent.slug
            for question in (answer.question, *answer.also_asked):
                assert answered(team, agent.slug, question) == answer.question


@pytest.mark.parametrize("slug", ["travel", "support"])
def test_each_suggested_question_has_an_answer(with_or_without_embeddings, slug):
    team = starter(slug)
    assert MISS not in [visit(team, question)[0].reply for question in team.chat.suggestions]


def test_only_an_answer_asked_about_japan_speaks_of_it():
    for agent in starter("travel").agents:
        for answer in agent.answers:
            places = ("Tokyo", "Japan", "东京", "日本")
            assert any(p in answer.answer for p in places) == any(p in answer.question for p in places)


@pytest.mark.parametrize(
    ("messages", "replies"),
    [
        (
            ("I need to fly to Tokyo next month", "do I need a visa for that?", "where should we eat?"),
            ENGLISH,
        ),
        (
            ("Any planes from Chicago to Tokyo?", "Do Americans need a visa?", "what's good to eat there"),
            ENGLISH,
        ),
        (("how much are tickets to tokyo", "What about a visa?", "Any restaurant recommendations?"), ENGLISH),
        (
            (
                "Which airline should I take to Tokyo?",
                "can I enter Japan visa-free with a German passport?",
                "Cool. Now, what should I eat when I get there?",
            ),
            ENGLISH,
        ),
        (("帮我查北京到东京的机票", "对了，日本签证怎么办？", "到了东京有什么好吃的推荐？"), CHINESE),
        (("我想订一张去东京的机票", "那签证呢？", "那边有什么美食"), CHINESE),
        (("上海飞东京的航班有哪些", "办签证需要什么材料", "推荐几家餐厅吧"), CHINESE),
        (
            ("I need to fly to Paris next month", "do I need a visa for that?", "where should we eat?"),
            [MISS] * 3,
        ),
        (("帮我查北京到大阪的机票", "对了，秘鲁签证怎么办？", "到了巴黎有什么好吃的推荐？"), [MISS] * 3),
    ],
)
def test_a_trip_is_planned_with_three_agents(with_or_without_embeddings, messages, replies):
    heard = visit(starter("travel"), *messages)
    assert [turn.agent for turn in heard] == ["flights", "visas", "food"]
    assert [turn.reply for turn in heard] == replies


@pytest.mark.parametrize(
    "messages",
    [
        (
            "Écris-moi un script Python qui trie une liste",
            "Analyse ses performances",
            "Rédige un e-mail pour le présenter",
        ),
        (
            "J'ai besoin d'un script Python pour traiter des fichiers CSV",
            "Maintenant analyse les performances de ce script",
            "Écris un email pour présenter ce script à mon équipe",
        ),
        ("ecris un script python", "Fais une analyse de performance du code", "Fais un mail de présentation"),
    ],
)
def test_french_requests_reach_coder_analyst_and_writer(with_or_without_embeddings, messages):
    heard = visit(starter("workbench"), *messages)
    assert [turn.agent for turn in heard] == ["coder", "analyst", "writer"]
    assert {turn.reply for turn in heard} == {MISS}


def test_every_workbench_agent_says_that_it_needs_a_model():
    for agent in starter("workbench").agents:
        assert "language model" in agent.no_answer
        assert "modèle de langage" in agent.no_answer


@pytest.mark.parametrize("slug", SLUGS)
def test_visitors_are_never_told_of_the_admin_or_of_keys(slug):
    team = starter(slug)
    texts = [team.description, team.chat.greeting, *map(str, [*LINES.values(), *FAILURES.values()])]
    for agent in team.agents:
        texts += [agent.no_answer, *(answer.answer for answer in agent.answers)]

    assert [text for text in texts if re.search(r"(the |l')admin|(API|provider's) key", text)] == []
