"""History names each agent as it was, and a new agent inherits nothing from an old one."""

from importlib import import_module

import pytest
from django.apps import apps

from agents_app.models import Agent, AgentName
from agents_app.teams.revisions import history, publish, record_edit, restore
from conversations.models import Event, Turn
from tests.agents_app.admin.editing import refusal, save, url_of
from tests.conversations.admin.reading import LIST, correct, edit, listed, opened, rows, transcript, words
from tests.conversations.admin.test_home import bars
from tests.conversations.admin.test_try_it import chat_on_page, url


def delete(team, slug):
    team.agents.get(slug=slug).delete()
    record_edit(team, None)


def add(client, team, name):
    save(client, f"{url_of(Agent, 'add')}?team={team.pk}", name=name)
    return team.agents.get(name=name)


def test_each_turn_has_the_names_that_it_ran_with(shop, visit, admin_client):
    team = shop()
    chat, earlier = visit(team, "My invoice"), visit(team, "Your invoice")
    edit(team, "billing", name="Payments")
    chat.send("Thanks")
    delete(team, "billing")
    chat.send("Hello?")

    first, second, third = map(words, transcript(admin_client, chat).select(".scene"))
    assert "Front desk → Billing" in first and "Went to Billing" in first and "Payments" not in first
    assert "Stayed with Payments" in second and "Billing" not in second
    assert "Payments → Front desk" in third
    assert Event.objects.filter(type="handoff").latest("id").data["source_name"] == "Payments"
    assert [row[1] for row in rows(opened(admin_client, LIST))] == ["Front desk", "Billing"]
    assert "Last with Billing" in words(transcript(admin_client, earlier))
    assert "Shop › Payments" in words(opened(admin_client, "/admin/inbox/"))


def test_a_drafts_name_is_not_shown_for_real_conversations(shop, visit, admin_client):
    team = shop(review=True)
    chat = visit(team, "My invoice")
    edit(team, "billing", name="Drafted")

    for page in ("/admin/", LIST, f"{LIST}{chat.id}/", "/admin/inbox/"):
        assert "Billing" in (shown := words(opened(admin_client, page))) and "Drafted" not in shown, page


def test_each_turn_of_a_test_chat_has_its_own_drafts_names(shop, server, admin_client):
    team = shop(review=True)
    for name in ("First draft", "Second draft"):
        edit(team, "front", name=name)
        chat_on_page(admin_client, server, team).send("Hello")

    turns = opened(admin_client, url(team)).select(".account")
    assert [words(turn.select_one(".ho-row bdi")) for turn in turns] == ["First draft", "Second draft"]


def test_a_correction_names_the_agent_that_the_message_went_to_then(shop, visit, admin_client):
    team = shop()
    visit(team, "My invoice")
    edit(team, "billing", name="Payments")
    form = opened(admin_client, f"{LIST}turns/{Turn.objects.get().pk}/correct/")
    assert "Billing" in words(form)
    correct(admin_client, team, "My invoice", "tech")
    delete(team, "billing")
    delete(team, "tech")

    [row] = rows(opened(admin_client, "/admin/conversations/correction/"))
    assert {"Billing", "Tech"} <= set(row)


def test_a_new_agent_with_an_old_name_inherits_nothing(shop, visit, admin_client):
    team = shop()
    chat = visit(team, "My invoice")
    correct(admin_client, team, "My invoice", "billing")
    delete(team, "billing")
    new = add(admin_client, team, "Billing")

    assert new.slug == "billing-2"
    assert listed(admin_client, agent=new.slug) == []
    assert bars(opened(admin_client, "/admin/"), "edges") == {"Front desk → Billing (deleted)": "1"}
    assert not team.corrections.filter(belongs_to=new.slug).exists()
    assert chat.send("Hello?")["owner"] == "front"

    errors = refusal(admin_client, f"{url_of(Agent, 'add')}?team={team.pk}", name="Money", slug="BILLING")
    assert "A deleted agent keeps its own" in errors["slug"]


def test_nor_does_it_inherit_from_one_that_was_never_published(shop, admin_client):
    team = shop(review=True)
    delete(team, add(admin_client, team, "Sales").slug)

    assert add(admin_client, team, "Sales").slug == "sales-2"


def test_restoring_a_version_brings_back_the_same_agent(shop, visit, admin_client):
    team = shop()
    chat = visit(team, "My invoice")
    delete(team, "billing")
    restore(history(team.pk).last(), None)

    assert chat.send("Hello?")["owner"] == "billing"
    assert bars(opened(admin_client, "/admin/"), "edges") == {"Front desk → Billing": "1"}


def test_replay_names_who_had_a_message_as_they_were(shop, visit, admin_client):
    team = shop()
    visit(team, "My invoice")
    edit(team, "billing", name="Payments", keywords=[])
    edit(team, "tech", name="Engineers", keywords=["invoice"])

    [row] = rows(opened(admin_client, f"/admin/teams/{team.pk}/replay/"))
    assert row[:3] == ["My invoice", "Billing", "Engineers"]


@pytest.mark.parametrize("prompt", ["Short.", "So long that the agents are stored in parts. " * 200], ids=len)
def test_the_migration_finds_the_same_names_in_stored_revisions(shop, admin_client, prompt):
    team = shop(review=True)
    edit(team, "billing", name="Payments", system_prompt=prompt)
    publish(team, None)
    delete(team, "tech")
    publish(team, None)
    restore(history(team.pk).last(), None)
    add(admin_client, team, "Sales")
    names = AgentName.objects.order_by("slug", "id").values_list("slug", "name", "since", "until")
    recorded = list(names.all())

    AgentName.objects.all().delete()
    import_module("agents_app.migrations.0011_names_from_revisions").record_past_names(apps, None)
    assert list(names.all()) == recorded
    assert [name for slug, name, *_ in recorded if slug == "billing"] == ["Billing", "Payments", "Billing"]
