"""Spans, as a collector gets them from a real server through the real exporter."""

import json
import subprocess

import pytest
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.trace import get_current_span

from agents_app.models import Provider
from conversations.models import Job
from conversations.services.conversations import start_conversation
from conversations.services.telemetry import content, spans
from conversations.services.telemetry.provider import tracer
from conversations.services.turns import accept_message, cancel_turn
from tests.conversations.services.telemetry.collector import outline, spans_at, trace_of
from tests.support.chat import Chat
from tests.support.provider import BAD_KEY, Call, Fail, Hold, Say, Transfer
from tests.support.server import MANAGE, Server
from tests.support.tool_servers import Answer, RecordingServer

ERROR, CLIENT = 2, 3  # a status and a kind, in OTLP


@pytest.fixture(scope="module")
def collector():
    with RecordingServer() as collector:
        collector.default = Answer(b"")
        yield collector


def traced(collector, **env):
    usual = {"OTEL_EXPORTER_OTLP_ENDPOINT": collector.url, "OTEL_BSP_SCHEDULE_DELAY": "20"}
    return Server(HANDOFF_EMBEDDING_MODEL="", **usual | env)


@pytest.fixture(scope="module")
def traced_server(django_db_setup, collector):
    with traced(collector, OTEL_EXPORTER_OTLP_HEADERS="x-team=ops") as server:
        yield server


@pytest.fixture
def server(traced_server, transactional_db):
    yield traced_server
    assert "Traceback" not in traced_server.log


@pytest.fixture
def firm(make_team, shop):
    look = {"slug": "look", "url": shop.url, "parameters": {"order": ""}}
    return make_team(
        "triage",
        {"slug": "billing", "consults": ["legal"], "system_prompt": "Private rules."},
        {"slug": "legal", "tools": ["look"]},
        edges=["triage>billing"],
        tools=[look],
    )


def play_a_refund(server, key, provider, shop):
    shop.answer("private result")
    provider.say(
        Transfer("billing", "private reason"),
        Call("ask_legal", {"question": "private question"}),
        Call("look", {"order": "private order"}),
        "private advice",
        "private reply",
    )
    return Chat.start(server, "desk", key).send("private message")


def test_a_turn_is_one_trace_that_holds_no_text(server, key, firm, provider, shop, collector):
    turn = play_a_refund(server, key, provider, shop)

    trace = trace_of(collector, turn)
    assert outline(trace) == [
        "invoke_workflow desk",
        "  route",
        "  invoke_agent triage",
        "    chat main",
        "    handoff billing",
        "  invoke_agent billing",
        "    chat main",
        "    execute_tool ask_legal",
        "      invoke_agent legal",
        "        chat main",
        "        execute_tool look",
        "        chat main",
        "    chat main",
    ]
    calls = [span for span in trace if span.name == "chat main"]
    assert {
        "gen_ai.operation.name": "chat",
        "gen_ai.provider.name": "openai",
        "gen_ai.request.model": "main",
        "gen_ai.agent.name": "billing",
        "gen_ai.response.finish_reasons": ["stop"],
        "server.address": "127.0.0.1",
    }.items() <= calls[-1].attributes.items()
    assert {call.raw.kind for call in calls} == {CLIENT}
    tokens = sum(call.attributes["gen_ai.usage.input_tokens"] for call in calls)
    assert tokens == turn["usage"]["input_tokens"]
    assert len({span.attributes["gen_ai.conversation.id"] for span in trace}) == 1
    assert trace[0].attributes["handoff.turn.status"] == "completed"
    assert trace[0].resource["service.name"] == "handoff"
    assert (collector.requests[0].path, collector.requests[0].headers["x-team"]) == ("/v1/traces", "ops")
    assert not any(b"private" in request.body.lower() for request in collector.requests)


def test_faults_leave_their_codes_and_not_their_words(server, key, make_team, provider, shop, collector):
    make_team({"slug": "solo", "tools": ["look"]}, tools=[{"slug": "look", "url": shop.url}])
    shop.answer("private fault", status=500)
    provider.say(Call("look"), Fail(401, "private words", "invalid_api_key"))

    trace = trace_of(collector, Chat.start(server, "desk", key).send("Hello"))

    failed = {span.name: span.attributes["error.type"] for span in trace if span.raw.status.code == ERROR}
    assert failed == {
        "invoke_workflow desk": "provider_error",
        "execute_tool look": "tool_error",
        "chat main": "auth",
    }
    assert not any(b"private" in request.body for request in collector.requests)


def test_a_cancelled_turn_is_no_fault(server, start_chat, provider, collector):
    chat = start_chat("solo")
    provider.say(Say("One", hold := Hold(), "two"))
    turn = chat.post("messages/", text="Count", wait=0).json()
    hold.wait()
    chat.post("cancel/")

    trace = trace_of(collector, turn)
    assert trace[0].attributes["handoff.turn.status"] == "stopped"
    assert [span.raw.status.code for span in trace] == [0, 0, 0, 0]


