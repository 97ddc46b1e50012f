"""What is drawn under a reply: the pages that it used, and the offer of a person."""

import pytest
from playwright.sync_api import expect

from conversations.events import Message
from conversations.services.event_log import locked
from tests.support.chat_page import ChatPage

pytestmark = pytest.mark.slow

STAFF = {"slug": "staff", "kind": "human"}


def add_reply(conversation, text, **fields):
    with locked(conversation.id) as log:
        log.add_message(Message("agent", text, author="front", author_name="Front desk", **fields))


def test_sources_are_listed_as_text_and_only_safe_ones_are_links(page, start_chat):
    conversation = start_chat("front", public=True)
    sources = [
        {"title": "<b>Returns</b> & *refunds*", "url": "https://help.example/returns"},
        {"title": "Staff handbook", "url": ""},
        {"title": "A script", "url": "javascript:void 0"},
        {"title": "A very long title " * 20, "url": "https://help.example/long"},
    ]
    add_reply(conversation, "Hello.")
    add_reply(conversation, "Within 30 days.", sources=sources, source_url=sources[0]["url"])
    page.set_viewport_size({"width": 360, "height": 700})
    chat = ChatPage.open(page, conversation=conversation)
    listed = chat.log.get_by_role("list", name="Sources")
    expect(listed.get_by_role("listitem")).to_have_text([source["title"] for source in sources])
    links = chat.log.get_by_role("link").evaluate_all("links => links.map(a => [a.href, a.target, a.rel])")
    assert links == [[sources[index]["url"], "_blank", "noopener noreferrer"] for index in (0, 3)]
    box = listed.get_by_role("link").last.bounding_box()
    assert box["x"] + box["width"] <= 360


def test_a_source_that_the_reply_links_to_is_not_listed_again(page, start_chat):
    conversation = start_chat("front", public=True)
    source = {"title": "Returns", "url": "https://help.example/returns"}
    add_reply(conversation, f"From [Returns]({source['url']}): within 30 days.", sources=[source])

    log = ChatPage.open(page, conversation=conversation).log
    expect(log.get_by_role("link")).to_have_count(1)
    expect(log.get_by_text("Sources")).to_be_hidden()


def test_a_person_is_offered_under_a_reply_only_while_one_can_be_asked_for(page, start_chat):
    conversation = start_chat("front", STAFF, edges=["front>staff"], public=True)
    add_reply(conversation, "Hello.")
    add_reply(conversation, "I don't know.", offers_person=True)
    chat = ChatPage.open(page, conversation=conversation)
    chat.button("Ask a person").click()
    expect(chat.log).to_contain_text("passed to our staff")
    expect(chat.button("Ask a person")).to_be_hidden()
    assert conversation.get()["owner"] == "staff"
