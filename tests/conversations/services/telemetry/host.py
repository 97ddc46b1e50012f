"""Stands for a project that has a tracer provider of its own, and spans in its functions."""

import os

from opentelemetry import trace
from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter
from opentelemetry.sdk.resources import Resource
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import BatchSpanProcessor

from conversations.extensions import tool

provider = TracerProvider(resource=Resource({"service.name": "shop"}))
provider.add_span_processor(BatchSpanProcessor(OTLPSpanExporter(os.environ["SHOP_COLLECTOR"])))
trace.set_tracer_provider(provider)
tracer = trace.get_tracer("shop")


@tool
def stock():
    with tracer.start_as_current_span("count stock"):
        return 3


@tool
async def price():
    with tracer.start_as_current_span("read price"):
        return 5
