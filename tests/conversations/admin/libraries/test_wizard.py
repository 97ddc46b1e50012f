import pytest

from agents_app.models import Library, Source, Team
from agents_app.teamfile import import_team
from agents_app.teams.checks import check_team
from tests.agents_app.admin.editing import live, make_model, make_team, values_of
from tests.conversations.admin.libraries.using import (
    form_with,
    link,
    read_what_waits,
    said,
    send,
    upload,
    zipped,
)
from tests.conversations.admin.reading import opened, words
from tests.support.help_centre import PAGES

START = "/admin/teams/from-help-centre/"
CREATE = "Create the team and try it"


def load(client, at=START, button="Read the pages", **typed):
    """The address of the next step, once everything is read."""
    response = send(client, at, button, **typed)
    assert "Reading your pages" in said(response)
    read_what_waits()
    return response.redirect_chain[-1][0]


def field(page, label):
    return page.find(attrs={"aria-label": label})["name"]


@pytest.mark.parametrize("page", ["", "agents_app/team/", "agents_app/library/"])
def test_it_is_offered_where_teams_are_made(editor, page):
    assert link(opened(editor, f"/admin/{page}"), "Make a team from") == START


def test_a_zip_becomes_a_team_with_nothing_to_fix(editor):
    pages = PAGES | {"orders/where.md": "# Where is my parcel?\n\nTrack it online."}
    proposal = load(editor, uploads=zipped("bike_shop.zip", pages))
    assert "Try it" in said(send(editor, proposal, CREATE))

    team = Team.objects.get(slug="bike-shop")
    spec = live(team)
    assert [(agent.name, agent.knowledge, agent.sections) for agent in spec.agents] == [
        ("Front desk", ("bike-shop",), ()),
        ("Orders", ("bike-shop",), ("orders",)),
        ("Bicycles", ("bike-shop",), ("bicycles",)),
        ("Support staff", (), ()),
    ]
    assert (spec.public, spec.default_model) == (False, None)
    assert spec.chat.suggestions == ("Where is my parcel?",)
    assert {finding.code for finding in check_team(team, serving=False)} <= {"no_mail"}


def test_specialists_are_renamed_and_unticked_and_no_team_is_replaced(editor, library):
    other, _agent = make_team("solo", slug="shop")
    model, proposal = make_model(), f"/admin/teams/from-library/{library.pk}/"
    page = opened(editor, proposal)
    orders, bicycles = field(page, "Name for Orders"), field(page, "Include Bicycles")

    assert "Another agent is called" in said(send(editor, proposal, CREATE, **{orders: "front desk"}))
    assert "Another team is called" in said(send(editor, proposal, CREATE, name="shop"))
    send(editor, proposal, CREATE, name="Shop!", model=model.pk, **{orders: "Parcels", bicycles: None})
    spec = live(Team.objects.get(slug="shop-2"))
    assert [agent.name for agent in spec.agents] == ["Front desk", "Parcels", "Support staff"]
    assert spec.default_model == model.slug and other.agents.count() == 1


def test_pages_with_no_sections_get_one_agent_and_the_reason(editor):
    proposal = load(editor, uploads=[upload("a.md", "Bells."), upload("b.md", "Chains.")])
    assert "There are no specialists, because" in words(opened(editor, proposal))
    send(editor, proposal, CREATE)
    team = Team.objects.get()
    assert [agent.kind for agent in live(team).agents] == ["ai", "human"]
    assert {finding.code for finding in check_team(team, serving=False)} <= {"no_mail"}


def test_a_failed_load_says_why_and_leaves_nothing_once_corrected(editor, site):
    failed = load(editor, address=f"{site.url}typo/")
    assert "404 Not Found" in words(opened(editor, failed))
    failed = load(editor, failed, "Try again", uploads=upload("broken.zip", "not a zip"))
    assert "It is damaged" in words(opened(editor, failed))

    proposal = load(editor, address=site.url)  # by starting afresh
    assert "6 pages are ready" in words(opened(editor, proposal))
    assert (Library.objects.get().name, Source.objects.get().location) == ("127.0.0.1", site.url)


def test_a_library_that_someone_named_outlasts_a_correction(editor, site):
    library = Library.objects.create(slug="mine", name="Mine")
    library.sources.create(kind="site", location=f"{site.url}typo/", status="failed")
    load(editor, f"/admin/teams/from-library/{library.pk}/", "Try again", address=site.url)
    assert list(Source.objects.values_list("library__name", "location")) == [("Mine", site.url)]


def test_giving_an_address_again_or_clicking_twice_makes_nothing_twice(editor, site):
    steps = [send(editor, START, "Read the pages", address=site.url).redirect_chain for _ in range(2)]
    assert steps[0] == steps[1] and link(opened(editor, START), "127.0.0.1") == steps[0][0][0]
    read_what_waits()

    values = values_of(form_with(opened(editor, steps[0][0][0]), CREATE))
    first, second = (editor.post(steps[0][0][0], values) for _ in range(2))
    assert first.url == second.url and Team.objects.count() == Library.objects.count() == 1


def test_a_new_library_does_not_take_the_place_of_one_that_a_team_awaits(editor):
    import_team({"slug": "other", "agents": [{"slug": "solo", "knowledge": ["manual"]}]})
    load(editor, uploads=zipped("manual.zip", PAGES))
    assert Library.objects.get().slug == "manual-2"


def test_it_takes_an_address_or_files(editor):
    assert "or choose a file" in said(send(editor, START, "Read the pages"))
    both = {"address": "http://127.0.0.1:1/", "uploads": upload("a.md", "Bells.")}
    assert "not both" in said(send(editor, START, "Read the pages", **both))
    twins = [upload("a.md", "One"), upload("a.md", "Two")]
    assert "Two files are called" in said(send(editor, START, "Read the pages", uploads=twins))
    assert not Library.objects.exists()
