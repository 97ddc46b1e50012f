"""A span for each kind of work, named by OpenTelemetry's GenAI conventions where they have a name for it.

Attributes here are slugs, codes and numbers. Anything that someone wrote goes through `content`.
"""

from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from typing import Any
from urllib.parse import urlsplit

from opentelemetry.trace import Span, SpanKind, StatusCode
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from agents_app.providers.presets import PRESETS, preset_for
from agents_app.providers.types import Message, ModelConfig, Prompt, ProviderError, Reply
from agents_app.spec import AgentSpec
from agents_app.tools.invocations import Invocation, Outcome
from conversations.models import Conversation, Event, ModelCall, Turn
from conversations.routing.router import Decision
from conversations.services.errors import Superseded
from conversations.services.telemetry import content
from conversations.services.telemetry.provider import tracer

# Presets that the conventions know by another name.
PROVIDER_NAMES = {"azure": "azure.ai.openai", "gemini": "gcp.gemini", "mistral": "mistral_ai"}

_propagator = TraceContextTextMapPropagator()


def current_parent() -> dict[str, str]:
    """For a job's payload, so that its turn joins the caller's trace on any worker. Empty with no trace."""
    carrier: dict[str, str] = {}
    _propagator.inject(carrier)
    return carrier


@contextmanager
def turn(turn: Turn, team: str, payload: Mapping[str, Any]) -> Iterator[None]:
    """One stretch of work on a turn. After a question, or on another worker, the turn gets a second span."""
    attributes = {
        "gen_ai.operation.name": "invoke_workflow",
        "gen_ai.workflow.name": team,
        "gen_ai.conversation.id": str(turn.conversation_id),
        "handoff.channel": str(turn.conversation.channel),
        "handoff.turn.id": str(turn.id),
    }
    with _span(f"invoke_workflow {team}", attributes, context=_propagator.extract(payload)) as span:
        try:
            yield
        finally:
            if span.is_recording():
                _describe_turn(span, turn)


def _describe_turn(span: Span, turn: Turn) -> None:
    status = "stopped" if turn.status == Turn.Status.RUNNING else str(turn.status)
    _set(span, {"handoff.turn.status": status, "handoff.turn.fallback": str(turn.fallback)})
    content.add_prompt(span, Prompt("", (Message("user", turn.message),)))
    content.add_reply(span, Reply(turn.reply))
    if turn.error:
        _fail(span, turn.error["code"], turn.error["cause"])


@contextmanager
def agents(conversation: Conversation) -> Iterator[Callable[[str], None]]:
    """Gives a function to call with the working agent's slug, or "". Each agent's stay gets one span."""
    current = ""

    def at_work(agent: str) -> None:
        nonlocal current
        if agent != current:
            open_span.close()
            if current := agent:
                open_span.enter_context(_operation("invoke_agent", agent, conversation.id, agent))

    with ExitStack() as open_span:
        yield at_work


@contextmanager
def routing(conversation: Conversation) -> Iterator[Callable[[Decision], Decision]]:
    """Like `tool_call` and `model_call`, it gives a function that notes the result and returns it."""

    def decided(decision: Decision) -> Decision:
        target, trigger = decision.target or conversation.owner, decision.trigger
        _set(span, {"handoff.target": target, "handoff.trigger": trigger, "handoff.sure": decision.sure})
        content.add(span, "handoff.reason", decision.reason)
        return decision

    attributes = {"gen_ai.conversation.id": str(conversation.id), "handoff.source": conversation.owner}
    with _span("route", attributes) as span:
        yield decided


@contextmanager
def tool_call(
    conversation: Conversation, agent: str, call_id: str, invocation: Invocation
) -> Iterator[Callable[[Outcome], Outcome]]:
    def ended(outcome: Outcome) -> Outcome:
        if outcome.ok:
            content.add(span, "gen_ai.tool.call.result", outcome.text)
        else:
            _fail(span, "tool_error", outcome.text)
        return outcome

    attributes = {
        "gen_ai.tool.name": invocation.name,
        "gen_ai.tool.type": "function",
        "gen_ai.tool.call.id": call_id,
    }
    with _operation("execute_tool", invocation.name, conversation.id, agent, attributes) as span:
        content.add(span, "gen_ai.tool.call.arguments", invocation.arguments)  # never its variables
        yield ended


