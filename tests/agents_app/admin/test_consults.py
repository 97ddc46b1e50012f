"""Whom an agent may consult: in its form, the team file, the checks and the map."""

import pytest

from agents_app.models import Agent, Edge, Tool
from agents_app.teamfile import TeamFileError, export_team, import_team
from agents_app.teams.checks import check_team
from tests.agents_app.admin.editing import live, make_model, make_team, refusal, save, soup, url_of


def test_colleagues_are_ticked_shown_on_the_map_and_lost_with_the_agent(admin_client):
    team, billing, legal = make_team("billing", "legal")
    _other, stranger = make_team("stranger", slug="other")
    for wrong in (stranger, billing):
        assert "consults" in refusal(admin_client, url_of(billing), consults=[wrong.pk])

    save(admin_client, url_of(billing), consults=[legal.pk])
    assert live(team).agents[0].consults == ("legal",)
    page = soup(admin_client.get(f"/admin/teams/{team.pk}/"))
    assert page.select_one(".map-line.consult title").text == "Billing may ask Legal a question"

    assert "can no longer ask it: Billing" in admin_client.get(url_of(legal, "delete")).text
    admin_client.post(url_of(legal, "delete"), {"post": "yes"})
    assert live(team).agents[0].consults == ()


def test_a_file_sets_clears_and_exports_them(db):
    def agents_after(consults):
        team = import_team({"slug": "t", "agents": [{"slug": "a", "consults": consults}, {"slug": "legal"}]})
        return export_team(team)["agents"]

    assert agents_after(["legal"])[0] == {"slug": "a", "consults": ["legal"]}
    assert agents_after([])[0] == {"slug": "a"}
    for wrong, cause in [(["legl"], "Did you mean “legal”"), (["a"], "itself"), (["legal"] * 2, "twice")]:
        with pytest.raises(TeamFileError, match=cause):
            agents_after(wrong)


def test_the_checks(db):
    team, billing, legal, desk = make_team("billing", "legal", "desk", default_model=make_model())
    Agent.objects.filter(pk=desk.pk).update(kind="human")
    Edge.objects.create(source=billing, target=desk)
    billing.consults.add(legal)

    def codes():
        found = {finding.code for finding in check_team(team, serving=False)}
        return {code for code in found if "consult" in code or code in ("unreachable", "no_person")}

    assert codes() == set()
    billing.consults.add(desk)
    legal.tools.add(Tool.objects.create(slug="erase", url="https://shop.example/", approval="staff"))
    Edge.objects.create(source=billing, target=legal, when={"signed_in": "true"}, returns=True)
    assert codes() == {"unusable_consult", "consult_needs_approval", "consult_bypasses_rule"}
