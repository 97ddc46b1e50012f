"""Roles that are limited to some teams. The walks try every admin route, so they cover pages yet to come."""

import io
import re
import zipfile
from fnmatch import fnmatch

import pytest
from django.contrib.auth.models import Group, Permission, User
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import get_resolver
from django.utils import timezone

from agents_app.access.roles import WITHIN_TEAMS
from agents_app.models import Agent, Edge, Guardrail, Library, SavedAnswer, Team, TeamLimit, Tool
from agents_app.teamfile import export_team, import_team
from agents_app.teams.revisions import live_revision
from conversations.models import ApiKey, CannedReply, Conversation, Correction, Mailbox, Receipt
from conversations.services.access import identify, issue_key, staff_token_for
from conversations.services.conversations import start_conversation
from conversations.services.errors import Refusal
from conversations.services.people import assigning, presence, staff
from conversations.services.turns import accept_message
from tests.agents_app.admin.editing import refusal, save, soup, values_of
from tests.agents_app.admin.editing import url_of as url_of_row
from tests.handoffsite.test_every_route import PRIVATE, routes, url_of, world  # noqa: F401

OTHER = "Quokka"  # in every text of the second team, as PRIVATE is in the first's
BOOKKEEPING = re.compile("formrecord|django_session|conversations_presence")
OPERATORS_PAGES = r"/admin/($|report/|inbox/|.*/cannedreply/|.*/conversation/($|{id}/($|export|files)))"
# What an administrator can open, and a limited role with every permission cannot, even for its own team.
CLOSED = [
    "/admin/auth/*",
    *(f"/admin/conversations/{model}/*" for model in ("apikey", "webhook", "delivery")),
    *(
        f"/admin/*/{model}/{page}"
        for model in ("team", "library", "tool", "provider", "languagemodel", "mailbox")
        for page in ("add/", "{object_id}/delete/")
    ),
    *(f"/admin/teams/{page}" for page in ("import/", "starters/", "from-*", "{pk}/duplicate/")),
    "/admin/connect-model/",
    "/admin/tools/*",
    # Another team answers from this library too.
    *(
        f"/admin/libraries/{{pk}}/{page}"
        for page in ("add-site/", "upload/", "write/", "*/remove/", "*/delete/")
    ),
]


def role(name, like, *teams):
    """With no team, it is not limited. `like` is a ready-made role, or None for every permission."""
    group = Group.objects.create(name=name)
    group.permissions.set(Permission.objects.filter(**{"group__name": like} if like else {}))
    if teams:
        TeamLimit.objects.create(role=group).teams.set(teams)
    return group


def member(*roles, name="limited"):
    user = User.objects.create(username=name, is_staff=True)
    user.groups.set(roles)
    client = Client()
    client.force_login(user)
    client.user = user
    return client


def make_busy(team, marker):
    """Something in each of the inbox's queues and the home page's charts, and a colleague online."""
    colleague = member(role(f"{marker} operators", "Operator", team), name=f"{marker} colleague").user
    presence.check_in(colleague)
    for columns in [{"waiting_since": timezone.now()}, {"claimed_by": colleague}, {"status": "open"}]:
        conversation = start_conversation(team, "api", user_id=marker)
        turn = accept_message(conversation.id, marker)
        team.conversations.filter(pk=conversation.pk).update(**{"status": "with_staff", **columns})
    conversation.turns.update(unfitted=True)
    call = {"name": marker, "destination": "GET http://127.0.0.1:1/", "arguments": {}, "variables": {}}
    turn.questions.create(kind="tool", approver="staff", text=marker, call=call)
    conversation.mails.create(status="draft", text=marker, address=f"{marker}@example.com")
    Receipt.objects.create(conversation=conversation, seq=1, source="front", target="people", reason=marker)
    conversation.model_calls.create(purpose="agent", agent="front", model=marker)
    Correction.objects.create(team=team, turn=turn, text=marker)
    return turn


