import io

import pytest
import schemathesis
from django.core.management import call_command
from hypothesis import HealthCheck, Phase, given, seed, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from tests.support.chat import Chat
from tests.support.files import image
from tests.support.provider import DOWN, Transfer

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
    checks.negative_data_rejection,
]
BRIEFLY = settings(
    max_examples=4,
    deadline=None,
    database=None,
    phases=[Phase.generate],
    suppress_health_check=list(HealthCheck),
)
ONE = "/api/v1/conversations/{id}/"
LIBRARY = "/api/v1/libraries/{slug}/"


@pytest.fixture
def schema(server):
    return schemathesis.openapi.from_url(f"{server.url}/api/schema/")


@pytest.fixture
def chat(server, make_team, make_key, provider):
    """After a handoff and then a failed turn, so that there is something to answer with."""
    edges = ["triage>billing", "billing>staff", {"source": "billing", "target": "triage", "notice": "ask"}]
    make_team("triage", "billing", {"slug": "staff", "kind": "human"}, edges=edges)
    chat = Chat.start(server, "desk", make_key(can_configure=True))
    provider.say(Transfer("billing"), "Hello.", DOWN)
    chat.send("One")
    chat.ids = {"id": chat.id, "turn": chat.send("Two")["id"], "slug": "desk", "document": "7"}
    return chat


def operations_in(schema):
    return [result.ok() for result in schema.get_all_operations()]


def ids_for(operation, chat):
    return {name: value for name, value in chat.ids.items() if f"{{{name}}}" in operation.path}


def checked(case, secret):
    return case.call_and_validate(headers={"Authorization": f"Bearer {secret}"}, checks=CHECKS)


def test_the_schema_is_valid_and_has_no_warnings():
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=io.StringIO())


def test_every_routes_success_is_as_the_schema_says(schema, chat, provider):
    seen = set()

    def call(method, path, secret=chat.secret, media_type="application/json", query=None, **body):
        operation = schema[path][method]
        sent = {"body": body, "media_type": media_type} if body else {"query": query}
        response = checked(operation.Case(path_parameters=ids_for(operation, chat), **sent), secret)
        if response.status_code < 300:
            seen.add(operation.label)
        return response

    provider.say(Transfer("triage"))
    question = call("POST", ONE + "turns/{turn}/retry/").json()["question"]["id"]
    call("POST", ONE + "answers/", question=question, accept=True)
    call("POST", ONE + "back/")
    chat.ids["file"] = call("POST", ONE + "files/", media_type="multipart/form-data", file=image()).json()[
        "id"
    ]
    call("POST", ONE + "messages/", text="Three", wait=0)
    call("POST", ONE + "cancel/", chat.token)
    call("POST", ONE + "person/", chat.token)
    call("POST", ONE + "contact/", email="visitor@example.com")
    call("POST", ONE + "staff-messages/", text="Hello", author="Support")
    call("POST", ONE + "handoff/", target="triage")
    call("POST", ONE + "variables/", variables={"seats": 3})
    call("POST", ONE + "close/")
    call("POST", ONE + "rating/", chat.token, score=4, comment="Quick")
    call("POST", ONE + "route/", text="Hello")
    call("POST", "/api/v1/teams/{slug}/route/", text="Hello")
    call("POST", "/api/v1/conversations/", team="desk")
    call("PUT", LIBRARY + "documents/{document}/", title="Gift cards", text="They never expire.")
    call("POST", LIBRARY + "sites/", url=f"{provider.url}/no-site", sync_hours=24)
    files = {"file": [b"Wear a helmet."]}
    sources = call("POST", LIBRARY + "files/", media_type="multipart/form-data", **files).json()["sources"]
    call("GET", LIBRARY + "search/", query={"q": "gift cards"})
    call("DELETE", LIBRARY + "documents/{document}/")
    for source in sources:
        chat.ids["source"] = source["id"]
        call("DELETE", LIBRARY + "sources/{source}/")
    for path in [operation.path for operation in operations_in(schema) if operation.method == "get"]:
        call("GET", path)
        call("GET", path, chat.token)
    call("PUT", "/api/v1/teams/{slug}/", slug="desk", agents=[{"slug": "triage"}, {"slug": "lost"}])
    call("POST", ONE + "token/")
    call("DELETE", ONE)

    assert seen == {operation.label for operation in operations_in(schema)}


@pytest.mark.slow
@pytest.mark.parametrize("mode", schemathesis.GenerationMode)
def test_generated_requests_get_answers_that_the_schema_allows(schema, chat, mode):
    @seed(1)
    @BRIEFLY
    @given(data=st.data())
    def hold_to_schema(operation, data):
        case = data.draw(operation.as_strategy(mode, path_parameters=ids_for(operation, chat)))
        checked(case, chat.secret)

    for operation in operations_in(schema):
        if operation.body or operation.query:
            hold_to_schema(operation)


def test_the_reference_page_works_with_nothing_remote_or_inline(page, server):
    asked = []
    page.on("request", lambda request: asked.append(request.url))

    page.goto("/api/docs/")
    page.get_by_text("Send a message").click()

    page.get_by_text("Answers once the turn ends or waits.").wait_for()
    assert all(url.startswith(server.url) for url in asked)
    assert page.locator("script:not([src])").count() == 0


@pytest.mark.slow
def test_the_reference_pages_sample_starts_a_conversation(page, make_team):
    make_team("triage", slug="a-secret")
    make_team("triage", slug="shop", public=True)
    page.goto("/api/docs/")
    page.get_by_text("Start a conversation").click()
    page.get_by_role("button", name="Try it out").click()

    with page.expect_response("**/api/v1/conversations/") as answer:
        page.get_by_role("button", name="Execute").click()

    assert (answer.value.status, answer.value.json()["team"]) == (201, "shop")
