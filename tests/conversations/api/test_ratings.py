"""Rating a conversation over REST."""

from conversations.models import Conversation
from tests.support.chat import error_of, ok


def test_a_later_rating_replaces_the_first_and_leaves_nothing_of_its_comment(start_chat):
    chat = start_chat("front", chat={"ratings": True})
    visitor = chat.as_visitor
    visitor.send("Hello")
    assert (visitor.get()["rating"], visitor.get()["options"]["rating"]) == (None, True)

    with visitor.socket() as other_tab:
        first = ok(visitor.post("rating/", score=1, comment=" Useless "))
        assert other_tab.until("rating")["score"] == 1
    assert first["rating"] == {"score": 1, "comment": "Useless"}
    for _twice in range(2):
        ok(visitor.post("rating/", score=5, comment="役に立った"))

    exported = chat.get("export/")
    assert exported["conversation"]["rating"] == {"score": 5, "comment": "役に立った"}
    assert "Useless" not in str(exported)
    assert [event["score"] for event in chat.events("rating")] == [1, 5]
    assert ok(chat.post("rating/", score=4))["rating"] == {"score": 4, "comment": ""}
    assert chat.request("DELETE").status_code == 204
    assert not Conversation.objects.exists()


def test_a_bad_rating_is_refused_and_the_last_good_one_stays(start_chat):
    chat = start_chat("front").as_visitor
    assert not ok(chat.post("rating/", score=3))["options"]["rating"]

    bodies = [{}, *({"score": score} for score in (0, 6, 4.5, "4", True, None))]
    bodies += [{"score": 5, "comment": comment} for comment in (7, "x" * 2001, "a\x00")]
    for body in bodies:
        response = chat.post("rating/", **body)
        assert error_of(response) == (400, "invalid"), body
        assert ("comment" if "comment" in body else "score") in response.text
    assert chat.get()["rating"] == {"score": 3, "comment": ""}


def test_a_comment_is_masked_as_a_message_is_and_a_closed_conversation_stays_closed(start_chat):
    cards = {"slug": "cards", "kind": "personal_data", "types": ["card"], "action": "mask"}
    chat = start_chat("front", guardrails=[cards])
    chat.post("close/")

    rated = ok(chat.as_visitor.post("rating/", score=2, comment="Refund 4242 4242 4242 4242"))
    assert rated["status"] == "closed"
    assert rated["rating"]["comment"].startswith("Refund [") and "4242" not in str(
        chat.get("export/")["conversation"]["rating"]
    )