@pytest.fixture
def first(world):  # noqa: F811
    """The team that `url_of` leads to."""
    team = world["team"]
    for agent in team.agents.all():
        agent.name = f"{PRIVATE} {agent.slug}"
        agent.save()
    team.agents.get(slug="front").tools.add(Tool.objects.get())
    Tool.objects.update(description=PRIVATE)
    SavedAnswer.objects.update(question=PRIVATE)
    Guardrail.objects.update(name=PRIVATE)
    Mailbox.objects.update(address=f"{PRIVATE}@example.com")
    issue_key(ApiKey(name=PRIVATE))
    make_busy(team, PRIVATE)
    return team


@pytest.fixture
def second(first):
    slug = OTHER.lower()
    Library.objects.create(slug=slug, name=OTHER)
    answers = [{"question": OTHER, "answer": OTHER}]
    team = import_team(
        {
            "slug": slug,
            "name": OTHER,
            "tools": [{"slug": slug, "description": OTHER, "url": "http://127.0.0.1:1/"}],
            "agents": [
                {"slug": "front", "name": OTHER, "knowledge": [slug], "tools": [slug], "answers": answers},
                {"slug": "people", "name": f"{OTHER} desk", "kind": "human"},
                {"slug": slug},
            ],
            "edges": [{"source": "front", "target": "people", "description": OTHER}],
            "guardrails": [{"slug": slug, "kind": "words", "words": ["rival"]}],
        }
    )
    CannedReply.objects.create(shortcut=slug, text=OTHER, team=team)
    Mailbox.objects.create(team=team, address=f"{slug}@example.com")
    team.turn = make_busy(team, OTHER)
    return team


@pytest.fixture
def shared_library(second):
    """The second team takes up the first's library and tool."""
    agent, library = second.agents.get(slug="front"), Library.objects.get(slug="private")
    agent.knowledge.append(library.slug)
    agent.save()
    agent.tools.add(Tool.objects.get(slug="look"))
    library.unanswered_questions.create(turn=second.turn, text=OTHER)
    return library


@pytest.fixture
def urls(world, first, second):  # noqa: F811
    """Every route of the admin, with its address for the first team."""
    live_revision(first.pk)
    found = [route for route in routes(get_resolver().url_patterns) if route.startswith("/admin/")]
    return {route: url_of(route, world) for route in found if route != "/admin/logout/"}


def text_of(response):
    content = response.getvalue()
    if content.startswith(b"PK"):  # a spreadsheet
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            content = b"".join(map(archive.read, archive.namelist()))
    return content.decode(errors="replace").lower()


def ask(client, method, url, data=None):
    """The response, and whether it wrote anything. What it wrote is undone."""
    with transaction.atomic(), CaptureQueriesContext(connection) as queries:
        response = getattr(client, method)(url, data)
        transaction.set_rollback(True)
    writes = [each["sql"] for each in queries if each["sql"].startswith(("INSERT", "UPDATE", "DELETE"))]
    return response, any(not BOOKKEEPING.search(sql) for sql in writes)


def naming(team):
    """Parameters by which a page might be told to show that team."""
    questions = "-".join(map(str, range(1, 50)))
    return {"team": team.pk, "team__id__exact": team.pk, "questions": questions, "s": "a", "extended": 1}


@pytest.mark.slow
@pytest.mark.parametrize("operates_it", [False, True])
def test_no_route_shows_or_changes_another_team(urls, first, second, operates_it):
    """Every permission in the second team adds nothing in the first, even for one of its operators."""
    roles = [role("All", None, second), *([role("Answers", "Operator", first)] if operates_it else [])]
    client, faults = member(*roles), []
    for route, url in urls.items():
        if operates_it and re.match(OPERATORS_PAGES, route):
            continue
        queries = [None] if "{" in route else [None, naming(first)]
        for method, data in [*(("get", each) for each in queries), ("post", naming(first) | {"post": "yes"})]:
            response, wrote = ask(client, method, url, data)
            if wrote or PRIVATE.lower() in text_of(response):
                faults.append(f"{method} {route} {data} gave {response.status_code}, {wrote=}")
    assert not faults, "\n".join(faults)
    assert (PRIVATE in client.get(urls["/admin/inbox/{id}/"]).text) == operates_it


