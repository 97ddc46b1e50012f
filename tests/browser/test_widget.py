"""The widget on a second origin, set up as docs/browser.md says."""

import pytest
from django.template import Context, Template
from playwright.sync_api import expect

from conversations.models import Conversation
from tests.support.chat_page import ChatPage, example, other_site
from tests.support.provider import Hold, Say


@pytest.fixture
def site():
    with other_site() as site:
        yield site


def open_widget(page):
    page.get_by_role("button", name="Open chat").click()
    return ChatPage(page.frame_locator("iframe"))


def test_one_tag_gives_a_chat_that_follows_the_visitor_with_no_cookies(page, server, site, make_team):
    origin, files = site
    look = {"title": "Ask Acme", "greeting": "Welcome to {{ shop }}!", "colour": "#facc15"}
    typed = origin.replace("localhost", "LocalHost") + "/"
    make_team(
        "front", slug="support", public=True, variables={"shop": "Acme"}, chat={**look, "origins": [typed]}
    )
    files["/"] = files["/next"] = example("html", server)
    page.goto(origin)
    launcher = page.get_by_role("button", name="Open chat")
    expect(launcher).to_have_css("background-color", "rgb(250, 204, 21)")
    chat = open_widget(page)
    expect(chat.scope.get_by_role("heading", name="Ask Acme")).to_be_visible()
    expect(chat.scope.get_by_text("Welcome to Acme!")).to_be_visible()
    expect(chat.input).to_be_focused()
    chat.ask("Hello")

    page.goto(f"{origin}/next")
    expect(chat.own).to_have_text(["Hello"])
    chat.ask("Again")
    assert Conversation.objects.count() == 1
    assert page.context.cookies() == []

    chat.input.press("Escape")
    expect(launcher).to_be_focused()
    expect(page.locator("iframe")).to_be_hidden()


def test_a_reply_that_comes_while_it_is_closed_is_flagged(page, server, site, make_team, provider):
    origin, files = site
    make_team("front", slug="support", public=True, chat={"origins": [origin]})
    provider.say(Say(hold := Hold(), "Sorry for the wait."))
    files["/"] = example("html", server)
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(origin)
    chat = open_widget(page)
    assert page.locator("iframe").bounding_box() == {"x": 0, "y": 0, "width": 360, "height": 700}
    chat.say("Hello")
    chat.button("Close chat").click()
    hold.release()
    page.get_by_role("button", name="there is a new reply").click()
    expect(chat.replies).to_have_text(["Sorry for the wait."])
    chat.button("Close chat").click()
    expect(page.get_by_role("button", name="Open chat", exact=True)).to_be_visible()


def test_a_site_that_the_team_does_not_list_gets_no_chat(page, server, site, make_team):
    origin, files = site
    make_team("front", slug="support", public=True, chat={"origins": ["https://shop.example"]})
    files["/"] = example("html", server)
    with page.expect_response("**/frame/*") as frame:
        page.goto(origin)
    assert frame.value.status == 404
    expect(page.get_by_role("button")).to_have_count(0)

    files["/claim"] = f'<iframe src="{server.url}/chat/support/frame/?origin=https://shop.example"></iframe>'
    with page.expect_console_message(lambda message: "frame-ancestors https://shop.example" in message.text):
        page.goto(f"{origin}/claim")


def test_a_backend_passes_a_private_conversation_with_variables(page, server, site, make_team, key, provider):
    origin, files = site
    agent = {"slug": "front", "system_prompt": "The plan is {{ plan }}."}
    make_team(agent, slug="support", chat={"title": "Members", "origins": [origin]})
    backend = {}
    exec(example("python", server), backend)
    conversation = backend["start_conversation"](key, "ada", "pro")
    files["/"] = Template(example("html", server, index=1)).render(Context(conversation))
    page.goto(origin)
    chat = open_widget(page)
    expect(chat.scope.get_by_role("heading", name="Members")).to_be_visible()
    chat.ask("Hello")
    assert "The plan is pro." in provider.requests[0].system
    expect(chat.button("New chat")).to_be_hidden()
    assert conversation["token"] not in str(page.context.storage_state())
