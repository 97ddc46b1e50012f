import pytest
from playwright.sync_api import expect

from conversations.models import Conversation, Mail
from conversations.reports.scope import RESOLVED
from tests.conversations.services.mailboxes.conftest import text_of
from tests.conversations.services.mailboxes.writing import ZOE, mail
from tests.conversations.services.people.test_assigning import alerts

pytestmark = pytest.mark.slow


def draft_id():
    return Mail.objects.get(status="draft").pk


def test_a_draft_is_sent_once_and_one_that_was_not_sent_is_kept_from_agents(open_mailbox, provider, dana):
    post, thread = open_mailbox(replies="draft"), {"Message-ID": "<one@example.com>", "Subject": "Order"}
    provider.say("Discarded words.", "Outdated words.", "It left on Monday.")

    assert post.send(mail(Message_ID=thread["Message-ID"])) == []
    dana.do(post.chat, "discard-draft", draft=draft_id())
    post.send(mail("Hello?", to=thread))
    outdated = draft_id()
    post.send(mail("It is order Q7", to=thread))
    assert dana.post(post.chat, "send-draft", draft=outdated).status_code == 409
    latest = draft_id()
    statuses = [dana.post(post.chat, "send-draft", draft=latest).status_code for _click in range(2)]

    assert statuses == [200, 409] and list(map(text_of, post.settled())) == ["It left on Monday."]
    prompt = str(provider.requests[-1].messages)
    assert "parcel" in prompt and "Q7" in prompt and " words." not in prompt
    assert Conversation.objects.get().status == "open" and not dana.queue("drafts")


def test_a_draft_is_an_alert_and_resolves_nothing_until_it_is_sent(open_mailbox, dana):
    post, resolved = open_mailbox(replies="draft"), Conversation.objects.filter(RESOLVED)
    post.send(mail())

    assert list(alerts(dana).values()) == ["An e-mail draft needs review"]
    assert len(dana.queue("drafts")) == 1 and not dana.queue("agents") and not resolved.exists()

    dana.do(post.chat, "send-draft", draft=draft_id())
    assert not alerts(dana) and resolved.exists()

    post.send(mail("And the other one?", to=post.settled()[0]))
    dana.do(post.chat, "discard-draft", draft=draft_id())
    assert not resolved.exists()


def test_a_turn_that_fails_waits_for_staff_whose_reply_replaces_the_draft(open_mailbox, provider, dana):
    post = open_mailbox()
    provider.say(*[""] * 4)

    assert post.send(mail()) == [] and ZOE in dana.queue("drafts")[0]
    dana.do(post.chat, "reply", text="It left on Monday.")

    assert list(map(text_of, post.settled())) == ["It left on Monday."] and not dana.queue("drafts")


def test_staff_edit_a_draft_and_agents_go_on_from_what_was_sent(open_mailbox, provider, dana, page):
    post = open_mailbox(replies="draft")
    provider.say("It left on Sunday.", "You are welcome.")
    post.send(mail())
    dana.sign_in(page)

    page.goto("/admin/inbox/")
    page.locator("[data-queue=drafts]").get_by_role("link", name=ZOE).click()
    edit_url = page.get_by_role("link", name="Edit").get_attribute("href")
    other_tab = page.context.new_page()
    for tab, text in ((other_tab, "My own words"), (page, "It left on Monday.")):
        tab.goto(edit_url)
        expect(tab.get_by_label("Reply")).to_have_value("It left on Sunday.")
        tab.get_by_label("Reply").fill(text)
    page.get_by_role("button", name="Send", exact=True).dblclick()
    expect(page.get_by_role("log")).to_contain_text("Edited the draft")
    other_tab.get_by_role("button", name="Send", exact=True).click()

    expect(other_tab.get_by_text("sent, discarded or replaced meanwhile")).to_be_visible()
    expect(other_tab.get_by_label("Reply")).to_have_value("My own words")
    [sent] = post.settled()
    assert text_of(sent) == "It left on Monday."
    post.send(mail("Thank you", to=sent))
    prompt = str(provider.requests[-1].messages)
    assert "Monday." in prompt and "Sunday." not in prompt

    page.get_by_role("button", name="Send", exact=True).click()
    expect(page.get_by_role("log")).to_contain_text("Sent the draft.")
    assert text_of(post.settled()[-1]) == "You are welcome."
