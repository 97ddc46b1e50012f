"""A visitor and an operator, each in a browser of their own."""

import re
from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone
from playwright.sync_api import expect

from conversations.events import Message
from conversations.models import Conversation
from conversations.services.event_log import locked
from tests.conversations.services.people.helpers import DESK
from tests.support.chat import ok
from tests.support.chat_page import ChatPage
from tests.support.provider import Hold, Say

MARKUP = '<img src=x onerror="throw 1"> is broken'


@pytest.fixture
def inbox(page, dana):
    dana.sign_in(page)
    return page


@pytest.fixture
def visitor_tab(browser, server):
    with browser.new_context(base_url=server.url) as context:
        yield context.new_page()


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_visitor_reaches_an_operator_who_answers_and_hands_back(make_team, inbox, visitor_tab):
    make_team("triage", {"slug": "billing", "name": "Billing"}, DESK, edges=["triage>staff"], public=True)
    inbox.goto("/admin/inbox/")
    expect(inbox.get_by_text("Nobody is waiting.")).to_be_visible()
    visitor = ChatPage.open(visitor_tab)
    visitor.ask(MARKUP)
    visitor.button("Talk to a person").click()
    expect(visitor.log).to_contain_text("Someone is online")

    expect(inbox.locator("[data-queue=waiting]")).to_contain_text(MARKUP)
    expect(inbox).to_have_title(re.compile(r"^\(1\) "))
    press(inbox, "Claim")
    transcript, box = inbox.get_by_role("log"), inbox.get_by_label("Reply or note")
    expect(transcript).to_contain_text(MARKUP)
    box.fill("Looks like the old bug")
    press(inbox, "Add private note")
    expect(box).to_have_value("")
    box.fill("Hello, Dana here.")
    box.press("Control+Enter")

    expect(visitor.replies.last).to_have_text("Hello, Dana here.")
    expect(visitor.button("Go back")).to_be_hidden()
    visitor.say("Thank you!")
    expect(transcript).to_contain_text("Thank you!")
    expect(transcript).to_contain_text("Looks like the old bug")
    expect(visitor.log).not_to_contain_text("old bug")

    inbox.get_by_label("Hand to").select_option("billing")
    press(inbox, "Hand over")
    expect(inbox.get_by_text("Billing is answering")).to_be_visible()
    expect(visitor.log).to_contain_text("You are now talking to Billing.")


def test_an_operator_watches_a_reply_takes_over_and_keeps_a_refused_draft(chat, provider, inbox, dana, omar):
    provider.say(Say("I am not sure, but", Hold()))
    inbox.goto(f"/admin/inbox/{chat.id}/")
    with chat.socket() as socket:
        socket.say("Help")
        expect(inbox.get_by_role("log")).to_contain_text("I am not sure, but")
    box = inbox.get_by_label("Reply or note")
    box.fill("A long and careful reply")
    press(inbox, "Take over")
    expect(inbox.get_by_role("log")).to_contain_text("Cut short")
    expect(inbox.get_by_text("You have this conversation")).to_be_visible()

    inbox.route("**/panel/", lambda route: route.abort())  # so that the page does not learn of it in time
    expect(inbox.get_by_role("alert")).to_contain_text("The server cannot be reached")
    omar.do(chat, "take-over", instead_of=dana.user.pk)
    press(inbox, "Send reply")

    expect(inbox.get_by_text("Omar has claimed this conversation.")).to_be_visible()
    expect(box).to_have_value("A long and careful reply")


@pytest.mark.slow
def test_a_message_sent_during_a_reply_is_shown_below_it(chat, provider, inbox):
    provider.say(Say("Hel", hold := Hold(), "lo."), "Q7 comes today.")
    chat.post("messages/", text="hi", wait=0)
    hold.wait()
    chat.post("messages/", text="number Q7", wait=0)
    inbox.goto(f"/admin/inbox/{chat.id}/")
    said = inbox.get_by_role("log").locator("[data-part=body]")

    expect(said).to_have_text(["hi", "Hel", "number Q7"])
    hold.release()
    expect(said).to_have_text(["hi", "Hello.", "number Q7", "Q7 comes today."])


def test_an_operator_approves_a_call_from_the_inbox(refund, shop, inbox):
    inbox.goto("/admin/inbox/")
    press(inbox, "Approve")

    assert shop.wait_for().json["customer"] == "c-9"
    expect(inbox.get_by_text("Actions to approve")).to_be_hidden()


