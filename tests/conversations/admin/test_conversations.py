"""Finding a conversation and reading what happened in it."""

import pytest

from agents_app.models import LanguageModel
from conversations.models import Conversation, Turn
from conversations.services.people import staff
from tests.agents_app.admin.editing import signed_in, url_of
from tests.conversations.admin.reading import LIST, correct, listed, opened, queries_for, transcript, words
from tests.support.provider import BAD_KEY, Call, Say, Transfer
from tests.support.tool_servers import RecordingServer


def test_search_finds_what_anyone_wrote_and_who_wrote_it(shop, visit, provider, admin_client):
    team = shop()
    provider.say("Try the blue button.")
    first = visit(team, "Über 100% of my order is missing", user_id="ada@example.com")
    second = visit(team, "Hello there")
    staff.note(Conversation.objects.get(pk=second.id), "Promised a voucher", "Sam")

    for search in ["MISSING order", "über", "blue button", "100%", "ada@", first.id, first.id[:8]]:
        assert listed(admin_client, q=search) == ["Über 100% of my order is missing"], search
    assert listed(admin_client, q="voucher") == ["Hello there"]
    assert listed(admin_client, q="H_llo") == listed(admin_client, q="missing hello") == []


def test_filters_narrow_the_list_and_test_chats_are_never_in_it(shop, visit, admin_client):
    team, other = shop(), shop(slug="other")
    visit(team, "My invoice", "Now a crash")
    visit(team, "A human please")
    visit(other, "Hello")
    test_chat = visit(team, "Only testing my invoice")
    Conversation.objects.filter(pk=test_chat.id).update(channel="test")

    assert listed(admin_client) == ["Hello", "A human please", "My invoice"]
    assert listed(admin_client, team=other.pk) == listed(admin_client, team__id__exact=other.pk) == ["Hello"]
    assert listed(admin_client, agent="billing") == listed(admin_client, agent="tech") == ["My invoice"]
    assert listed(admin_client, status="with_staff") == ["A human please"]
    assert listed(admin_client, channel="chat") == listed(admin_client, channel="test") == []
    assert admin_client.get(f"{LIST}{test_chat.id}/").status_code == 404


@pytest.mark.parametrize(
    "query",
    ["team=x", "days=3", "day=9999-12-31", "q=%00", "agent=%00", "page=0", f"page={10**30}", "wait=x"],
)
def test_a_filter_that_makes_no_sense_is_named(admin_client, query):
    assert opened(admin_client, f"{LIST}?{query}").select("[role=alert]")


def test_a_handoffs_receipt_says_who_why_and_what_was_withheld(shop, visit, provider, admin_client):
    team = shop(edges=[{"source": "front", "target": "billing", "context": "none", "redact": ["email"]}])
    provider.say("Hi.", Say(Transfer("billing", "It is about <b>money</b>."), usage=(1000, 500, 0)), "On it.")
    chat = visit(team, "Hello", "Write to ada@example.com")

    receipt = transcript(admin_client, chat).select_one("#turn-2 .receipt")
    facts = {words(name): words(name.find_next("dd")) for name in receipt.select("dt")}
    assert facts.pop("Deciding took").endswith("$0.0020")
    assert facts == {
        "Decided by": "An agent (Front desk)",
        "Why": "It is about <b>money</b>.",
        "Team version": "Version 1",
        "Passed on": "Only the message that caused the handoff",
        "Withheld": "2 earlier messages E-mail addresses",
    }
    sent = [block.get_text() for block in receipt.select(".prompt pre")]
    assert sent == [provider.requests[-1].system, provider.requests[-1].last_text]
    assert "ada@example.com" not in "".join(sent)


def test_a_transcript_has_tool_calls_questions_and_notes_in_order(make_team, visit, provider, admin_client):
    with RecordingServer() as orders:
        orders.answer("Receipt R-99")
        refund = {"slug": "refund", "url": orders.url, "parameters": {"items": "What"}, "approval": "visitor"}
        chat = visit(make_team({"slug": "billing", "tools": ["refund"]}, tools=[refund]))
        provider.say(Call("refund", {"items": "socks"}), "Refunded.")
        chat.answer(chat.send("<script>refund()</script>"), True)
    staff.note(Conversation.objects.get(pk=chat.id), "Second refund this week", "Sam")

    page = transcript(admin_client, chat)
    asked, question, call, reply, note = map(words, page.select(".lines > *"))
    assert asked.endswith("<script>refund()</script>")
    assert not page.select("script")
    assert "The visitor was asked" in question and "Accepted" in question
    assert call == "Tool: refund Succeeded itemssocks Receipt R-99"
    assert reply.endswith("Refunded.")
    assert note.endswith("Private note Second refund this week")


def test_a_miss_shows_what_was_offered_and_leads_to_the_agents_answers(make_team, visit, admin_client):
    faq = {"slug": "faq", "answers": [{"question": "When do <b>you</b> open?", "answer": "At nine."}]}
    team = make_team(faq, {"slug": "other"}, default_model=None, summary_model=None)
    chat = visit(team, "Do zebras swim?")

    turn = transcript(admin_client, chat).select_one("#turn-1")
    assert "No saved answer was close enough." in words(turn)
    assert words(turn.select_one(".ho-offered")) == "When do <b>you</b> open?"
    agent = team.agents.get(slug="faq")
    assert turn.find("a", string="Edit its answers")["href"] == url_of(agent) + "#answers"

    agent.delete()
    assert "Edit its answers" not in words(transcript(admin_client, chat))


