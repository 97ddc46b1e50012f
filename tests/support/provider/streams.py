"""Writes a scripted reply in each protocol's events."""

import json

from tests.support.provider.rules import anthropic_prefix
from tests.support.provider.script import Call, Commentary, Cut, Fail, Hold, Thought


def frame(data, name=None):
    # Real providers send text unescaped, U+2028 included. Only a lone surrogate has to be escaped.
    line = json.dumps(data, ensure_ascii=False).encode(errors="backslashreplace")
    return (f"event: {name}\n".encode() if name else b"") + b"data: " + line + b"\n\n"


def halves(text):
    return text[: len(text) // 2], text[len(text) // 2 :]


def error_body(failure, protocol, dialect):
    if failure.body is not None:
        return failure.body
    usual = "api_error" if failure.status >= 500 else "invalid_request_error"
    kind = {401: "authentication_error", 429: "rate_limit_error", 529: "overloaded_error"}.get(
        failure.status, usual
    )
    if protocol == "anthropic":
        return {"type": "error", "error": {"type": kind, "message": failure.message}}
    error = {"message": failure.message, "type": kind, "param": None, "code": failure.code}
    return {"gemini": [{"error": error}], "mistral": error}.get(dialect, {"error": error})


class Stream:
    def __init__(self, say, request, dialect, ledger):
        self.say, self.request, self.dialect, self.ledger = say, request, dialect, ledger
        self.has_calls = any(isinstance(part, Call) for part in say.parts)
        self.whole_thought = "".join(part.text for part in say.parts if isinstance(part, Thought))
        self.input_tokens, self.output_tokens, self.cached_tokens = (
            *(say.usage or (request.tokens, len(say.parts) + 1)),
            0,
        )[:3]

    def __iter__(self):
        """Frames, with each Hold and Cut left in place for the server to act on."""
        yield from self.start()
        for part in self.say.parts:
            if isinstance(part, Hold | Cut):
                yield part
            elif isinstance(part, Fail):
                yield self.error(part)
                return
            else:
                yield from {str: self.text, Thought: self.thought, Commentary: self.commentary}.get(
                    type(part), self.call
                )(part)
        yield from self.end()

    def commentary(self, commentary):
        yield from self.text(commentary.text)


class ChatStream(Stream):
    calls_made = 0

    def chunk(self, delta=None, finish=None, **fields):
        choices = [] if delta is None else [{"index": 0, "delta": delta, "finish_reason": finish}]
        head = {
            "id": "chatcmpl-1",
            "object": "chat.completion.chunk",
            "created": 1,
            "model": self.request.model,
        }
        return frame({**head, "choices": choices, **fields})

    def start(self):
        if self.dialect == "azure":
            yield frame({"id": "", "model": "", "choices": [], "prompt_filter_results": []})
            yield self.chunk(choices=[{"index": 0, "finish_reason": None, "content_filter_results": {}}])
        if self.dialect in ("openrouter", "deepseek"):
            yield b": keep-alive\n\n"
        yield self.chunk({"role": "assistant", "content": ""})

    def text(self, text):
        yield self.chunk({"content": [{"type": "text", "text": text}] if self.dialect == "mistral" else text})

    def thought(self, thought):
        if self.dialect == "mistral":
            yield self.chunk(
                {"content": [{"type": "thinking", "thinking": [{"type": "text", "text": thought.text}]}]}
            )
        elif self.dialect == "openrouter":
            signature = self.ledger.issue("sig", self.request, thought=thought.text)
            for piece in (*({"text": half} for half in halves(thought.text)), {"signature": signature}):
                yield self.chunk({"reasoning_details": [{"type": "reasoning.text", "index": 0, **piece}]})
        elif self.dialect != "gemini":
            field = "reasoning" if self.dialect in ("groq", "ollama") else "reasoning_content"
            yield self.chunk({"content": None, field: thought.text})

    def call(self, call):
        index, self.calls_made = self.calls_made, self.calls_made + 1
        call_id = self.ledger.issue("call_", self.request, thought=self.whole_thought)
        function = {"name": call.name, "arguments": call.arguments}
        whole = {"index": index, "id": call_id, "type": "function", "function": function}
        if self.dialect == "gemini":
            signed = {
                "extra_content": {"google": {"thought_signature": self.ledger.issue("sig", self.request)}}
            }
            parts = [whole | {"index": 0, "id": ""} | ({} if index else signed)]
        elif self.dialect == "mistral":
            parts = [{"function": function | {"arguments": json.loads(call.arguments)}}]
        elif self.dialect in ("groq", "ollama"):
            parts = [whole]
        else:
            parts = [whole | {"function": function | {"arguments": ""}}]
            parts += [{"index": index, "function": {"arguments": half}} for half in halves(call.arguments)]
        for part in parts:
            yield self.chunk({"tool_calls": [part]})

    def error(self, failure):
        return frame(error_body(failure, "chat", "openai"))

    def end(self):
        finish = "tool_calls" if self.has_calls and self.dialect != "gemini" else "stop"
        finish = "length" if self.say.capped else self.say.ending or finish
        usage = self.usage()
        if self.dialect == "groq":
            yield self.chunk({}, finish, x_groq={"usage": usage})
        elif self.dialect in ("mistral", "deepseek", "gemini"):
            yield self.chunk({}, finish, usage=usage)
        else:
            yield self.chunk({}, finish)
            if self.dialect == "openrouter":
                yield self.chunk({"content": ""}, finish, usage=usage)
            elif usage and self.request.body.get("stream_options", {}).get("include_usage"):
                yield self.chunk(usage=usage)
        yield b"data: [DONE]\n\n"

    def usage(self):
        if self.say.usage is False:
            return None
        cached = {"prompt_tokens_details": {"cached_tokens": self.cached_tokens}}
        return {
            "prompt_tokens": self.input_tokens,
            "completion_tokens": 1 if self.dialect == "gemini" else self.output_tokens,
            "total_tokens": self.input_tokens + self.output_tokens,
            **({"prompt_cache_hit_tokens": self.cached_tokens} if self.dialect == "deepseek" else cached),
        }


class ResponsesStream(Stream):
    def __init__(self, *args):
        super().__init__(*args)
        self.output = []
        self.sequence = 0
        self.open_text = None

    def event(self, kind, **fields):
        self.sequence += 1
        return frame({"type": kind, "sequence_number": self.sequence, **fields}, kind)

    def item_event(self, kind, **fields):
        return self.event(f"response.{kind}", output_index=len(self.output), **fields)

    def response(self, status, **fields):
        head = {"id": "resp_1", "object": "response", "created_at": 1, "model": self.request.model}
        options = {"parallel_tool_calls": True, "tool_choice": "auto", "tools": []}
        return {**head, **options, "status": status, "output": self.output, **fields}

    def done(self, item):
        yield self.item_event("output_item.done", item=item)
        self.output.append(item)

    def start(self):
        yield self.event("response.created", response=self.response("in_progress"))

    def message(self, status, *content):
        return {
            "type": "message",
            "id": f"msg_{len(self.output)}",
            "role": "assistant",
            "status": status,
            "content": content,
        }

    def text(self, text):
        place = {"item_id": f"msg_{len(self.output)}", "content_index": 0}
        if self.open_text is None:
            self.open_text = {"type": "output_text", "text": "", "annotations": []}
            yield self.item_event("output_item.added", item=self.message("in_progress"))
            yield self.item_event("content_part.added", part=self.open_text, **place)
        self.open_text["text"] += text
        yield self.item_event("output_text.delta", delta=text, logprobs=[], **place)

    def commentary(self, commentary):
        yield from self.text(commentary.text)
        yield from self.close_text(phase="commentary")

    def close_text(self, **fields):
        if self.open_text is not None:
            yield from self.done(self.message("completed", self.open_text) | fields)
            self.open_text = None

    def thought(self, thought):
        yield from self.close_text()
        item = {"type": "reasoning", "id": f"rs_{len(self.output)}", "summary": []}
        yield self.item_event("output_item.added", item=item | {"encrypted_content": "incomplete"})
        yield self.item_event(
            "reasoning_summary_text.delta", item_id=item["id"], summary_index=0, delta=thought.text
        )
        summary = [{"type": "summary_text", "text": thought.text}]
        yield from self.done(
            item | {"summary": summary, "encrypted_content": self.ledger.issue("enc", self.request)}
        )

    def call(self, call):
        yield from self.close_text()
        call_id = self.ledger.issue("call_", self.request)
        item = {
            "type": "function_call",
            "id": f"fc_{len(self.output)}",
            "call_id": call_id,
            "name": call.name,
        }
        yield self.item_event("output_item.added", item=item | {"arguments": ""})
        for half in halves(call.arguments):
            yield self.item_event("function_call_arguments.delta", item_id=item["id"], delta=half)
        yield from self.done(item | {"arguments": call.arguments, "status": "completed"})

    def error(self, failure):
        error = {"code": failure.code or "server_error", "message": failure.message}
        return self.event("response.failed", response=self.response("failed", error=error))

    def end(self):
        yield from self.close_text()
        usage = {
            "input_tokens": self.input_tokens,
            "input_tokens_details": {"cached_tokens": self.cached_tokens, "cache_write_tokens": 0},
            "output_tokens": self.output_tokens,
            "output_tokens_details": {"reasoning_tokens": 0},
            "total_tokens": self.input_tokens + self.output_tokens,
        }
        reason = "max_output_tokens" if self.say.capped else self.say.ending
        status, details = ("incomplete", {"reason": reason}) if reason else ("completed", None)
        response = self.response(
            status, incomplete_details=details, usage=None if self.say.usage is False else usage
        )
        yield self.event(f"response.{status}", response=response)


class AnthropicStream(Stream):
    index = -1
    open_block = None

    def event(self, kind, **fields):
        return frame({"type": kind, **fields}, kind)

    def delta(self, kind, **fields):
        return self.event("content_block_delta", index=self.index, delta={"type": kind, **fields})

    def open(self, kind, **fields):
        yield from self.close()
        self.index, self.open_block = self.index + 1, kind
        yield self.event("content_block_start", index=self.index, content_block={"type": kind, **fields})

    def close(self):
        if self.open_block:
            yield self.event("content_block_stop", index=self.index)

    def start(self):
        usage = {
            "input_tokens": self.input_tokens - self.cached_tokens,
            "cache_read_input_tokens": self.cached_tokens,
            "cache_creation_input_tokens": 0,
            "output_tokens": 1,
        }
        message = {
            "id": "msg_1",
            "type": "message",
            "role": "assistant",
            "model": self.request.model,
            "content": [],
        }
        yield self.event(
            "message_start", message=message | ({} if self.say.usage is False else {"usage": usage})
        )
        yield self.event("ping")

    def text(self, text):
        if self.open_block != "text":
            yield from self.open("text", text="")
        yield self.delta("text_delta", text=text)

    def thought(self, thought):
        bound_to = anthropic_prefix(self.request.body, None)
        signature = self.ledger.issue("sig", self.request, thought=thought.text, bound_to=bound_to)
        yield from self.open("thinking", thinking="", signature="")
        for half in halves(thought.text):
            yield self.delta("thinking_delta", thinking=half)
        yield self.delta("signature_delta", signature=signature)

    def call(self, call):
        yield from self.open(
            "tool_use", id=self.ledger.issue("toolu_", self.request), name=call.name, input={}
        )
        for piece in [""] if call.arguments == "{}" else halves(call.arguments):
            yield self.delta("input_json_delta", partial_json=piece)

    def error(self, failure):
        return frame(error_body(failure, "anthropic", self.dialect), "error")

    def end(self):
        yield from self.close()
        reason = "max_tokens" if self.say.capped else "tool_use" if self.has_calls else "end_turn"
        delta = {"stop_reason": self.say.ending or reason, "stop_sequence": None}
        yield self.event("message_delta", delta=delta, usage={"output_tokens": self.output_tokens})
        yield self.event("message_stop")


STREAMS = {"chat": ChatStream, "responses": ResponsesStream, "anthropic": AnthropicStream}