@pytest.mark.slow
def test_a_replys_sources_are_links_under_it_where_they_have_an_address(chat, inbox):
    urls = {"Returns": "https://help.shop.example/returns", MARKUP: "", "Script": "javascript:throw 1"}
    sources = [{"title": title, "url": url} for title, url in urls.items()]
    with locked(chat.id) as log:
        log.add_message(Message("agent", "Within 30 days.", author_name="Triage", sources=sources))

    inbox.goto(f"/admin/inbox/{chat.id}/")

    shown = inbox.get_by_role("list", name="Sources")
    expect(shown.get_by_role("listitem")).to_have_text(list(urls))
    expect(shown.get_by_role("link")).to_have_attribute("href", urls["Returns"])


@pytest.mark.slow
def test_a_page_hears_nothing_while_signed_out_and_carries_on_afterwards(chat, inbox, dana, server):
    chat.send("Before")
    with inbox.expect_websocket() as opened:
        inbox.goto(f"/admin/inbox/{chat.id}/")
    expect(inbox.get_by_role("log")).to_contain_text("Before")

    with opened.value.expect_event("close"):
        server.http.post("/admin/logout/", headers=dana.headers)
    chat.send("Meanwhile")
    expect(inbox.get_by_role("alert")).to_contain_text("You have been signed out")
    expect(inbox.get_by_role("log")).not_to_contain_text("Meanwhile")

    (client := Client()).force_login(dana.user)
    dana.session = client.cookies["sessionid"].value
    dana.sign_in(inbox)
    expect(inbox.get_by_role("log")).to_contain_text("Meanwhile", timeout=30_000)

    dana.user.groups.clear()
    expect(inbox.get_by_role("alert")).to_contain_text("You may no longer answer", timeout=30_000)


@pytest.mark.slow
@pytest.mark.parametrize(("button", "action"), [("Add private note", "note"), ("Send reply", "reply")])
def test_what_is_sent_again_after_a_lost_answer_and_a_reload_is_stored_once(chat, inbox, button, action):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    inbox.goto(f"/admin/inbox/{chat.id}/")
    inbox.route(f"**/do/{action}/", lose_the_answer, times=1)
    box = inbox.get_by_label("Reply or note")
    box.fill("Only once")
    press(inbox, button)
    expect(inbox.get_by_role("alert")).to_contain_text("That may not have gone through")

    inbox.reload()
    expect(box).to_have_value("Only once")
    press(inbox, button)

    expect(box).to_have_value("")
    assert [event.get("text") for event in chat.events()].count("Only once") == 1


@pytest.mark.slow
def test_taking_over_from_the_history_takes_over_and_close_asks(chat, inbox):
    chat.send("Hi")
    inbox.goto(f"/admin/conversations/conversation/{chat.id}/")
    press(inbox, "Take over in the inbox")
    expect(inbox.get_by_text("You have this conversation")).to_be_visible()
    chat.send("Hello?")
    expect(inbox.get_by_text("Waiting under a minute")).to_be_visible()

    asked = []
    inbox.once("dialog", lambda dialog: (asked.append(dialog.message), dialog.dismiss()))
    press(inbox, "Close")
    assert "still waiting for a reply" in asked[0] and chat.get()["status"] == "with_staff"

    inbox.once("dialog", lambda dialog: dialog.accept())
    press(inbox, "Close")
    expect(inbox.get_by_text("This conversation is closed", exact=True)).to_be_visible()


@pytest.mark.slow
def test_the_fifty_first_to_wait_can_be_opened(chat, inbox):
    ok(chat.post("person/"))
    earlier = {"status": "with_staff", "owner": "staff", "waiting_since": timezone.now() - timedelta(hours=1)}
    team = Conversation.objects.get().team
    Conversation.objects.bulk_create(Conversation(team=team, **earlier) for _ in range(50))
    inbox.goto("/admin/inbox/")

    with inbox.expect_response("**/queues/?waiting=2"):
        inbox.get_by_role("link", name="Next").click()
    expect(inbox.get_by_text("51 to 51 of 51")).to_be_visible()
    press(inbox, "Claim")

    expect(inbox).to_have_url(re.compile(chat.id))
