"""What staff see of the pages that an agent was given, and of those that its reply used."""

import pytest

from agents_app.spec import SEARCH_TOOL
from conversations.models import Event
from tests.conversations.admin.reading import LIST, opened, queries_for, transcript, words
from tests.conversations.admin.test_try_it import chat_on_page, url
from tests.support.help_centre import SITE, load_library
from tests.support.provider import Call

HELPER = {"slug": "helper", "knowledge": ["help"]}
REFUND = "How long does a refund take?"
ANSWER = "It reaches your card five working days after the parcel arrives."


@pytest.fixture(autouse=True)
def library(transactional_db, with_embeddings, tmp_path):
    return load_library(tmp_path).library


def links(element, selector):
    return [(words(link), link["href"]) for link in element.select(f"{selector} a")]


def test_a_transcript_links_to_sources_and_passages(start_chat, provider, admin_client):
    provider.say(Call(SEARCH_TOOL, {"query": "<b>brakes</b> squeal"}), ANSWER, ANSWER)
    chat = start_chat(HELPER)
    chat.send(REFUND)

    turn = transcript(admin_client, chat).select_one("#turn-1")
    assert links(turn, ".sources") == [("Returns", f"{SITE}/orders/returns")]
    for_message, by_tool = turn.select(".passages")
    assert links(for_message, "li")[0][0] == "Returns › How long does it take?"
    assert "found for “<b>brakes</b> squeal”" in words(by_tool)

    searches = chat.get("export/")["searches"]
    assert [(each["agent"], each["query"]) for each in searches] == [
        ("helper", ""),
        ("helper", "<b>brakes</b> squeal"),
    ]
    assert searches[0]["passages"][0]["title"] == "Returns › How long does it take?"

    before = queries_for(admin_client, f"{LIST}{chat.id}/")
    chat.send(REFUND)
    assert queries_for(admin_client, f"{LIST}{chat.id}/") == before


@pytest.mark.parametrize("address", ["", "orders/returns.md", "ftp://help.example/returns"])
def test_a_source_with_no_web_address_is_only_named(start_chat, admin_client, address):
    chat = start_chat(HELPER)
    chat.send(REFUND)
    reply = Event.objects.get(type="message", data__role="agent")
    reply.data["sources"] = [{"title": "<i>Returns</i>", "url": address}]
    reply.save()

    sources = transcript(admin_client, chat).select_one(".sources")
    assert words(sources) == "Sources: <i>Returns</i>"
    assert not sources.select("a")


def test_try_it_shows_each_passage_as_it_was_sent(make_team, server, provider, admin_client):
    team = make_team(HELPER)
    chat_on_page(admin_client, server, team).send(REFUND)

    passage = opened(admin_client, url(team)).select_one("#turn-1 .passages[open] pre").get_text()
    assert passage.startswith("A refund reaches your card")
    assert passage in provider.requests[0].last_text


def test_with_no_model_the_account_says_whether_a_page_answered(start_chat, admin_client, library):
    chat = start_chat(HELPER, default_model=None)
    chat.send(REFUND)
    chat.send("Who painted the Mona Lisa?")

    quoted, missed = transcript(admin_client, chat).select(".account")
    assert "The reply quotes or lists pages. The agent has no model." in words(quoted)
    assert "No saved answer or page was close enough." in words(missed)
    assert not quoted.select(".libraries")
    assert links(missed, ".libraries") == [("Open the library “help”", f"/admin/libraries/{library.pk}/")]
