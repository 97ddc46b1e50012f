"""A form that was opened before someone else's edit."""

import pytest
from django.contrib.auth.models import Group, User
from django.core.files.uploadedfile import SimpleUploadedFile
from django.forms import modelform_factory
from django.urls import include, path, reverse

from agents_app.admin.base import PlainForm
from agents_app.admin.pages import admin_page, render_page
from agents_app.models import Agent, Edge, SavedAnswer, Tool
from tests.agents_app.admin.editing import form_values, live, make_team, save, soup, url_of, values_in

ANSWERS = ["Alpha?", "Beta?", "Gamma?"]


@pytest.fixture
def agent(db):
    _, agent = make_team("billing")
    agent.examples = ["I was charged twice"]
    agent.save()
    for question in ANSWERS:
        SavedAnswer.objects.create(agent=agent, question=question, answer="Yes.")
    return agent


@pytest.fixture
def tab(admin_client, agent):
    """What an open tab would send."""
    return form_values(admin_client, url_of(agent))


def upload_example(client, agent):
    sheet = SimpleUploadedFile("more.csv", b"example\nWhere is my invoice?\n")
    assert client.post(reverse("admin:agent_upload", args=[agent.pk]), {"file": sheet}).status_code == 302


def answers():
    return dict(SavedAnswer.objects.values_list("question", "answer"))


def test_what_only_the_other_person_changed_is_kept(admin_client, agent, tab):
    upload_example(admin_client, agent)
    agent.tools.add(Tool.objects.create(slug="look", url="https://a.example/"))
    Agent.objects.update(enabled=False, temperature=0)

    page = admin_client.post(url_of(agent), tab | {"description": "Invoices."}, follow=True)

    (saved,) = live(agent.team).agents
    assert saved.examples == ("I was charged twice", "Where is my invoice?")
    assert (saved.description, saved.tools, saved.enabled, saved.temperature) == (
        "Invoices.",
        ("look",),
        False,
        0,
    )
    assert "“Example messages”" in page.text and "That change is kept." in page.text


def test_what_both_changed_is_shown_and_saving_again_decides(admin_client, agent, tab):
    save(admin_client, url_of(agent), system_prompt="Be brief.\nNever promise a refund.")

    page = admin_client.post(url_of(agent), tab | {"system_prompt": "Be brief."})

    assert "Theirs has “Never promise a refund.”, which yours lacks." in page.text
    assert admin_client.post(url_of(agent), values_in(page)).status_code == 302
    assert Agent.objects.get().system_prompt == "Be brief."


def test_a_list_that_both_changed_is_offered_with_the_lines_of_both(admin_client, agent, tab):
    upload_example(admin_client, agent)

    page = admin_client.post(
        url_of(agent), tab | {"examples": "I was charged twice\r\nMy own", "description": "Invoices."}
    )

    assert "Their lines are now below yours: “Where is my invoice?”." in page.text
    assert Agent.objects.get().description == ""
    assert admin_client.post(url_of(agent), values_in(page)).status_code == 302
    assert Agent.objects.get().examples == ["I was charged twice", "My own", "Where is my invoice?"]
    assert Agent.objects.get().description == "Invoices."


def test_the_same_change_by_both_is_no_conflict(admin_client, agent, tab):
    save(admin_client, url_of(agent), description="Invoices.")
    assert admin_client.post(url_of(agent), tab | {"description": "Invoices."}).status_code == 302


def test_the_other_edit_outlasts_a_mistake(admin_client, agent, tab):
    upload_example(admin_client, agent)
    page = admin_client.post(url_of(agent), tab | {"temperature": "9"})
    assert admin_client.post(url_of(agent), values_in(page) | {"temperature": "1"}).status_code == 302
    assert len(Agent.objects.get().examples) == 2


@pytest.mark.parametrize("seen", [None, "", "{", "[]", '{"agent:1": 3}'])
def test_a_script_needs_no_hidden_fields(admin_client, agent, tab, seen):
    plain = {name: value for name, value in tab.items() if not name.startswith("_")}
    plain |= {} if seen is None else {"_seen": seen}
    for description in ("One.", "Two.", "One."):
        assert admin_client.post(url_of(agent), plain | {"description": description}).status_code == 302
        assert Agent.objects.get().description == description