@pytest.mark.slow
def test_every_page_of_its_own_team_opens_and_names_no_other(
    urls, first, second, shared_library, admin_client
):
    client, faults = member(role("All", None, first)), []
    for route, url in urls.items():
        response, _wrote = ask(client, "get", url)
        if any(fnmatch(route, pattern) for pattern in CLOSED):
            if response.status_code == 200:
                faults.append(f"{route} is open")
        elif response.status_code != 200 and ask(admin_client, "get", url)[0].status_code == 200:
            faults.append(f"{route} is closed: name it in access/pages.py, or in CLOSED")
        told = (
            ask(client, "get", url, naming(second))[0] if "{" not in route or "write" in route else response
        )
        if OTHER.lower() in text_of(response) + text_of(told):
            faults.append(f"{route} shows the other team")
    assert not faults, "\n".join(faults)
    for route in ("/admin/", "/admin/report/", "/admin/inbox/alerts/", "/admin/libraries/{pk}/questions/"):
        assert OTHER.lower() in text_of(admin_client.get(urls[route]))


@pytest.mark.slow
def test_no_form_takes_another_teams_row_as_a_choice(urls, first, second):
    client, agent = member(role("All", None, first)), second.agents.get(slug="front")
    theirs = {
        **dict.fromkeys(["source", "target", "agent", "entry_agent", "fallback_agent"], agent.pk),
        "team": second.pk,
        "tools": agent.tools.get().pk,
        "knowledge": OTHER.lower(),
    }
    refused = set()
    for url in [url for url in urls.values() if url.endswith(("/add/", "/change/"))]:
        for form in soup(client.get(url)).select("form[id$=_form]"):
            if names := theirs.keys() & {control["name"] for control in form.select("[name]:enabled")}:
                response = client.post(url, values_of(form) | {name: theirs[name] for name in names})
                errors = response.context["adminform"].form
                assert all(errors.has_error(name, "invalid_choice") for name in names), url
                refused |= names
    assert refused == theirs.keys()


def test_each_permission_has_the_teams_of_the_roles_that_give_it(first, second):
    client = member(role("Edits", "Editor", second), role("Sees", "Viewer"))
    mine, theirs = (SavedAnswer.objects.get(agent__team=team) for team in (second, first))
    before = export_team(first)

    save(client, url_of_row(mine), answer="Changed")
    page = client.get(url_of_row(theirs))
    assert PRIVATE in page.text and not soup(page).select("[name=_save]")
    assert client.post(url_of_row(theirs)).status_code == 403
    assert PRIVATE not in client.get(url_of_row(Edge, "add")).text
    for sheet in ("/admin/conversations/conversation/spreadsheet/", "/admin/corrections/spreadsheet/"):
        text = text_of(client.get(sheet))
        assert OTHER.lower() in text and PRIVATE.lower() not in text
    rule = {"kind": "words", "words": "a", "checks": "visitor", "action": "flag", "sentence": "a"}
    tried = [client.post("/admin/try-guardrail/", rule | {"team": team.pk}) for team in (first, second)]
    assert [each.json()["tone"] for each in tried] == ["bad", "warn"]
    selected = {"action": "delete_selected", "_selected_action": [mine.pk, theirs.pk], "post": "yes"}
    client.post(url_of_row(SavedAnswer, "changelist"), selected)
    assert list(SavedAnswer.objects.all()) == [theirs] and export_team(first) == before

    client.user.user_permissions.add(Permission.objects.get(codename="change_savedanswer"))
    save(client, url_of_row(theirs), answer="Changed")


