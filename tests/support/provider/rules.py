"""What real providers refuse. The rules for transcripts are the strictest that any of them has."""

import json
import re
import secrets

from tests.support.provider.images import faults_of_images

FIELDS = {
    "chat": {
        "messages",
        "stream_options",
        "max_tokens",
        "max_completion_tokens",
        "reasoning_effort",
        "response_format",
    },
    "responses": {"reasoning", "input", "instructions", "store", "include", "max_output_tokens"},
    "anthropic": {"messages", "system", "max_tokens", "thinking", "output_config"},
}
DIALECT_FIELDS = {
    "openai": {"prompt_cache_key"},
    "azure": {"prompt_cache_key"},
    "older": {"prompt_cache_key"},
    "deepseek": {"thinking"},
    "openrouter": {"reasoning"},
    "llamacpp": {"chat_template_kwargs"},
    "vllm": {"chat_template_kwargs"},
}
SHARED_FIELDS = {"model", "stream", "tools", "tool_choice", "temperature"}
CHAT_MESSAGE_FIELDS = {"role", "content", "tool_calls", "tool_call_id"}
TOOL_NAME = r"[a-zA-Z_][a-zA-Z0-9_-]{0,63}"


class Refusal(Exception):
    pass


def require(condition, why):
    if not condition:
        raise Refusal(why)


class Ledger:
    """The ids and signatures handed out, each good only for the model that it came from."""

    def __init__(self):
        self.entries = {}

    def issue(self, prefix, request, **facts):
        token = prefix + secrets.token_hex(12)
        self.entries[token] = {"model": request.model, "protocol": request.protocol, **facts}
        return token

    def owns(self, token, request, **facts):
        expected = {"model": request.model, "protocol": request.protocol, **facts}
        return expected.items() <= self.entries.get(token, {}).items()


def anthropic_prefix(body, message_count):
    """What a thinking block is bound to. Moving a cache marker does not change it."""
    prefix = json.dumps(
        [body.get("system"), body.get("tools"), body["messages"][:message_count]], sort_keys=True
    )
    return prefix.replace('"cache_control": {"type": "ephemeral"}, ', "")


def check(request, dialect, ledger):
    unknown = (
        set(request.body) - SHARED_FIELDS - FIELDS[request.protocol] - DIALECT_FIELDS.get(dialect, set())
    )
    require(not unknown, f"Unknown fields: {sorted(unknown)}")
    require(request.body.get("stream") is True, "This provider only streams.")
    require(0 <= (request.temperature or 0) <= 2, "The sampling heat is out of range.")
    if dialect == "reasoning":
        require(request.temperature is None, "Unsupported parameter: 'temperature' with this model.")
    check_options(request, dialect)
    for fault in faults_of_images(request):
        raise Refusal(fault)
    check_tools(request)
    check_order(request.messages)
    check_calls(request, ledger)
    {"chat": check_chat, "responses": check_responses, "anthropic": check_anthropic}[request.protocol](
        request, dialect, ledger
    )


def check_options(request, dialect):
    body, sent = request.body, json.dumps(request.body)
    effort = body.get("reasoning_effort") or body.get("reasoning", {}).get("effort")
    if dialect == "reasoning":
        off = effort == "none" or body.get("thinking") == {"type": "disabled"}
        require(not off, "Reasoning is mandatory for this model.")
    if dialect == "older":
        require(not effort and "thinking" not in body, "Unsupported parameter: 'reasoning.effort'.")
        require('"phase": ' not in sent, "Unknown parameter: 'input[1].phase'.")
    if dialect == "mistral":
        require(effort in (None, "none", "high"), "reasoning_effort must be none or high.")
    if dialect not in ("openai", "azure"):
        require(
            '"prompt_cache_breakpoint": ' not in sent,
            "prompt_cache_breakpoint is not supported on this model",
        )
    marks = 4 if request.protocol == "anthropic" or dialect == "openrouter" else 0
    require(sent.count('"cache_control": {') <= marks, "Too many blocks have cache_control.")


def check_tools(request):
    require(request.body.get("tools") != [], "tools is empty.")
    names = [tool["name"] for tool in request.declared_tools]
    require(len(set(names)) == len(names), "Tool names repeat.")
    for tool in request.declared_tools:
        require(re.fullmatch(TOOL_NAME, tool["name"]), f"Bad tool name: {tool['name']}")
        require(tool["parameters"].get("type") == "object", "A tool's schema must be an object's.")
        require(not re.search(r'"\$(ref|schema|defs)":', json.dumps(tool)), "A tool's schema is not plain.")


def check_order(messages):
    require(messages and messages[0].role == "user", "The first message must be the user's.")
    require(messages[-1].role in ("user", "tool"), "The last message must be the user's or a tool's.")
    unanswered, previous = [], None
    for message in messages:
        require(message.role in ("user", "assistant", "tool"), f"A {message.role} message is out of place.")
        require(message.text.strip() or (message.calls and not message.text), "A message is blank.")
        if message.role == "tool":
            require(unanswered[:1] == [message.call_id], "A tool result answers no call, or is out of order.")
            unanswered.pop(0)
        else:
            require(not unanswered, "A tool call has no result.")
            require(message.role != previous, f"Two {message.role} messages are adjacent.")
            require((previous, message.role) != ("tool", "user"), "A user message follows a tool result.")
            unanswered = [call.id for call in message.calls]
        previous = message.role
    require(not unanswered, "A tool call has no result.")