def test_inline_rows_merge_and_conflict_one_by_one(admin_client, agent, tab):
    SavedAnswer.objects.exclude(question="Gamma?").update(answer="Theirs.")
    SavedAnswer.objects.create(agent=agent, question="Delta?", answer="New.")

    page = admin_client.post(url_of(agent), tab | {"answers-1-answer": "Mine.", "answers-2-answer": "Mine."})

    assert page.text.count("They made it “Theirs.”.") == 1
    assert admin_client.post(url_of(agent), values_in(page)).status_code == 302
    assert answers() == {"Alpha?": "Theirs.", "Beta?": "Mine.", "Gamma?": "Mine.", "Delta?": "New."}


def test_an_inline_row_deleted_meanwhile_stays_deleted_if_untouched(admin_client, agent, tab):
    SavedAnswer.objects.filter(question="Alpha?").delete()
    assert admin_client.post(url_of(agent), tab | {"answers-2-answer": "Mine."}).status_code == 302
    assert answers() == {"Beta?": "Yes.", "Gamma?": "Mine."}


def test_an_edit_to_an_inline_row_deleted_meanwhile_can_be_added_back(admin_client, agent, tab):
    SavedAnswer.objects.exclude(question="Gamma?").delete()
    added = {"answers-TOTAL_FORMS": 4, "answers-3-question": "Delta?", "answers-3-answer": "New."}

    page = admin_client.post(url_of(agent), tab | added | {"answers-0-answer": "Mine."})

    assert "Someone deleted this while you were editing it." in page.text
    assert admin_client.post(url_of(agent), values_in(page)).status_code == 302
    assert answers() == {"Alpha?": "Mine.", "Gamma?": "Yes.", "Delta?": "New."}


def test_deleting_an_inline_row_that_changed_meanwhile_asks(admin_client, agent, tab):
    SavedAnswer.objects.filter(question="Alpha?").update(answer="Theirs.")
    page = admin_client.post(url_of(agent), tab | {"answers-0-DELETE": "on"})
    assert "Save again to delete it anyway." in page.text and len(answers()) == 3
    admin_client.post(url_of(agent), values_in(page))
    assert list(answers()) == ANSWERS[1:]


def test_what_was_typed_for_a_deleted_row_can_be_copied(admin_client, agent, tab):
    url = url_of(agent)
    agent.delete()
    page = admin_client.post(url, tab | {"system_prompt": "Be <b>brief</b>.", "answers-0-answer": "Mine."})
    assert page.status_code == 409
    assert [block.text for block in soup(page).select("pre")] == ["Be <b>brief</b>.", "Alpha?", "Mine."]


def test_a_stale_user_form_gives_back_no_role(admin_client):
    user = User.objects.create_user("jo", is_staff=True)
    user.groups.set(Group.objects.filter(name="Editor"))
    tab = form_values(admin_client, url_of(user))
    user.groups.clear()
    User.objects.filter(pk=user.pk).update(is_active=False)

    assert admin_client.post(url_of(user), tab | {"first_name": "Jo"}).status_code == 302

    user.refresh_from_db()
    assert (user.first_name, user.is_active, user.groups.count()) == ("Jo", False, 0)


def test_a_stale_grid_keeps_a_handoff_made_meanwhile(admin_client):
    team, front, billing = make_team("front", "billing")
    grid = values_in(admin_client.get(reverse("admin:team_overview", args=[team.pk])), "#connect")
    Edge.objects.create(source=front, target=billing, redact=["email"])

    url = reverse("admin:team_connect", args=[team.pk])
    page = admin_client.post(url, grid | {"pair": "front billing"}, follow=True)

    assert "already connected" in page.text
    assert Edge.objects.get().redact == ["email"]


@admin_page()
def new_page(request, pk):
    form_class = modelform_factory(Agent, PlainForm, fields=["name", "description"])
    form = form_class(request.POST or None, instance=Agent.objects.get(pk=pk))
    if form.is_valid():
        form.save()
    return render_page(request, "admin/files/duplicate.html", "New", {"form": form}, team=form.instance.team)


urlpatterns = [path("new/<int:pk>/", new_page), path("", include("handoffsite.urls"))]


@pytest.mark.urls(__name__)
def test_a_new_page_needs_to_do_nothing(admin_client, agent):
    url = f"/new/{agent.pk}/"
    tab = values_in(admin_client.get(url), ".ho-page form")
    Agent.objects.update(description="Theirs.")
    assert "Not saved yet" in admin_client.post(url, tab | {"description": "Mine."}).text
    admin_client.post(url, tab | {"name": "Mine"})
    assert Agent.objects.values_list("name", "description").get() == ("Mine", "Theirs.")
