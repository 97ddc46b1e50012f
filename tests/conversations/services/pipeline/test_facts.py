"""Required facts: their formats, finding them in what was said, and backing out."""

import pytest

from agents_app.fact_formats import values_in
from agents_app.models import Edge
from agents_app.spec import EdgeSpec
from agents_app.teamfile import import_team, parse
from agents_app.validation import TeamFileError
from conversations.models import Turn
from conversations.services.stated_facts import facts_stated, value_in_answer
from tests.agents_app.admin import editing
from tests.support.chat import ok
from tests.support.provider import Transfer

BILLING = {
    "slug": "billing",
    "keywords": ["refund"],
    "answers": [{"question": "I want a refund", "answer": "It is on its way."}],
}
FRONT = {"slug": "front", "answers": [{"question": "Where do I find it?", "answer": "On the receipt."}]}


@pytest.fixture
def chat_needing(start_chat):
    def start(format=None, model=None, target=BILLING):
        edge = {"source": "front", "target": target["slug"], "requires": {"order_id": "Your order number"}}
        edge["formats"] = format and {"order_id": format}
        return start_chat(FRONT, target, edges=[edge], router={"mode": "model"}, default_model=model)

    return start


@pytest.mark.parametrize(
    ("format", "text", "value"),
    [
        ("A-12345", "It's b-99001, I think.", "b-99001"),
        ("A-12345", "B99001", "B99001"),
        ("A-12345", "订单是Ｂー９９００１谢谢", "B-99001"),
        ("A-12345", "B-990012, XB-99001 or B-99001-2", ""),
        ("A-12345", "B-99001 or C-99002", ""),
        ("A-12345, 1234", "#5820", "5820"),
        ("1234", "I paid $5820, or 5820.50", ""),
        ("(1+)+.*", "11", ""),
        ("E-mail", "Write to jo.k@mail.example.com.", "jo.k@mail.example.com"),
        ("phone", "Since 2026-12-01 it is +44 (20) 5550-1234", "+44 (20) 5550-1234"),
        ("number", "just 2", "2"),
        ("code", "My booking is X7K2PQ.", "X7K2PQ"),
        ("yes or no", "Nope", "no"),
        ("yes or no", "never mind", ""),
        ("", "A blue kettle", "A blue kettle"),
        ("", "hello?", ""),
        ("", "ok", ""),
    ],
)
def test_a_format_finds_its_value_in_an_answer(format, text, value):
    assert value_in_answer(format, text) == value


@pytest.mark.parametrize("format", ["-" * 199 + "1", "email", "phone", "number", "code"])
@pytest.mark.parametrize("filler", ["-", "a", "1", "a.", "a@"])
def test_no_format_backtracks_without_end(format, filler):
    assert values_in(format, filler * 16_000 + "_") == []


@pytest.mark.parametrize(
    ("formats", "said", "found"),
    [
        ({"order": "A-12345"}, ["Refund it", "About B-22222", "About C-33333"], {"order": "B-22222"}),
        ({"order": "A-12345"}, ["Refund my other order", "About B-22222"], {}),
        ({"order": "number"}, ["I was charged 120"], {}),
        ({"order": "number"}, ["I was charged 120 for order 5820"], {"order": "5820"}),
        ({"old": "email", "next": "email"}, ["Use jo@example.com"], {}),
    ],
)
def test_a_fact_is_taken_unasked_only_beyond_doubt(formats, said, found):
    edge = EdgeSpec(source="a", target="b", requires=dict.fromkeys(formats, ""), formats=formats)

    assert facts_stated((edge,), {}, said, by_label=True) == found


@pytest.mark.parametrize(("format", "model"), [("A-12345", None), ("A-12345", "main"), (None, None)])
def test_a_fact_in_the_first_message_is_not_asked_for(chat_needing, format, model):
    chat = chat_needing(format, model)
    text = "Refund order B-20001"

    assert ok(chat.post("route/", text=text))["missing_facts"] == {}
    assert (chat.send(text)["owner"], chat.get()["facts"]) == ("billing", {"order_id": "B-20001"})


def test_talk_to_a_person_does_not_ask_for_what_was_said(chat_needing):
    chat = chat_needing("A-12345", target={"slug": "staff", "kind": "human"})
    chat.send("B-20001 is late")

    assert ok(chat.post("person/"))["owner"] == "staff"


def test_a_wrong_answer_or_a_question_keeps_the_handoff_waiting(chat_needing):
    chat = chat_needing("A-12345")

    assert chat.send("I want a refund")["reply"].endswith("Your order number (such as A-12345)")
    assert "never mind" in chat.send("the blue one")["reply"]
    assert chat.send("Where do I find it?")["reply"] == "On the receipt."
    assert chat.send("Ah, it is B-20001.")["reply"] == "It is on its way."
    assert Turn.objects.latest("number").routing["reason"] == "It follows the question for order_id."
    assert chat.get()["facts"] == {"order_id": "B-20001"}


@pytest.mark.parametrize("model", [None, "main"])
@pytest.mark.parametrize("format", [None, "A-12345"])
def test_backing_out_drops_the_handoff_and_is_never_the_fact(chat_needing, format, model):
    chat = chat_needing(format, model)
    for text in ("never mind, thanks", "No thanks", "Forget it, I'll ring you", "I don't know", "算了"):
        chat.send("I want a refund")
        turn = chat.send(text)
        assert (turn["status"], turn["owner"], "order number" in turn["reply"]) == (
            "completed",
            "front",
            False,
        )

    assert (chat.send("B-20001")["owner"], chat.get()["facts"]) == ("front", {})


@pytest.mark.parametrize(
    ("format", "value"), [(None, "never mind, thanks"), ("A-12345", "blue"), ("A-12345", "A-12345")]
)
def test_a_model_cannot_pass_on_what_is_not_the_fact(chat_needing, provider, format, value):
    chat = chat_needing(format, "main")
    provider.say(Transfer("billing", order_id=value))

    assert (chat.send("The blue one. Oh, never mind, thanks")["owner"], chat.get()["facts"]) == ("front", {})


@pytest.mark.parametrize(
    ("formats", "cause"), [("{order: mail}", "not a format"), ("{other: 00123}", "not among")]
)
def test_a_team_file_with_a_wrong_format_is_refused(db, formats, cause):
    edge = f"{{source: a, target: b, requires: {{order: Which}}, formats: {formats}}}"
    text = f"slug: t\nagents: [{{slug: a}}, {{slug: b}}]\nedges: [{edge}]"

    with pytest.raises(TeamFileError, match=cause):
        import_team(parse(text.encode(), "t.yaml"))


def test_a_format_is_set_in_the_handoffs_form(admin_client):
    team, front, billing = editing.make_team("front", "billing")
    url = editing.url_of(Edge.objects.create(source=front, target=billing))
    editing.save(admin_client, url, requires="Order number: Which one", formats="Order number: A-12345")

    assert editing.live(team).edges[0].formats == {"order_number": "A-12345"}
    assert "not a format" in editing.refusal(admin_client, url, formats="Order number: digits")["formats"]
    assert "not listed" in editing.refusal(admin_client, url, formats="Colour: code")["formats"]
