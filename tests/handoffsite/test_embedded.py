"""Handoff, from its wheel, inside other Django projects: one that `startproject` made, and the example."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tests.browser.test_files import downloaded, pick
from tests.browser.test_widget import open_widget
from tests.support.chat import Chat
from tests.support.chat_page import ChatPage, other_site
from tests.support.files import image, pdf
from tests.support.host_project import HostProject, install_wheel
from tests.support.provider import Call
from tests.support.server import ROOT

pytestmark = pytest.mark.slow

USERS = """
import uuid
from django.contrib.auth.models import AbstractBaseUser, BaseUserManager, PermissionsMixin
from django.db import models

class Member(AbstractBaseUser, PermissionsMixin):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4)
    email = models.EmailField(unique=True)
    is_active = models.BooleanField(default=True)
    is_staff = models.BooleanField(default=False)
    USERNAME_FIELD = "email"
    objects = BaseUserManager()
"""
OWN_SETTINGS = """
INSTALLED_APPS += ["members"]
AUTH_USER_MODEL = "members.Member"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
MIDDLEWARE += ["django.contrib.auth.middleware.LoginRequiredMiddleware"]
DATABASES["default"]["ATOMIC_REQUESTS"] = True
SESSION_ENGINE = "django.contrib.sessions.backends.cache"
EMAIL_BACKEND = "django.core.mail.backends.console.EmailBackend"
REST_FRAMEWORK = {"DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAdminUser"]}
"""
TEAM = """
slug: shop
public: true
agents:
  - {slug: billing, answers: [{question: "Where is my invoice?", answer: Under Account.}]}
  - {slug: staff, kind: human, email: desk@shop.example}
edges: [{source: billing, target: staff}]
"""
SET_UP = """
from django.contrib.auth.models import Group
from django.core.management import call_command
from members.models import Member
call_command("migrate", verbosity=0)
Group.objects.create(name="Editor")
for name in ("dana", "omar"):
    member = Member(email=f"{name}@shop.example", is_staff=True, is_superuser=name == "dana")
    member.set_password("secret")
    member.save()
"""
OWN_PAGES = """
import re
from django.contrib.staticfiles import finders
from django.test import Client, override_settings
from members.models import Member
client = Client(SERVER_NAME="localhost")
client.force_login(Member.objects.get(is_superuser=True))
with override_settings(DEBUG=False, ALLOWED_HOSTS=["localhost"]):
    for path in ("/admin/", "/admin/auth/group/", "/admin/members/member/", "/nowhere/"):
        response = client.get(path)
        print(sorted(response.headers), re.sub(r'value="\\w{64}"|Handoff \\w+', "", response.text)[:60000])