def test_a_library_is_changed_only_by_a_role_with_all_its_teams(first, second, shared_library):
    client = member(role("Edits", "Editor", second))
    own = Library.objects.get(name=OTHER)
    page = {"key": "new", "title": "Hours", "text": "We open at ten."}
    assert client.post(f"/admin/libraries/{own.pk}/write/", page).status_code == 302
    assert client.post(f"/admin/libraries/{shared_library.pk}/write/", page).status_code == 403
    overview = soup(client.get(f"/admin/libraries/{shared_library.pk}/"))
    assert "Teams outside your roles answer from it too." in overview.text
    assert overview.select_one("[href$='/questions/'] .ho-badge").text == "1"

    TeamLimit.objects.get(role__name="Edits").teams.add(first)
    assert client.post(f"/admin/libraries/{shared_library.pk}/write/", page).status_code == 302


def test_a_tool_that_was_taken_away_cannot_be_restored(first, second):
    client, version = member(role("Edits", "Editor", second)), live_revision(second.pk).number
    agent = second.agents.get(slug="front")
    agent.tools.clear()
    page = client.post(f"/admin/teams/{second.pk}/history/{version}/restore/", follow=True)
    assert f"can restore version {version}. It has quokka." in page.text and not agent.tools.exists()


def test_a_canned_reply_for_all_teams_is_only_read(first):
    client = member(role("Answers", "Operator", first))
    common = CannedReply.objects.create(shortcut="bye", text="Goodbye")
    assert "Goodbye" in client.get(url_of_row(common)).text
    assert client.post(url_of_row(common)).status_code == 403
    assert "team" in refusal(client, url_of_row(CannedReply, "add"), shortcut="new", text="Hi", team="")
    save(client, url_of_row(CannedReply, "add"), shortcut="new", text="Hi")
    assert CannedReply.objects.get(shortcut="new").team == first


def test_tokens_claims_assigning_and_presence_follow_the_limit(first, second):
    answers = role("Answers", "Operator", first, second)
    client, conversation = member(answers), Conversation.objects.get(team=first, waiting_since__isnull=False)
    User.objects.filter(username__startswith=PRIVATE).delete()
    token = staff_token_for(client.session, conversation)
    conversation = staff.claim(conversation, client.user)
    assert identify(token).is_staff and list(assigning.who_may_answer(conversation)) == [client.user]
    assert presence.is_attended(conversation) and not presence.is_abandoned(conversation)

    answers.handoff_limit.teams.remove(first)
    with pytest.raises(Refusal, match="wrong, expired or revoked"):
        identify(token)
    with pytest.raises(Refusal, match="cannot answer this conversation"):
        assigning.assign(conversation, str(client.user.pk), User.objects.create(username="lead"))
    assert not presence.is_attended(conversation) and presence.is_abandoned(conversation)


def test_an_administrator_copies_a_role_and_limits_it(admin_client):
    shop, bank = (Team.objects.create(slug=name, name=name.title()) for name in ("shop", "bank"))
    row = soup(admin_client.get("/admin/auth/group/")).find(string="Viewer").find_parent("tr")
    add = row.find("a", string="Copy")["href"]
    assert "switch off" in refusal(admin_client, add, name="Shop", teams=[shop.pk])["teams"]
    assert "at least one" in refusal(admin_client, add, name="Shop", all_teams=[])["teams"]
    save(admin_client, add, name="Shop", all_teams=[], teams=[shop.pk])
    limited = Group.objects.get(name="Shop")
    save(admin_client, url_of_row(limited), name="Shop viewers")
    client = member(limited)

    def seen():
        return [client.get(f"/admin/teams/{pk}/").status_code == 200 for pk in ids]

    ids = [shop.pk, bank.pk]
    assert seen() == [True, False]
    shop.delete()
    assert (
        seen() == [False, False] and "its teams were deleted" in admin_client.get("/admin/auth/group/").text
    )
    save(admin_client, url_of_row(limited), all_teams="on")
    assert seen() == [False, True]


def test_an_administrator_is_never_limited(first, second):
    client = member(role("Edits", "Editor", second))
    User.objects.filter(pk=client.user.pk).update(is_superuser=True)
    assert PRIVATE in client.get(url_of_row(Agent, "changelist")).text


def test_the_permissions_that_a_limited_role_can_give_exist(db):
    names = Permission.objects.values_list("content_type__app_label", "codename")
    assert set(map(".".join, names)) >= WITHIN_TEAMS