def test_a_collector_that_hangs_holds_up_no_turn(server, start_chat, provider, collector):
    chat, sent = start_chat("solo"), len(collector.requests)
    provider.say("One.", "Two.")
    collector.hold()
    try:
        chat.send("First")
        collector.wait_for(sent + 1)
        turn = chat.send("Second")
        assert (turn["reply"], len(collector.requests)) == ("Two.", sent + 1)
    finally:
        collector.release()
    assert trace_of(collector, turn)


@pytest.mark.slow
def test_text_is_sent_if_asked_for_with_no_secret_and_is_flushed_at_shutdown(key, firm, provider, shop):
    row = Provider.objects.get()
    row.api_key = "sk-top-secret"
    row.save()
    settings = {content.VARIABLE: "SPAN_ONLY", "OTEL_BSP_SCHEDULE_DELAY": "600000", "OTEL_SERVICE_NAME": "hq"}
    with RecordingServer() as collector, traced(collector, **settings) as server:
        turn = play_a_refund(server, key, provider, shop)
        provider.say(Fail(401, "sk-top-secret is wrong", BAD_KEY.code))
        refused = Chat.start(server, "desk", key).send("Hello")
        assert not collector.requests
        server.process.terminate()
        assert server.process.wait(30) == 0

    said = {span.name: span.attributes for span in trace_of(collector, turn)}
    assert json.loads(said["invoke_workflow desk"]["gen_ai.input.messages"]) == [
        {"role": "user", "parts": [{"type": "text", "content": "private message"}]}
    ]
    assert json.loads(said["chat main"]["gen_ai.output.messages"]) == [
        {
            "role": "assistant",
            "parts": [{"type": "text", "content": "private reply"}],
            "finish_reason": "stop",
        }
    ]
    assert "Private rules." in said["chat main"]["gen_ai.system_instructions"]
    assert json.loads(said["execute_tool look"]["gen_ai.tool.call.arguments"]) == {"order": "private order"}
    assert "private result" in said["execute_tool look"]["gen_ai.tool.call.result"]
    assert said["handoff billing"]["handoff.reason"] == "private reason"
    assert "is wrong" in trace_of(collector, refused)[0].attributes["handoff.error.detail"]
    assert not any(b"top-secret" in request.body for request in collector.requests)
    assert spans_at(collector)[0].resource["service.name"] == "hq"


@pytest.mark.slow
def test_a_projects_own_provider_is_used_and_its_spans_nest(key, make_team, provider):
    tools = [{"slug": slug, "kind": "python"} for slug in ("stock", "price")]
    make_team({"slug": "solo", "tools": ["stock", "price"]}, tools=tools)
    provider.say(Say(Call("stock"), Call("price")), "Three, at five.")
    host = "tests.conversations.services.telemetry.host"
    with (
        RecordingServer() as theirs,
        RecordingServer() as ours,
        traced(ours, HANDOFF_EXTENSIONS=host, SHOP_COLLECTOR=theirs.url) as server,
    ):
        trace = trace_of(theirs, Chat.start(server, "desk", key).send("Any left?"))

    assert outline(trace)[4:8] == [
        "    execute_tool stock",
        "      count stock",
        "    execute_tool price",
        "      read price",
    ]
    assert (trace[0].resource, ours.requests) == ({"service.name": "shop"}, [])


def test_a_turns_job_carries_its_callers_trace_unless_it_was_queued(db, make_team, monkeypatch):
    """Nothing is committed, so that no running server takes these jobs."""
    shops = TracerProvider().get_tracer("shop")
    monkeypatch.setattr(spans, "tracer", lambda: shops)

    def parent_of(turn):
        with spans.turn(turn, "desk", Job.objects.get(kind="turn", key=turn.id).payload):
            parent = get_current_span().parent
        return parent and parent.span_id

    conversation = start_conversation(make_team("solo"), "api")
    with shops.start_as_current_span("view") as view:
        first, second = (accept_message(conversation.id, text) for text in ("First", "Second"))
    assert parent_of(first) == view.get_span_context().span_id

    with shops.start_as_current_span("another view"):
        cancel_turn(conversation.id)
    assert parent_of(second) is None


@pytest.mark.parametrize(
    ("variables", "complaint"),
    [
        ({"OTEL_SDK_DISABLED": "true"}, ""),
        ({"OTEL_TRACES_EXPORTER": "none"}, ""),
        ({"OTEL_EXPORTER_OTLP_PROTOCOL": "grpc"}, "no exporter is installed for otlp_proto_grpc"),
    ],
)
def test_variables_that_leave_tracing_off(monkeypatch, caplog, collector, variables, complaint):
    for name, value in {"OTEL_EXPORTER_OTLP_ENDPOINT": collector.url, **variables}.items():
        monkeypatch.setenv(name, value)

    assert not tracer.__wrapped__().start_span("any").is_recording()
    assert complaint in caplog.text


@pytest.mark.slow
def test_a_server_that_does_not_use_them_loads_neither_library():
    script = (
        "import sys, handoffsite.asgi, handoffsite.urls, conversations.jobs as jobs; jobs.tracer();"
        "print([name for name in ('opentelemetry.sdk.trace', 'prometheus_client') if name in sys.modules])"
    )
    command = [*MANAGE, "shell", "--no-imports", "-c", script]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout == "[]\n"
