"""Reads what the real OTLP exporter has sent to a RecordingServer."""

from dataclasses import dataclass

from opentelemetry.proto.collector.trace.v1.trace_service_pb2 import ExportTraceServiceRequest

from tests.support.server import eventually


@dataclass
class Span:
    name: str
    attributes: dict
    resource: dict
    raw: object


def spans_at(collector):
    return [
        Span(span.name, _plain(span.attributes), _plain(batch.resource.attributes), span)
        for request in list(collector.requests)
        for batch in ExportTraceServiceRequest.FromString(request.body).resource_spans
        for scope in batch.scope_spans
        for span in scope.spans
    ]


def trace_of(collector, turn):
    """The spans in that turn's trace, by start time. The turn's own ends last, so all have come with it."""
    (root,) = eventually(
        lambda: [span for span in spans_at(collector) if span.attributes.get("handoff.turn.id") == turn["id"]]
    )
    trace = [span for span in spans_at(collector) if span.raw.trace_id == root.raw.trace_id]
    return sorted(trace, key=lambda span: span.raw.start_time_unix_nano)


def outline(trace, parent=b"", depth=0):
    return [
        line
        for span in trace
        if span.raw.parent_span_id == parent
        for line in ["  " * depth + span.name, *outline(trace, span.raw.span_id, depth + 1)]
    ]


def _plain(attributes):
    return {each.key: _value(each.value) for each in attributes}


def _value(value):
    inner = getattr(value, value.WhichOneof("value"))
    return list(map(_value, inner.values)) if value.HasField("array_value") else inner
