import random
from itertools import combinations, pairwise, permutations

import pytest
from django.urls import reverse

from agents_app.admin.map_layout import BOX_HEIGHT, BOX_WIDTH, lay_out
from agents_app.models import Agent, Edge
from agents_app.teams import revisions
from tests.agents_app.admin.editing import live, make_team, save, signed_in, soup, url_of

AGENTS = [f"a{number}" for number in range(15)]
HUB, *SPECIALISTS, DESK = AGENTS


def shapes():
    yield "alone", AGENTS[:1], []
    yield "unconnected", AGENTS, []
    yield "chain", AGENTS, list(pairwise(AGENTS))
    spokes = [edge for agent in SPECIALISTS for edge in [(HUB, agent), (agent, HUB), (agent, DESK)]]
    yield "hub", AGENTS, [*spokes, (HUB, DESK)]
    for size in (2, 3, 5, 6, 7, 9, 15):
        yield f"all of {size}", AGENTS[:size], list(permutations(AGENTS[:size], 2))
    chance = random.Random(1)
    for number in range(12):
        agents = AGENTS[-chance.randint(4, 15) :]
        yield f"random {number}", agents, chance.sample(list(permutations(agents, 2)), len(agents) + 3)


def within(centre, point, margin=0):
    return (
        abs(centre.x - point.x) < BOX_WIDTH / 2 + margin and abs(centre.y - point.y) < BOX_HEIGHT / 2 + margin
    )


@pytest.mark.parametrize(("agents", "edges"), [pytest.param(*shape, id=name) for name, *shape in shapes()])
def test_boxes_stay_apart_and_arrows_reach_their_target_past_every_other_box(agents, edges):
    layout = lay_out(agents, edges, [DESK])

    assert (set(layout.centres), set(layout.lines)) == (set(agents), set(edges))
    assert layout.bounds[2] <= 1250  # so that text stays legible on a laptop
    for a, b in combinations(layout.centres.values(), 2):
        assert abs(a.x - b.x) > BOX_WIDTH + 10 or abs(a.y - b.y) > BOX_HEIGHT + 10
    for (_, target), line in layout.lines.items():
        assert within(layout.centres[target], line.points[-1], margin=15)
        assert not any(within(centre, point) for centre in layout.centres.values() for point in line.points)


def page_of(team, name="team_overview"):
    return reverse(f"admin:{name}", args=[team.pk])


def test_connect_all_adds_what_is_missing_as_one_edit(admin_client):
    team, front, billing, *_ = make_team("front", "billing", "people", "paused")
    Agent.objects.filter(slug="people").update(kind="human")
    Agent.objects.filter(slug="paused").update(enabled=False)
    Edge.objects.create(source=front, target=billing, notice="ask")

    admin_client.post(page_of(team, "team_connect_all"))

    assert revisions.history(team.pk).count() == 1
    assert {edge.key: edge.notice for edge in live(team).edges} == {
        ("front", "billing"): "ask",
        ("front", "people"): "announce",
        ("billing", "front"): "announce",
        ("billing", "people"): "announce",
    }


@pytest.mark.parametrize("pair", ["front front", "front stranger", "front", ""])
def test_the_map_connects_only_two_agents_of_its_team(admin_client, pair):
    team, _ = make_team("front")
    make_team("stranger", slug="other")
    response = admin_client.post(page_of(team, "team_connect"), {"pair": pair}, follow=True)
    assert "Choose two different agents" in response.text
    assert not Edge.objects.exists()


def test_a_viewer_sees_the_map_and_cannot_change_it(db):
    team, *_ = make_team("front", "billing")
    viewer = signed_in("Viewer")
    page = soup(viewer.get(page_of(team)))
    assert (len(page.select(".map-box")), page.select("#map button")) == (2, [])
    for name in ("team_connect", "team_connect_all"):
        assert viewer.post(page_of(team, name), {"pair": "front billing"}).status_code == 403


def test_the_team_page_shows_checks_the_widget_and_names_as_text(admin_client):
    team, *_ = make_team("front", "billing")
    Agent.objects.filter(slug="billing").update(name='<img src="x">')
    page = soup(admin_client.get(page_of(team)))

    assert not page.select("img[src=x]")
    assert '<img src="x">' in page.select_one("#checks").text
    assert {admin_client.get(link["href"]).status_code for link in page.select("#checks a")} == {200}
    tag = '<script src="http://testserver/widget.js" data-team="support" async></script>'
    assert page.select_one("#widget-tag").text == tag


def test_the_team_page_says_when_edits_wait_for_publishing(admin_client):
    team, front = make_team("front", review=True)
    assert "Review and publish" not in admin_client.get(page_of(team)).text
    save(admin_client, url_of(front), description="Greets people")
    assert "Review and publish" in admin_client.get(page_of(team)).text
