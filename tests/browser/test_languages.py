"""The chat, the widget and the inbox in other languages and scripts."""

from playwright.sync_api import expect

from conversations.models import Conversation
from tests.conversations.services.people.helpers import DESK, Operator
from tests.support.chat import Chat, ok
from tests.support.chat_page import ChatPage, other_site
from tests.support.provider import Say

MIXED = "PayPal חייב אותי על הזמנה 2024-AB, והטלפון הוא +972 3 555 0134."
# Whether the first character of the needle is drawn to the left of its last.
RUNS_RIGHTWARDS = """(element, needle) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (walker.nextNode() && !walker.currentNode.data.includes(needle));
  const node = walker.currentNode, start = node.data.indexOf(needle);
  const [first, last] = [start, start + needle.length - 1].map((at) => {
    const range = new Range();
    range.setStart(node, at);
    range.setEnd(node, at + 1);
    return range.getBoundingClientRect().x;
  });
  return first < last;
}"""


def expect_intact(text):
    expect(text).to_have_text(MIXED)
    expect(text).to_have_css("direction", "rtl")
    assert text.evaluate(RUNS_RIGHTWARDS, "2024-AB") and text.evaluate(RUNS_RIGHTWARDS, "+972 3 555 0134")


def test_the_widget_takes_its_tags_language_and_runs_right_to_left(page, server, make_team, provider):
    with other_site() as (origin, files):
        make_team("front", public=True, languages=["en", "he"], chat={"origins": [origin]})
        provider.say(Say(f"1. {MIXED}\n\nIn English, too."))
        tag = f'<script src="{server.url}/widget.js" data-team="desk" data-language="he-IL"></script>'
        files["/"] = f"<!doctype html>{tag}"
        page.goto(origin)
        launcher = page.get_by_role("button", name="פתיחת הצ׳אט")
        assert launcher.bounding_box()["x"] == 20
        launcher.click()
        chat = ChatPage(page.frame_locator("iframe"))
        box = chat.scope.get_by_role("textbox", name="הודעה", exact=True)
        expect(box).to_have_css("direction", "rtl")
        box.fill(MIXED)
        box.press("Enter")

        expect_intact(chat.own)
        expect_intact(chat.replies.locator("li"))
        expect(chat.replies.locator("p")).to_have_css("direction", "ltr")
        assert Conversation.objects.get().language == "he"


def test_a_page_follows_the_language_of_a_private_teams_conversation(page, server, key, make_team):
    make_team("front", languages=["en", "zh-hans"])
    conversation = Chat.start(server, "desk", key, language="zh")
    conversation.send("你好")
    chat = ChatPage.open(page, conversation=conversation)
    expect(chat.button("发送")).to_be_visible()
    expect(chat.own).to_have_text(["你好"])
    expect(chat.scope.get_by_text("你好！我们能帮你做些什么？")).to_be_visible()


def test_the_inbox_stays_english_keeps_mixed_text_and_waits_for_an_input_method(page, server, start_chat):
    chat = start_chat("triage", DESK, edges=["triage>staff"], languages=["he"])
    ok(chat.post("person/"))
    chat.send(MIXED)
    Operator(server, "Dana").sign_in(page)
    page.goto(f"/admin/inbox/{chat.id}/")
    expect(page.locator("html")).to_have_attribute("lang", "en")
    expect_intact(page.locator("[data-role=user] [data-part=body]"))
    expect_intact(page.locator(".inbox-briefing bdi").last)
    expect(page.locator(".inbox-briefing")).to_contain_text("Hebrew")

    box = page.locator("[data-part=composer] textarea")
    box.fill("nihao")
    for marks in ({"isComposing": True}, {"keyCode": 229}):  # the second is Safari's
        box.dispatch_event("keydown", {"key": "Enter", "ctrlKey": True, **marks})
    box.fill("你好")
    box.press("Control+Enter")
    expect(page.locator("[data-role=staff] [data-part=body]")).to_have_text(["你好"])
