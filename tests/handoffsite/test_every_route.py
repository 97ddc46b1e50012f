"""Walks every route in the URL conf as every kind of caller. A route not listed here must refuse them all."""

import re
from copy import deepcopy
from fnmatch import fnmatch

import pytest
from django.apps import apps
from django.contrib.auth.models import Group, User
from django.db import connection, transaction
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.urls import URLResolver, get_resolver
from django.utils.regex_helper import normalize

from agents_app.knowledge.written import write_document
from agents_app.models import Library
from agents_app.teamfile import import_team
from agents_app.teams.revisions import live_revision
from conversations.models import ApiKey, CannedReply, Correction, Delivery, Mailbox, Webhook
from conversations.services.access import issue_key, token_for
from conversations.services.conversations import start_conversation
from conversations.services.files.uploads import store_file
from conversations.services.team_tests.runs import start_run
from conversations.services.turns import accept_message
from tests.support.files import image

PRIVATE = "Zanzibar"  # in the team's name, its prompt and the conversation
STAFF = {"Editor", "Operator", "Viewer"}
READERS = {"Editor", "Viewer"}
OUTSIDERS = {"stranger", "another visitor", "another team's key"}
EVERYONE = STAFF | OUTSIDERS
TEAM_PARTS = [f"agents_app/{model}" for model in ("team", "agent", "edge", "savedanswer", "guardrail")]
SHARED = [f"agents_app/{model}" for model in ("provider", "languagemodel", "tool")] + [
    "conversations/mailbox"
]

OWN_TEAMS_LOOK = "GET /chat/{slug}/look/"

# Who is let in, by method and route. The first line that matches decides.
ALLOWED = [
    ("GET /", EVERYONE),
    ("* /healthz", EVERYONE),
    ("GET /widget.js", EVERYONE),
    ("GET /api/docs/", EVERYONE),
    ("GET /api/schema/", EVERYONE),
    ("* /admin/login/", EVERYONE),
    (OWN_TEAMS_LOOK, {"another visitor"}),
    ("GET /api/v1/conversations/", {"another team's key"}),
    ("GET /api/v1/teams/", {"another team's key"}),
    ("GET /metrics", {"another team's key"}),
    ("GET /v1/models", {"another team's key"}),
    ("* /admin/", STAFF),
    ("* /admin/search/", STAFF),
    ("* /admin/jsi18n/", STAFF),
    ("* /admin/password_change/*", STAFF),
    ("* /admin/logout/", EVERYONE),
    ("* /admin/{app_label}/", READERS),
    ("* /admin/inbox/*", {"Operator"}),
    ("* /admin/conversations/cannedreply/*", {"Operator"}),
    ("* /admin/conversations/conversation/turns/{id}/correct/", {"Editor"}),
    ("* /admin/conversations/conversation/{id}/erase/", set()),
    ("* /admin/*/spreadsheet/", {"Editor"}),
    ("* /admin/report/", STAFF),
    ("* /admin/conversations/conversation/*", STAFF),
    ("* /admin/teams/{pk}/try/*", {"Editor"}),
    *((f"* /admin/teams/{{pk}}/{page}", READERS) for page in ("", "export/", "traffic/", "replay/")),
    ("* /admin/teams/{pk}/guardrails/", READERS),
    ("POST /admin/try-guardrail/", {"Editor"}),
    ("GET /admin/teams/{pk}/publish/", READERS),
    ("* /admin/teams/{pk}/history/", READERS),
    ("* /admin/teams/{pk}/history/{number}/", READERS),
    ("* /admin/agents/{pk}/download/", READERS),
    ("* /admin/teams/{pk}/tests/", READERS),
    ("GET /admin/teams/{pk}/tests/{test_id}/", READERS),
    ("* /admin/teams/{pk}/tests/results/*", READERS),
    ("* /admin/teams/{pk}/tests/*", {"Editor"}),
    ("* /admin/teams/*", {"Editor"}),
    *(
        (f"* /admin/libraries/{{pk}}/{page}", READERS)
        for page in ("", "pages/", "pages/{document_id}/", "questions/")
    ),
    ("* /admin/libraries/*", {"Editor"}),
    ("* /admin/agents/*", {"Editor"}),
    ("* /admin/conversations/correction/add/", set()),  # they are made from a turn, and never edited
    ("POST /admin/conversations/correction/*/change/", set()),
    ("* /admin/conversations/correction/*/delete/", {"Editor"}),
    ("* /admin/conversations/correction/*", READERS),
    *(
        rule
        for model in [*TEAM_PARTS, "agents_app/library", *SHARED]
        for editors in [set() if model in SHARED else {"Editor"}]
        for rule in [
            (f"* /admin/{model}/add/", editors),
            (f"* /admin/{model}/*/delete/", editors),
            (f"POST /admin/{model}/*/change/", editors),
            (f"* /admin/{model}/*", READERS),
        ]
    ),
]


