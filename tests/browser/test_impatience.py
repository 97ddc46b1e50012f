"""A visitor who writes on, stops a reply, or types where there is a button."""

import pytest
from playwright.sync_api import expect

from tests.support.chat_page import ChatPage
from tests.support.provider import Hold, Say, Transfer

pytestmark = pytest.mark.slow


@pytest.fixture
def chat(page, make_team):
    asking = {"source": "front", "target": "visas", "notice": "ask"}
    make_team("front", "visas", edges=[asking], public=True)
    return ChatPage.open(page)


def test_messages_that_waited_get_one_reply_below_them_all(page, chat, provider):
    provider.say(Say("Hel", hold := Hold(), "lo."), "Q7 comes today.")
    chat.say("hi")
    expect(chat.replies).to_have_text(["Hel"])
    later = ["about my order", "it is late", "number Q7"]
    for text in later:
        chat.say(text)
    expect(chat.own).to_have_count(4)
    expect(chat.log.locator(".is-pending")).to_have_count(0)
    hold.release()
    said = chat.own.or_(chat.replies)
    expect(said).to_have_text(["hi", "Hello.", *later, "Q7 comes today."])
    expect(chat.button("Stop")).to_be_hidden()
    page.reload()
    expect(said).to_have_text(["hi", "Hello.", *later, "Q7 comes today."])


def test_a_stopped_turn_can_be_retried_and_stopped_again(page, chat, provider):
    provider.say(Say("Once", Hold()), Say("Twice", Hold()), "The end.")
    chat.say("A story")
    for start in ("Once", "Twice"):
        expect(chat.replies.last).to_have_text(start)
        chat.button("Stop").click()
        expect(chat.log).to_contain_text("The reply was stopped.")
        chat.button("Retry").click()
    expect(chat.replies.last).to_have_text("The end.")
    expect(chat.button("Stop")).to_be_hidden()
    expect(chat.log).not_to_contain_text("The reply was stopped.")
    expect(chat.own).to_have_text(["A story"])


def test_a_typed_yes_answers_the_question_of_a_handoff(chat, provider):
    provider.say(Transfer("visas"), "You need none.")
    chat.say("Japan")
    expect(chat.button("Yes")).to_be_visible()
    chat.say("yes")
    expect(chat.authors).to_have_text(["visas"])
    expect(chat.log).to_contain_text("You said yes")
    expect(chat.own.or_(chat.replies)).to_have_text(["Japan", "yes", "You need none."])
    expect(chat.button("Stop")).to_be_hidden()
