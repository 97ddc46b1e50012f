from importlib import import_module

import pytest
from django.apps import apps
from django.contrib.auth.models import Permission
from django.db import connection
from django.urls import reverse
from playwright.sync_api import expect

from agents_app.team_tests.results import NotTested
from agents_app.team_tests.rows import save_test
from agents_app.team_tests.spec import TeamTestSpec
from agents_app.teamfile import export_team, import_team
from agents_app.teams import revisions
from conversations.services.privacy.erasure import erase
from conversations.services.turns import accept_message
from tests.agents_app.admin.editing import signed_in, soup, submit, url_of, values_of
from tests.conversations.services.team_tests.running import results_of, saying, wait_for_tests
from tests.support.chat import Chat
from tests.support.provider import Call, Hold, Say, Transfer
from tests.support.server import eventually
from tests.support.tool_servers import RecordingServer


@pytest.fixture
def editor(transactional_db):
    return signed_in("Editor")


def url(name, team, *more):
    return reverse(f"admin:{name}", args=[team.pk, *more])


def words(response, selector="#content"):
    return " ".join(soup(response).select_one(selector).text.split())


def typed_into(client, address):
    form = soup(client.get(address)).select_one(".test-form")
    for template in form.select("template"):
        template.decompose()
    return values_of(form)


def edit(team, prompt):
    team.agents.update(system_prompt=prompt)
    revisions.record_edit(team, None)


@pytest.fixture
def guarded(server, make_team, provider):
    """A team that requires its tests, and whose agent says Red, Blue or both, as its prompt does."""
    provider.respond = lambda request: " ".join(word for word in ("Red", "Blue") if word in request.system)
    tests = [saying(name=word, contains=[word]) for word in ("Red", "Blue")]
    return make_team({"slug": "front", "system_prompt": "Red"}, review=True, require_tests=True, tests=tests)


def run_tests(editor, team):
    editor.post(url("team_tests_run", team))
    wait_for_tests(team)


def test_publish_shows_what_the_draft_breaks_and_mends_and_only_while_that_holds(editor, guarded):
    def rows():
        page = soup(editor.get(url("team_publish", guarded)))
        return [" ".join(row.text.split()) for row in page.select("#tests tbody tr")]

    edit(guarded, "Blue")
    run_tests(editor, guarded)
    assert rows() == ["Red Broken Passed Failed", "Blue Mended Failed Passed"]

    save_test(guarded, TeamTestSpec(**saying(name="Blue", lacks=["Blue"])), None, guarded.tests.last())
    assert rows() == ["Red Broken Passed Failed", "Blue Not run Not run"]

    edit(guarded, "Blue again")
    assert rows() == ["Red Passed Not run", "Blue Not run Not run"]


def test_a_team_that_requires_its_tests_publishes_only_what_passed(editor, guarded):
    def publish():
        return editor.post(url("team_publish", guarded), follow=True).text

    edit(guarded, "Blue")
    run_tests(editor, guarded)
    assert "1 of 2 have not, such as “Red”" in publish()
    edit(guarded, "Red Blue")
    assert "2 of 2 have not" in publish()
    run_tests(editor, guarded)
    assert "Version 2 is live" in publish()
    assert words(editor.get(url("team_tests", guarded)), "#tests tbody") == "Red Passed Blue Passed"

    assert revisions.restore(revisions.history(guarded.pk).last(), None).number == 3
    guarded.refresh_from_db()
    assert guarded.require_tests


def test_no_file_gets_an_untested_change_past_the_requirement(guarded):
    same = export_team(guarded)
    changed = same | {"instructions": "New"}
    for document in (changed, changed | {"tests": []}, changed | {"require_tests": False, "review": False}):
        with pytest.raises(NotTested):
            import_team(document)
    assert export_team(guarded) == same
    assert import_team(same | {"tests": same["tests"][:1]}).tests.count() == 1
    assert revisions.history(guarded.pk).count() == 1


def test_the_requirement_needs_review(editor, make_team):
    assert "needs review" in submit(editor, url_of(make_team("front", name="Desk")), require_tests="on").text


