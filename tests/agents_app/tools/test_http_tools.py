import gzip
import itertools
import json
import time
import tracemalloc
from dataclasses import asdict, replace
from urllib.parse import quote, unquote

import pytest

from agents_app.models import Tool
from agents_app.tools import (
    BadArguments,
    BadTool,
    Invocation,
    Outcome,
    ToolConfig,
    offered_actions,
    perform,
    tool_config,
)
from agents_app.tools.invocations import MAX_RESULT_CHARACTERS
from tests.agents_app.tools.calling import call

TOKEN = "s3cr3t/t0ken+value"
CUSTOMER = {"customer_id": 42, "plan": "pro"}
ORDER = {"order_id": "A1", "why": "late"}


@pytest.fixture
def refund(shop):
    return ToolConfig(
        slug="refund",
        method="POST",
        url=shop.url + "/orders/{order_id}/refund",
        parameters={"order_id": "The order number", "why": "The reason"},
        variables=("customer_id",),
        secret_headers=f"Authorization: Bearer {TOKEN}\r\n\n  X-Key:another-secret  \nApi-Version: 2",
    )


@pytest.fixture
def page(shop, refund):
    return ToolConfig(slug="page", url=shop.url, secret_headers=refund.secret_headers)


async def test_values_go_in_the_address_then_the_body(shop, refund):
    shop.answer("Refunded")
    assert await call(refund, ORDER, CUSTOMER) == Outcome(True, "Refunded")
    [request] = shop.requests
    assert (request.method, request.target) == ("POST", "/orders/A1/refund")
    assert request.json == {"why": "late", "customer_id": 42}
    assert request.headers["X-Key"] == "another-secret"


async def test_a_get_adds_to_the_query_that_staff_wrote(shop, refund):
    tool = replace(refund, method="GET", url=shop.url + "/c/{customer_id}?v=2&id={order_id}")
    await call(tool, {"order_id": "1&v=3#", "why": "迟到 & more"}, CUSTOMER)
    assert shop.requests[0].path == "/c/42"
    assert shop.requests[0].query == {"v": "2", "id": "1&v=3#", "why": "迟到 & more"}


async def test_the_model_neither_sees_nor_sets_a_variable(shop, refund):
    tool = replace(refund, parameters=refund.parameters | {"customer_id": "Who"})
    actions = await offered_actions([tool], CUSTOMER)
    assert list(actions["refund"].schema.parameters["properties"]) == ["order_id", "why"]
    await call(tool, ORDER | {"customer_id": 7, "admin": True}, CUSTOMER)
    assert shop.requests[0].json == {"why": "late", "customer_id": 42}


@pytest.mark.parametrize("variables", [{}, {"customer_id": ""}])
async def test_a_tool_without_its_variable_is_not_offered(refund, page, variables):
    assert list(await offered_actions([refund, page], variables)) == ["page"]


@pytest.mark.parametrize(
    "value", ["a/b", "a?b=c", "a#b", "%2e%2e", "{customer_id}", "a\r\nX: y", "东京", "a..b"]
)
async def test_an_argument_stays_one_step_of_the_path(shop, refund, value):
    await call(refund, ORDER | {"order_id": value}, CUSTOMER)
    assert [unquote(step) for step in shop.requests[0].target.split("/")] == ["", "orders", value, "refund"]


@pytest.mark.parametrize(
    ("value", "cause"),
    [
        *((dots, "path step") for dots in ("..", ".", "../admin", "a\\..\\b", "..;")),
        *((" ", "empty"), (None, "Missing arguments: order_id"), ({"$ne": 1}, "must be text")),
        *(("a\x00", "NUL"), ("\ud800", "valid text"), (float("nan"), "finite")),
        pytest.param("x" * 70_000, "longer than", id="long"),
    ],
)
async def test_unusable_arguments_are_refused_with_the_cause(refund, value, cause):
    actions = await offered_actions([refund], CUSTOMER)
    with pytest.raises(BadArguments, match=cause):
        actions["refund"].bind(ORDER | {"order_id": value}, CUSTOMER)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"url": "https://{order_id}.shop.example/"}, "host cannot"),
        ({"url": "https://shop.example{order_id}"}, "host cannot"),
        ({"url": "https://shop.example/{typo}"}, "{typo}"),
        ({"url": "https://shop.example/{{ order_id }}"}, "single braces"),
        ({"url": "https://me:pass@shop.example/"}, "secret headers"),
        ({"url": "shop.example/orders"}, "must start with"),
        ({"secret_headers": "X-Key: fine\nsk-pasted-alone"}, "Line 2"),
    ],
)
async def test_a_tool_that_is_set_up_wrongly_says_why_and_is_not_offered(refund, caplog, change, cause):
    tool = replace(refund, **change)
    with pytest.raises(BadTool, match=cause):
        tool.check()
    assert await offered_actions([tool], CUSTOMER) == {}
    assert "sk-pasted-alone" not in caplog.text


async def test_slugs_become_names_that_providers_accept_and_handoffs_do_not_use(page):
    tools = [replace(page, slug=slug) for slug in ("2fa", "transfer_to_billing", "look-up")]
    assert list(await offered_actions(tools, {})) == ["_2fa", "tool_transfer_to_billing", "look-up"]