@contextmanager
def model_call(call: ModelCall, model: ModelConfig, prompt: Prompt) -> Iterator[Callable[[Reply], Reply]]:
    """`call` is read at the end, once it has been filled in."""

    def answered(reply: Reply) -> Reply:
        span.set_attribute("gen_ai.response.finish_reasons", [content.finish_reason(reply)])
        if reply.usage and reply.usage.cache_write_tokens:
            span.set_attribute("gen_ai.usage.cache_creation.input_tokens", reply.usage.cache_write_tokens)
        content.add_reply(span, reply)
        return reply

    attributes = {
        **_provider_attributes(model),
        "gen_ai.request.model": model.name,
        "gen_ai.request.stream": True,
        "gen_ai.request.temperature": prompt.temperature,
        "gen_ai.request.max_tokens": prompt.max_tokens,
        "handoff.purpose": str(call.purpose),
    }
    with _operation(
        "chat", model.name, call.conversation_id, call.agent, attributes, SpanKind.CLIENT
    ) as span:
        content.add_prompt(span, prompt)
        try:
            yield answered
        finally:
            if span.is_recording() and call.input_tokens:
                _describe_usage(span, call)


def _provider_attributes(model: ModelConfig) -> dict[str, Any]:
    preset = preset_for(model.preset, model.base_url)
    name = next(name for name, each in PRESETS.items() if each is preset)
    if name == "custom":
        name = "anthropic" if model.kind == "anthropic" else "openai"  # by its protocol
    attributes: dict[str, Any] = {"gen_ai.provider.name": PROVIDER_NAMES.get(name, name)}
    with suppress(ValueError):  # the call itself reports a bad address
        address = urlsplit(model.base_url)  # no more of it than this, since the rest may hold a key
        port = address.port or (443 if address.scheme == "https" else 80)
        attributes |= {"server.address": address.hostname, "server.port": port}
    return attributes


def _describe_usage(span: Span, call: ModelCall) -> None:
    first_token = call.first_token_ms
    attributes = {
        "gen_ai.usage.input_tokens": call.input_tokens,
        "gen_ai.usage.output_tokens": call.output_tokens,
        "gen_ai.usage.cache_read.input_tokens": call.cached_tokens,
        "gen_ai.response.time_to_first_chunk": None if first_token is None else first_token / 1000,
        "handoff.usage.estimated": call.estimated,
        "handoff.usage.cost": None if call.cost is None else float(call.cost),
    }
    _set(span, attributes)


@contextmanager
def search(conversation: Conversation, agent: AgentSpec, query: str) -> Iterator[None]:
    libraries = ",".join(agent.knowledge)
    attributes = {"gen_ai.data_source.id": libraries}
    with _operation("retrieval", libraries, conversation.id, agent.slug, attributes) as span:
        content.add(span, "gen_ai.retrieval.query.text", query)
        yield


def handoff(event: Event) -> None:
    """Made once the event is committed, so that a handoff that was rolled back leaves no span."""
    attributes = {f"handoff.{name}": event.data[name] for name in ("source", "target", "trigger")}
    attributes["gen_ai.conversation.id"] = str(event.conversation_id)
    began = int(event.at.timestamp() * 1e9)
    with _span(f"handoff {event.data['target']}", attributes, start_time=began) as span:
        content.add(span, "handoff.reason", event.data["reason"])


@contextmanager
def _operation(
    operation: str,
    subject: str,
    conversation_id: object,
    agent: str,
    attributes: Mapping[str, Any] | None = None,
    kind: SpanKind = SpanKind.INTERNAL,
) -> Iterator[Span]:
    common = {
        "gen_ai.operation.name": operation,
        "gen_ai.conversation.id": str(conversation_id or ""),
        "gen_ai.agent.name": agent,
    }
    with _span(f"{operation} {subject}", {**common, **(attributes or {})}, kind=kind) as span:
        yield span


@contextmanager
def _span(name: str, attributes: Mapping[str, Any], **options: Any) -> Iterator[Span]:
    """An exception leaves only its class, since its text may quote a message or a secret."""
    with tracer().start_as_current_span(
        name, attributes=_known(attributes), record_exception=False, set_status_on_exception=False, **options
    ) as span:
        try:
            yield span
        except Superseded:
            raise  # like cancelling, it is no fault
        except ProviderError as error:
            _fail(span, error.kind, str(error))
            raise
        except Exception as error:
            _fail(span, type(error).__name__)
            raise


def _fail(span: Span, code: str, detail: str = "") -> None:
    span.set_status(StatusCode.ERROR)
    span.set_attribute("error.type", code)
    content.add(span, "handoff.error.detail", detail)


def _set(span: Span, attributes: Mapping[str, Any]) -> None:
    span.set_attributes(_known(attributes))


def _known(attributes: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in attributes.items() if value not in (None, "")}
