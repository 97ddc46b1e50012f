import pytest
from django.contrib.auth.models import Group, Permission, User
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from agents_app.admin import pages
from agents_app.models import Agent, Edge, LanguageModel, Provider, SavedAnswer, Team, Tool
from conversations.models import Conversation
from handoffsite.staff.groups import GROUPS, create_groups
from tests.agents_app.admin.editing import form_values, make_model, make_team, save, signed_in, soup, url_of

pytestmark = pytest.mark.django_db

TEAM_PARTS = [Team, Agent, Edge, SavedAnswer]
SHARED = [Provider, LanguageModel, Tool]


def fill_team(slug="support"):
    team, front, billing = make_team("front", "billing", slug=slug, default_model=make_model(slug))
    Agent.objects.update(examples=["Hello", "Hi"], model=team.default_model)
    Edge.objects.create(source=front, target=billing)
    SavedAnswer.objects.create(agent=front, question="Q", answer="A")
    front.tools.add(Tool.objects.create(slug=slug, url="https://shop.example/"))
    return team


def test_each_role_has_all_of_its_permissions():
    held = {g.name: set(g.permissions.values_list("codename", flat=True)) for g in Group.objects.all()}
    assert held == {name: set(codenames) for name, codenames in GROUPS.items()}


def test_changes_to_a_role_survive_a_migration():
    editor = Group.objects.get(name="Editor")
    editor.permissions.clear()
    create_groups()
    assert not editor.permissions.exists()


@pytest.mark.parametrize(
    ("role", "reads", "edits"),
    [("Editor", TEAM_PARTS + SHARED, TEAM_PARTS), ("Viewer", TEAM_PARTS + SHARED, []), ("Operator", [], [])],
)
def test_what_each_role_may_read_and_edit(admin_client, role, reads, edits):
    fill_team()
    client = signed_in(role)
    for model in TEAM_PARTS + SHARED:
        url = url_of(model.objects.all()[0])
        assert client.get(url).status_code == (200 if model in reads else 403)
        assert client.post(url, form_values(admin_client, url)).status_code == (
            302 if model in edits else 403
        )


def test_a_viewer_reads_lines_and_not_json():
    agent = fill_team().agents.all()[0]
    examples = soup(signed_in("Viewer").get(url_of(agent))).select_one("[name=examples]")
    assert (examples.text.strip(), examples.has_attr("disabled")) == ("Hello\nHi", True)


def test_every_custom_page_is_closed_without_a_permission(client):
    nobody = signed_in()
    for pattern in pages._mounted:
        url = reverse(
            f"admin:{pattern.name}",
            kwargs={
                name: 1 if converter.regex == "[0-9]+" else "00000000-0000-0000-0000-000000000000"
                for name, converter in pattern.pattern.converters.items()
            },
        )
        assert client.get(url).url.startswith(reverse("admin:login")), url
        assert {nobody.get(url).status_code, nobody.post(url).status_code} <= {403, 405}, url


def test_an_editor_cannot_connect_models_or_run_tools():
    fill_team()
    editor = signed_in("Editor")
    for url in (reverse("admin:connect_model"), reverse("admin:tool_try", args=[Tool.objects.get().pk])):
        assert editor.post(url).status_code == 403


def test_an_editor_cannot_erase_conversations_by_deleting_their_team():
    team = fill_team()
    Conversation.objects.create(team=team, owner="front")
    editor = signed_in("Editor")
    assert "also delete its conversations" in editor.get(url_of(team, "delete")).text
    assert editor.post(url_of(team, "delete"), {"post": "yes"}).status_code == 403


@pytest.mark.parametrize("role", GROUPS)
def test_a_role_is_shown_only_links_that_it_can_open(role):
    team = fill_team()
    client = signed_in(role)
    starts = [reverse("admin:index")]
    if role != "Operator":
        starts += [reverse("admin:team_overview", args=[team.pk]), url_of(Team, "changelist")]
        starts += [url_of(team.agents.all()[0])]
    links = {a["href"] for url in starts for a in soup(client.get(url)).select("a[href^='/admin/']")}
    assert {link for link in links if client.get(link).status_code >= 400} == set()


def test_a_new_colleague_can_sign_in_with_their_role(admin_client, client):
    password = {"password1": "correct horse", "password2": "correct horse"}
    editor = Group.objects.get(name="Editor")
    save(admin_client, url_of(User, "add"), username="sam", groups=[editor.pk], **password)
    save(admin_client, url_of(User.objects.get(username="sam")), first_name="Sam")
    client.post(reverse("admin:login"), {"username": "sam", "password": "correct horse"})
    assert client.get(url_of(Team, "add")).status_code == 200


def test_lists_and_forms_use_as_many_queries_with_more_rows(admin_client):
    team = fill_team()
    urls = [url_of(model, "changelist") for model in [*TEAM_PARTS, *SHARED, User, Group]]
    urls += [url_of(team), url_of(team.agents.all()[0]), url_of(Edge, "add")]

    def queries(url):
        admin_client.get(url)
        with CaptureQueriesContext(connection) as captured:
            assert admin_client.get(url).status_code == 200
        return len(captured)

    before = {url: queries(url) for url in urls}
    for slug in "abc":
        fill_team(slug)
        User.objects.create_user(slug)
    assert {url: queries(url) for url in urls} == before


def test_a_role_is_edited_with_tick_boxes_and_keeps_what_it_had(admin_client):
    viewer = Group.objects.get(name="Viewer")
    viewer.permissions.add(Permission.objects.get(codename="view_logentry"))  # which has no page
    before = set(viewer.permissions.values_list("codename", flat=True))
    rows = {
        row.label.text: row for row in soup(admin_client.get(url_of(viewer))).select("#id_permissions > div")
    }
    boxes = {box.parent.text.strip(): box["value"] for box in rows["Conversations"].select("input")}
    assert list(boxes) == ["See", "Delete", "Answer in the inbox", "Export to a spreadsheet"]
    assert "Sessions" not in rows

    ticked = form_values(admin_client, url_of(viewer))["permissions"]
    save(admin_client, url_of(viewer), permissions=[*ticked, boxes["Answer in the inbox"]])
    assert set(viewer.permissions.values_list("codename", flat=True)) == before | {"answer_conversation"}
    assert "Add role" in admin_client.get(url_of(Group, "changelist")).text
