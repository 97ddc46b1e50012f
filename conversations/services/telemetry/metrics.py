"""The counters and histograms. Each is kept for a team, and its labels are slugs and codes."""

from dataclasses import dataclass
from math import inf

from conversations.models import Conversation, Event, ModelCall, Turn
from conversations.services.telemetry.buffer import metrics_buffer

BUCKETS = (0.1, 0.25, 0.5, 1.0, 2.0, 5.0, 10.0, 20.0, 30.0, 60.0, 120.0, inf)  # seconds


@dataclass(frozen=True)
class Counter:
    name: str
    meaning: str
    labels: tuple[str, ...]

    def add(self, team_id: int, *labels: str, amount: float = 1) -> None:
        metrics_buffer.add(team_id, [self.name, *labels], amount)


@dataclass(frozen=True)
class Histogram:
    """A value is added to one bucket and to the sum. `prometheus.py` makes the buckets cumulative."""

    name: str
    meaning: str
    labels: tuple[str, ...] = ()

    def observe(self, team_id: int, milliseconds: int, *labels: str) -> None:
        seconds = milliseconds / 1000
        metrics_buffer.add(team_id, [self.name, *labels, str(next(b for b in BUCKETS if seconds <= b))], 1)
        metrics_buffer.add(team_id, [self.name, *labels, "sum"], seconds)


TURNS = Counter("handoff_turns_total", "Turns that have ended.", ("channel", "status"))
FAILURES = Counter("handoff_turn_failures_total", "Turns that failed.", ("code",))
FALLBACKS = Counter("handoff_turn_fallbacks_total", "Turns that fell back on saved answers.", ("cause",))
MODEL_CALLS = Counter("handoff_model_calls_total", "Model calls.", ("model", "purpose", "outcome"))
TOKENS = Counter("handoff_model_tokens_total", "Tokens. Input includes cached.", ("model", "type"))
COST = Counter("handoff_model_cost_dollars_total", "The cost of calls whose price is known.", ("model",))
TOOL_CALLS = Counter("handoff_tool_calls_total", "Tool calls and consultations.", ("tool", "status"))
HANDOFFS = Counter("handoff_handoffs_total", "Handoffs, one for each hop.", ("source", "target", "trigger"))
GUARDRAIL_HITS = Counter("handoff_guardrail_hits_total", "Times that a guardrail acted.", ("slug", "action"))
COUNTERS = (TURNS, FAILURES, FALLBACKS, MODEL_CALLS, TOKENS, COST, TOOL_CALLS, HANDOFFS, GUARDRAIL_HITS)

FIRST_TOKEN = Histogram("handoff_first_token_seconds", "From a message to the start of its reply.")
TURN_TIME = Histogram("handoff_turn_seconds", "From a message to the end of its turn.")
MODEL_TIME = Histogram("handoff_model_call_seconds", "The length of a model call.", ("model",))
HISTOGRAMS = (FIRST_TOKEN, TURN_TIME, MODEL_TIME)


def count_event(event: Event) -> None:
    """Call it after the commit, so that an event that was rolled back is not counted."""
    team_id, data = event.conversation.team_id, event.data
    if event.conversation.channel == Conversation.Channel.TEST:
        return
    match event.type:
        case "turn.ended" if event.turn:
            _count_turn(event.conversation, event.turn)
        case "tool" if data["status"] != "started":
            TOOL_CALLS.add(team_id, data["name"], data["status"])
        case "handoff":
            HANDOFFS.add(team_id, data["source"], data["target"], data["trigger"])
        case "guardrail":
            GUARDRAIL_HITS.add(team_id, data["slug"], data["action"])


def _count_turn(conversation: Conversation, turn: Turn) -> None:
    team_id = conversation.team_id
    TURNS.add(team_id, conversation.channel, turn.status)
    if turn.error:
        FAILURES.add(team_id, turn.error["code"])
    if turn.fallback:
        FALLBACKS.add(team_id, turn.fallback)
    if turn.first_token_ms is not None:
        FIRST_TOKEN.observe(team_id, turn.first_token_ms)
    if turn.latency_ms is not None and not turn.merged_into and turn.status != Turn.Status.CANCELLED:
        TURN_TIME.observe(team_id, turn.latency_ms)


def count_model_calls(team_id: int, calls: list[ModelCall]) -> None:
    for call in calls:
        fault_kind = call.error.partition(":")[0]
        MODEL_CALLS.add(team_id, call.model, call.purpose or "task", fault_kind or "ok")
        MODEL_TIME.observe(team_id, call.duration_ms, call.model)
        TOKENS.add(team_id, call.model, "input", amount=call.input_tokens)
        TOKENS.add(team_id, call.model, "cached", amount=call.cached_tokens)
        TOKENS.add(team_id, call.model, "output", amount=call.output_tokens)
        if call.cost is not None:
            COST.add(team_id, call.model, amount=float(call.cost))
