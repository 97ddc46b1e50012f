import pytest
from django.urls import reverse

from agents_app.models import Agent, Edge, Team
from agents_app.teamfile import import_team
from tests.agents_app.admin.editing import make_model, make_team, refusal, save, url_of


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("", "required"),
        ("\u200b", "can be seen"),
        ("FRONT", "Another agent"),
        ("Ｆront\u200b ", "Another agent"),
    ],
)
def test_an_agent_needs_a_name_of_its_own(admin_client, name, cause):
    team, _, billing = make_team("front", "billing")
    assert cause in refusal(admin_client, url_of(billing), name=name)["name"]
    assert cause in refusal(admin_client, url_of(Agent, "add"), team=team.pk, name=name)["name"]


def test_names_differ_only_among_rows_that_are_listed_together(admin_client):
    (team, front), (other, _) = make_team("front"), make_team("billing", slug="sales")
    save(admin_client, url_of(Agent, "add"), team=other.pk, name="Front")
    save(admin_client, url_of(front), name="FRONT")
    assert "Another team" in refusal(admin_client, url_of(other), name="support")["name"]
    make_model("small")
    assert "“small" in refusal(admin_client, url_of(make_model("large")), name="small")["name"]
    assert (
        "Another team"
        in admin_client.post(reverse("admin:team_duplicate", args=[team.pk]), {"name": "Sales"}).text
    )


def test_a_second_team_from_one_starter_is_numbered(admin_client):
    for _ in range(2):
        admin_client.post(reverse("admin:team_from_starter"), {"starter": "workbench"})
    first, second = Team.objects.order_by("pk")
    assert second.name == f"{first.name} 2"


def test_imported_rows_with_no_name_or_one_name_can_still_be_edited(admin_client):
    agents = [{"slug": "a"}, {"slug": "b", "name": "Twin"}, {"slug": "c", "name": "Twin"}]
    for agent in import_team({"slug": "old", "agents": agents}).agents.all():
        save(admin_client, url_of(agent), description="Edited.")
    assert Agent.objects.filter(description="Edited.").count() == 3


def test_what_must_be_known_first_can_be_named_in_plain_words(admin_client):
    _, front, billing = make_team("front", "billing")
    url = url_of(Edge.objects.create(source=front, target=billing))
    save(admin_client, url, requires="Order number: Your order number\nPrénom:\n2nd line: Street\nSKU: Code")
    expected = {"order_number": "Your order number", "prenom": "Prénom", "_2nd_line": "Street", "SKU": "Code"}
    assert Edge.objects.get().requires == expected
    assert "twice" in refusal(admin_client, url, requires="Order number: A\norder_number: B")["requires"]


def test_an_agent_named_any_staff_does_not_inherit_takeovers(admin_client):
    team, _ = make_team("front")
    save(admin_client, url_of(Agent, "add"), team=team.pk, name="Any staff")
    assert team.agents.get(name="Any staff").slug == "any-staff-2"
