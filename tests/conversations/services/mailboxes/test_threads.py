"""Mail in and out, through Dovecot, a running server and an SMTP server."""

from io import BytesIO

import pytest
from PIL import Image

from agents_app.knowledge.written import write_document
from agents_app.models import Library
from conversations.models import Conversation, Mail, Mailbox, SeenMail
from conversations.services.mailboxes.replies import AUTOMATIC_REPLIES
from tests.conversations.services.mailboxes.conftest import text_of
from tests.conversations.services.mailboxes.writing import ZOE, bounce, mail
from tests.conversations.services.people.helpers import DESK
from tests.support.chat import Chat, ok
from tests.support.files import image
from tests.support.mail_servers import SmtpServer
from tests.support.provider import Call

pytestmark = pytest.mark.slow


def test_a_thread_is_one_conversation_and_replies_stay_in_it(open_mailbox, provider):
    post = open_mailbox(name="Café, “Zoë”")
    provider.say("It left on **Monday**. <b>![x](https://pixel.example/a)", "I am sorry.")

    [first] = post.send(mail(subject="Colis égaré", Message_ID="<one@example.com>"))
    [second] = post.send(mail("It never came.\n\nOn Jan 4, 2027, at 10:02, Shop wrote:\n> It left", to=first))

    assert (first["Subject"], second["Subject"]) == ("Re: Colis égaré",) * 2
    assert (first["In-Reply-To"], first["Delivered-To"]) == ("<one@example.com>", ZOE)
    assert first["From"].addresses[0].display_name == "Café, “Zoë”"
    assert second["References"].split() == ["<one@example.com>", first["Message-ID"], second["In-Reply-To"]]
    assert first["Auto-Submitted"] == "auto-replied" and text_of(first).startswith("It left on Monday.")
    html = first.get_body(["html"]).get_content()
    assert "<strong>Monday</strong>" in html and "<b>" not in html and "<img" not in html
    asked = [text for role, text in post.chat.transcript() if role == "user"]
    assert asked == ["Colis égaré\n\nWhere is my parcel?", "It never came."]
    assert post.imap.unread(post.mailbox.address) == 0
    assert [each["status"] for each in post.chat.get("export/")["mails"]] == ["received", "sent"] * 2


def test_a_reply_carries_its_sources(open_mailbox, provider):
    library = Library.objects.create(slug="help")
    text = "A refund takes five working days."
    write_document(library, "refunds", "Refunds [EU]", text, url="https://shop.example/refunds")
    post = open_mailbox({"slug": "triage", "knowledge": ["help"]})
    provider.say(text)

    [reply] = post.send(mail("How many working days does a refund take?", subject="Refund"))

    assert text_of(reply) == f"{text}\n\nSources:\n\n- Refunds [EU] https://shop.example/refunds"


def test_a_from_line_opens_nobody_elses_conversation(open_mailbox, provider):
    post = open_mailbox()
    provider.say("Your code is 4711.", "Hello.", "Hello.")
    [private] = post.send(mail())

    [forged] = post.send(mail("What was my code?", subject="Re: My order", References="<guess@shop.example>"))
    [passed_on] = post.send(mail("What was her code?", sender="eve@example.net", to=private))

    assert (forged["Delivered-To"], passed_on["Delivered-To"]) == (ZOE, "eve@example.net")
    assert list(Conversation.objects.values_list("turn_count", "user_id", "variables")) == [(1, "", {})] * 3


def test_a_reply_to_mail_from_a_chat_continues_the_chat(open_mailbox, provider, server, key):
    post = open_mailbox()
    chat = Chat.start(server, "desk", key, email=ZOE)
    provider.say("Said only in the chat.", "Said by mail.", "In the chat again.", "Hello.")
    chat.send("BUY CHEAP PILLS")
    ok(chat.post("staff-messages/", text="Which model?", author="Sam"))
    [from_staff] = post.settled()
    body = from_staff.get_body(["plain"]).get_content()
    assert "reply to this e-mail" in body and "token=" in body and "PILLS" not in from_staff.as_string()
    assert "Auto-Submitted" not in from_staff

    assert post.send(mail("The blue one", to=from_staff)) == []
    assert chat.transcript()[-1] == ("user", "The blue one")

    ok(chat.post("handoff/", target="triage"))
    [from_agent] = post.send(mail("Is it in stock?", to=from_staff))
    chat.send("Thanks")
    assert text_of(from_agent) == "Said by mail." and post.settled() == [from_staff, from_agent]

    ok(chat.post("token/"))  # shuts out whoever left the address
    post.send(mail("Me again", to=from_staff))
    assert post.chat.id != chat.id


def test_robots_are_not_answered_and_a_bounce_is_shown(open_mailbox, provider, dana):
    post = open_mailbox()
    provider.say("It left on Monday.")
    [reply] = post.send(mail())

    robots = [
        mail("I am away", to=reply, Auto_Submitted="auto-replied"),
        mail("News", List_Id="<news.example.com>"),
        mail("Hello me", sender=post.mailbox.address),
        b"\xff\xfe not a mail",
        bounce(reply["Message-ID"]),
    ]

    assert post.send(*robots) == [] and Conversation.objects.get().turn_count == 1
    assert post.imap.unread(post.mailbox.address) == len(robots)
    assert f"Not delivered to {ZOE}: 552 Mailbox is full" in dana.look(f"{post.chat.id}/panel/").text


