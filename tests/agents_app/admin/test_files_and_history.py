import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse

from agents_app.models import Provider, Team, Tool
from agents_app.teams import revisions
from agents_app.teams.starters import starter_slugs
from tests.agents_app.teams.samples import SUPPORT, live, load

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("without_embeddings")]


def url(name, *args):
    return reverse(f"admin:{name}", args=args)


def upload(client, address, text, filename):
    return client.post(address, {"file": SimpleUploadedFile(filename, text.encode())}, follow=True)


def preview(client, text):
    return upload(client, url("team_import"), text, "team.yaml")


def confirm(client, page, **button):
    return client.post(url("team_import"), {"preview": page.context["token"], **button})


def test_history_says_who_changed_what_and_restores_it(team, admin_client, admin_user):
    edited = SUPPORT.replace("Be brief.", "Be <b>kind</b>.").replace("[chargeback]", "[dispute]")
    load(edited.replace("  - {source: billing, target: staff}\n", ""), author=admin_user)
    page = admin_client.get(url("team_history", team.pk)).text
    for expected in ["<bdi>admin</bdi>", "<del> brief</del>", "&lt;b&gt;kind", "<ins>dispute</ins>"]:
        assert expected in page
    assert "Handoff removed" in admin_client.get(url("team_version", team.pk, 2)).text

    Tool.objects.all().delete()
    page = admin_client.post(url("team_restore", team.pk, 1), follow=True).text
    assert "left out: refund" in page
    assert len(live(team).edges) == 2


def test_each_page_of_history_compares_with_the_version_before(team, admin_client):
    for number in range(2, 18):
        Team.objects.update(name=f"Name {number}")
        revisions.record_edit(team, None)
    assert "<del>Name 2</del>" in admin_client.get(url("team_history", team.pk)).text
    assert "The first version" in admin_client.get(url("team_history", team.pk) + "?page=2").text


def test_publish_makes_live_only_what_was_seen(team, billing, admin_client):
    Team.objects.update(review=True)
    billing.answers.create(question="Hours?", answer="Nine")
    page = admin_client.get(url("team_publish", team.pk))
    assert "Saved answer added: “Hours?”" in page.text

    billing.answers.create(question="Free?", answer="Yes")
    page = admin_client.post(url("team_publish", team.pk), {"seen": page.context["seen"]})
    assert "edited while you were reading" in page.text
    assert len(live(team).agents[1].answers) == 1

    admin_client.post(url("team_publish", team.pk), {"seen": page.context["seen"], "note": "FAQ"})
    assert len(live(team).agents[1].answers) == 3
    assert revisions.live_revision(team.pk).note == "FAQ"


def test_invalid_edits_cannot_be_published_or_exported_but_can_be_discarded(team, billing, admin_client):
    billing.temperature = 9
    billing.save()
    assert "must be at most 2" in admin_client.post(url("team_publish", team.pk)).text
    assert admin_client.get(url("team_export", team.pk)).status_code == 302
    admin_client.post(url("team_restore", team.pk, 1))
    assert not revisions.has_unpublished_edits(team)


def test_an_import_saves_nothing_until_it_is_confirmed(admin_client):
    page = preview(admin_client, SUPPORT)
    assert "Only the command line can make “acme” read ACME_API_KEY" in page.text
    assert not Team.objects.exists()
    confirm(admin_client, page)
    assert (Team.objects.get().slug, Provider.objects.get().api_key_env) == ("shop", "")
    confirm(admin_client, page)
    assert Team.objects.count() == 1


def test_an_import_replaces_a_team_only_when_told_to(team, admin_client):
    edited = SUPPORT.replace("Shop desk", "Store").replace("approval: staff", "approval: none")
    page = preview(admin_client, edited)
    assert "<ins>Store</ins>" in page.text
    assert "<ins>Nobody: it runs at once</ins>" in page.text
    confirm(admin_client, page)
    assert dict(Team.objects.values_list("slug", "name")) == {"shop": "Shop desk", "shop-2": "Store"}
    confirm(admin_client, preview(admin_client, edited), replace="")
    assert live(team).name == "Store"


def test_a_bad_file_is_explained(admin_client):
    assert "line 42, nmae" in preview(admin_client, SUPPORT + "nmae: x").text


def test_an_import_needs_the_permission_for_each_thing_it_changes(team, staff_with):
    editor = staff_with("view_team", "change_team", "change_tool")
    assert "do not have permission to change “acme”" in preview(editor, SUPPORT.replace("llm.", "x.")).text
    assert preview(editor, SUPPORT.replace("slug: shop", "slug: new")).status_code == 403
    assert confirm(editor, preview(editor, SUPPORT)).status_code == 403
    confirm(editor, preview(editor, SUPPORT.replace("POST", "PUT")), replace="")
    assert Tool.objects.get().method == "PUT"

    adder = staff_with("view_team", "add_team")
    assert confirm(adder, preview(adder, SUPPORT.replace("POST", "PUT")), replace="").status_code == 403


def test_export_downloads_the_team_file(team, admin_client):
    response = admin_client.get(url("team_export", team.pk))
    assert response["Content-Disposition"] == 'attachment; filename="shop.yaml"'
    assert "name: Shop desk" in response.text


def test_copies_and_starters_begin_closed_to_visitors(team, admin_client):
    Team.objects.update(public=True)
    admin_client.post(url("team_duplicate", team.pk), {"name": "Магазин"})
    copy = live(Team.objects.get(slug="magazin"))
    assert (copy.public, copy.agents, copy.edges) == (False, live(team).agents, live(team).edges)

    admin_client.post(url("team_from_starter"), {"starter": starter_slugs()[0], "name": "Shop"})
    made = Team.objects.get(slug="shop-2")
    assert (made.name, made.public, made.agents.exists()) == ("Shop", False, True)


def test_a_spreadsheet_reaches_the_live_team(team, billing, admin_client):
    page = upload(admin_client, url("agent_upload", billing.pk), "Example;Owner\nRefund me;Sales", "a.csv")
    assert "Added 1 example." in page.text
    assert "Not used: the column “Owner”" in page.text
    assert "No header row" in upload(admin_client, url("agent_upload", billing.pk), "x", "a.csv").text

    answers = "question,answer,url\r\nTax?,It is included.,https://help.example/tax"
    upload(admin_client, url("agent_upload", billing.pk), answers, "b.csv")
    agent = live(team).agents[1]
    assert (agent.examples[-1], agent.answers[-1].source_url) == ("Refund me", "https://help.example/tax")
    assert revisions.live_revision(team.pk).author.username == "admin"


def test_viewers_may_look_but_not_change_and_others_may_do_neither(team, billing, staff_with):
    viewer, outsider = staff_with("view_team"), staff_with()
    for address in [
        *(url(name, team.pk) for name in ("team_history", "team_publish", "team_export")),
        url("team_version", team.pk, 1),
        url("agent_download", billing.pk),
    ]:
        assert (viewer.get(address).status_code, outsider.get(address).status_code) == (200, 403)
    for address in [
        url("team_restore", team.pk, 1),
        url("team_publish", team.pk),
        url("team_duplicate", team.pk),
        url("team_import"),
        url("team_from_starter"),
        url("agent_upload", billing.pk),
    ]:
        assert viewer.post(address).status_code == 403
