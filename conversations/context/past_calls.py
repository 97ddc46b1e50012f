"""Tool calls that have been made, and how much of each an agent may read."""

import json
from dataclasses import dataclass, replace

from agents_app.providers.tokens import estimate_tokens
from agents_app.providers.transcript import EMPTY_RESULT, json_object
from conversations.context.agent_state import AgentState
from conversations.context.quoting import clip
from conversations.context.redaction import redact

CALL_OVERHEAD = 24  # tokens for the framing of a call and its result
CUT_RESULT = "(This old result is no longer shown.)"
CUT_ARGUMENT_TOKENS = 60
OUTCOMES = {"succeeded": "", "failed": " (failed)"}


@dataclass(frozen=True)
class PastCall:
    step: int  # the conversation's last seq when the model asked for it; calls of one reply share it
    position: int  # of the message before it
    agent: str
    name: str
    status: str
    arguments: str = ""
    result: str | None = None  # None: the agent is told only the call's name
    own: bool = False

    @property
    def tokens(self) -> int:
        return (
            0
            if self.result is None
            else estimate_tokens(self.name + self.arguments + self.result) + CALL_OVERHEAD
        )

    @property
    def label(self) -> str:
        return self.name + OUTCOMES.get(self.status, " (outcome unknown)")

    def seen_by(self, slug: str, state: AgentState) -> "PastCall":
        """Whole if it is the agent's own, masked if an edge has shared it, and otherwise only named."""
        shared = state.shared.get(self.agent)
        if self.agent == slug and state.view.shows(self.position):
            return replace(self, own=True)
        if shared and self.step < shared.before_seq and self.position >= max(shared.start, state.view.start):
            kinds = {*shared.redact, *state.view.redact}
            # Written out afresh, since an escape in the model's JSON could slip past a mask.
            arguments = json.dumps(json_object(self.arguments) or {}, ensure_ascii=False)
            return replace(self, arguments=redact(arguments, kinds), result=redact(self.result or "", kinds))
        return self.named()

    def named(self) -> "PastCall":
        return replace(self, arguments="", result=None)

    def without_result(self) -> "PastCall":
        return replace(self, arguments=clip_arguments(self.arguments, CUT_ARGUMENT_TOKENS), result=CUT_RESULT)

    def within(self, tokens: int) -> "PastCall":
        if self.result is None:
            return self
        return replace(
            self, arguments=clip_arguments(self.arguments, tokens // 2), result=clip(self.result, tokens)
        )


def clip_arguments(text: str, tokens: int) -> str:
    """Values are cut one by one, since providers take back only a JSON object."""
    if estimate_tokens(text) <= tokens:
        return text
    arguments = json_object(text) or {}
    each = tokens // (2 * len(arguments) or 1)  # half is left for names and escapes
    clipped = {name: clip(v, each) if isinstance(v, str) else v for name, v in arguments.items()}
    text = json.dumps(clipped, ensure_ascii=False)
    return text if estimate_tokens(text) <= tokens else "{}"


def result_text(result: str) -> str:
    return result.strip() or EMPTY_RESULT
