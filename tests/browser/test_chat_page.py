"""What a visitor sees and can do on the chat page."""

import pytest
from playwright.sync_api import expect

from agents_app.spec import TeamSpec
from agents_app.teams.starters import load_starter
from conversations.models import Conversation, Turn
from conversations.services.people.presence import check_in, check_out
from conversations.views import look_of
from tests.support.chat import Chat
from tests.support.chat_page import ChatPage
from tests.support.provider import DOWN, Call, Hold, Say, Transfer

FRONT = {"slug": "front", "name": "Front desk", "examples": ["Who are you?"]}
BILLING = {"slug": "billing", "name": "Billing", "examples": ["I was charged twice"]}
STAFF = {"slug": "staff", "name": "Support staff", "kind": "human"}
RECORD_ANNOUNCEMENTS = """
    window.spoken = [];
    new MutationObserver((changes) => {
      for (const { target, addedNodes } of changes) {
        if (target.ariaLive === "polite") spoken.push(...[...addedNodes].map((node) => node.textContent));
      }
    }).observe(document, { childList: true, subtree: true });
"""


@pytest.fixture
def open_chat(page, make_team):
    def open_chat(*agents, **settings):
        make_team(*agents or [FRONT, BILLING], public=True, name="Acme", **settings)
        return ChatPage.open(page)

    return open_chat


def test_three_agents_answer_in_one_chat_with_no_model(page):
    load_starter("travel")
    page.goto("/")
    page.get_by_role("link", name="Travel").click()
    chat = ChatPage(page)
    for question in ["Any flights to Tokyo?", "Do I need a visa for Japan?", "Where should I eat in Tokyo?"]:
        chat.ask(question)
    assert len(set(chat.authors.all_inner_texts())) == 3
    expect(chat.log.locator(".chat-notice")).to_have_count(2)
    expect(chat.log.get_by_text("Saved answer", exact=True).filter(visible=True)).to_have_count(3)


def test_a_handoff_is_a_line_between_two_speakers_and_survives_a_reload(page, open_chat, provider):
    provider.say(Say("One moment.", Transfer("billing")), "Refunded.")
    chat = open_chat(edges=["front>billing"])
    expect(chat.button("Who are you?")).to_be_visible()
    assert not Conversation.objects.exists()

    chat.button("I was charged twice").click()
    entries = ["I was charged twice", "One moment.", "Billing", "Refunded."]
    expect(chat.log.locator("> *")).to_contain_text(entries)
    page.reload()
    expect(chat.log.locator("> *")).to_contain_text(entries)
    expect(chat.authors).to_have_text(["Front desk", "Billing"])
    expect(chat.button("Who are you?")).to_be_hidden()
    assert page.context.cookies() == []

    expect(page.get_by_text("Talking to Billing", exact=True)).to_be_visible()
    chat.button("Go back").click()
    expect(page.get_by_text("Talking to Front desk", exact=True)).to_be_visible()


@pytest.mark.parametrize(
    ("model", "offered"), [("main", "I have a puncture"), (None, "What does a repair cost?")]
)
def test_the_first_questions_offered_are_ones_that_get_an_answer(model, offered):
    answers = [{"question": "What does a repair cost?", "answer": "£12."}]
    repairs = {"slug": "repairs", "examples": ["hi", "I have a puncture"], "answers": answers}
    team = TeamSpec(slug="bikes", default_model=model, agents=[repairs, {**STAFF, "examples": ["A human"]}])
    assert look_of(team)["suggestions"] == [offered]


def test_one_persona_shows_no_agent_and_no_handoff(page, open_chat, provider):
    provider.say(Transfer("billing"), "Refunded.")
    chat = open_chat(edges=["front>billing"], show_agents=False)
    chat.ask("Money")
    expect(chat.authors).to_have_text(["Acme"])
    assert "Billing" not in page.content()


def test_stop_keeps_what_was_written_and_marks_it(open_chat, provider):
    provider.say(Say("Once upon", Hold(), " a time"))
    chat = open_chat()
    chat.say("A story")
    expect(chat.replies).to_have_text(["Once upon"])
    chat.button("Stop").click()
    expect(chat.log.get_by_text("This reply was cut short")).to_be_visible()
    expect(chat.replies).to_have_text(["Once upon"])
    expect(chat.input).to_be_focused()