def test_a_robot_that_hides_what_it_is_gets_a_limited_number_of_replies(open_mailbox, provider, dana):
    post, limit = open_mailbox(), min(AUTOMATIC_REPLIES.values())
    provider.say(*["How can I help?"] * (limit + 3))

    replies = post.send(*(mail(f"Ticket {number} is open") for number in range(limit + 3)))

    assert len(replies) == limit and len(dana.queue("drafts")) == 3
    assert "may be a robot" in dana.look(f"{Mail.objects.filter(status='draft')[0].conversation_id}/").text


def test_a_handoff_is_asked_and_answered_by_mail_and_staff_reply_in_the_thread(open_mailbox, provider, dana):
    post = open_mailbox(edges=[{"source": "triage", "target": "staff", "notice": "ask"}])
    provider.say(Call("transfer_to_staff", {"reason": "Lost parcel"}))

    [question] = post.send(mail())
    [passed] = post.send(mail("Yes", to=question))
    assert ZOE in dana.queue("waiting")[0]
    dana.do(post.chat, "reply", text="I found it.")

    assert "“yes” or “no”" in text_of(question) and "passed to our staff" in text_of(passed)
    reply = post.settled()[-1]
    assert (text_of(reply), reply["Subject"]) == ("I found it.", "Re: My order")

    provider.say("On Friday.")
    assert post.send(mail("When will it come?", to=reply)) == []
    dana.do(post.chat, "hand-back", target="triage")
    assert list(map(text_of, post.settled()[3:])) == ["On Friday."]


def test_staff_approve_what_a_visitor_would_in_the_chat(open_mailbox, provider, shop, dana):
    tool = {"slug": "refund", "description": "Refund.", "url": shop.url, "approval": "visitor"}
    post = open_mailbox({"slug": "billing", "tools": ["refund"]}, DESK, tools=[tool])
    provider.say(Call("refund", {}), "Refunded.")

    assert post.send(mail("Refund me")) == []
    dana.do(post.chat, "approve", question=post.chat.events("question")[0]["id"])

    assert list(map(text_of, post.settled())) == ["Refunded."]


def test_attachments_are_kept_both_ways_and_what_is_left_out_is_noted(open_mailbox):
    post = open_mailbox(DESK, guardrails=[{"slug": "cards", "kind": "personal_data", "action": "mask"}])
    Image.new("RGB", (4, 4)).save(picture := BytesIO(), "PNG")
    files = [("צילום.png", picture.getvalue()), ("setup.exe", b"MZ\0\1")]

    post.send(mail("x" * 40_000, subject="Card 4111 1111 1111 1111", files=files))
    [kept] = post.chat.events("message")[0]["files"]
    upload = {"file": ("label.png", picture.getvalue())}
    label = post.chat.request("POST", "files/", files=upload).json()
    ok(post.chat.post("staff-messages/", text="Print this", author="Sam", files=[label["id"]]))

    assert (
        kept["name"] == "צילום.png"
        and post.chat.request("GET", f"files/{kept['id']}/").content == picture.getvalue()
    )
    [note] = post.chat.events("note")
    assert "setup.exe was not kept" in note["text"] and "first 32000 characters" in note["text"]
    [sent] = post.settled()[0].iter_attachments()
    assert (sent.get_filename(), sent.get_content()) == ("label.png", picture.getvalue())
    assert "4111 1111" not in str(post.chat.get("export/"))


def test_erasure_leaves_nothing_and_the_mail_does_not_come_back(open_mailbox):
    post, written = open_mailbox(DESK), mail()
    post.send(written)

    Conversation.objects.get().delete()
    post.send(written)

    assert not Conversation.objects.exists() and not Mail.objects.exists()
    assert "zoe" not in str(list(SeenMail.objects.values())) and Mailbox.objects.exists()


def test_a_mail_past_the_limit_is_read_by_its_subject_and_holds_up_no_other(open_mailbox):
    post = open_mailbox(DESK)
    huge = mail("See the film", subject="Broken door") + (b"x" * 998 + b"\r\n") * 42_000

    post.send(huge, mail(files=[("door.png", image())]))

    first, second = (
        Chat(post.server, each.id, post.key) for each in Conversation.objects.order_by("created_at")
    )
    assert first.transcript() == [("user", "Broken door")]
    assert "larger than 40 MB" in first.events("note")[0]["text"]
    assert second.events("message")[0]["files"][0]["name"] == "door.png"


def test_a_reply_goes_to_a_port_that_speaks_tls_from_the_start(open_mailbox):
    post = open_mailbox()
    with SmtpServer("tls") as post.smtp:
        Mailbox.objects.update(smtp_port=post.smtp.port, smtp_security="tls")

        assert list(map(text_of, post.send(mail()))) == ["OK."]
