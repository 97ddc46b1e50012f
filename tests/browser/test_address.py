"""The address that a visitor leaves for the reply of staff."""

from datetime import timedelta

import pytest
from django.utils import timezone
from playwright.sync_api import expect

from conversations.models import Conversation
from conversations.services.people.presence import check_in
from tests.support.chat import Chat
from tests.support.chat_page import ChatPage


@pytest.fixture
def conversation(start_chat):
    conversation = start_chat("front", {"slug": "staff", "kind": "human"}, edges=["front>staff"], public=True)
    conversation.send("Hello")
    conversation.post("person/")
    return conversation


@pytest.mark.slow
def test_it_is_shown_and_can_be_corrected_and_removed(page, conversation):
    chat = ChatPage.open(page, conversation=conversation)
    field = page.get_by_label("Your e-mail address")
    field.fill("ada@exmaple.com")
    chat.button("E-mail me").click()
    expect(page.get_by_text("Your address: ada@exmaple.com")).to_be_visible()
    page.reload()
    chat.button("Change").click()
    expect(field).to_have_value("ada@exmaple.com")
    field.fill("ada@example.com")
    field.press("Enter")
    expect(page.get_by_text("Your address: ada@example.com")).to_be_visible()
    assert Conversation.objects.get().visitor_email == "ada@example.com"

    chat.button("Change").click()
    chat.button("Remove").click()
    expect(page.get_by_text("Leave your address").first).to_be_visible()
    assert Conversation.objects.get().visitor_email == ""


@pytest.mark.slow
def test_it_is_asked_for_when_staff_are_online_but_do_not_answer(page, conversation, admin_user):
    check_in(admin_user)
    page.clock.install()
    chat = ChatPage.open(page, conversation=conversation)
    expect(page.get_by_role("status").filter(has_text="Our staff are online")).to_be_visible()
    Conversation.objects.update(waiting_since=timezone.now() - timedelta(hours=1))
    page.clock.run_for(5000)
    expect(page.get_by_role("status").filter(has_text="This is taking a while")).to_be_visible()
    expect(chat.button("E-mail me")).to_be_visible()


@pytest.mark.slow
def test_it_is_not_asked_for_where_no_mail_can_be_sent(page, conversation):
    Conversation.objects.update(channel=Conversation.Channel.TEST)
    chat = ChatPage.open(page, conversation=conversation)
    expect(page.get_by_role("status").filter(has_text="will appear in this chat")).to_be_visible()
    expect(chat.button("E-mail me")).to_be_hidden()


def test_a_new_token_is_not_shown_the_address_that_an_old_one_left(server, conversation):
    conversation.as_visitor.post("contact/", email="ada@example.com")
    assert conversation.as_visitor.get()["email"] == "ada@example.com"
    token = conversation.post("token/").json()["token"]
    assert Chat(server, conversation.id, token).get()["email"] == ""
    assert conversation.get()["email"] == "ada@example.com"
