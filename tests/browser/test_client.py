"""client.js on a bad line, and the library examples in docs/browser.md."""

import subprocess

import pytest
from playwright.sync_api import expect

from conversations.models import Conversation, Turn
from tests.support.chat_page import ChatPage, Line, example, other_site
from tests.support.node import node_module
from tests.support.provider import Hold, Say
from tests.support.server import ROOT


@pytest.fixture
def line(page):
    return Line(page)


@pytest.fixture
def chat(page, line, make_team):
    make_team("front", public=True)
    return ChatPage.open(page)


@pytest.fixture
def site(make_team):
    with other_site() as (origin, files):
        make_team("front", slug="support", public=True, chat={"origins": [origin]})
        yield origin, files


def test_a_reply_cut_by_a_reconnect_and_a_reload_loses_and_doubles_nothing(page, chat, line, provider):
    holds = [Hold(), Hold(), Hold()]
    provider.say(Say("😀 one 𠮷", holds[0], " two 😀", holds[1], " three", holds[2], " four"))
    chat.say("Count")
    expect(chat.replies).to_have_text(["😀 one 𠮷"])
    line.down = True
    line.cut()
    expect(page.get_by_role("status").filter(has_text="Reconnecting")).to_be_visible()
    holds[0].release()
    holds[1].wait()
    line.down = False
    expect(chat.replies).to_have_text(["😀 one 𠮷 two 😀"])
    assert line.sent[-1]["type"] == "hello" and line.sent[-1]["after"] > 0

    page.reload()
    expect(chat.replies).to_have_text(["😀 one 𠮷 two 😀"])
    holds[1].release()
    expect(chat.replies).to_have_text(["😀 one 𠮷 two 😀 three"])
    holds[2].release()
    expect(chat.replies).to_have_text(["😀 one 𠮷 two 😀 three four"])
    expect(chat.own).to_have_text(["Count"])


def test_a_lost_delta_never_leaves_a_hole_in_the_text(page, chat, line, provider):
    holds, seen = [Hold(), Hold(), Hold()], []
    provider.say(Say("one", holds[0], " two", holds[1], " three", holds[2]))
    line.loses = lambda frame: seen.append(frame.get("text")) or frame.get("text") == " two"
    chat.say("Count")
    expect(chat.replies).to_have_text(["one"])
    for hold, text in [(holds[0], " two"), (holds[1], " three")]:
        hold.release()
        while text not in seen:
            page.wait_for_timeout(20)
    page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")
    assert chat.replies.inner_text() == "one"
    holds[2].release()
    expect(chat.replies).to_have_text(["one two three"])


def test_messages_written_offline_survive_a_reload_and_arrive_once_in_order(page, chat, line):
    chat.ask("One")
    line.down = True
    line.cut()
    chat.say("Two")
    chat.say("Three")
    expect(chat.log.get_by_text("Sending…").last).to_be_visible()
    line.down = False
    page.reload()
    expect(chat.replies).to_have_count(3)
    expect(chat.own).to_have_text(["One", "Two", "Three"])
    assert [turn.text for turn in Turn.objects.order_by("number")] == ["One", "Two", "Three"]


def test_a_socket_that_goes_silent_is_replaced_and_the_message_is_not_doubled(page, chat, line):
    page.clock.install()
    chat.ask("One")
    line.loses = lambda frame: True
    chat.say("Two")
    while Turn.objects.filter(status="completed").count() < 2:
        page.wait_for_timeout(20)
    page.clock.fast_forward(11_000)
    line.loses = lambda frame: False
    expect(chat.replies).to_have_count(2)
    expect(chat.own).to_have_text(["One", "Two"])
    assert [frame["type"] for frame in line.sent].count("hello") == 2


def test_a_first_message_waits_for_the_network(page, chat):
    expect(chat.input).to_be_visible()
    page.context.set_offline(True)
    chat.say("One")
    expect(chat.log.get_by_text("Sending…")).to_be_visible()
    page.context.set_offline(False)
    expect(chat.replies).to_have_count(1)
    assert Conversation.objects.count() == 1


def test_the_documented_library_example_runs_on_another_site(page, server, site, provider):
    origin, files = site
    provider.say("Under Account.")
    files["/"] = '<output></output><script type="module" src="/app.js"></script>'
    files["/app.js"] = example("js", server)
    page.goto(origin)
    expect(page.locator("output")).to_have_text("Under Account.")
    assert Turn.objects.get().text == "Where is my invoice?"


def test_the_documented_react_hook_streams_a_reply(page, server, site, provider):
    origin, files = site
    mount = """
        import { StrictMode } from "react";
        import { createRoot } from "react-dom/client";
        createRoot(document.querySelector("main")).render(<StrictMode><Support /></StrictMode>);
    """
    files["/"] = '<main></main><script type="module" src="/app.js"></script>'
    files["/app.js"] = subprocess.check_output(
        [node_module(".bin/esbuild"), "--bundle", "--format=esm", "--loader=jsx", "--jsx=automatic"],
        input=example("jsx", server) + mount,
        cwd=ROOT / "static/chat",
        text=True,
    )
    provider.say(Say("Under ", hold := Hold(), "Account."))
    page.goto(origin)
    ChatPage(page).say("Invoice?")
    expect(page.locator("p")).to_have_text(["Invoice?", "Under "])
    hold.release()
    expect(page.locator("p")).to_have_text(["Invoice?", "Under Account."])
    page.reload()
    expect(page.locator("p")).to_have_text(["Invoice?", "Under Account."])
