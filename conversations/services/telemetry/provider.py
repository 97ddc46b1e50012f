"""Where spans go: to a host project's tracer provider, to the exporters that OTEL_* name, or nowhere."""

import logging
import os
from functools import cache
from importlib.metadata import entry_points

from opentelemetry import trace

logger = logging.getLogger(__name__)

OTLP_EXPORTERS = {"http/protobuf": "otlp_proto_http", "grpc": "otlp_proto_grpc"}


@cache
def tracer() -> trace.Tracer:
    """Chosen on first use, by which time a host project has set its provider."""
    provider = trace.get_tracer_provider()
    if isinstance(provider, trace.ProxyTracerProvider) and (exporters := _exporter_names()):
        try:
            provider = _own_provider(exporters)
        except Exception as error:  # a mistake in these variables should not stop the chats
            logger.error("No traces will be sent. Check the OTEL_ variables: %s", error)
    return provider.get_tracer("handoff")


def _exporter_names() -> list[str]:
    if _variable("OTEL_SDK_DISABLED").lower() == "true":
        return []
    chosen = _variable("OTEL_TRACES_EXPORTER").lower() or ("otlp" if _otlp_variable("ENDPOINT") else "none")
    protocol = _otlp_variable("PROTOCOL") or "http/protobuf"
    names = [name.strip() for name in chosen.split(",") if name.strip() != "none"]
    return [OTLP_EXPORTERS.get(protocol, protocol) if name == "otlp" else name for name in names]


def _own_provider(exporters: list[str]) -> trace.TracerProvider:
    """It is not made the global provider, which would also send libraries' spans.

    Those of the MCP library quote servers' errors, which may hold what a visitor wrote.
    It sends from a thread of its own, drops spans when its queue is full, and flushes as the process exits.
    """
    from opentelemetry.sdk.resources import Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    resource = Resource.create()
    if str(resource.attributes["service.name"]).startswith("unknown_service"):
        resource = resource.merge(Resource({"service.name": "handoff"}))
    provider = TracerProvider(resource=resource)
    installed = entry_points(group="opentelemetry_traces_exporter")
    for name in exporters:
        if name not in installed.names:
            raise LookupError(f"no exporter is installed for {name}. The protocol http/protobuf needs none.")
        provider.add_span_processor(BatchSpanProcessor(installed[name].load()()))
    return provider


def _otlp_variable(name: str) -> str:
    return _variable(f"OTEL_EXPORTER_OTLP_TRACES_{name}") or _variable(f"OTEL_EXPORTER_OTLP_{name}")


def _variable(name: str) -> str:
    return os.environ.get(name, "").strip()
