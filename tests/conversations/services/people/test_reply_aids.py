"""Canned replies, and replies drafted by a model."""

import json

from agents_app.models import Team
from conversations.models import CannedReply, Conversation, DailySpend, ModelCall
from tests.agents_app.admin.editing import save
from tests.conversations.services.people.helpers import DESK
from tests.support.chat import error_of, ok
from tests.support.help_centre import load_library
from tests.support.provider import DOWN


def draft(operator, chat):
    return operator.server.http.post(f"/admin/inbox/{chat.id}/draft/", headers=operator.headers)


def sent(provider):
    return json.dumps(provider.requests[-1].body)


def test_canned_replies_are_filled_for_the_conversation(start_chat, make_team, dana):
    chat = start_chat(DESK, variables={"name": "Jo {{ plan }}", "plan": "pro"})
    Conversation.objects.update(facts={"order": "A-1", "plan": "gold", "operator": "Mallory"})
    CannedReply.objects.create(shortcut="hi", text="{{name}}: {{ operator }}, {{plan}}, {{order}}, {{ eta }}")
    CannedReply.objects.create(shortcut="bye", text="Ours", team=Team.objects.get())
    CannedReply.objects.create(shortcut="bye", text="Anyone's")
    CannedReply.objects.create(shortcut="other", text="Theirs", team=make_team(DESK, slug="other"))

    assert ok(dana.get(f"{chat.id}/canned/"))["replies"] == [
        {"shortcut": "bye", "text": "Ours"},
        {"shortcut": "hi", "text": "Jo {{ plan }}: Dana, pro, A-1, {{ eta }}"},
    ]


def test_a_shortcut_is_used_once_in_any_letter_case(admin_client):
    url = "/admin/conversations/cannedreply/add/"
    save(admin_client, url, shortcut="Refund", text="Five days.")
    again = admin_client.post(url, {"shortcut": "REFUND", "text": "Six."})

    assert "has that shortcut" in again.text and CannedReply.objects.get().shortcut == "refund"


def test_a_draft_comes_from_the_teams_knowledge_and_only_its_cost_is_kept(
    with_embeddings, tmp_path, start_chat, provider, dana
):
    load_library(tmp_path)
    answers = [{"question": "How long does a refund take?", "answer": "Ask for a voucher instead."}]
    chat = start_chat(DESK, {"slug": "helper", "knowledge": ["help"], "answers": answers})
    chat.send("How long does a refund take?")
    chat.send("Is a person there to talk to?")
    dana.do(chat, "note", text="Known fraudster")
    before = chat.events()
    provider.say("It reaches your card five working days after the parcel arrives.")

    drafted = ok(draft(dana, chat))

    assert drafted["text"].startswith("It reaches") and drafted["sources"][0]["title"] == "Returns"
    assert "five working days" in sent(provider) and "voucher" in sent(provider)
    assert "fraudster" not in sent(provider) and chat.events() == before
    call = ModelCall.objects.get()
    assert call.purpose == "draft" and 0 < call.cost == DailySpend.objects.get().cost


def test_a_draft_reads_only_what_the_edge_passed_to_the_desk(start_chat, provider, dana):
    edge = {"source": "triage", "target": "staff", "context": "none", "redact": ["email"]}
    chat = start_chat("triage", DESK, edges=[edge])
    chat.send("My secret is swordfish")
    ok(chat.post("person/"))
    assert error_of(draft(dana, chat)) == (409, "nothing_to_answer")

    chat.send("Write to jo@example.com about my parcel")
    ok(draft(dana, chat))

    assert "my parcel" in sent(provider)
    assert "swordfish" not in sent(provider) and "jo@example.com" not in sent(provider)


def test_a_draft_says_why_it_was_not_written(start_chat, make_team, provider, dana):
    chat = start_chat(DESK, conversation_budget="0.0001")
    chat.send("Where is my parcel?")
    provider.say("", "Let me look. " * 50)
    assert "was empty" in draft(dana, chat).text
    Conversation.objects.update(usage={})
    ok(draft(dana, chat))
    assert error_of(draft(dana, chat)) == (409, "budget_spent") and len(provider.requests) == 2

    make_team(DESK)
    provider.say(DOWN)
    assert error_of(draft(dana, chat)) == (502, "provider_error")

    make_team(DESK, default_model=None)
    assert error_of(draft(dana, chat)) == (409, "no_model")
    assert dana.look(f"{chat.id}/").select("[data-part=ask-model][hidden]")


def test_a_draft_reads_the_visitors_document(start_chat, provider, dana):
    chat = start_chat(DESK)
    uploaded = chat.request("POST", "files/", files={"file": ("receipt.txt", b"Order Q7 cost 48 euros.")})
    chat.send("", files=[uploaded.json()["id"]])
    ok(draft(dana, chat))

    assert "Order Q7 cost 48 euros." in sent(provider)
