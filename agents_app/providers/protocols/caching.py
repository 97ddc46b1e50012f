"""Where a request marks the prefixes that its provider should cache."""

from agents_app.providers.presets import Quirks
from agents_app.providers.protocols.base import Json
from agents_app.providers.types import Prompt

CACHE_CONTROL = {"cache_control": {"type": "ephemeral"}}
# OpenAI reads its cache only at a request's breakpoints, and writes only at the last few. So every
# message carries one: wherever an earlier request wrote, a later one looks.
OPENAI_BREAKPOINT = {"prompt_cache_breakpoint": {"mode": "explicit"}}


def cache_key_field(prompt: Prompt, quirks: Quirks) -> Json:
    return {"prompt_cache_key": prompt.cache_key} if prompt.cache_key and quirks.prompt_cache_key else {}


def claude_breakpoints(prompt: Prompt) -> set[int]:
    """The messages to mark with `cache_control`. Claude allows three besides the system message's.

    The last user message may hold text for this turn only, so the next turn can reuse only what comes
    before it. The previous turn's mark is repeated, since Claude looks back at most 20 blocks from a mark.
    """
    if len(prompt.messages) == 1 and not prompt.tools:
        return set()  # the router's or a summary's: a write costs extra, and this one would never be read
    before_user = [index for index, message in enumerate(prompt.messages[1:]) if message.role == "user"]
    return {*before_user[-2:], len(prompt.messages) - 1}
