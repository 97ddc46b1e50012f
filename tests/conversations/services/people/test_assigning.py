"""Assigning to a colleague, what each operator is alerted to, and a user's earlier conversations."""

import pytest

from conversations.models import Conversation
from tests.conversations.services.people.helpers import DESK, Operator, mail_about, notices
from tests.support.chat import Chat, error_of, ok


@pytest.fixture
def answered(chat, dana):
    ok(chat.post("person/"))
    dana.do(chat, "reply", text="One moment.")
    return chat


def alerts(operator):
    return {alert["key"]: alert["title"] for alert in ok(operator.get("alerts/"))["alerts"]}


def test_a_colleague_who_is_online_gets_the_claim_and_one_private_note(answered, dana, omar):
    omar.look()
    for _click in range(2):
        dana.do(answered, "assign", colleague=omar.user.pk, text="A VIP.")

    assert [note["text"] for note in answered.events("note")] == ["Assigned to Omar. A VIP."]
    assert notices(answered)[1:] == ["Your conversation has been passed to Omar."]
    assert "Assigned to you" in omar.queue("yours")[0] and not dana.queue("yours")
    assert list(alerts(omar).values()) == ["A conversation was assigned to you"] and not alerts(dana)
    assert error_of(dana.post(answered, "reply", text="Also")) == (409, "already_claimed")
    assert error_of(dana.post(answered, "assign", colleague=omar.user.pk)) == (409, "already_claimed")

    omar.do(answered, "reply", text="Omar here.")
    assert not alerts(omar)


def test_for_a_colleague_who_is_offline_it_waits_where_anyone_may_claim_it(answered, dana, omar):
    dana.do(answered, "assign", colleague=omar.user.pk)

    assert "back in the queue" in notices(answered)[-1]
    assert "Assigned to Omar" in dana.queue("waiting")[0]
    assert "Claim" in omar.queue("yours")[0] and not omar.queue("waiting")

    dana.do(answered, "claim")
    assert not omar.queue("yours")


def test_a_colleague_who_is_offline_is_mailed_once(answered, dana, omar):
    omar.user.email = "omar@shop.example"
    omar.user.save()
    for _click in range(2):
        dana.do(answered, "assign", colleague=omar.user.pk)

    [mail] = [each for each in mail_about(answered) if each["To"] == omar.user.email]
    assert mail["Subject"].endswith("Dana has assigned you a conversation")
    assert f"/admin/inbox/{answered.id}/" in mail.get_content()


def test_only_someone_who_may_answer_can_be_assigned(answered, dana, omar, server):
    viewer = Operator(server, "Vera", "Viewer")
    omar.user.is_active = False
    omar.user.save()

    assert not dana.look(f"{answered.id}/").select("[data-colleague]")
    for colleague in (viewer.user.pk, omar.user.pk, dana.user.pk, 10**30, ""):
        assert error_of(dana.post(answered, "assign", colleague=colleague)) == (409, "no_such_colleague")
    assert Conversation.objects.get().claimed_by == dana.user


def test_an_alert_keeps_its_key_for_as_long_as_its_cause(chat, dana, omar):
    ok(chat.post("person/"))
    waiting = alerts(dana)
    chat.send("Hello?")
    assert alerts(dana) == waiting and list(waiting.values()) == ["A visitor is waiting"]

    dana.do(chat, "claim")
    assert not alerts(dana)
    dana.do(chat, "reply", text="Hello.")
    chat.send("My parcel is late")
    assert list(alerts(dana).values()) == ["Your visitor has written"] and not alerts(omar)


def test_an_approval_is_an_alert(refund, dana):
    assert list(alerts(dana).values()) == ["An action needs approval"]


def test_earlier_conversations_go_by_the_user_id_that_a_key_gave(server, key, make_team, dana):
    def said(text, team="desk", **body):
        chat = Chat.start(server, team, key, **body)
        chat.send(text)
        return chat

    def earlier(chat):
        return [link.text for link in dana.look(f"{chat.id}/panel/").select(".inbox-earlier a")]

    make_team(DESK)
    make_team(DESK, slug="other")
    said("<b>First</b>", user_id="u-1")
    said("Someone else", user_id="u-10")
    said("Another team", "other", user_id="u-1")
    said("Nameless")
    claimant = said("My user_id is u-1")
    Conversation.objects.filter(pk=claimant.id).update(facts={"user_id": "u-1"})

    assert earlier(said("Second", user_id="u-1")) == ["<b>First</b>"]
    assert earlier(claimant) == []