def test_staff_see_the_providers_error_and_why_saved_answers_stood_in(
    make_team, visit, provider, admin_client
):
    team = make_team({"slug": "faq", "answers": [{"question": "When do you open?", "answer": "At nine."}]})
    provider.default = BAD_KEY
    page = transcript(admin_client, visit(team, "When do you open?", "Do zebras swim?"))

    saved, failed = words(page.select_one("#turn-1")), words(page.select_one("#turn-2"))
    assert "A saved answer or a stock line was used. No provider answered." in saved
    assert "Incorrect API key provided." in saved
    assert "Failed" in failed and "Incorrect API key provided." in failed


def test_an_unknown_price_and_estimated_tokens_say_so(shop, visit, provider, admin_client):
    team = shop()
    provider.say(Say("Hi.", usage=False))
    chat = visit(team, "Hello")
    LanguageModel.objects.update(input_price=None, output_price=None)
    provider.say(Say("Bye.", usage=(10, 2, 0)))
    chat.send("Goodbye")

    page = transcript(admin_client, chat)
    assert "out (estimated)" in words(page.select_one("#turn-1 .calls"))
    assert "price unknown 10 tokens in, 2 out" in words(page.select_one("#turn-2 .calls"))
    assert "estimated" not in words(page.select_one("#turn-2"))
    assert "Cost at least $" in words(page.select_one(".overview"))
    assert "at least $" in words(opened(admin_client, LIST))


def test_a_long_transcript_has_each_line_on_exactly_one_page(shop, visit, admin_client, monkeypatch):
    monkeypatch.setattr("conversations.reports.transcript.TURNS_PER_PAGE", 2)
    chat, written = visit(shop()), []
    for number in range(3):
        staff.note(Conversation.objects.get(pk=chat.id), f"Note {number}", "Sam")
        chat.send(f"Message {number}")
        written += [f"Note {number}", f"Message {number}", "OK."]

    pages = [transcript(admin_client, chat, page=number) for number in (1, 2)]
    assert [words(line) for page in pages for line in page.select(".said > div")] == written


def test_exporting_and_erasing(shop, visit, admin_client):
    team = shop()
    chat = visit(team, "My invoice")
    correct(admin_client, team, "My invoice", "tech", "A reworded question")
    exported = admin_client.get(f"{LIST}{chat.id}/export/")
    assert exported["Content-Disposition"].startswith("attachment")
    assert exported.json()["receipts"][0]["target"] == "billing"

    assert signed_in("Editor").post(f"{LIST}{chat.id}/erase/").status_code == 403
    assert "A reworded question" in words(opened(admin_client, f"{LIST}{chat.id}/erase/"))
    assert Turn.objects.exists()
    admin_client.post(f"{LIST}{chat.id}/erase/")
    assert not Conversation.objects.exists()
    assert team.corrections.get().text == "A reworded question"


def test_each_role_gets_only_its_pages_and_only_links_that_it_may_follow(shop, visit, admin_client):
    team = shop()
    chat = visit(team, "My invoice")
    correct(admin_client, team, "My invoice", "tech")
    reading = [LIST, f"{LIST}{chat.id}/", f"{LIST}{chat.id}/export/"]
    studying = [f"/admin/teams/{team.pk}/{name}/" for name in ("replay", "traffic")]
    studying.append("/admin/conversations/correction/")
    editing = [f"/admin/teams/{team.pk}/try/", f"{LIST}turns/{Turn.objects.get().pk}/correct/"]
    everything = [*reading, *studying, *editing]

    for role, allowed in {
        None: [],
        "Operator": reading,
        "Viewer": reading + studying,
        "Editor": everything,
    }.items():
        client = signed_in(role)
        assert [url for url in everything if client.get(url).status_code != 403] == allowed
        pages = [
            opened(client, url)
            for url in ["/admin/", *allowed]
            if "export" not in url and "traffic" not in url
        ]
        links = {link["href"].split("?")[0] for page in pages for link in page.select("a[href^='/']")}
        assert [link for link in links if client.get(link).status_code != 200] == [], role


def test_more_history_takes_no_more_queries(shop, visit, admin_client):
    team = shop()
    chat = visit(team, "My invoice")
    correct(admin_client, team, "My invoice", "tech")
    urls = ["/admin/", LIST, f"{LIST}?q=invoice", f"{LIST}{chat.id}/", "/admin/conversations/correction/"]
    urls.append(f"/admin/teams/{team.pk}/replay/")
    before = [queries_for(admin_client, url) for url in urls]

    for message in ["A crash", "Another invoice", "Thanks"]:
        chat.send(message)
        correct(admin_client, team, message, "front")
        visit(shop(slug=f"team-{len(message)}"), message)
    assert [queries_for(admin_client, url) for url in urls] == before


@pytest.mark.parametrize(
    ("written", "typed"), [("İade", "iade"), ("iade", "İADE"), ("İPTAL", "iptal"), ("ışık", "IŞIK")]
)
def test_search_pairs_turkish_capitals_with_their_small_letters(shop, visit, admin_client, written, typed):
    visit(shop(), f"{written} istiyorum")
    assert listed(admin_client, q=typed) == [f"{written} istiyorum"]
