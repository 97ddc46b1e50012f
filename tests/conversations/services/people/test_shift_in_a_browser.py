"""An operator's aids, in Chromium."""

import pytest
from playwright.sync_api import expect

from conversations.models import CannedReply
from tests.conversations.services.people.helpers import DESK
from tests.conversations.services.people.test_closed_desks import closed_for
from tests.conversations.services.people.test_side_by_side import press
from tests.support.chat_page import ChatPage
from tests.support.provider import Hold, Say

# Headless Chromium has no speaker and no desktop, so what reaches either is written down.
RECORD_ALERTS = """
    window.given = [];
    const start = OscillatorNode.prototype.start;
    OscillatorNode.prototype.start = function (at) {
        given.push(this.frequency.value);
        start.call(this, at);
    };
    window.Notification = class {
        static get permission() { return localStorage.permission ?? "default"; }
        static async requestPermission() { return (localStorage.permission = window.answer); }
        constructor(title) { given.push(title); }
    };
"""
TICK_FASTER = """
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function () { post.call(this, 300); };
"""


@pytest.fixture
def chat(start_chat):
    chat = start_chat(DESK, variables={"name": "Jo"})
    chat.send("Where is my parcel?")
    return chat


@pytest.fixture
def box(page, dana, chat):
    CannedReply.objects.create(shortcut="bye", text="Goodbye.")
    CannedReply.objects.create(shortcut="late", text="Sorry {{ name }}.\n{{ carrier }} comes on {{ day }}.")
    dana.sign_in(page)
    page.goto(f"/admin/inbox/{chat.id}/")
    expect(page.get_by_role("log")).to_contain_text("Where is my parcel?")
    return page.get_by_label("Reply or note")


def test_a_canned_reply_is_picked_filled_in_and_sent_from_the_keyboard(page, box, chat):
    box.press_sequentially("Hi and/")
    expect(page.get_by_role("listbox")).to_be_hidden()
    box.fill("Hi. /")
    expect(page.get_by_role("listbox").get_by_role("option")).to_have_count(2)
    box.press("ArrowDown")
    box.press("Enter")
    page.keyboard.type("DHL")
    expect(box).to_have_value("Hi. Sorry Jo.\nDHL comes on {{ day }}.")

    asked = []
    page.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    box.press("Control+Enter")
    box.press("Tab")
    page.keyboard.type("Friday")
    box.press("Control+Enter")

    expect(box).to_have_value("")
    assert asked == ["{{ day }} has not been filled in. Send it as it is?"]
    assert chat.transcript()[1:] == [("staff", "Hi. Sorry Jo.\nDHL comes on Friday.")]


def test_a_draft_fills_an_empty_box_but_waits_beside_typed_words(page, box, chat, provider):
    provider.say("It left today.", Say(hold := Hold(), "It comes on Friday."))
    page.get_by_role("button", name="Draft a reply").dblclick()
    expect(box).to_have_value("It left today.")
    box.fill("")
    expect(page.get_by_text("Drafted by a model")).to_be_hidden()

    press(page, "Draft a reply")
    box.fill("Hello Jo.")
    hold.release()
    expect(page.get_by_text("It comes on Friday.")).to_be_visible()
    expect(box).to_have_value("Hello Jo.")
    press(page, "Add to my reply")

    expect(box).to_have_value("Hello Jo.\n\nIt comes on Friday.")
    assert len(provider.requests) == 2 and len(chat.transcript()) == 1


def test_a_conversation_is_assigned_from_the_form_that_hands_over(omar, page, box):
    expect(page.locator("[data-colleague]")).to_have_attribute("label", "Omar (offline)")
    omar.look()
    page.get_by_label("Hand to").select_option(f"colleague {omar.user.pk}")
    expect(page.get_by_text("The conversation is theirs at once.")).to_be_visible()
    page.get_by_label("What they should know").fill("A VIP.")
    press(page, "Hand over")

    expect(page.get_by_text("Omar has this conversation")).to_be_visible()
    expect(page.get_by_role("log")).to_contain_text("Assigned to Omar. A VIP.")


def test_alerts_are_asked_for_by_their_switch_and_given_once_for_two_tabs(page, dana, start_chat):
    chat = start_chat(DESK)
    dana.sign_in(page)
    page.context.add_init_script(RECORD_ALERTS + TICK_FASTER)
    tabs = [page, page.context.new_page()]
    for tab in tabs:
        tab.goto("/admin/inbox/")
        tab.locator("summary", has_text="Alerts").click()
    assert page.evaluate("Notification.permission") == "default"

    page.evaluate("answer = 'denied'")
    page.get_by_label("Show a desktop notification").click()
    expect(page.get_by_text("The browser has not allowed").first).to_be_visible()
    expect(page.get_by_label("Show a desktop notification")).not_to_be_checked()
    page.evaluate("answer = 'granted'")
    page.get_by_label("Show a desktop notification").click()
    page.get_by_label("Play a sound").click()
    expect(tabs[1].get_by_label("Play a sound")).to_be_checked()

    def given_after_both_have_looked():
        for tab in (*tabs, *tabs):
            tab.wait_for_event("requestfinished", lambda request: request.url.endswith("/alerts/"))
        return [each for tab in tabs for each in tab.evaluate("given.splice(0)")]

    assert given_after_both_have_looked() == [660, 880]  # the sample
    chat.send("Hello?")
    assert sorted(given_after_both_have_looked(), key=str) == [660, 880, "A visitor is waiting"]


def test_a_visitor_reads_the_opening_in_their_own_time(browser, server, make_team):
    desk, opens = closed_for(3)
    make_team(desk, public=True)
    with browser.new_context(base_url=server.url, timezone_id="America/Los_Angeles") as context:
        page = context.new_page()
        ChatPage.open(page).say("Hello?")

        expect(page.locator("[data-part=presence]")).to_contain_text(f"{opens.day} at 6:00 AM, your time.")
