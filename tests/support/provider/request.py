"""A recorded request, read into one shape for all three protocols."""

import json
import re
from dataclasses import dataclass, field

from tests.support.provider.images import images_of

NOTE = re.compile(
    r"(?:\n\n(?=<system_note>[^<]*</system_note>$))?<system_note>\n(.*?)\n</system_note>(?:\n\n)?", re.S
)

NO_PARAMETERS = {"parameters": {"type": "object"}}


@dataclass
class SentCall:
    id: str
    name: str
    arguments: str


@dataclass
class SentMessage:
    role: str  # user, assistant or tool; or system, where it should not be
    text: str = ""
    calls: list = field(default_factory=list)
    call_id: str = ""
    images: list = field(default_factory=list)


class Request:
    def __init__(self, protocol, body, headers):
        self.protocol = protocol  # chat, responses or anthropic
        self.body = body
        self.headers = headers  # with names in lower case
        self.model = body["model"]
        self.temperature = body.get("temperature")
        self.max_tokens = (
            body.get("max_tokens") or body.get("max_completion_tokens") or body.get("max_output_tokens")
        )
        self.system, self.messages, self.declared_tools = READERS[protocol](body)

    def __repr__(self):
        return f"<Request to {self.model}: {self.transcript}>"

    @property
    def tools(self):
        """What the model may call, by name, each with `description` and `parameters`."""
        forbidden = self.body.get("tool_choice") in ("none", {"type": "none"})
        return {} if forbidden else {tool["name"]: tool for tool in self.declared_tools}

    @property
    def tool_names(self):
        return list(self.tools)

    @property
    def transcript(self):
        """What was said, without the application's notes."""
        return [(message.role, NOTE.sub("", message.text)) for message in self.messages]

    @property
    def notes(self):
        return "\n".join(note for message in self.messages for note in NOTE.findall(message.text))

    @property
    def last_text(self):
        """The latest user message."""
        return next(message.text for message in reversed(self.messages) if message.role == "user")

    @property
    def calls(self):
        return [call for message in self.messages for call in message.calls]

    @property
    def images(self):
        return [image for message in self.messages for image in message.images]

    @property
    def tool_results(self):
        return [message.text for message in self.messages if message.role == "tool"]

    @property
    def text(self):
        tools = [json.dumps(tool, ensure_ascii=False) for tool in self.declared_tools]
        calls = [f"{call.name} {call.arguments}" for call in self.calls]
        return "\n".join([self.system, *(message.text for message in self.messages), *calls, *tools])

    @property
    def tokens(self):
        return len(self.text) // 4 + 1


def text_of(content):
    if isinstance(content, list):
        return "\n\n".join(block["text"] for block in content if "text" in block)
    return content or ""


def read_chat(body):
    messages = [
        SentMessage(
            message["role"],
            text_of(message.get("content")),
            [SentCall(call["id"], **call["function"]) for call in message.get("tool_calls", ())],
            message.get("tool_call_id", ""),
            images_of(message.get("content")),
        )
        for message in body["messages"]
    ]
    system = messages.pop(0).text if messages[0].role == "system" else ""
    return system, messages, [NO_PARAMETERS | tool["function"] for tool in body.get("tools", ())]


def read_responses(body):
    messages = []
    for item in body["input"]:
        match item.get("type", "message"):
            case "message":
                text = text_of(item["content"])
                # The provider's own item, known by its id, may come back blank.
                text = text.strip() if "id" in item else text
                messages.append(SentMessage(item["role"], text, images=images_of(item["content"])))
            case "function_call":
                if messages[-1].role != "assistant":
                    messages.append(SentMessage("assistant"))
                messages[-1].calls.append(SentCall(item["call_id"], item["name"], item["arguments"]))
            case "function_call_output":
                messages.append(SentMessage("tool", text_of(item["output"]), call_id=item["call_id"]))
    system = messages.pop(0).text if messages[0].role == "system" else body.get("instructions", "")
    return system, messages, body.get("tools", [])


def read_anthropic(body):
    messages = []
    for message in body["messages"]:
        blocks = [] if isinstance(message["content"], str) else message["content"]
        results = [
            SentMessage("tool", text_of(block["content"]), call_id=block["tool_use_id"])
            for block in blocks
            if block["type"] == "tool_result"
        ]
        calls = [
            SentCall(block["id"], block["name"], json.dumps(block["input"], ensure_ascii=False))
            for block in blocks
            if block["type"] == "tool_use"
        ]
        messages += results
        if not results or len(results) < len(blocks):
            messages.append(
                SentMessage(message["role"], text_of(message["content"]), calls, images=images_of(blocks))
            )
    tools = [
        {"name": tool["name"], "description": tool.get("description", ""), "parameters": tool["input_schema"]}
        for tool in body.get("tools", ())
    ]
    return text_of(body.get("system")), messages, tools


READERS = {"chat": read_chat, "responses": read_responses, "anthropic": read_anthropic}
