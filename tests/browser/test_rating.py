"""When the chat asks for a rating, and what becomes of it."""

from playwright.sync_api import expect

from conversations.models import Conversation
from tests.support.chat_page import ChatPage, another_tab

QUIET_MS = 31_000


def test_it_is_asked_for_after_a_quiet_spell_and_survives_a_lost_connection(page, start_chat):
    conversation = start_chat("front", public=True, chat={"ratings": True})
    page.clock.install()
    chat, asking = (
        ChatPage.open(page, conversation=conversation),
        page.get_by_text("How was this chat?").first,
    )
    chat.ask("Hello")
    expect(chat.button("Rate this chat")).to_be_visible()
    chat.input.fill("And ano")
    page.clock.fast_forward(QUIET_MS)
    expect(asking).to_be_hidden()
    chat.input.fill("")
    page.clock.fast_forward(QUIET_MS)
    expect(asking).to_be_visible()

    chat.button("4 out of 5").dblclick()
    page.get_by_label("Comment").fill("Quick, thanks")
    page.route("**/rating/", lambda route: route.abort(), times=1)
    chat.button("Done").click()
    expect(chat.alert).to_contain_text("could not be reached")
    expect(page.get_by_label("Comment")).to_have_value("Quick, thanks")
    chat.button("Done").press("Enter")
    expect(chat.button("Change your rating")).to_be_focused()
    assert Conversation.objects.values_list("rating", "rating_comment").get() == (4, "Quick, thanks")


def test_it_is_asked_for_on_closing_and_tabs_agree(page, start_chat):
    conversation = start_chat("front", public=True, chat={"ratings": True})
    conversation.send("Hello")
    chat = ChatPage.open(page, conversation=conversation)
    expect(chat.button("Rate this chat")).to_be_visible()
    other = ChatPage(another_tab(page))
    conversation.post("close/")

    other.button("2 out of 5").click()
    page.bring_to_front()
    chat.button("Change your rating").click()
    expect(chat.button("2 out of 5")).to_have_attribute("aria-pressed", "true")


def test_a_team_without_ratings_never_asks(page, start_chat):
    conversation = start_chat("front", public=True)
    conversation.send("Hello")
    conversation.post("close/")
    with page.expect_response(f"**/conversations/{conversation.id}/"):
        chat = ChatPage.open(page, conversation=conversation)
    expect(page.get_by_text("This conversation is closed")).to_be_visible()
    expect(chat.button("Rate this chat").or_(chat.button("5 out of 5"))).to_have_count(0)