async def test_a_stored_call_runs_unless_the_tool_has_moved(shop, elsewhere, refund):
    actions = await offered_actions([refund], CUSTOMER)
    stored = json.dumps(asdict(actions["refund"].bind(ORDER, CUSTOMER)))
    invocation = Invocation(**json.loads(stored))
    assert TOKEN not in stored
    for change in ({"url": elsewhere.url}, {"method": "DELETE"}, {"variables": ("order_id",)}):
        assert not (await perform(replace(refund, **change), invocation)).ok
    assert shop.requests == elsewhere.requests == []
    assert (await perform(refund, invocation)).ok


async def test_a_server_error_goes_back_as_text_and_is_not_retried(shop, page):
    shop.answer("Try later", status=503)
    assert await call(page) == Outcome(False, "HTTP 503 Service Unavailable\nTry later")
    assert len(shop.requests) == 1


@pytest.mark.parametrize(
    ("answer", "text"),
    [
        ((b"", 204), "HTTP 204 No Content"),
        (("café".encode("latin-1"), 200, {"Content-Type": "text/plain; charset=latin-1"}), "café"),
        ((gzip.compress(b"small"), 200, {"Content-Encoding": "gzip"}), "small"),
        ((b"a\x00b", 200), "ab"),
        ((b"\x89PNG", 200, {"Content-Type": "image/png"}), "[image/png content, which cannot be shown]"),
    ],
)
async def test_any_answer_becomes_storable_text(shop, page, answer, text):
    shop.answer(*answer)
    assert await call(page) == Outcome(True, text)


async def test_an_endless_answer_is_cut(shop, page):
    shop.answer(itertools.repeat(b"x" * 4096))
    outcome = await call(page)
    assert outcome.ok
    assert len(outcome.text) == MAX_RESULT_CHARACTERS
    assert "was cut" in outcome.text


async def test_a_compressed_answer_is_not_inflated_whole(shop, page):
    await call(page)
    shop.answer(gzip.compress(b"x" * 30_000_000), headers={"Content-Encoding": "gzip"})
    tracemalloc.start()
    outcome = await call(page)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert outcome.text.startswith("xxx")
    assert peak < 5_000_000


async def test_the_time_limit_covers_a_server_that_drips(shop, page):
    def drip():
        while True:
            time.sleep(0.02)
            yield b"."

    shop.answer(drip())
    outcome = await call(replace(page, timeout=0.2))
    assert not outcome.ok
    assert "within 0.2 seconds. The action may still have happened" in outcome.text


async def test_a_server_that_holds_the_request_times_out(shop, page):
    shop.hold()
    assert "did not finish" in (await call(replace(page, timeout=0.2))).text


async def test_echoed_secrets_are_masked(shop, page):
    echoes = [f"Bearer {TOKEN}", TOKEN, quote(TOKEN, safe=""), TOKEN.replace("/", "\\/"), "another-secret"]
    shop.answer(" ".join([*echoes, "2 items"]), status=401)
    assert (await call(page)).text == "HTTP 401 Unauthorized\n" + "[secret] " * 5 + "2 items"


async def test_the_cut_leaves_no_half_of_a_secret(shop, page):
    shop.answer(TOKEN * 10_000)
    assert "s3" not in (await call(page)).text


async def test_secrets_follow_a_redirect_only_within_the_origin(shop, elsewhere, page):
    shop.answer(status=302, headers={"Location": "/moved"})
    shop.answer(status=302, headers={"Location": elsewhere.url})
    elsewhere.answer(status=302, headers={"Location": shop.url + "/chosen-by-another"})
    assert (await call(page)).ok
    assert ["X-Key" in request.headers for request in shop.requests] == [True, True, False]
    assert "secret" not in str(elsewhere.requests[0].headers)
    assert "Authorization" not in elsewhere.requests[0].headers


async def test_a_redirect_loop_ends(shop, page):
    shop.default = replace(shop.default, status=302, headers={"Location": "/"})
    assert await call(page) == Outcome(False, "The server redirected more than 5 times.")


async def test_a_redirect_to_a_private_address_is_refused(settings, shop, elsewhere, page):
    settings.HANDOFF_PRIVATE_HOSTS = [f"127.0.0.1:{shop.port}"]
    shop.answer(status=307, headers={"Location": elsewhere.url})
    assert "private or local address" in (await call(page)).text
    assert elsewhere.requests == []


def test_a_row_becomes_a_config_that_does_not_print_its_secrets():
    config = tool_config(Tool(slug="a", url="https://shop.example/", secret_headers=f"X-Key: {TOKEN}"))
    assert config.headers() == {"X-Key": TOKEN}
    assert TOKEN not in repr(config)


@pytest.mark.parametrize(
    ("body", "text"),
    [
        (r'{"a":"\u5305\uD83D\ude00\/", "n": 1.10, "id":1e400}', '{"a":"包😀/", "n": 1.10, "id":1e400}'),
        (r'["\\u5305 \u0022 \n \u0000 \ud83d"]', None),
        (r"[INFO] C:\users\u1234", None),
    ],
)
async def test_json_escapes_become_characters_and_nothing_else_changes(shop, page, body, text):
    shop.answer(body)
    shop.answer(body, status=400)
    assert (await call(page)).text == (text or body)
    assert (await call(page)).text == f"HTTP 400 Bad Request\n{text or body}"


async def test_the_limit_on_a_result_counts_characters_and_not_escapes(shop, page):
    shop.answer({"note": "😀" * 49_000, "last": "field"})
    assert (await call(page)).text.endswith('😀", "last": "field"}')
    shop.answer({"note": "😀" * 90_000})
    assert (await call(page)).text.endswith("😀\n[The rest was cut: the result is too long.]")
