"""A fast loopback provider. POST /LATENCY_MS/TOKENS_A_SECOND/v1/chat/completions; a rate of 0 is unpaced."""

import asyncio
import json
import socket
import time
import uuid

from aiohttp import web

from benchmarks.speed.workload import CUES, TOKENS


def chunk(delta=None, finish=None, **rest):
    choices = [] if delta is None else [{"index": 0, "delta": delta, "finish_reason": finish}]
    body = {
        "id": "c",
        "object": "chat.completion.chunk",
        "created": 1,
        "model": "m",
        "choices": choices,
        **rest,
    }
    return f"data: {json.dumps(body)}\n\n".encode()


WORD = chunk({"content": "word "})
USAGE = chunk(usage={"prompt_tokens": 100, "completion_tokens": TOKENS, "total_tokens": 100 + TOKENS})


def transfer_for(body):
    asked = next(message["content"] for message in reversed(body["messages"]) if message["role"] == "user")
    for agent, cues in CUES.items():
        if (
            body.get("tools")
            and f"I am {agent}." not in body["messages"][0]["content"]
            and any(c in asked for c in cues)
        ):
            function = {"name": f"transfer_to_{agent}", "arguments": "{}"}
            return {"index": 0, "id": uuid.uuid4().hex[:9], "type": "function", "function": function}
    return None


async def complete(request):
    call, rate = transfer_for(await request.json()), int(request.match_info["rate"])
    await asyncio.sleep(int(request.match_info["latency"]) / 1000)
    response = web.StreamResponse(headers={"Content-Type": "text/event-stream"})
    await response.prepare(request)
    if call:
        await response.write(chunk({"role": "assistant", "tool_calls": [call]}) + chunk({}, "tool_calls"))
    else:
        started = time.monotonic()
        for number in range(TOKENS):
            await response.write(WORD)
            if rate:
                await asyncio.sleep(started + (number + 1) / rate - time.monotonic())
        await response.write(chunk({}, "stop"))
    await response.write_eof(USAGE + b"data: [DONE]\n\n")
    return response


if __name__ == "__main__":
    app = web.Application()
    app.router.add_post("/{latency}/{rate}/v1/chat/completions", complete)
    listener = socket.create_server(("127.0.0.1", 0), backlog=1024)
    print(listener.getsockname()[1], flush=True)
    web.run_app(app, sock=listener, print=None, access_log=None, handler_cancellation=True)
