"""The admin's test chat holds up as the visitor's does."""

import pytest
from playwright.sync_api import expect

from tests.support.chat_page import ChatPage, Line, another_tab
from tests.support.help_centre import load_library

pytestmark = pytest.mark.slow


@pytest.fixture
def line(page):
    return Line(page.context)


@pytest.fixture
def signed_in(sign_in_as, admin_client):
    sign_in_as(admin_client)


@pytest.fixture
def chat(page, line, signed_in, make_team):
    page.goto(f"/admin/teams/{make_team('front').pk}/try/")
    chat = ChatPage(page)
    chat.ask("One")
    return chat


def test_a_reload_loses_neither_an_unsent_message_nor_a_half_typed_one(page, chat, line):
    line.down = True
    line.cut()
    chat.say("Two")
    chat.input.fill("Thr")
    page.reload()
    line.down = False
    expect(chat.replies).to_have_count(2)
    expect(chat.input).to_have_value("Thr")
    assert "hs_" not in page.evaluate("JSON.stringify(sessionStorage)")


def test_a_new_test_in_another_tab_is_explained(page, chat):
    ChatPage(another_tab(page)).button("New chat").click()
    expect(chat.alert.filter(has_text="has been deleted")).to_be_visible()


def test_signing_out_is_not_called_the_end_of_the_conversation(chat, admin_client):
    admin_client.logout()
    expect(chat.alert.filter(has_text="sign-in has ended")).to_be_visible()


def test_a_long_passage_stays_inside_its_box(page, signed_in, make_team, tmp_path, with_embeddings):
    load_library(tmp_path)
    page.goto(f"/admin/teams/{make_team({'slug': 'helper', 'knowledge': ['help']}).pk}/try/")
    ChatPage(page).ask("How long does a refund take?")
    expect(page.locator(".passages pre").first).to_have_css("overflow-y", "auto")