def check_calls(request, ledger):
    require(len({call.id for call in request.calls}) == len(request.calls), "Call ids repeat.")
    for call in request.calls:
        require(
            re.fullmatch("[a-zA-Z0-9]{9}", call.id) or ledger.owns(call.id, request), f"Foreign id: {call.id}"
        )
        require(re.fullmatch(TOOL_NAME, call.name), f"Bad name in a call: {call.name}")
        require(isinstance(json.loads(call.arguments), dict), "A call's arguments are not an object.")


def check_chat(request, dialect, ledger):
    body = request.body
    if dialect == "reasoning":
        require(
            "max_tokens" not in body, "'max_tokens' is not supported. Use 'max_completion_tokens' instead."
        )
    if dialect in ("mistral", "deepseek", "openrouter", "ollama"):
        require("max_completion_tokens" not in body, "Extra inputs are not permitted: max_completion_tokens")
    if dialect == "mistral":
        require("stream_options" not in body, "Extra inputs are not permitted: stream_options")
    if dialect == "gemini":
        schemas = json.dumps([tool["parameters"] for tool in request.declared_tools])
        require(not re.search('"(const|examples|exclusiveM..imum)":', schemas), "Unknown schema keyword.")
        require('"properties": {}' not in schemas, "properties: should be non-empty for OBJECT type")
        require('"type": [' not in schemas, "Proto field is not repeating, cannot start list.")
    for message in body["messages"]:
        require(message.get("tool_calls") != [], "tool_calls is empty.")
        require(message["role"] != "system" or request.system.strip(), "The system message is blank.")
        check_chat_reasoning(message, request, dialect, ledger)


def check_chat_reasoning(message, request, dialect, ledger):
    calls = message.get("tool_calls", [])
    thought = ledger.entries[calls[0]["id"]]["thought"] if calls and calls[0]["id"] in ledger.entries else ""
    extras = {name: message[name] for name in set(message) - CHAT_MESSAGE_FIELDS}
    if dialect == "deepseek" and message["role"] == "assistant":
        given = extras.get("reasoning_content")
        passed_back = given == thought if thought else given or not request.declared_tools
        require(passed_back, "The reasoning_content in the thinking mode must be passed back to the API.")
    elif dialect == "openrouter" and thought:
        [detail] = extras["reasoning_details"]
        require(
            ledger.owns(detail["signature"], request, thought=detail["text"]), "Invalid reasoning_details."
        )
    else:
        require(extras in ({}, {"reasoning_content": thought or None}), f"Unknown message fields: {extras}")
    if dialect == "gemini" and calls:
        signature = calls[0].get("extra_content", {}).get("google", {}).get("thought_signature")
        valid = signature == "skip_thought_signature_validator" or ledger.owns(signature, request)
        require(valid, "Function call is missing a valid thought_signature.")
    else:
        require(all(set(call) == {"id", "type", "function"} for call in calls), "Unknown field in a call.")


def check_responses(request, dialect, ledger):
    require(request.body.get("max_output_tokens", 16) >= 16, "max_output_tokens is below 16.")
    items = request.body["input"]
    for item, following in zip(items, [*items[1:], {}], strict=True):
        if item.get("role") == "assistant":
            require('"prompt_cache_breakpoint": ' not in json.dumps(item), "Output cannot be a breakpoint.")
        else:
            require("phase" not in item, "Only the assistant's messages are labelled.")
        if item.get("type") == "reasoning":
            require(
                ledger.owns(item.get("encrypted_content"), request), "The reasoning could not be verified."
            )
            require("id" in following, "Reasoning was sent without the item that followed it.")


def check_anthropic(request, dialect, ledger):
    body = request.body
    require("anthropic-version" in request.headers, "anthropic-version: header is required")
    require(body.get("max_tokens"), "max_tokens: field required")
    require((request.temperature or 0) <= 1, "The sampling heat is out of range.")
    thinks = body.get("thinking", {}).get("type") == "adaptive"
    require(not thinks or request.temperature in (None, 1), "`temperature` may only be 1 when thinking.")
    require(request.declared_tools or not request.calls, "Requests with tool_use blocks must define tools.")
    for number, content in [(0, body.get("system", "")), *enumerate(m["content"] for m in body["messages"])]:
        for block in content if isinstance(content, list) else ():
            require(block["type"] != "text" or block["text"].strip(), "A text block is blank.")
            require("partial_json" not in block, "Extra inputs are not permitted: partial_json")
            if block["type"] == "thinking":
                bound = {"thought": block["thinking"], "bound_to": anthropic_prefix(body, number)}
                require(
                    ledger.owns(block["signature"], request, **bound), "Invalid signature in thinking block."
                )
