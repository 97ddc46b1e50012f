"""What operators, and programs with a key, can do to a conversation."""

from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from django.utils import timezone

from conversations.models import Conversation, Job, Receipt, Summary
from tests.conversations.services.people.helpers import DESK, Operator, notices
from tests.support.chat import error_of, ok
from tests.support.provider import Hold, Say, Transfer


def test_the_inbox_shows_who_waits_and_why(start_chat, provider, dana):
    edge = {"source": "triage", "target": "staff", "requires": {"items": "What they bought"}}
    chat = start_chat("triage", DESK, edges=[edge])
    provider.say("Oh dear.", Transfer("staff", "Wants <b>a refund</b>", items="kettle"))
    chat.send("My kettle leaks")
    chat.send("Get me a person")

    [row] = dana.queue("waiting")
    for shown in (
        "under a minute",
        "Wants <b>a refund</b>",
        "My kettle leaks",
        "Get me a person",
        "items kettle",
    ):
        assert shown in row

    Summary.objects.create(conversation_id=chat.id, start=1, through=2, text="A leaking kettle.")
    Conversation.objects.update(waiting_since=timezone.now() - timedelta(minutes=7))
    [row] = dana.queue("waiting")
    assert "A leaking kettle." in row and "Waiting 7\xa0minutes" in row


def test_of_operators_who_claim_at_once_one_wins(chat, server):
    ok(chat.post("person/"))
    operators = [Operator(server, f"Operator{number}") for number in range(6)]

    with ThreadPoolExecutor(6) as pool:
        statuses = list(pool.map(lambda operator: operator.post(chat, "claim").status_code, operators))

    assert sorted(statuses) == [200, *[409] * 5]
    assert Conversation.objects.get().claimed_by == operators[statuses.index(200)].user


def test_a_colleagues_conversation_has_to_be_taken_over_on_purpose(chat, dana, omar):
    dana.do(chat, "take-over")
    for action in ("claim", "take-over", "reply", "release", "hand-back", "close"):
        assert error_of(omar.post(chat, action, text="Hi", target="triage")) == (409, "already_claimed")
    omar.do(chat, "note", text="I know this customer.")

    omar.do(chat, "take-over", instead_of=dana.user.pk)
    assert omar.queue("yours") and dana.queue("others")

    omar.do(chat, "release")
    assert dana.queue("waiting")


def test_a_stale_claim_does_not_take_a_conversation_from_an_agent(chat, dana):
    assert error_of(dana.post(chat, "claim")) == (409, "not_waiting")


@pytest.mark.parametrize("desks", [[DESK], []], ids=["desk", "no desk"])
def test_after_a_takeover_in_mid_stream_the_agent_says_nothing_more(start_chat, provider, dana, desks):
    chat = start_chat("triage", *desks)
    provider.say(Say("So far ", hold := Hold(), "TOO LATE"))
    with chat.as_visitor.socket() as socket:
        socket.say("Help")
        socket.until("delta")
        socket.say("Also this")
        socket.until("message", text="Also this")

        dana.do(chat, "take-over")
        hold.release()
        takeover = socket.until("status", status="with_staff")
        assert chat.send("Still there?")["reply"] == ""
        dana.do(chat, "reply", text="Dana here.")
        socket.until("message", role="staff", author_name="Dana")

    later = socket.frames[socket.frames.index(takeover) :]
    assert not [frame for frame in later if frame["type"] == "delta" or frame.get("role") == "agent"]
    assert "TOO LATE" not in str(socket.frames) + str(chat.events())
    assert len(provider.requests) == 1
    assert notices(chat) == ["Dana has joined the conversation."]

    dana.do(chat, "hand-back", target="triage")
    assert chat.send("Thanks")["reply"] == "OK."


def test_a_hand_back_passes_replies_and_its_note_but_no_private_note(chat, provider, dana):
    chat.send("Hi")
    dana.do(chat, "reply", text="I have refunded you.\r\nSorry!")
    dana.do(chat, "note", text="PRIVATE remark")
    dana.do(chat, "hand-back", target="billing", text="Send the receipt")
    assert len(provider.requests) == 1

    assert chat.send("And now?")["owner"] == "billing"

    request = provider.requests[-1]
    assert "Send the receipt" in request.notes
    assert any("I have refunded you.\nSorry!" in text for _role, text in request.transcript)
    assert "PRIVATE" not in str([request.text for request in provider.requests])
    with chat.as_visitor.socket() as socket:
        assert not any(
            word in str(socket.frames + chat.as_visitor.events()) for word in ("PRIVATE", "receipt")
        )
    assert [(note["author"], note["text"]) for note in chat.events("note")] == [("Dana", "PRIVATE remark")]
    assert Receipt.objects.values_list("trigger", "decided_by").latest("seq") == ("staff", "Dana")
    assert Conversation.objects.get().claimed_by is None