print(finders.find("admin/js/actions.js"))
"""


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    return install_wheel(tmp_path_factory.mktemp("wheel"))


@pytest.fixture(scope="module")
def project(site, tmp_path_factory):
    project = HostProject(tmp_path_factory.mktemp("project"), site)
    project.python("-m", "django", "startproject", "mysite", ".")
    project.write("members/__init__.py", "")
    project.write("members/models.py", USERS)
    project.write("members/admin.py", "from django.contrib import admin\nfrom .models import Member")
    project.write("members/admin.py", "admin.site.register(Member)")
    project.write("mysite/settings.py", OWN_SETTINGS)
    project.write("team.yaml", TEAM)
    project.manage("makemigrations", "members")
    project.pages_before = project.shell(SET_UP + OWN_PAGES)
    follow_the_manual(project)
    return project


def follow_the_manual(project):
    manual = (ROOT / "docs/python.md").read_text().partition("## In your own project")[2]
    blocks = re.findall(r"^```python\n(.*?)^```", manual, re.M | re.S)
    for name, lines in zip(["settings", "urls", "asgi"], blocks, strict=True):
        project.write(f"mysite/{name}.py", lines)


def test_a_project_keeps_its_own_pages_and_gains_the_chat_the_admin_and_the_inbox(project, browser):
    assert project.shell(OWN_PAGES) == project.pages_before
    project.shell(
        "from django.contrib.auth.models import Group; from members.models import Member\n"
        "from django.core.management import call_command as run\n"
        "run('check', fail_level='WARNING'); run('makemigrations', check=True); run('migrate')\n"
        "run('import_team', 'team.yaml')\n"
        "assert not Group.objects.get(name='Editor').permissions.exists()\n"
        "Member.objects.get(is_superuser=False).groups.add(Group.objects.get(name='Handoff Operator'))"
    )
    faults = []

    def open_page(server, path, as_member=""):
        page = browser.new_context(base_url=server.url).new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.on("response", lambda got: got.status < 400 or "favicon" in got.url or faults.append(got.url))
        page.goto(path)
        if as_member:
            expect(page.get_by_text("Django administration")).to_be_visible()
            page.get_by_label("Email").fill(f"{as_member}@shop.example")
            page.get_by_label("Password").fill("secret")
            page.get_by_role("button", name="Log in").click()
            page.wait_for_url(path)
        return page

    with project.serving() as server:
        chat = ChatPage(open_page(server, "/support/chat/shop/"))
        expect(chat.ask("Where is my invoice?")).to_have_text("Under Account.")
        chat.button("Talk to a person").click()

        omar = open_page(server, "/support/admin/inbox/", "omar")
        omar.get_by_role("button", name="Claim").click()
        expect(omar.locator("[data-part=log]")).to_contain_text("Under Account.")  # its script has started
        omar.get_by_label("Reply or note").fill("I have sent it again.")
        omar.get_by_role("button", name="Send reply").click()
        expect(chat.replies.last).to_have_text("I have sent it again.")
        expect(chat.authors.last).to_have_text("omar")
        chat.say("Thank you")

        dana = open_page(server, omar.url.removeprefix(server.url), "dana")
        expect(dana.locator("[data-part=log]")).to_contain_text("Thank you")
        dana.get_by_role("button", name="Take over").click()
        expect(omar.get_by_text("dana has this conversation")).to_be_visible()

        dana.goto("/support/admin/agents_app/team/1/change/")
        dana.get_by_label("Name", exact=False).first.fill("The shop")
        dana.locator("[name=_save]").click()
        expect(dana.locator("#widget-tag")).to_contain_text(f"{server.url}/support/widget.js")
        links = set(re.findall(r'<a [^>]*href="(/[^"?#]*)', dana.content()))
        assert len(links) > 20 and all(link.startswith("/support/") for link in links - {"/"})
        assert [link for link in links - {"/"} if dana.request.get(link).status >= 400] == []
        dana.goto("/support/admin/teams/1/try/")
        expect(ChatPage(dana).ask("Where is my invoice?")).to_have_text("Under Account.")

        assert server.http.get("/api/v1/teams/").json()["error"]["code"]
        assert "Hier gibt es keinen Chat" in server.http.get("/chat/nobody/?language=de").text
        assert server.http.get("/api/schema/?format=json").json()["servers"] == [{"url": "/support"}]
        assert "/support/admin/inbox/" in (project.folder / "server.log").read_text()
        for context in {page.context for page in (chat.scope, omar, dana)}:
            context.close()
    assert not faults


def test_what_a_project_lacks_is_named_by_a_check(project):
    undone = "MIDDLEWARE.pop(0); TEMPLATES.reverse(); STATICFILES_DIRS = []; ASGI_APPLICATION = ''"
    undone += "; DATABASES['default']['OPTIONS'] = {}; USE_TZ = False; ROOT_URLCONF = 'no_urls'"
    undone += "; INSTALLED_APPS.remove('daphne')"
    project.write("undone.py", f"from mysite.settings import *\n{undone}")
    project.write("no_urls.py", "urlpatterns = []")

    found = re.findall(r"\(handoff\.(\w+)\)", project.manage("check", "--settings=undone", check=False))
    assert sorted(found) == ["E002", "E003", "E004", "E005", "E006", "E009", "E010", "W003"]


def test_the_airline_example_passes_its_team_tests_and_changes_a_seat(site, tmp_path, provider):
    folder = shutil.copytree(
        ROOT / "examples/airline", tmp_path / "airline", ignore=shutil.ignore_patterns("db.*")
    )
    team = folder / "team.yaml"
    team.write_text(team.read_text().replace("https://api.openai.com/v1", provider.url))
    project = HostProject(folder, site, OPENAI_API_KEY="for-the-loopback-provider")

    def respond(request):
        if "update_seat" not in request.tool_names:
            return re.search(r"One cabin bag.*?23 kg\.", request.text)[0]
        if request.messages[-1].role == "tool":
            return request.tool_results[-1]
        return Call("update_seat", {"seat": re.search(r"seat to (\d[A-D])", request.last_text)[1]})

    provider.respond = respond
    printed = project.shell(
        "from django.core.management import call_command as run\n"
        "run('makemigrations', check=True); run('migrate'); run('loaddata', 'bookings')\n"
        "run('import_team', 'team.yaml'); run('test_team', 'airline')"
    )
    assert printed.count("PASSED") == 3
    assert "on flight PL204, in seat 7B" in "".join(request.system for request in provider.requests)

    with project.serving() as server:
        link = server.http.get(server.url).headers["Location"]
        chat = Chat(
            server, *re.fullmatch("/support/chat/airline/#conversation=(.+)&token=(.+)", link).groups()
        )
        assert chat.answer(chat.send("Change my seat to 1A"), True)["reply"] == "1A is taken."
        assert chat.answer(chat.send("Change my seat to 4A"), True)["reply"] == "Moved to 4A on PL204."
    assert "on flight PL204, in seat 4A" in provider.requests[-1].system


LIMITING = """
from django.contrib.auth.models import Group
from django.core.management import call_command
from django.test import Client
from agents_app.models import Team
from members.models import Member
call_command("migrate", verbosity=0)
mine, theirs = (Team.objects.create(slug=slug) for slug in ("mine", "theirs"))
role, client = Group.objects.get(name="Handoff Viewer"), Client(SERVER_NAME="localhost")
client.force_login(Member.objects.get(is_superuser=True))
assert client.post(f"/support/admin/auth/group/{role.pk}/change/", {"teams": mine.pk}).status_code == 302
viewer = Member.objects.create(email="viewer@shop.example", is_staff=True)
viewer.groups.add(role)
client.force_login(viewer)
print([client.get(f"/support/admin/teams/{team.pk}/").status_code for team in (mine, theirs)])
"""


def test_one_of_the_projects_groups_is_limited_to_a_team(project):
    assert "[200, 403]" in project.shell(LIMITING)


WIDGET_TEAM = """
slug: shop
public: true
default_model: main
chat: {uploads: true, origins: ["%s"]}
providers: [{slug: local, base_url: "%s"}]
models: [{slug: main, provider: local, name: main}]
tools: [{slug: count_users, kind: python}]
agents: [{slug: billing, tools: [count_users]}]
"""
EXTENSION = """
from django.contrib.auth.models import User
from conversations.extensions import tool

