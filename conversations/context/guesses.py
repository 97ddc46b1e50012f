"""Takes out of a tool call the values that a model made up for want of real ones."""

import json
import re
from dataclasses import replace
from typing import Any

from agents_app.matching.wording import caseless
from agents_app.providers.types import Prompt, ToolCall
from conversations.context.notes import ALREADY_SAID
from conversations.context.transfer_tools import NEVER_GUESS, arguments_of

FILLER = {"the", "your", "my", "here", "unknown", "insert", "visitor", "customer", "s"}
LONGEST_WORKED_OUT = 2  # digits, as in a count or a time
SAMPLE_NUMBER = re.compile(r"[a-z#-]{0,4}12345\d{0,5}", re.IGNORECASE)


def without_guesses(call: ToolCall, prompt: Prompt, *, urged: bool) -> ToolCall:
    """What is taken out then counts as missing, so the model is told to ask for it.

    A model may work a number out, such as a date. But one that is `urged` to make a call invents what it
    lacks, so that call may only carry numbers that it has read, unless it was shown an image.
    A guided model is always held to that for long numbers, and its facts must share a word with the chat.
    """
    tool = next((tool for tool in prompt.tools if tool.name == call.name), None)
    if not tool or not (arguments := arguments_of(call)):
        return call
    given = [prompt.system, *(m.text for m in prompt.messages if m.role != "assistant")]
    read = "\n".join(line for text in given for line in text.split("\n") if not line.startswith(ALREADY_SAID))
    is_guided = prompt.choice is not None
    said = {*_words(read.removeprefix(prompt.system))} if is_guided else set()
    required = tool.parameters.get("required", ())

    def is_guess(name: str, value: Any) -> bool:
        text, about = str(value), tool.parameters["properties"].get(name, {}).get("description")
        # With an optional argument taken out, the call would still run, and do something else.
        if not about or not isinstance(value, str | int) or not (name in required or NEVER_GUESS in about):
            return False
        numbers = re.findall(r"\d+", text)
        unseen = bool(numbers) and not any(number in read for number in numbers)
        is_pressed = urged or (is_guided and max(map(len, numbers), default=0) > LONGEST_WORKED_OUT)
        if unseen and ((is_pressed and not prompt.has_images) or SAMPLE_NUMBER.fullmatch(text)):
            return True
        if is_guided and NEVER_GUESS in about and not prompt.has_images and not said & {*_words(text)}:
            return True
        return _is_placeholder(text, name, about.removesuffix(NEVER_GUESS))

    kept = {name: value for name, value in arguments.items() if not is_guess(name, value)}
    return call if kept == arguments else replace(call, arguments=json.dumps(kept, ensure_ascii=False))


def _is_placeholder(value: str, name: str, description: str) -> bool:
    """Such as "your_username", "<order id>" or the parameter's own description."""
    return bool(words := _words(value)) and words in (_words(name), _words(description))


def _words(text: str) -> list[str]:
    return [word for word in re.findall(r"[^\W_]+", caseless(text)) if word not in FILLER]
