"""Turns what a provider says about a failure into a ProviderError."""

import json
import math
import re
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from email.utils import parsedate_to_datetime
from typing import Any
from urllib.parse import quote

import httpx

from agents_app.providers.types import FaultKind, ProviderError
from agents_app.text import storable

MAX_ERROR_BYTES = 64_000
MAX_DETAIL = 600

# Matched against an error's body, since its status is ambiguous:
# a spent quota is 429 or 400, and Gemini's bad key is 400.
KIND_PATTERNS: dict[FaultKind, str] = {
    "overflow": "context_length_exceeded|maximum (context|prompt) length|reduce the length of the messages"
    "|(prompt|input) is too long|number of tokens allowed|prompt_too_long|exceed_context_size"
    "|request[_ ]too[_ ]large|context window exceeds limit|exceeded model token limit"
    "|(exceed(s|ed)?|(longer|larger|greater) than) (the )?(model's )?(available |max |maximum )?"
    "(context (window|length|size|limit)|allowed (input )?length)",
    "quota": r"insufficient_quota|credit_balance_exhausted|spend_limit_(exceeded|reached)"
    r'|usage_limit_exceeded|credit balance is too low|api usage limits|"quotaId": "[^"]*PerDay',
    "auth": "api_key_invalid|invalid_api_key|authentication_error",
}
# A refusal on grounds of policy can come as a 403, a 5xx or an error event, but concerns one request only.
POLICY_PATTERN = (
    "content.(filter|management|policy)|usage polic|policy_?violation|(bio|cyber)_policy|invalid_prompt"
    "|input was flagged|prohibited_content"
)
STATUSES: dict[int, FaultKind] = {
    401: "auth",
    402: "quota",
    403: "auth",
    408: "busy",
    409: "busy",
    413: "overflow",
    429: "busy",
    498: "busy",
}


async def read_body(response: httpx.Response, limit: int) -> str:
    body = bytearray()
    async for chunk in response.aiter_bytes():
        body += chunk
        if len(body) > limit:
            break
    return body.decode(errors="replace")


async def response_fault(response: httpx.Response) -> ProviderError:
    """The fault in a response that is not the one asked for."""
    status = response.status_code
    text = await read_body(response, MAX_ERROR_BYTES)
    try:
        body = json.loads(text)
    except ValueError:
        body = text
    kind = _kind(body, status)
    final = response.headers.get("x-should-retry") == "false" or (kind == "refused" and _by_policy(body))
    if response.headers.get("x-should-retry") == "true" and kind == "refused" and not final:
        kind = "busy"
    message = _message(body)
    if response.has_redirect_location:
        message = f"The address redirects to {response.headers['location']}"
    elif "html" in response.headers.get("content-type", ""):
        message = "The address answers with a web page, not an API."
    return ProviderError(
        kind,
        f"HTTP {status}: {message or response.reason_phrase}",
        retry_after=_retry_after(response.headers, text),
        status=status,
        final=final,
    )


def stream_fault(error: Any) -> ProviderError:
    """The fault in an error event, which arrives after HTTP 200."""
    fields = error if isinstance(error, dict) else {}
    status = fields.get("code")
    if status == "tool_use_failed":  # Groq's model garbled a tool call, so a retry may work
        return ProviderError("cut_short", _message(error))
    if not isinstance(status, int):
        status = 400 if "invalid_" in f"{fields.get('type')} {status}" else 500
    return ProviderError(_kind(error, status), _message(error))


def ending_fault(ending: Any) -> ProviderError:
    """The fault in a reply that did not end in a known good way. It is never an outage."""
    if ending == "refusal" or _by_policy(ending):
        return ProviderError("refused", f"The provider's content filter stopped the reply ({ending}).")
    return ProviderError("cut_short", f"The provider ended the reply early: {_message(ending)}", final=True)


def size_fault() -> ProviderError:
    return ProviderError("cut_short", "The reply passed the limit on size and was stopped.", final=True)


@contextmanager
def redact_key(key: str) -> Iterator[None]:
    """Remove the API key from a ProviderError raised inside, and shorten it, so that it can be stored."""
    try:
        yield
    except ProviderError as error:
        detail = storable(str(error))
        if key := key.strip():
            for spelling in (key, json.dumps(key)[1:-1], quote(key, safe="", errors="replace")):
                detail = detail.replace(spelling, "[key]")
            detail = re.sub(r"[\w-]{12,}", lambda word: "[key]" if word[0] in key else word[0], detail)
        error.args = (" ".join(detail.split())[:MAX_DETAIL],)
        error.__context__ = None
        raise


def _kind(body: Any, status: int) -> FaultKind:
    text = json.dumps(body)
    for kind, pattern in KIND_PATTERNS.items():
        if re.search(pattern, text, re.IGNORECASE):
            return kind
    return "refused" if _by_policy(body) else STATUSES.get(status, "busy" if status >= 500 else "refused")


def _by_policy(body: Any) -> bool:
    # Azure reports its filter's verdicts under content_filter_result(s) even when nothing was blocked.
    return bool(re.search(f"({POLICY_PATTERN})(?!_result)", json.dumps(body), re.IGNORECASE))


def _message(body: Any) -> str:
    if isinstance(body, list) and len(body) == 1:
        return _message(body[0])
    if isinstance(body, dict):
        for field in ("error", "message", "detail"):
            if body.get(field):
                return _message(body[field])
    return body if isinstance(body, str) else json.dumps(body, ensure_ascii=False)


def _retry_after(headers: httpx.Headers, body: str) -> float | None:
    seconds = math.nan
    with suppress(ValueError, OverflowError):
        if milliseconds := headers.get("retry-after-ms"):
            seconds = float(milliseconds) / 1000
        elif when := headers.get("retry-after"):
            seconds = parsedate_to_datetime(when).timestamp() - time.time() if ":" in when else float(when)
        elif delay := re.search(r'"retryDelay":\s*"([\d.]+)s"', body):
            seconds = float(delay[1])
    return max(seconds, 0) if math.isfinite(seconds) else None