def test_a_person_can_be_asked_for_in_the_middle_of_a_reply(open_chat, provider):
    provider.say(Say("Once upon", Hold(), " a time"))
    chat = open_chat(FRONT, STAFF, edges=["front>staff"])
    chat.say("A story")
    expect(chat.replies).to_have_text(["Once upon"])
    chat.button("Talk to a person").click()
    expect(chat.log).to_contain_text("passed to our staff")
    expect(chat.button("Stop")).to_be_hidden()
    assert Conversation.objects.get().owner == "staff"


def test_new_chat_starts_afresh_and_can_be_undone(open_chat):
    chat = open_chat()
    chat.ask("First")
    chat.button("New chat").click()
    expect(chat.own).to_have_count(0)
    chat.button("Return to the previous chat").click()
    expect(chat.own).to_have_text(["First"])
    chat.button("New chat").click()
    expect(chat.own).to_have_count(0)
    chat.ask("Second")
    expect(chat.own).to_have_text(["Second"])
    assert Conversation.objects.count() == 2


def test_a_failed_turn_says_so_and_can_be_retried(open_chat, provider):
    provider.say(DOWN, "Here now.")
    chat = open_chat()
    chat.say("Hello")
    expect(chat.button("Retry")).to_be_visible()
    expect(chat.log).to_contain_text(Turn.objects.get().error["detail"])
    chat.button("Retry").click()
    expect(chat.replies).to_have_text(["Here now."])
    expect(chat.log.locator("> *")).to_have_count(2)


@pytest.mark.parametrize(("choice", "speaker"), [("Yes", "Billing"), ("No", "Front desk")])
def test_a_question_is_answered_with_buttons(open_chat, provider, choice, speaker):
    provider.say(Transfer("billing"))
    chat = open_chat(edges=[{"source": "front", "target": "billing", "notice": "ask"}])
    chat.say("Money")
    chat.button(choice).click()
    expect(chat.authors).to_have_text([speaker])
    expect(chat.log).to_contain_text(f"You said {choice.lower()}")
    expect(chat.button(choice)).to_be_hidden()


def test_a_staff_approval_only_shows_that_it_waits(page, open_chat, provider):
    tool = {"slug": "refund", "description": "Refund.", "url": f"{provider.url}/refund", "approval": "staff"}
    provider.say(Call("refund", {}))
    chat = open_chat({**FRONT, "tools": ["refund"]}, tools=[tool])
    chat.say("Money")
    expect(chat.log).to_contain_text("Waiting for approval")
    expect(chat.log.get_by_role("button")).to_have_count(0)


def test_a_miss_offers_saved_questions_and_their_answers_link_to_the_source(open_chat):
    answer = {
        "question": "Where is my invoice?",
        "answer": "Under Account.",
        "source_url": "https://a.example/faq",
    }
    chat = open_chat({**FRONT, "answers": [answer]}, default_model=None, summary_model=None)
    chat.ask("Do llamas dream?")
    chat.button("Where is my invoice?").click()
    expect(chat.replies.last).to_have_text("Under Account.")
    expect(chat.log.get_by_role("link", name="Source")).to_have_attribute("href", "https://a.example/faq")
    expect(chat.button("Where is my invoice?")).to_be_hidden()
    expect(chat.log.get_by_role("listitem")).to_have_text(["Where is my invoice?"])


def test_with_nobody_online_a_visitor_leaves_an_address_and_gets_a_staff_reply(page, open_chat, server, key):
    chat = open_chat(FRONT, STAFF, edges=["front>staff"])
    chat.ask("Hello")
    chat.button("Talk to a person").click()
    expect(page.get_by_role("status").filter(has_text="Nobody is online")).to_be_visible()
    page.get_by_label("Your e-mail address").fill("ada@example.com")
    chat.button("E-mail me").click()
    expect(page.get_by_role("status").filter(has_text="We will e-mail you")).to_be_visible()
    conversation = Conversation.objects.get(visitor_email="ada@example.com")

    Chat(server, conversation.id, key).post("staff-messages/", text="Sam here.", author="Sam")
    expect(chat.authors).to_have_text(["Front desk", "Sam"])
    expect(chat.log.get_by_text("Staff", exact=True).last).to_be_visible()
    expect(page.get_by_role("status").filter(has_text="Nobody is online")).to_be_hidden()


