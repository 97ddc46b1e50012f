"""The test chat's page. test_first_day.py drives it in a browser."""

import json

from agents_app.models import Team
from conversations.models import Conversation
from tests.agents_app.admin.editing import signed_in, soup
from tests.conversations.admin.reading import edit, listed, opened, words
from tests.support.chat import Chat


def url(team):
    return f"/admin/teams/{team.pk}/try/"


def chat_on_page(client, server, team):
    session = json.loads(soup(client.get(url(team))).select_one("#try-config").text)["session"]
    return Chat(server, session["id"], session["token"])


def test_a_test_chat_runs_on_the_edits_and_shows_the_exact_prompt(shop, server, provider, admin_client):
    team = shop(review=True, router={"mode": "cascade"})
    edit(team, "billing", examples=["Where is my money?"], system_prompt="Answer in <rhyme>.")
    chat = chat_on_page(admin_client, server, team)
    chat.send("Where is my money?")

    turn = opened(admin_client, url(team)).select_one("#turn-1")
    assert "Went to Billing It fits Billing (100%). Billing 100%" in words(turn)
    system, message, _tools = (block.get_text() for block in turn.select(".calls .prompt pre"))
    assert (system, message) == (provider.requests[0].system, provider.requests[0].messages[0].text)
    assert message.endswith("Where is my money?")
    assert "Answer in <rhyme>." in system
    assert listed(admin_client) == []
    assert "Getting started" in words(opened(admin_client, "/admin/"))


def test_variables_start_a_new_test_that_replaces_only_ones_own(shop, server, provider, admin_client):
    team = shop(
        instructions="They are on {{ plan }} in {{ city }}.", variables={"plan": "free", "city": "Oslo"}
    )
    colleagues = chat_on_page(signed_in("Editor"), server, team)
    chat_on_page(admin_client, server, team).send("Hello")

    refused = admin_client.post(url(team), {"variables": "plan premium"})
    assert "has no colon" in words(soup(refused))
    assert "“Hello”" in words(soup(refused))
    admin_client.post(url(team), {"variables": "plan: premium"})
    chat = chat_on_page(admin_client, server, team)
    chat.send("Hello again")
    assert "They are on premium in Oslo." in provider.requests[-1].system
    assert {str(each.pk) for each in Conversation.objects.all()} == {chat.id, colleagues.id}


def test_an_unused_test_chat_follows_a_new_first_agent(shop, server, admin_client):
    team = shop()
    assert chat_on_page(admin_client, server, team).id == chat_on_page(admin_client, server, team).id
    team.entry_agent = team.agents.get(slug="tech")
    team.save()
    assert chat_on_page(admin_client, server, team).get()["owner"] == "tech"


def test_the_panel_shows_no_real_conversation(shop, visit, admin_client):
    team = shop()
    assert admin_client.get(f"{url(team)}{visit(team).id}/").status_code == 404


def test_a_team_with_no_agents_says_so(admin_client):
    response = admin_client.get(url(Team.objects.create(slug="empty")), follow=True)
    assert "no agent that is switched on" in words(soup(response))


def test_facts_collected_with_no_model_are_shown(shop, server, admin_client):
    edge = {"source": "front", "target": "billing", "requires": {"order": "Your order number"}}
    team = shop(edges=[edge], default_model=None)
    chat = chat_on_page(admin_client, server, team)
    chat.send("My invoice")
    chat.send("<A-7>")

    assert [*map(words, opened(admin_client, url(team)).select("#facts :is(dt, dd)"))] == ["order", "<A-7>"]
