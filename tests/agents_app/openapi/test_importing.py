"""Tools from OpenAPI documents: by command, in the admin, and from Handoff's own schema."""

import json
from io import StringIO
from pathlib import Path
from urllib.parse import unquote

import pytest
from asgiref.sync import async_to_sync
from django.core.management import CommandError, call_command
from django.urls import reverse

from agents_app.models import Tool
from agents_app.openapi.operations import operations_in
from agents_app.openapi.reading import MAX_BYTES, BadDocument, read_document
from agents_app.tools import tool_config
from tests.agents_app.admin.editing import signed_in
from tests.agents_app.tools.calling import call

SHOP = Path(__file__).with_name("shop.yaml")


@pytest.fixture(autouse=True)
def loopback_allowed(settings):
    settings.HANDOFF_PRIVATE_HOSTS = ["127.0.0.1"]


def import_tools(*args):
    call_command("import_tools", *map(str, args), stdout=(out := StringIO()))
    return out.getvalue()


def run(slug, arguments):
    return async_to_sync(call)(tool_config(Tool.objects.get(slug=slug)), arguments)


def test_operations_become_tools_that_send_what_the_document_describes(db, shop):
    shop.answer(SHOP.read_bytes())
    said = import_tools(shop.url + "/docs/openapi.yaml", "--approval", "staff")

    assert list(Tool.objects.values_list("slug", "approval", "needs_headers")) == [
        ("get_stock", "none", []),
        ("orders_update", "staff", ["X-Key"]),
    ]
    for words in [
        "Skipped addPhoto (POST /photos). Its body is multipart/form-data.",
        "A tool cannot send a HEAD request.",
        "other.yaml#/Page, which is outside the document",
        "Left out: “X-Trace”.",
        "Enter these secret headers on each tool that needs them: X-Key.",
    ]:
        assert words in said
    parameters = Tool.objects.get(slug="orders_update").parameters
    assert parameters.keys() == {"id", "country", "replaces", "path_id", "notify_by_"}
    assert parameters["path_id"] == {"type": "integer", "exclusiveMinimum": 0}

    assert run("orders_update", {"path_id": 7, "id": "A", "country": "NO", "notify_by_": ["a", "b"]}).ok
    _document, sent = shop.requests
    assert (sent.method, unquote(sent.target)) == ("PUT", "/v2/orders/7?notify[by]=a,b")
    assert sent.json == {"id": "A", "country": "NO"}


def test_only_picks_operations_and_an_installed_tool_is_left_alone(db):
    where = [SHOP, "--base-url", "https://shop.example"]
    Tool.objects.create(slug="get_stock", url="https://mine.example/")

    assert "already a tool called “get_stock”" in import_tools(*where, "--only", "get_stock")
    said = import_tools(*where, "--only", "get_stock,orders/update", "--prefix", "shop_")
    assert "need no approval. Check that on each: shop_orders_update." in said
    assert dict(Tool.objects.values_list("slug", "url")) == {
        "get_stock": "https://mine.example/",
        "shop_get_stock": "https://shop.example/stock",
        "shop_orders_update": "https://shop.example/orders/{path_id}?notify%5Bby%5D={notify_by_}",
    }
    with pytest.raises(CommandError, match="Did you mean “addPhoto”"):
        import_tools(*where, "--only", "addFoto")
    with pytest.raises(CommandError, match="--base-url"):
        import_tools(SHOP)


def test_a_document_on_a_private_address_is_not_fetched(db, shop, settings):
    settings.HANDOFF_PRIVATE_HOSTS = []
    with pytest.raises(CommandError, match="HANDOFF_PRIVATE_HOSTS"):
        import_tools(shop.url)
    assert shop.requests == []


BAD_DOCUMENTS = {
    "not an OpenAPI 3": b"<html>Sign in</html>",
    "Swagger 2": b"swagger: '2.0'",
    "not UTF-8": b"openapi: caf\xe9",
    "nor valid YAML.*line 2": b"openapi: 3.1.0\n\tpaths: {}",
    "nested too deeply": b"[" * 100_000,
    "larger than": b" " * (MAX_BYTES + 1),
    "no operations": b"openapi: 3.1.0\npaths: [a]",
}


@pytest.mark.parametrize("cause", BAD_DOCUMENTS)
def test_a_document_that_cannot_be_used_says_why(cause):
    with pytest.raises(BadDocument, match=cause):
        operations_in(read_document(BAD_DOCUMENTS[cause]))


def test_references_that_multiply_skip_only_their_operation():
    levels = {str(n): {"allOf": [{"$ref": f"#/levels/{n + 1}"}] * 9} for n in range(30)} | {"30": {}}
    huge = {"parameters": [{"name": "q", "in": "query", "required": True, "schema": levels["0"]}]}
    document = {"levels": levels, "paths": {"/a": {"get": huge}, "/b": {"get": {}}}}

    first, second = operations_in(document, base_url="https://shop.example")
    assert "more than 1000 parts" in first.skipped
    assert second.tool["slug"] == "get_b"


def test_operations_are_picked_in_the_admin(admin_client):
    with SHOP.open("rb") as file:
        given = {"file": file, "base_url": "https://shop.example"}
        listing = admin_client.post(reverse("admin:tool_import"), given).url
    assert "Its body is multipart/form-data" in admin_client.get(listing).text
    assert admin_client.get(listing).context["form"]["approval"].value() == Tool().approval
    assert "Tick at least one" in admin_client.post(listing, {"approval": "staff"}).text

    picked = {"operations": ["orders_update"], "approval": "visitor", "new_secret": "X-Key: k-123"}
    admin_client.post(listing, picked)
    assert Tool.objects.values_list("slug", "approval", "secret_headers").get() == (
        "orders_update",
        "visitor",
        "X-Key: k-123",
    )
    assert "out of date" in admin_client.get(listing, follow=True).text
    assert signed_in().get(reverse("admin:tool_import")).status_code == 403


def test_tools_made_from_handoffs_own_schema_hold_a_conversation(server, key, make_team, provider):
    make_team("front")
    import_tools(server.url + "/api/schema/")
    Tool.objects.update(secret_headers=f"Authorization: Bearer {key}")
    posts = Tool.objects.filter(method="POST")
    start, send = (posts.get(url__endswith=end).slug for end in ("/conversations/", "/messages/"))
    provider.say("Hello, tool.")

    started = json.loads(run(start, {"team": "desk", "variables": {"plan": "pro"}}).text)
    assert started["variables"] == {"plan": "pro"}
    assert json.loads(run(send, {"id": started["id"], "text": "Hi"}).text)["reply"] == "Hello, tool."