@tool
async def count_users():
    return {"users": await User.objects.acount()}
"""


def test_a_new_project_serves_the_widget_with_files_and_a_tool(site, tmp_path, provider, browser):
    project = HostProject(tmp_path, site)
    project.python("-m", "django", "startproject", "mysite", ".")
    project.write("hasty.py", "from mysite.settings import *")
    project.write("hasty.py", "INSTALLED_APPS += ['agents_app', 'conversations']")
    assert "handoff.E001" in project.manage("check", "--settings=hasty", check=False)

    follow_the_manual(project)
    project.write("mysite/settings.py", "HANDOFF_EXTENSIONS = 'extra'; HANDOFF_VISITOR_RATES = {'files': 9}")
    project.write("extra.py", EXTENSION)
    provider.say(Call("count_users", {}), "Seen.")
    with other_site() as (origin, files):
        project.write("team.yaml", WIDGET_TEAM % (origin, provider.url))
        project.shell(
            "from django.core.management import call_command as run\n"
            "run('migrate'); run('import_team', 'team.yaml')\n"
            "User.objects.create_superuser('dana', password='secret')"
        )
        with project.serving() as server, browser.new_context(base_url=server.url) as context:
            files["/"] = f'<script src="{server.url}/support/widget.js" data-team="shop" async></script>'
            page = context.new_page()
            page.goto(origin)
            chat = open_widget(page)
            pick(page, chat.scope, {"a.png": image(), "bill.pdf": pdf("Invoice 77")})
            expect(chat.ask("Look")).to_have_text("Seen.")
            assert downloaded(page, chat.log.get_by_role("img", name="a.png")) == image()

            page.goto("/support/admin/conversations/conversation/")
            page.get_by_label("Username").fill("dana")
            page.get_by_label("Password").fill("secret")
            page.get_by_role("button", name="Log in").click()
            page.get_by_role("link", name="Look").click()
            expect(page.get_by_role("img", name="a.png")).to_have_js_property("naturalWidth", 40)

    assert "Invoice 77" in provider.requests[0].text
    assert provider.requests[1].tool_results == ['{"users":1}']
    assert list(tmp_path.glob("handoff_data/files/*/*"))
