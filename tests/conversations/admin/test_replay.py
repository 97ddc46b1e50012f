"""Replay lists what an edit changes, and nothing else."""

import pytest

from agents_app.models import Team
from agents_app.teams.revisions import live_revision, publish, record_edit
from conversations.models import Conversation, Event, Turn
from conversations.services.router import replay
from conversations.services.usage import load_models
from tests.conversations.admin.reading import correct, edit, opened, rows, words
from tests.support.chat import ok
from tests.support.provider import Transfer

CASCADE = {"mode": "cascade"}


def replayed(client, team, **query):
    return opened(client, f"/admin/teams/{team.pk}/replay/", **query)


def changes(client, team, **query):
    return [row[:3] for row in rows(replayed(client, team, **query).select_one("#replayed-turns"))]


def test_an_edit_is_replayed_before_and_after_publishing_with_no_model(shop, visit, provider, admin_client):
    team = shop(review=True)
    visit(team, "Hello", "My invoice", "Thanks")
    visit(team, "A crash")
    test_chat = visit(team, "Testing an invoice")
    Conversation.objects.filter(pk=test_chat.id).update(channel="test")
    edit(team, "billing", keywords=[])
    edit(team, "tech", keywords=["crash", "invoice"])
    calls, events = len(provider.requests), Event.objects.count()

    assert "1 of 4 messages would change owner" in words(replayed(admin_client, team))
    assert changes(admin_client, team) == [["My invoice", "Billing", "Tech"]]
    assert changes(admin_client, team, of="live") == []
    publish(team, None)
    assert changes(admin_client, team) == [["My invoice", "Billing", "Tech"]]
    assert (len(provider.requests), Event.objects.count()) == (calls, events)


def test_what_a_model_decided_is_no_change_unless_a_rule_now_overrules_it(
    shop, visit, provider, admin_client
):
    team = shop(router={"mode": "model", "model": "cheap"})
    provider.say("billing", "current", "current", model="cheap")
    visit(team, "Money back please")
    provider.say(Transfer("tech"))
    visit(team, "It is slow")
    visit(team, "Nice weather")

    edit(team, "front", system_prompt="Be brief.")
    assert "0 of 3 messages" in words(replayed(admin_client, team))
    edit(team, "billing", keywords=["money"])
    edit(team, "tech", keywords=["slow"])
    edit(team, "front", keywords=["weather"])
    assert changes(admin_client, team) == []
    edit(team, "tech", keywords=["money"])
    edit(team, "billing", keywords=["slow", "weather"])
    edit(team, "front", keywords=[])
    assert changes(admin_client, team) == [
        ["Nice weather", "Front desk", "Billing"],
        ["It is slow", "Tech", "Billing"],
        ["Money back please", "Billing", "Tech"],
    ]


def test_a_rule_that_is_taken_away_leaves_the_choice_to_a_model(shop, visit, admin_client):
    team = shop()
    visit(team, "My invoice")
    edit(team, "billing", keywords=[])

    assert "0 of 1 message would change owner" in words(replayed(admin_client, team))
    assert changes(admin_client, team) == [["My invoice", "Billing", "A model's choice"]]


def test_an_edit_that_the_router_does_not_read_changes_nothing(shop, visit, admin_client):
    team = shop(router=CASCADE, default_model=None)
    visit(team, "hi", "you took my money two times", "yes", "and the app is broken", "go back", "thanks")
    edit(team, "tech", system_prompt="Be brief.")

    assert "0 of 6 messages" in words(replayed(admin_client, team))
    assert changes(admin_client, team) == []


def test_a_new_first_agent_a_lost_agent_and_a_closed_edge_are_changes(shop, visit, admin_client):
    edges = ["front>billing", {"source": "front", "target": "tech", "when": {"hours": "open"}}]
    team = shop(edges=edges, variables={"hours": "open"}, default_model=None, review=True)
    visit(team, "A crash")
    visit(team, "My invoice", "Thanks")

    Team.objects.update(variables={"hours": "closed"})
    record_edit(team, None)
    assert changes(admin_client, team) == [["A crash", "Tech", "Front desk"]]
    Team.objects.update(variables={"hours": "open"})
    edit(team, "billing", enabled=False)
    assert changes(admin_client, team) == [
        ["My invoice", "Billing", "Front desk"],
        ["Thanks", "Billing", "Front desk"],
    ]
    edit(team, "billing", enabled=True)
    Team.objects.update(entry_agent=team.agents.get(slug="tech"))
    record_edit(team, None)
    assert changes(admin_client, team) == [["My invoice", "Billing", "Tech"]]


def test_corrections_are_checked_even_when_their_conversation_is_gone(shop, visit, admin_client):
    team = shop(router=CASCADE)
    chat = visit(team, "The totals are slow to load")
    correct(admin_client, team, "The totals are slow to load", "tech")
    chat.request("DELETE")
    assert "1 of 1 correction goes where you said" in words(replayed(admin_client, team))

    Team.objects.update(review=True)
    record_edit(team, None)
    edit(team, "billing", keywords=["totals"])
    assert rows(replayed(admin_client, team).select_one("#replayed-corrections")) == [
        [
            "The totals are slow to load Broken by these edits",
            "Tech",
            "Billing",
            "The keyword “totals” matched.",
        ]
    ]


def test_replay_takes_only_the_latest_turns(shop, visit, admin_client, monkeypatch):
    monkeypatch.setattr(replay, "MAX_TURNS", 2)
    team = shop()
    visit(team, "Oldest question", "Second question", "Newest question")
    edit(team, "tech", keywords=["question"])

    assert [row[0] for row in changes(admin_client, team)] == ["Second question", "Newest question"]


@pytest.mark.parametrize("first_step", ["go back", "the button"])
def test_going_back_again_and_again_is_replayed_as_it_went(shop, visit, first_step):
    team = shop(default_model=None)
    chat = visit(team, "Hello", "My invoice", "A crash")
    if first_step == "the button":
        ok(chat.post("back/"))
    else:
        chat.send(first_step)
    assert [chat.send("go back")["owner"] for _ in range(2)] == ["front", "front"]

    turns, router = (
        list(Turn.objects.order_by("number")),
        replay._router(live_revision(team.pk), load_models()),
    )
    outcomes = router.rerun([replay._past(turn, router.team) for turn in turns])
    assert [outcome.owner for outcome in outcomes] == [turn.owner for turn in turns]