def routes(patterns, prefix="/"):
    """Such as /admin/teams/{pk}/history/."""
    for entry in patterns:
        text, names = normalize(entry.pattern.regex.pattern)[0]
        route = prefix + text % {name: f"{{{name}}}" for name in names}
        yield from routes(entry.url_patterns, route) if isinstance(entry, URLResolver) else [route]


@pytest.fixture
def world(db, without_embeddings):
    """One row of everything, as values for routes' parameters."""
    team = import_team(
        {
            "slug": "private",
            "name": PRIVATE,
            "providers": [{"slug": "own", "kind": "openai_compatible", "base_url": "http://127.0.0.1:1/v1"}],
            "models": [{"slug": "small", "name": "small", "provider": "own"}],
            "tools": [{"slug": "look", "description": "Look.", "url": "http://127.0.0.1:1/"}],
            "agents": [
                {
                    "slug": "front",
                    "system_prompt": PRIVATE,
                    "knowledge": ["private"],
                    "answers": [{"question": "Hi?", "answer": "Hi."}],
                },
                {"slug": "people", "kind": "human"},
            ],
            "edges": [{"source": "front", "target": "people"}],
            "guardrails": [{"slug": "secret", "kind": "words", "words": [PRIVATE], "checks": "agent"}],
            "tests": [{"name": PRIVATE, "steps": [{"say": PRIVATE}]}],
        }
    )
    conversation = start_conversation(team, "api")
    turn = accept_message(conversation.id, f"I live in {PRIVATE}")
    Correction.objects.create(team=team, turn=turn, text=turn.text)
    CannedReply.objects.create(shortcut="hello", text=PRIVATE, team=team)
    webhook = Webhook.objects.create(url="http://127.0.0.1:1/", secret="whsec_")
    Delivery.objects.create(webhook=webhook, conversation=conversation, body="{}")
    servers = {"imap_host": "127.0.0.1", "imap_port": 1, "smtp_host": "127.0.0.1", "smtp_port": 1}
    Mailbox.objects.create(team=team, address="a@b.example", **servers)
    library = Library.objects.create(slug=team.slug, name=PRIVATE)
    document, _is_new = write_document(library, "hours", PRIVATE, "We open at nine.")
    library.unanswered_questions.create(turn=turn, text=turn.text)
    return {
        "test_id": team.tests.get().pk,
        "result_id": start_run(team, live_revision(team.pk)).results.get().pk,
        "library_id": library.pk,
        "source_id": document.source_id,
        "document_id": document.pk,
        "document": document.key,
        "source": document.source_id,
        "team": team,
        "id": conversation.id,
        "test_chat": start_conversation(team, "test").id,
        "turn": turn.id,
        "file": store_file(conversation, f"{PRIVATE}.png", image() + PRIVATE.encode()).id,
        "slug": team.slug,
        "number": live_revision(team.pk).number,
        "action": "claim",
        "app_label": "agents_app",
        "content_type_id": 1,
        "url": "nothing/",
    }