def test_a_conversation_becomes_a_test_that_passes_and_outlives_it(editor, server, key, make_team, provider):
    script = [Transfer("billing"), Call("refund", {"id": "A-1"}), "Refunded."]
    with RecordingServer() as shop:
        shop.answer("Line one\nLine two")
        tool = {"slug": "refund", "description": "Refund", "url": shop.url, "parameters": {"id": ""}}
        edges = [{"source": "front", "target": "billing", "context": "full"}]
        team = make_team("front", {"slug": "billing", "tools": ["refund"]}, tools=[tool], edges=edges)
        provider.say(*script, *script)
        chat = Chat.start(server, team.slug, key, variables={"vip": True, "address": "1 Road\nTown"})
        chat.send("Refund <b>A-1</b>\nplease")
        page = editor.get(reverse("admin:conversations_conversation_change", args=[chat.id]))
        assert "even after this conversation is erased" in page.text

        address = editor.post(url("team_test_make", team, chat.id)).url
        erase(chat.id)
        assert editor.post(address, typed_into(editor, address)).status_code == 302

        assert team.tests.get().definition == {
            "variables": {"vip": "true", "address": "1 Road\nTown"},
            "tool_results": {"refund": "Line one\nLine two"},
            "steps": [
                {
                    "say": "Refund <b>A-1</b>\nplease",
                    "expect": {"owner": "billing", "calls": [{"refund": {}}]},
                }
            ],
        }
        assert [result.status for result in results_of(team)] == ["passed"]
        assert len(shop.requests) == 1
    assert "Added “Conversation" in words(editor.get(url("team_history", team)))


def test_try_it_makes_a_test_of_what_was_said_before_people_took_over(editor, server, make_team, provider):
    team = make_team("front", {"slug": "people", "kind": "human"}, edges=["front>people"])
    make = soup(editor.get(url("team_try", team))).select_one("form[action*='/tests/from/']")["action"]
    assert "nothing to test" in editor.post(make, follow=True).text

    chat = team.conversations.get()
    provider.say(Transfer("people"))
    for text in ("A person, please", "My address is private"):
        turn = accept_message(chat.pk, text)
        eventually(chat.turns.filter(pk=turn.pk, status="completed").exists)
    editor.post(make)

    assert team.tests.get().definition == {
        "steps": [{"say": "A person, please", "expect": {"owner": "people"}}]
    }


@pytest.mark.parametrize(
    ("typed", "error"),
    [
        ({"name": "Two"}, "already has a test called"),
        ({"steps-0-calls": "refund A-1"}, "cannot be read"),
        ({"steps-0-calls": "re/fund"}, "cannot be used as a name"),
        ({"steps-0-DELETE": "on"}, "either steps or a visitor"),
        ({"steps-0-contains": "x" * 2001}, "longer than 2000"),
        ({"steps-TOTAL_FORMS": "many"}, "ManagementForm"),
        ({"seen": "older"}, "someone changed this test"),
    ],
)
def test_a_mistake_in_the_form_is_named_and_loses_nothing(editor, make_team, typed, error):
    team = make_team("front", tests=[saying(), saying(name="Two")])
    address = url("team_test", team, team.tests.first().pk)
    response = editor.post(address, typed_into(editor, address) | {"lacks": "Typed here"} | typed)
    assert error in response.text
    assert "Typed here" in response.text
    assert team.tests.first().spec == TeamTestSpec(**saying())


@pytest.mark.slow
def test_writing_and_running_a_test_in_a_browser(page, sign_in_as, editor, make_team, provider):
    team = make_team({"slug": "front", "name": "Front desk"})
    sign_in_as(editor)
    provider.say("Hello.", Say("<b>Sorry</b>, no.", hold := Hold()))

    page.goto(url("team_overview", team))
    page.get_by_role("link", name="Tests", exact=True).click()
    page.get_by_role("link", name="Add a test").click()
    page.get_by_label("Name", exact=True).fill("A refund")
    page.get_by_label("The visitor says").fill("Hello")
    page.get_by_label("Ends up with").first.select_option("Front desk")
    page.get_by_role("button", name="Add a step").click()
    page.get_by_label("The visitor says").last.fill("Refund me")
    page.get_by_label("Does not say").nth(1).fill("sorry")
    page.get_by_role("button", name="Save").click()
    page.get_by_role("button", name="Run the tests").click()
    expect(page.locator("#runs")).to_contain_text("0 of 1 done")
    hold.release()
    expect(page.locator("#runs")).to_contain_text("0 of 1 passed", timeout=30_000)
    page.get_by_role("link", name="Failed").click()

    expect(page.locator(".checks tr").last).to_contain_text("sorry <b>Sorry</b>, no.")
    expect(page.locator("#turn-2")).to_contain_text("Refund me")


def test_roles_from_before_tests_existed_get_their_permissions(db):
    Permission.objects.filter(content_type__model="teamtest").delete()

    import_module("agents_app.migrations.0016_roles_get_tests").grant(apps, connection.schema_editor())

    granted = Permission.objects.filter(content_type__model="teamtest").values_list("group__name", "codename")
    editors = {("Editor", f"{verb}_teamtest") for verb in ("add", "change", "delete", "view")}
    assert set(granted) == {*editors, ("Viewer", "view_teamtest")}
