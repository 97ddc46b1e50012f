"""Results and errors as text that is safe to store and to show a model."""

import html
import json
import re
from urllib.parse import quote, quote_plus

from agents_app.network import BlockedAddress
from agents_app.text import UNSTORABLE
from agents_app.tools.config import BadTool, ToolConfig
from agents_app.tools.invocations import MAX_RESULT_CHARACTERS, BadArguments

SHORTEST_SECRET = 4  # masking the "2" of "Api-Version: 2" would corrupt every result
CUT_NOTICE = "\n[The rest was cut: the result is too long.]"

# An escaped backslash is matched too, so that the "u" after one is not taken for an escape.
JSON_ESCAPE = re.compile(r"\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2}|\\u[0-9a-f]{4}|\\.", re.IGNORECASE)
MUST_STAY_ESCAPED = re.compile(r'["\\\x00-\x1f\ud800-\udfff]')


def unescape_json(text: str, *, whole: bool = True) -> str:
    """JSON with its characters written out, which takes far fewer tokens. Other text is left as it is.

    Only the escapes are replaced: parsing and writing it again would change numbers and spacing.
    """
    if "\\" not in text or not text.lstrip().startswith(("{", "[", '"')):
        return text
    try:
        if whole:
            json.loads(text, parse_int=str, strict=False)
        return JSON_ESCAPE.sub(_unescaped, text)
    except (ValueError, RecursionError):
        return text


def _unescaped(escape: re.Match[str]) -> str:
    if len(escape[0]) == 2:
        return "/" if escape[0] == "\\/" else escape[0]
    character = json.loads(f'"{escape[0]}"')
    return escape[0] if MUST_STAY_ESCAPED.match(character) else character


def safe_text(text: str, tool: ToolConfig) -> str:
    text = UNSTORABLE.sub("", text)
    secrets = _secrets_pattern(tool)
    end = MAX_RESULT_CHARACTERS
    for match in secrets.finditer(text):
        if match.start() < end < match.end():
            end = match.start()  # half a secret would no longer be recognised
    masked = secrets.sub("[secret]", text[:end])
    if len(text) > end or len(masked) > MAX_RESULT_CHARACTERS:
        return masked[: MAX_RESULT_CHARACTERS - len(CUT_NOTICE)] + CUT_NOTICE
    return masked


def explain(error: BaseException, seconds: float) -> str:
    while isinstance(error, BaseExceptionGroup):
        error = error.exceptions[0]
    if isinstance(error, TimeoutError):
        return f"The server did not finish answering within {seconds:g} seconds."
    if isinstance(error, BadTool | BadArguments | BlockedAddress):
        return str(error)
    return f"The request failed: {str(error) or type(error).__name__}"


def _secrets_pattern(tool: ToolConfig) -> re.Pattern[str]:
    """Each header's value and the credentials inside it, in the spellings that servers echo."""
    secrets = set()
    for line in tool.secret_headers.splitlines():
        value = line.split(":", 1)[-1].strip()
        secrets |= {value, value.partition(" ")[2].strip(), *re.findall(r'=\s*"?([^\s";,]{8,})', value)}
    spellings = {
        spelling
        for secret in secrets
        if len(secret) >= SHORTEST_SECRET
        for escaped in [json.dumps(secret)[1:-1]]
        for spelling in (
            *(secret, escaped, escaped.replace("/", "\\/"), html.escape(secret)),
            *(quote(secret), quote(secret, safe=""), quote_plus(secret)),
        )
    }
    longest_first = sorted(spellings, key=len, reverse=True)
    return re.compile("|".join(map(re.escape, longest_first)) or "(?!)")
