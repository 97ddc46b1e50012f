"""A figure for a past period never changes, and matches a count by hand."""

from datetime import timedelta
from importlib import import_module

import pytest
from django.apps import apps
from django.utils import timezone

from agents_app.teams.revisions import record_edit
from conversations.models import Conversation, Escalation
from conversations.services.people import staff
from tests.conversations.admin.reading import edit, listed, opened
from tests.conversations.admin.test_home import backdate, link, tiles


def row(chat):
    return Conversation.objects.get(pk=chat.id)


def figure(client, name, **query):
    page = opened(client, "/admin/", **query)
    return tiles(page)[name], sorted(listed(client, link(page, name)))


@pytest.fixture
def escalated(make_team, visit, admin_user):
    """Five escalations, by every route, in four conversations."""
    desks = [{"slug": slug, "kind": "human"} for slug in ("first", "second")]
    team = make_team("front", *desks, edges=["front>first"])
    visit(team, "Never")
    onward, twice = visit(team, "Desk to desk"), visit(team, "Twice")
    for chat, target in [(onward, "second"), (twice, "front")]:
        chat.post("handoff/", target="first")
        staff.hand_back(row(chat), target, admin_user)
    twice.post("handoff/", target="first")
    staff.take_over(row(visit(team, "Taken over")), admin_user)
    at_a_desk = make_team(*desks, slug="people")
    visit(at_a_desk, "Began at a desk", "Still there")
    visit(at_a_desk)
    return team


def test_escalations_outlast_their_desks(escalated, admin_client):
    by_hand = ("5", ["Began at a desk", "Desk to desk", "Taken over", "Twice"])
    assert figure(admin_client, "Escalations") == by_hand

    edit(escalated, "front", kind="human")
    escalated.agents.filter(slug="first").delete()
    record_edit(escalated, None)
    assert figure(admin_client, "Escalations") == by_hand


def test_the_migration_finds_the_same_escalations_in_stored_events(escalated):
    recorded = sorted(Escalation.objects.values_list("conversation", "created_at"))
    Escalation.objects.all().delete()

    import_module("conversations.migrations.0007_escalations_from_events").record_past_escalations(apps, None)
    assert sorted(Escalation.objects.values_list("conversation", "created_at")) == recorded


def test_a_conversation_counts_when_it_started(shop, visit, admin_client):
    team = shop()
    backdate(old := visit(team, "Last week"), timezone.now() - timedelta(days=5))
    visit(team, "Today")
    staff.note(row(old), "Called them back", "Sam")

    assert figure(admin_client, "Conversations", days=1) == ("1", ["Today"])
    assert figure(admin_client, "Conversations", days=7) == ("2", ["Last week", "Today"])


def test_a_conversation_is_titled_by_its_first_message_or_as_having_none(shop, visit, admin_client):
    team = shop()
    visit(team)
    visit(team, "None")
    staff.reply(row(visit(team)), "Can we help?", "Sam")

    assert figure(admin_client, "Conversations") == ("3", ["Can we help?", "No messages", "None"])
