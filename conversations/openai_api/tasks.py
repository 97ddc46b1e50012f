"""Recognises a chat program's own tasks, such as Open WebUI's titles and tags, and words their answers."""

import re
import time
import uuid
from collections.abc import AsyncGenerator

from agents_app.providers.types import Reply
from conversations.api.responses import event
from conversations.models import ModelCall
from conversations.openai_api.completions import Json, usage_json

TASK_HEADER = "X-Handoff-Task"
# Open WebUI marks a task only by its prompt. Its prompt for a question about files also opens with
# "### Task:", but that one is a person's message.
OPEN_WEBUI_PROMPTS = re.compile(
    r"### Task:\s+(?!Respond to the user query)(Summarize the conversation history|\S.*<chat_history>)"
    r"|Available Tools: .*Your task is to choose"
    r"|Your task is to reflect the speaker's"
    r"|You have been provided with a set of responses from various models"
    r"|You are Open WebUI's private memory reviewer",
    re.DOTALL,
)


def is_task(header: str, history: tuple[tuple[str, str], ...]) -> bool:
    if header.strip() not in ("", "{{TASK}}"):  # a version without that placeholder sends it as typed
        return True
    if [role for role, _text in history] not in (["user"], ["system", "user"]):
        return False
    return any(OPEN_WEBUI_PROMPTS.match(text) for _role, text in history)


class TaskCompletion:
    def __init__(self, model: str, reply: Reply, call: ModelCall) -> None:
        self._head = {"id": f"chatcmpl-{uuid.uuid4()}", "created": int(time.time()), "model": model}
        self._message = {"role": "assistant", "content": reply.text}
        self._choice = {"index": 0, "finish_reason": "length" if reply.hit_token_cap else "stop"}
        self._usage = usage_json(call.input_tokens, call.output_tokens, call.cached_tokens)

    def as_json(self) -> Json:
        choice = {**self._choice, "message": {**self._message, "refusal": None}, "logprobs": None}
        return {**self._head, "object": "chat.completion", "choices": [choice], "usage": self._usage}

    async def chunks(self, with_usage: bool) -> AsyncGenerator[str]:
        head = {**self._head, "object": "chat.completion.chunk"}
        yield event({**head, "choices": [{**self._choice, "delta": self._message}]})
        if with_usage:
            yield event({**head, "choices": [], "usage": self._usage})
        yield "data: [DONE]\n\n"
