"""Actions that show what they will do, and refuse if that has changed since."""

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from django.utils import timezone

from agents_app.models import Agent, Edge, Team
from agents_app.teams import revisions
from conversations.models import Conversation
from tests.agents_app.admin.editing import live, make_team, soup, url_of, values_in

STALE = "edited while you were reading"


@pytest.fixture
def team(db):
    team, *_ = make_team("front", "billing", review=True)
    revisions.publish(team, None)
    return team


def url(name, *args):
    return reverse(f"admin:{name}", args=args)


def edit(text):
    Agent.objects.filter(slug="front").update(description=text)


def draft():
    return Agent.objects.get(slug="front").description


def discard_link(client, team):
    return soup(client.get(url("team_publish", team.pk))).find("a", string="Discard these edits")["href"]


def confirm(client, page, **values):
    return client.post(page.wsgi_request.path, values_in(page, ".ho-page form") | values, follow=True)


def test_discard_shows_what_is_lost_and_asks(team, admin_client):
    edit("Unwanted")
    page = admin_client.get(discard_link(admin_client, team))
    assert "<ins>Unwanted</ins>" in page.text and draft() == "Unwanted"
    assert "The edits are discarded." in confirm(admin_client, page).text
    assert (draft(), revisions.live_revision(team.pk).number) == ("", 1)


def test_a_stale_discard_is_refused_at_either_step(team, admin_client):
    edit("Seen")
    link = discard_link(admin_client, team)
    page = admin_client.get(link)
    revisions.publish(team, None)
    edit("Unseen")

    for refused in (admin_client.get(link, follow=True), confirm(admin_client, page)):
        assert STALE in refused.text and "<ins>Unseen</ins>" in refused.text
    assert (draft(), revisions.live_revision(team.pk).number) == ("Unseen", 2)


def test_restore_shows_both_what_changes_and_what_is_lost(team, admin_client):
    edit("Published")
    revisions.publish(team, None)
    page = admin_client.get(url("team_restore", team.pk, 1))
    assert "<del>Published</del>" in page.text and "will be lost" not in page.text

    edit("Unseen")
    page = confirm(admin_client, page)
    assert STALE in page.text and "<ins>Unseen</ins>" in page.text and draft() == "Unseen"

    assert "Version 1 is restored" in confirm(admin_client, page).text
    assert live(team).agents[0].description == ""


def test_a_stale_publish_keeps_its_note(team, admin_client):
    edit("Seen")
    page = admin_client.get(url("team_publish", team.pk))
    edit("Unseen")
    page = confirm(admin_client, page, note="For spring")
    assert STALE in page.text
    confirm(admin_client, page)
    assert revisions.live_revision(team.pk).note == "For spring"


def test_an_import_replaces_only_the_team_that_it_previewed(team, admin_client):
    file = SimpleUploadedFile("team.yaml", b"slug: support\nagents: [{slug: front}]")
    page = admin_client.post(url("team_import"), {"file": file})
    edit("Unseen")
    page = confirm(admin_client, page, replace="1")
    assert STALE in page.text and draft() == "Unseen"
    confirm(admin_client, page, replace="1")
    assert Agent.objects.count() == 1


def test_connect_all_joins_only_the_agents_that_were_shown(team, admin_client):
    def form():
        return values_in(admin_client.get(url("team_overview", team.pk)), "[action$='connect-all/']")

    stale = form()
    Agent.objects.create(team=team, slug="vault")
    page = admin_client.post(url("team_connect_all", team.pk), stale, follow=True)
    assert "nothing was added" in page.text and not Edge.objects.exists()
    admin_client.post(url("team_connect_all", team.pk), form())
    assert Edge.objects.count() == 6


def warnings(client, agent):
    return " ".join(
        note.text for note in soup(client.get(url_of(agent, "delete"))).select(".ho-page .ho-warn")
    )


def test_deleting_the_entry_agent_says_who_takes_its_place(team, admin_client):
    front, billing = team.agents.all()
    assert "start with Billing instead" in warnings(admin_client, front)
    assert warnings(admin_client, billing) == ""
    Team.objects.update(entry_agent=billing)
    assert "start with Front instead" in warnings(admin_client, billing)
    front.delete()
    assert "can answer nobody" in warnings(admin_client, billing)


def test_deleting_a_desk_warns_of_visitors_who_began_to_wait_meanwhile(team, admin_client):
    desk = Agent.objects.create(team=team, slug="people", kind="human")
    page = admin_client.get(url_of(desk, "delete"))
    Conversation.objects.create(team=team, owner="people", status="with_staff", waiting_since=timezone.now())

    page = confirm(admin_client, page)

    assert "Nothing was deleted" in page.text and "1 visitor is waiting for this desk" in page.text
    confirm(admin_client, page)
    assert not Agent.objects.filter(slug="people").exists()
