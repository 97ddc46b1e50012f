"""Nothing that a visitor wrote is lost to a second tab, a reload or a new chat."""

import json

import pytest
from playwright.sync_api import expect

from conversations.models import Conversation, Turn
from tests.support.chat import Chat
from tests.support.chat_page import ChatPage, Line, another_tab

pytestmark = pytest.mark.slow

STORE = "text => localStorage.setItem('handoff:desk', text)"
ALL_SENT = "() => !localStorage.getItem('handoff:desk').includes('client_id')"


@pytest.fixture
def line(page):
    return Line(page.context)


@pytest.fixture
def chat(page, line, make_team):
    make_team("front", public=True)
    chat = ChatPage.open(page)
    expect(chat.input).to_be_visible()
    return chat


def messages_by_conversation():
    conversations = Conversation.objects.all()
    return sorted([turn.text for turn in each.turns.order_by("number")] for each in conversations)


def test_tabs_that_were_opened_before_the_first_message_share_one_chat(page, chat):
    other = ChatPage(another_tab(page))
    chat.ask("One")
    expect(other.replies).to_have_count(1)
    other.ask("Two")
    page.reload()
    expect(chat.own).to_have_text(["One", "Two"])
    assert messages_by_conversation() == [["One", "Two"]]


def test_messages_written_offline_in_two_tabs_are_sent_after_both_were_closed(page, chat, line):
    chat.ask("One")
    tab = another_tab(page)
    other = ChatPage(tab)
    expect(other.own).to_have_count(1)
    line.down = True
    line.cut()
    chat.say("Two")
    expect(other.own).to_have_count(2)
    other.say("Three")
    expect(chat.own).to_have_count(3)
    tab.close()
    page.goto("about:blank")
    line.down = False
    ChatPage.open(page)
    page.wait_for_function(ALL_SENT)
    assert messages_by_conversation() == [["One", "Two", "Three"]]


def test_two_tabs_that_come_online_together_start_one_conversation(page, chat):
    other = ChatPage(another_tab(page))
    expect(other.input).to_be_visible()
    page.context.set_offline(True)
    chat.say("One")
    expect(other.own).to_have_count(1)
    other.say("Two")
    expect(chat.own).to_have_count(2)
    page.context.set_offline(False)
    page.wait_for_function(ALL_SENT)
    assert messages_by_conversation() == [["One", "Two"]]


def test_a_message_written_offline_is_sent_to_its_own_chat_after_new_chat_and_a_reload(page, chat, line):
    chat.ask("One")
    line.down = True
    line.cut()
    chat.say("Two")
    chat.button("New chat").click()
    expect(chat.own).to_have_count(0)
    page.reload()
    line.down = False
    chat.ask("Anew")
    page.wait_for_function(ALL_SENT)
    assert messages_by_conversation() == [["Anew"], ["One", "Two"]]


def test_a_chat_that_was_left_before_it_could_start_is_sent_and_can_be_reopened(page, chat):
    page.context.set_offline(True)
    chat.say("One")
    chat.button("New chat").click()
    page.context.set_offline(False)
    page.wait_for_function(ALL_SENT)
    chat.button("Return to the previous chat").click()
    expect(chat.replies).to_have_count(1)
    assert messages_by_conversation() == [["One"]]


def test_a_message_that_a_chat_refuses_after_it_was_left_comes_back(page, chat):
    page.context.set_offline(True)
    chat.say("a\0b")
    chat.button("New chat").click()
    page.context.set_offline(False)
    expect(chat.input).to_have_value("a\0b")
    expect(chat.alert).to_contain_text("NUL")


def test_a_half_typed_message_survives_a_reload_until_it_is_sent(page, chat):
    chat.input.fill("Half a\nthought")
    page.reload()
    expect(chat.input).to_have_value("Half a\nthought")
    chat.ask("A whole one")
    page.reload()
    expect(chat.replies).to_have_count(1)
    expect(chat.input).to_have_value("")


def test_earlier_chats_can_be_reopened_and_forgotten(page, chat):
    for text in ("<b>First</b>", "Second"):
        chat.ask(text)
        chat.button("New chat").click()
        expect(chat.own).to_have_count(0)
    chat.ask("Third")
    page.reload()
    chat.button("Earlier chats").click()
    listed = page.get_by_role("dialog").get_by_role("listitem")
    expect(listed).to_contain_text(["Second", "<b>First</b>"])
    listed.last.get_by_role("button").click()
    expect(chat.own).to_have_text(["<b>First</b>"])

    chat.button("Earlier chats").click()
    expect(listed).to_contain_text(["Third", "Second"])
    chat.button("Forget these on this device").click()
    expect(chat.button("Earlier chats")).to_be_hidden()
    stored = str(page.context.storage_state())
    assert sum(str(each.id) in stored for each in Conversation.objects.all()) == 1


def test_a_resume_link_does_not_lose_the_chat_that_was_open(page, server, chat):
    linked = Chat.start(server, "desk")
    linked.send("By mail")
    chat.ask("Here")
    ChatPage.open(page, conversation=linked)
    expect(chat.own).to_have_text(["By mail"])
    chat.button("Earlier chats").click()
    page.get_by_role("dialog").get_by_role("button", name="Here").click()
    expect(chat.own).to_have_text(["Here"])


def test_what_the_first_release_stored_opens_and_is_sent(page, server, chat):
    conversation = Chat.start(server, "desk")
    conversation.send("Earlier")
    session = {"id": conversation.id, "token": conversation.token}
    page.evaluate(STORE, json.dumps({"session": session, "outbox": [{"client_id": "1-2", "text": "Unsent"}]}))
    page.reload()
    expect(chat.replies).to_have_count(2)
    expect(chat.own).to_have_text(["Earlier", "Unsent"])


def test_unreadable_storage_gives_a_new_chat(page, chat):
    for garbage in ("{oops", "null", '{"session": 7, "outbox": [null]}', '{"outbox": 3, "earlier": {}}'):
        page.evaluate(STORE, garbage)
        page.reload()
        chat.ask("Hello")
        expect(chat.own).to_have_count(1)
    assert Turn.objects.count() == 4


def test_full_storage_does_not_stop_the_chat(page, chat):
    chat.ask("One")
    page.evaluate("() => { Storage.prototype.setItem = () => { throw Error('Quota') } }")
    chat.ask("Two")
    chat.button("New chat").click()
    expect(chat.own).to_have_count(0)
    chat.ask("Anew")
    assert messages_by_conversation() == [["Anew"], ["One", "Two"]]


def test_the_library_keeps_nothing_of_a_chat_that_it_left_once_all_is_sent(page, make_team):
    make_team("front", public=True)
    page.goto("/")
    page.evaluate("""async () => {
        const { createChat } = await import("/static/chat/client.js");
        const chat = createChat({ team: "desk", storage: localStorage });
        chat.send("Last words");
        chat.reset();
    }""")
    page.wait_for_function("() => localStorage.length === 0")
    assert Turn.objects.get().text == "Last words"
