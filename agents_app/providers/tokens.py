"""Token counts without a tokenizer, since every model has its own."""

import json
import math
import string

from agents_app.providers.types import Prompt

TOKENS_AROUND_A_MESSAGE = 5
TOKENS_AROUND_A_TOOL = 10
IMAGE_TOKENS = 1600  # about what providers count for one of 1.2 megapixels

_PROSE = (string.ascii_letters + " ").encode()
_ASCII = bytes(range(128))


def estimate_tokens(text: str) -> int:
    """An overestimate in most scripts. A prompt that overflows all the same is shrunk and sent again."""
    encoded = text.encode(errors="replace")
    rest = encoded.translate(None, _PROSE)
    prose = len(encoded) - len(rest)
    beyond_ascii = len(rest.translate(None, _ASCII))
    digits_and_signs = len(rest) - beyond_ascii
    return math.ceil(prose / 3.5 + digits_and_signs + beyond_ascii / 2.5)


def estimate_prompt(prompt: Prompt) -> int:
    total = estimate_tokens(prompt.system) + TOKENS_AROUND_A_MESSAGE
    for message in prompt.messages:
        total += estimate_tokens(message.text) + TOKENS_AROUND_A_MESSAGE + IMAGE_TOKENS * len(message.images)
        for call in message.calls:
            total += estimate_tokens(call.name + call.arguments) + TOKENS_AROUND_A_TOOL
    for tool in prompt.tools:
        parameters = json.dumps(tool.parameters, ensure_ascii=False).replace('"', "")
        total += estimate_tokens(tool.name + tool.description + parameters) + TOKENS_AROUND_A_TOOL
    return total
