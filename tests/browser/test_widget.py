"""The widget on a second origin, set up as docs/browser.md says."""

import json

import pytest
from django.template import Context, Template
from playwright.sync_api import expect

from conversations.models import Conversation
from tests.support.chat import Chat
from tests.support.chat_page import ChatPage, another_tab, example, other_site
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


@pytest.fixture
def shop(server, site, make_team):
    """A listed site, and the widget's tag."""
    origin, files = site
    make_team("front", slug="support", public=True, chat={"origins": [origin]})
    files["/"] = files["/next"] = tag = example("html", server)
    return origin, files, tag


@pytest.mark.slow
@pytest.mark.parametrize("team", ["support", "secret", "suport", "Our support"])
def test_the_console_names_the_site_and_the_setting(page, server, site, make_team, team):
    origin, files = site
    make_team("front", slug="support", public=True)
    make_team("front", slug="secret")
    files["/"] = example("html", server).replace("support", team)
    logged = []
    page.on("console", lambda message: logged.append(message.text))
    with page.expect_console_message(lambda message: message.text.startswith("Handoff:")) as told:
        page.goto(origin)
    assert f'no chat named "{team}" for {origin}.' in told.value.text
    assert "data-team" in told.value.text and "chat.origins" in told.value.text
    assert not any("frame-ancestors" in text for text in logged)
    expect(page.locator("iframe")).to_have_count(0)


@pytest.mark.slow
def test_widgets_in_two_tabs_share_one_chat_and_each_keeps_what_was_typed(page, shop):
    page.goto(shop[0])
    first, second = open_widget(page), open_widget(another_tab(page))
    first.ask("One")
    expect(second.replies).to_have_count(1)
    second.ask("Two")
    first.input.fill("Half a thought")
    expect(first.replies).to_have_count(2)
    page.reload()
    expect(first.own).to_have_text(["One", "Two"])
    expect(first.input).to_have_value("Half a thought")
    assert Conversation.objects.count() == 1

    second.button("New chat").click()
    expect(first.own).to_have_count(0)
    first.button("Earlier chats").click()
    page.keyboard.press("Escape")
    first.button("Return to the previous chat").click()
    expect(second.own).to_have_text(["One", "Two"])


@pytest.mark.slow
def test_a_tag_that_is_pasted_twice_gives_one_widget_which_a_double_click_opens(page, shop):
    origin, files, tag = shop
    files["/"] = tag * 2
    with page.expect_console_message(lambda message: "twice" in message.text):
        page.goto(origin)
    expect(page.locator("iframe")).to_have_count(1)
    page.get_by_role("button", name="Open chat").dblclick()
    expect(page.locator("iframe")).to_be_visible()


@pytest.mark.slow
def test_a_double_click_on_a_phone_does_not_grey_the_chat_by_selecting_it(page, shop):
    origin, files, tag = shop
    files["/"] = f"<body>Shop{tag}"
    page.set_viewport_size({"width": 390, "height": 800})
    page.goto(origin)
    page.get_by_role("button", name="Open chat").dblclick()
    ChatPage(page.frame_locator("iframe")).ask("Hello")

    blank_spot = {"clip": {"x": 2, "y": 400, "width": 4, "height": 4}}
    shown = page.screenshot(**blank_spot)
    page.evaluate("getSelection().removeAllRanges()")
    assert page.screenshot(**blank_spot) == shown


@pytest.mark.slow
def test_a_transform_on_the_body_does_not_move_it(page, shop):
    origin, files, tag = shop
    files["/"] = f'<!doctype html><body style="transform: translateZ(0); height: 3000px">{tag}'
    page.set_viewport_size({"width": 1000, "height": 800})
    page.goto(origin)
    launcher = page.get_by_role("button", name="Open chat")
    expect(launcher).to_be_visible()
    assert launcher.bounding_box() == {"x": 924, "y": 724, "width": 56, "height": 56}


@pytest.mark.slow
def test_back_on_a_phone_closes_it_and_closing_it_leaves_no_step_behind(page, shop):
    origin = shop[0]
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(origin)
    page.goto(f"{origin}/next")
    open_widget(page).ask("Hello")
    page.go_back()
    expect(page.locator("iframe")).to_be_hidden()
    assert page.url == f"{origin}/next"

    open_widget(page).button("Close chat").click()
    page.wait_for_function("!history.state")
    page.go_back()
    expect(page.get_by_role("button", name="Open chat")).to_be_visible()
    assert page.url == f"{origin}/"


@pytest.mark.slow
def test_a_chat_that_the_first_release_stored_opens_and_garbage_does_no_harm(page, server, shop):
    conversation = Chat.start(server, "support")
    conversation.send("Earlier")
    store = "text => localStorage.setItem('handoff-widget:support:chat', text)"
    page.goto(shop[0])
    page.evaluate(store, "{oops")
    page.reload()
    chat = open_widget(page)
    chat.ask("Hello")

    session = {"id": conversation.id, "token": conversation.token}
    page.evaluate(store, json.dumps({"session": session, "outbox": []}))
    page.reload()
    expect(chat.own).to_have_text(["Earlier"])


@pytest.mark.slow
def test_it_works_where_storage_is_blocked(page, shop):
    page.add_init_script("Storage.prototype.getItem = Storage.prototype.setItem = () => { throw Error() }")
    page.goto(shop[0])
    chat = open_widget(page)
    chat.ask("One")
    page.evaluate("dispatchEvent(new Event('pageshow'))")
    chat.ask("Two")
    expect(chat.own).to_have_text(["One", "Two"])
