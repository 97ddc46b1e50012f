"""“This should have gone to…”"""

import pytest

from agents_app.teams.revisions import live_revision
from conversations.models import Correction, Turn
from tests.agents_app.admin.editing import live, soup, url_of
from tests.conversations.admin.reading import correct, opened, rows, transcript, words

CASCADE = {"mode": "cascade"}


def examples(team):
    return {agent.slug: list(agent.examples) for agent in live(team).agents if agent.examples}


def test_a_correction_teaches_the_router_under_its_authors_name(shop, visit, admin_client):
    team = shop(router=CASCADE)
    chat = visit(team, "I was charged twice")
    assert chat.get()["owner"] == "billing"

    said = words(
        soup(correct(admin_client, team, "I was charged twice", "tech", " i was charged\r\ntwice! "))
    )
    assert "Saved as an example for Tech. It is no longer an example for Billing." in said
    assert examples(team) == {"tech": ["The app will not start", "i was charged twice!"]}
    assert live_revision(team.pk).author.username == "admin"
    assert visit(team, "I was charged twice").get()["owner"] == "tech"
    assert "Corrected to Tech" in words(transcript(admin_client, chat))
    [row] = rows(opened(admin_client, url_of(Correction, "changelist")))
    assert row[-6:-3] == ["Shop", "Billing", "Tech"]


def test_correcting_a_turn_again_replaces_the_first_correction(shop, visit, admin_client):
    team = shop()
    before = examples(team)
    visit(team, "I am Ada and it is slow")
    correct(admin_client, team, "I am Ada and it is slow", "billing")
    correct(admin_client, team, "I am Ada and it is slow", "tech", "It is slow")

    assert Correction.objects.get().text == "It is slow"
    assert examples(team) == {**before, "tech": [*before["tech"], "It is slow"]}


@pytest.mark.parametrize("text", ["It is slow", "The app will not start"])
def test_removing_a_correction_removes_only_an_example_that_it_added(shop, visit, admin_client, text):
    team = shop()
    before = examples(team)
    visit(team, text)
    correct(admin_client, team, text, "tech")

    correction = Correction.objects.get()
    assert text in words(opened(admin_client, url_of(correction)))
    assert admin_client.post(url_of(correction, "delete"), {"post": "yes"}).status_code == 302
    assert (Correction.objects.count(), examples(team)) == (0, before)


def test_staff_are_told_when_a_correction_cannot_work_or_must_wait(shop, visit, admin_client):
    team = shop(router=CASCADE, review=True)
    visit(team, "The invoice page is blank")

    said = words(soup(correct(admin_client, team, "The invoice page is blank", "tech")))
    assert "It goes live when the team is published." in said
    assert "would still not send it to Tech. The keyword “invoice” matched." in said


def test_a_correction_keeps_only_the_variables_that_open_an_edge(shop, visit, admin_client):
    team = shop(router=CASCADE, edges=[{"source": "front", "target": "tech", "when": {"plan": "pro"}}])
    visit(team, "It is slow", variables={"plan": "pro", "name": "Ada"})

    assert "would still not" not in words(soup(correct(admin_client, team, "It is slow", "tech")))
    assert Correction.objects.get().variables == {"plan": "pro"}


def test_bad_wording_or_another_teams_agent_is_refused_and_nothing_typed_is_lost(shop, visit, admin_client):
    team, other = shop(), shop(slug="other")
    visit(team, "Hello")

    for text, cause in {" ": "required", "x" * 1001: "at most 1000", "a\0b": "Null"}.items():
        page = soup(correct(admin_client, team, "Hello", "tech", text))
        assert cause in words(page.select_one(".ho-error"))
        assert page.select_one("[name=agent][checked]")
    assert "valid choice" in words(soup(correct(admin_client, other, "Hello", "tech")))
    assert not Turn.objects.get().corrections.exists()