def test_a_waiting_visitor_is_told_when_staff_go_offline(page, open_chat, admin_user):
    check_in(admin_user)
    page.clock.install()
    chat = open_chat(FRONT, STAFF, edges=["front>staff"])
    chat.ask("Hello")
    chat.button("Talk to a person").click()
    expect(page.get_by_role("status").filter(has_text="Our staff are online")).to_be_visible()
    expect(chat.button("E-mail me")).to_be_hidden()
    check_out(admin_user)
    page.clock.fast_forward(30_000)
    expect(chat.button("E-mail me")).to_be_visible()


def test_a_refused_message_comes_back_with_the_reason(open_chat):
    chat = open_chat()
    chat.say("x" * 32_001)
    expect(chat.alert).to_contain_text("32,000 characters")
    expect(chat.input).to_have_value("x" * 32_001)

    chat.say("a\0b")
    expect(chat.alert).to_contain_text("NUL")
    expect(chat.input).to_have_value("a\0b")
    expect(chat.own).to_have_count(0)

    chat.ask("Fine")
    expect(chat.alert).to_be_empty()


def test_enter_sends_except_with_shift_or_while_composing(page, open_chat):
    chat = open_chat()
    expect(chat.input).to_be_focused()
    page.keyboard.press("Enter")
    page.keyboard.type("one")
    page.keyboard.press("Shift+Enter")
    page.keyboard.insert_text("東京")
    chat.input.dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    chat.input.dispatch_event("keydown", {"key": "Enter", "keyCode": 229})
    expect(chat.input).to_have_value("one\n東京")
    page.keyboard.press("Enter")
    expect(chat.replies).to_have_count(1)
    assert Turn.objects.get().text == "one\n東京"


def test_a_screen_reader_hears_each_reply_once_and_whole(page, open_chat, provider):
    provider.say(Say("**Half** ", hold := Hold(), "and half."))
    page.add_init_script(RECORD_ANNOUNCEMENTS)
    chat = open_chat()
    chat.say("Hello")
    expect(chat.replies).to_have_text(["Half"])
    expect(page.get_by_role("log")).to_have_attribute("aria-live", "off")
    hold.release()
    expect(chat.button("Stop")).to_be_hidden()
    assert page.evaluate("spoken") == ["Front desk: Half and half."]
    page.reload()
    expect(chat.replies).to_have_count(1)
    assert page.evaluate("spoken") == []


def test_a_long_saved_answer_is_shown_from_its_start(open_chat):
    answer = {"question": "What are the terms?", "answer": "Start" + "\n\nLine" * 60}
    chat = open_chat({**FRONT, "answers": [answer]}, default_model=None, summary_model=None)
    chat.ask("What are the terms?")
    expect(chat.button("Jump to the latest message")).to_be_visible()
    expect(chat.log.get_by_text("Start")).to_be_in_viewport()


def test_the_view_follows_a_reply_unless_the_visitor_scrolls_up(page, open_chat, provider):
    provider.say(Say("Line\n\n" * 60 + "Middle", hold := Hold(), "\n\nLine" * 20 + "\n\nEnd"))
    chat = open_chat()
    chat.say("Go on")
    expect(chat.log.get_by_text("Middle")).to_be_in_viewport()
    page.get_by_role("region", name="Conversation").evaluate("scroller => scroller.scrollTop = 0")
    hold.release()
    expect(chat.log.get_by_text("End", exact=True)).to_be_attached()
    expect(chat.own).to_be_in_viewport()
    chat.button("Jump to the latest message").click()
    expect(chat.log.get_by_text("End", exact=True)).to_be_in_viewport()
