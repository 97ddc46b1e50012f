"""A dead connection, a double click and an impatient visitor; and what the screen says afterwards."""

import json

import pytest
from playwright.sync_api import expect

from conversations.models import Conversation, Turn
from conversations.services.people import staff
from tests.support.chat_page import ChatPage, Line
from tests.support.provider import DOWN, Hold, Say, Transfer

pytestmark = pytest.mark.slow

STAFF = {"slug": "staff", "kind": "human"}
ASKING = {"source": "front", "target": "billing", "notice": "ask"}


@pytest.fixture
def line(page):
    return Line(page)


@pytest.fixture
def open_chat(page, line, make_team):
    def open_chat(*agents, **settings):
        make_team(*agents or ["front"], public=True, **settings)
        page.clock.install()
        return ChatPage.open(page)

    return open_chat


def status(page, text):
    return page.get_by_role("status").filter(has_text=text)


def test_a_socket_that_dies_in_mid_reply_is_replaced_within_20_seconds(page, open_chat, line, provider):
    provider.say(Say("Once upon", hold := Hold(), " a time"))
    chat = open_chat()
    chat.say("A story")
    expect(chat.replies).to_have_text(["Once upon"])
    line.down = True
    line.go_dead()
    hold.release()
    page.clock.run_for(18_000)
    expect(status(page, "Reconnecting")).to_be_visible(timeout=2000)
    line.down = False
    expect(chat.replies).to_have_text(["Once upon a time"])
    expect(status(page, "Reconnecting")).to_be_hidden()


def test_a_quiet_socket_that_answers_pings_is_kept(page, open_chat, line):
    chat, heard = open_chat(), []
    chat.ask("One")
    line.loses = lambda frame: heard.append(frame["type"])
    for count in (1, 2, 3):
        page.clock.run_for(7500)
        while heard.count("pong") < count:
            page.wait_for_timeout(20)
    chat.ask("Two")
    assert [frame["type"] for frame in line.sent].count("hello") == 1


def test_stop_on_a_dead_socket_stops_the_turn_on_the_next(page, open_chat, line, provider):
    provider.say(Say("Once upon", Hold(), " a time"))
    chat = open_chat()
    chat.say("A story")
    expect(chat.replies).to_have_text(["Once upon"])
    line.go_dead()
    chat.button("Stop").click()
    expect(chat.button("Stop")).to_be_disabled()
    page.clock.run_for(11_000)
    expect(chat.log).to_contain_text("The reply was stopped.")
    assert Turn.objects.get().status == "cancelled"


def test_an_answer_on_a_dead_socket_is_given_on_the_next(page, open_chat, line, provider):
    provider.say(Transfer("billing"))
    chat = open_chat("front", "billing", edges=[ASKING])
    chat.say("Money")
    expect(chat.button("Yes")).to_be_visible()
    line.go_dead()
    chat.button("Yes").click()
    page.clock.run_for(11_000)
    expect(chat.authors).to_have_text(["billing"])


def test_a_retry_can_be_stopped_and_leaves_no_turn_running(open_chat, provider):
    provider.say(DOWN, Say("Once upon", Hold(), " a time"))
    chat = open_chat()
    chat.say("A story")
    chat.button("Retry").dblclick()
    expect(chat.replies).to_have_text(["Once upon"])
    chat.button("Stop").click()
    expect(chat.log).to_contain_text("The reply was stopped.")
    expect(chat.button("Stop")).to_be_hidden()
    expect(chat.alert).to_be_empty()


def test_a_second_click_on_send_does_not_stop_the_turn(page, open_chat, provider):
    provider.say(Say(hold := Hold(), "Here."))
    chat = open_chat()
    chat.input.fill("Hello")
    box = chat.button("Send").bounding_box()
    chat.button("Send").click()
    expect(chat.button("Stop")).to_be_visible()
    page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    hold.release()
    expect(chat.replies).to_have_text(["Here."])
    assert Turn.objects.get().status == "completed"


@pytest.mark.parametrize("show_agents", [True, False])
def test_a_double_click_on_go_back_is_one_step(page, open_chat, provider, show_agents):
    provider.say(Say("One.", Transfer("b")), "Two.", Transfer("c"), "Three.")
    chat = open_chat("a", "b", "c", edges=["a>b", "b>c"], show_agents=show_agents)
    chat.say("First")
    expect(chat.replies).to_have_count(2)
    chat.ask("Second")
    chat.button("Go back").dblclick(delay=100)
    chat.ask("Third")
    assert Conversation.objects.get().owner == "b"
    chat.button("Go back").click()
    expect(chat.button("Go back")).to_be_hidden()


def test_go_back_is_not_repeated_while_the_line_is_slow(page, open_chat, line, provider):
    provider.say(Say("One.", Transfer("b")), "Two.")
    chat = open_chat("a", "b", edges=["a>b"])
    chat.say("First")
    expect(chat.replies).to_have_count(2)
    expect(chat.button("Stop")).to_be_hidden()  # or the turn's end could be among the lost frames
    line.loses = lambda frame: True
    chat.button("Go back").click()
    chat.button("Go back").click()
    chat.say("Next")
    while line.sent[-2].get("text") != "Next":
        page.wait_for_timeout(20)
    assert [frame["type"] for frame in line.sent].count("back") == 1