def test_passing_a_claimed_conversation_to_another_desk_queues_it_again(start_chat, dana, omar):
    chat = start_chat("triage", DESK, {"slug": "legal", "kind": "human"})
    dana.do(chat, "reply", text="Let me ask Legal.")
    dana.do(chat, "hand-back", target="legal", text="A contract question")

    assert "A contract question" in omar.queue("waiting")[0]
    assert notices(chat)[1].startswith("Your conversation has been passed")


def test_closing_cancels_running_and_queued_turns_and_loses_no_message(chat, provider, dana):
    provider.say(Say("One moment", Hold()))
    with chat.socket() as socket:
        socket.say("First")
        socket.until("delta")
        for text in ("Second", "Third"):
            socket.say(text)
            socket.until("message", text=text)
        dana.do(chat, "close")
        dana.do(chat, "close")
        socket.until("message", about="closed")

    assert [event["turn"]["status"] for event in chat.events("turn.ended")] == ["cancelled"] * 3
    assert chat.get()["status"] == "closed" and len(notices(chat)) == 1
    assert not Job.objects.filter(kind="turn").exists()

    chat.send("Fourth")
    assert all(text in provider.requests[-1].text for text in ("First", "Second", "Third"))
    assert len(provider.requests) == 2


def test_a_message_reopens_a_closed_conversation_at_the_entry_agent(chat, dana):
    dana.do(chat, "take-over")
    dana.do(chat, "close")

    turn = chat.as_visitor.send("One more thing")

    assert (turn["owner"], turn["reply"], chat.get()["status"]) == ("triage", "OK.", "open")


def test_a_conversation_closed_at_an_entry_desk_reopens_in_the_queue(start_chat, dana):
    chat = start_chat(DESK)
    chat.send("Hi")
    dana.do(chat, "reply", text="Done.")
    dana.do(chat, "close")

    chat.send("One more thing")

    assert "One more thing" in dana.queue("waiting")[0]


def test_a_staff_message_by_key_takes_over_and_needs_no_claim(chat, provider):
    for _ in range(2):
        sent = ok(chat.post("staff-messages/", text="Sam here.", author="Sam", client_id="12"))
    chat.send("Hi Sam")

    assert (sent["role"], sent["author"]) == ("staff", "Sam")
    assert chat.as_visitor.transcript() == [("staff", "Sam here."), ("user", "Hi Sam")]
    assert notices(chat) == ["Sam has joined the conversation."]
    assert not provider.requests
    assert ok(chat.post("handoff/", target="billing"))["status"] == "open"


def test_a_refused_staff_message_changes_nothing(chat):
    assert error_of(chat.as_visitor.post("staff-messages/", text="Hi", author="Me")) == (403, "key_required")
    for text, author in [(" ", "Sam"), ("x" * 32_001, "Sam"), ("Hi", " "), ("Hi", "S" * 201), ("\0", "Sam")]:
        assert chat.post("staff-messages/", text=text, author=author).status_code == 400
    assert not chat.events()


def test_an_approval_shows_the_exact_call_and_runs_it_once(refund, shop, dana, omar):
    chat, turn = refund
    [row] = dana.queue("approvals")
    assert '"order_id": "A-17\\u202e"' in row and '"customer": "c-9"' in row and "s3cret" not in row

    with chat.socket() as socket:
        for operator in (dana, omar):
            operator.do(chat, "approve", question=turn["question"]["id"])
        socket.until("turn.ended")

    assert error_of(omar.post(chat, "decline", question=turn["question"]["id"])) == (409, "question_resolved")
    assert [request.json for request in shop.requests] == [{"order_id": "A-17\u202e", "customer": "c-9"}]
    assert [(note["author"], note["text"]) for note in chat.events("note")] == [("Dana", "Approved: refund")]
    assert not dana.queue("approvals")


@pytest.mark.parametrize("action", ["decline", "close", "take-over"])
def test_a_call_that_is_declined_or_overtaken_never_runs(refund, shop, dana, action):
    chat, turn = refund
    dana.do(chat, action, question=turn["question"]["id"])

    assert error_of(dana.post(chat, "approve", question=turn["question"]["id"])) == (409, "question_resolved")
    assert not shop.requests and not dana.queue("approvals")


def test_the_inbox_needs_the_permission_a_post_and_its_token(chat, server, dana):
    viewer = Operator(server, "Vic", role="Viewer")
    for path in ("", "queues/", f"{chat.id}/", f"{chat.id}/panel/"):
        assert viewer.get(path).status_code == 403
        assert server.http.get(f"/admin/inbox/{path}", headers={"Cookie": ""}).status_code == 302
    assert viewer.post(chat, "close").status_code == 403
    assert dana.get(f"{chat.id}/do/close/").status_code == 405
    del dana.headers["X-CSRFToken"]
    assert dana.post(chat, "close").status_code == 403

    shown = chat.get()
    assert shown["status"] == "open" and not shown["options"]["staff_online"]
