import json
from dataclasses import replace

import pytest

from agents_app.providers.calls import call_model
from agents_app.providers.types import Message, Prompt, ProviderError, ToolSchema

REFUND = ToolSchema(
    "refund", "Refund an order.", {"type": "object", "properties": {"order": {"type": "string"}}}
)
HELLO = Prompt("Be brief.\n\nIt is Monday.", (Message("user", "Hello"),))
WITH_TOOLS = replace(HELLO, tools=(REFUND,))


def after(prompt, reply, result="Done."):
    """The prompt for the next step, with the reply's reasoning as a database would give it back."""
    reasoning = json.loads(json.dumps(reply.reasoning, sort_keys=True))
    results = [Message("tool", result, call_id=call.id) for call in reply.calls]
    said = Message("assistant", reply.text, reply.calls, reasoning=reasoning)
    return replace(prompt, messages=(*prompt.messages, said, *results))


async def failure_of(model, prompt=HELLO, on_text=None):
    with pytest.raises(ProviderError) as raised:
        await call_model(model, prompt, on_text)
    return raised.value