def test_messages_sent_during_a_reply_are_shown_below_it(page, open_chat, line, provider):
    provider.say(Say("Hel", hold := Hold(), "lo."), "Q7 comes today.")
    chat = open_chat()
    chat.say("hi")
    expect(chat.replies).to_have_text(["Hel"])
    later = ["about my order", "it is late", "number Q7"]
    for text in later:
        chat.say(text)
    expect(chat.log.locator(".is-pending")).to_have_count(0)
    said = chat.own.or_(chat.replies)
    expect(said).to_have_text(["hi", "Hel", *later])
    assert all(frame["merge"] for frame in line.sent if frame["type"] == "message")
    hold.release()
    expect(chat.button("Stop")).to_be_hidden()
    page.reload()
    expect(said).to_have_text(["hi", "Hello.", *later, "Q7 comes today."])
    assert provider.requests[-1].last_text == "\n\n".join(later)


def test_a_stopped_turn_can_be_retried(open_chat, provider):
    provider.say(Say("Once upon", Hold(), " a time"), "The whole story.")
    chat = open_chat()
    chat.say("A story")
    expect(chat.replies).to_have_text(["Once upon"])
    chat.button("Stop").click()
    chat.button("Retry").click()
    expect(chat.replies).to_have_text(["Once upon", "The whole story."])
    expect(chat.button("Retry")).to_be_hidden()


def test_a_typed_yes_answers_the_question(open_chat, provider):
    provider.say(Transfer("billing"), "Billing here.")
    chat = open_chat("front", "billing", edges=[ASKING])
    chat.say("Money")
    expect(chat.button("Yes")).to_be_visible()
    chat.ask("yes")
    expect(chat.own.or_(chat.replies)).to_have_text(["Money", "yes", "Billing here."])
    expect(chat.button("Yes")).to_be_hidden()
    expect(chat.log.locator(".is-pending")).to_have_count(0)


def test_could_not_be_reached_is_cleared_by_reconnecting(page, open_chat, line):
    chat = open_chat("front", STAFF, edges=["front>staff"])
    chat.ask("Hello")
    expect(chat.button("Talk to a person")).to_be_visible()
    line.down = True
    page.context.set_offline(True)
    chat.button("Talk to a person").click()
    expect(chat.alert).to_contain_text("could not be reached")
    line.down = False
    page.context.set_offline(False)
    expect(chat.alert).to_be_empty()


def test_go_back_is_hidden_once_staff_have_claimed_the_chat(page, open_chat, admin_user):
    chat = open_chat("front", STAFF, edges=["front>staff"])
    chat.ask("Hello")
    chat.button("Talk to a person").click()
    expect(chat.button("Go back")).to_be_visible()
    staff.claim(Conversation.objects.get(), admin_user)
    page.clock.run_for(5000)
    expect(chat.button("Go back")).to_be_hidden(timeout=4000)


@pytest.mark.parametrize("watching", [True, False])
def test_an_erased_chat_says_so_and_leaves_the_screen(page, line, start_chat, watching):
    conversation = start_chat("front", public=True)
    conversation.send("My secret")
    chat = ChatPage.open(page, conversation=conversation)
    expect(chat.replies).to_have_count(1)
    if not watching:
        page.goto("/")
    conversation.request("DELETE")
    if not watching:
        ChatPage.open(page)
    expect(chat.alert).to_have_text("That conversation has been deleted.")
    expect(chat.own).to_have_count(0)
    chat.ask("Anew")
    expect(chat.alert).to_be_empty()
    expect(chat.button("Earlier chats")).to_be_hidden()


def test_an_outage_is_not_taken_for_a_private_chat_that_is_gone(page, start_chat):
    conversation = start_chat("front")
    conversation.send("Earlier")
    page.route("**/look/", lambda route: route.fulfill(status=503), times=1)
    chat = ChatPage.open(page, conversation=conversation)
    expect(page.get_by_role("heading", name="There is no chat here")).to_be_hidden()
    expect(chat.own).to_have_text(["Earlier"])


def test_a_hello_that_came_too_late_is_not_taken_for_a_dead_token(page, start_chat):
    conversation, sockets = start_chat("front", public=True), []
    conversation.send("Earlier")

    def connect(socket):
        def turn_away(hello):
            socket.send(json.dumps({"type": "error", "code": "no_hello", "detail": "Too late."}))
            socket.close(code=4401)

        sockets.append(socket)
        socket.on_message(turn_away) if len(sockets) == 1 else socket.connect_to_server()

    page.route_web_socket("**/ws/conversations/**", connect)
    chat = ChatPage.open(page, conversation=conversation)
    expect(chat.own).to_have_text(["Earlier"])
    expect(chat.alert).to_be_empty()