@pytest.fixture
def callers(world):
    key = ApiKey(name="other", all_teams=False, can_configure=True)
    secret = issue_key(key)
    key.teams.add(import_team({"slug": "other", "agents": [{"slug": "solo"}]}))
    token = token_for(start_conversation(world["team"], "chat"))
    callers = {
        "stranger": Client(),
        "another visitor": Client(headers={"Authorization": f"Bearer {token}"}),
        "another team's key": Client(headers={"Authorization": f"Bearer {secret}"}),
    }
    assert set(Group.objects.values_list("name", flat=True)) == STAFF
    for group in Group.objects.all():
        user = User.objects.create(username=group.name, is_staff=True)
        user.groups.add(group)
        callers[group.name] = Client()
        callers[group.name].force_login(user)
    return callers


def url_of(route, world):
    values = dict(world)
    if "/turns/{id}/" in route:
        values["id"] = world["turn"]
    elif "/try/{id}/" in route:
        values["id"] = world["test_chat"]
    if route.startswith("/admin/") and (re.search("{pk}|{object_id}", route) or "/auth/" in route):
        values["pk"] = values["object_id"] = first_row(*route.split("/")[2:4])
        values["id"] = values["pk"] if "/auth/" in route else values["id"]
    return route.format(**values)


def first_row(section, name):
    plurals = {
        "libraries": "library",
        "keys": "apikey",
        "deliveries": "delivery",
        "mailboxes": "mailbox",
        "r": "team",
    }
    name = plurals.get(section, section[:-1]) if name.startswith("{") else name
    (model,) = [model for model in apps.get_models() if model._meta.model_name == name]
    return model.objects.order_by("pk").first().pk


def ask(client, method, url):
    """The response, and whether it wrote anything. What it wrote is undone."""
    body = {"team": "private", "model": "private", "messages": [{"role": "user", "content": "Hi"}]}
    options = {} if url.startswith("/admin/") else {"data": body, "content_type": "application/json"}
    cookies = deepcopy(client.cookies)
    with transaction.atomic(), CaptureQueriesContext(connection) as queries:
        response = client.get(url) if method == "GET" else getattr(client, method.lower())(url, **options)
        transaction.set_rollback(True)
    client.cookies = cookies
    return response, any(query["sql"].startswith(("INSERT", "UPDATE", "DELETE")) for query in queries)


def is_refusal(response):
    if response.status_code == 302:  # to sign in, or from an old address to a route that is walked too
        return (
            response.url.startswith("/admin/login/") or response.url == response.wsgi_request.path + "change/"
        )
    return response.status_code in (401, 403, 404, 405)


@pytest.mark.slow
def test_every_route_lets_in_only_those_it_should(world, callers):
    faults, reached = [], set()
    for route in routes(get_resolver().url_patterns):
        url = url_of(route, world)
        for method in ("GET", "POST") if url.startswith("/admin/") else ("GET", "POST", "PUT", "DELETE"):
            asked = f"{method} {route}"
            rule, allowed = next((each for each in ALLOWED if fnmatch(asked, each[0])), (None, set()))
            for name, client in callers.items():
                if name in allowed & STAFF and (rule, name) in reached:
                    continue  # drawing pages is slow, and one shows that the rule is not too strict
                response, wrote = ask(client, method, url)
                leaked = not response.streaming and PRIVATE in response.content.decode(errors="replace")
                if name in allowed and not is_refusal(response):
                    reached.add((rule, name))
                if name not in allowed and (wrote or leaked or not is_refusal(response)):
                    faults.append(f"{name}: {asked} gave {response.status_code}, {wrote=}, {leaked=}")
                elif name in OUTSIDERS and leaked and rule != OWN_TEAMS_LOOK:
                    faults.append(f"{name}: {asked} shows what is private")

    assert not faults, "\n".join(faults)
    assert {(rule, name) for rule, allowed in ALLOWED for name in allowed} - reached == set()
