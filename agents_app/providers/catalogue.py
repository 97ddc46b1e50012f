"""What staff need while connecting a provider: its models, and what to do about an error."""

import json
import re
from typing import Any

from django.utils.translation import gettext_lazy as _

from agents_app.providers.client import send
from agents_app.providers.faults import POLICY_PATTERN, read_body, redact_key, response_fault
from agents_app.providers.presets import PRESETS, preset_for
from agents_app.providers.types import ModelConfig, ProviderError
from agents_app.text import storable
from agents_app.time_limits import time_limit

LISTING_TIMEOUT = 15.0
MAX_LISTING_BYTES = 16_000_000

ADVICE = {
    "unreachable": _("The provider could not be reached. Check its address, and that it is running."),
    "timeout": _("The provider took too long. If the model is a slow one, give its provider more seconds."),
    "busy": _("The provider is overloaded or is limiting requests. Try again, or give the model a fallback."),
    "auth": _(
        "The provider did not accept the API key. Enter it again, and check what it is allowed to use."
    ),
    "quota": _("The account is out of credit or over its spending limit. Check the provider's billing page."),
    "overflow": _(
        "The conversation does not fit the model. Lower the model's context window to its real size."
    ),
    "refused": _("The provider refused the request. Check the model's name and the provider's protocol."),
    "cut_short": _("The reply broke off. Check the provider's protocol, and any proxy in between."),
}
# More specific advice for a refusal, keyed by a pattern in the provider's message.
REFUSAL_ADVICE = {
    "/responses": _("This model needs the OpenAI Responses protocol. Choose it on the provider."),
    "not support tools|enable-auto-tool-choice|--jinja|support tool use": _(
        "This model or server has no tool calling. Turn it on there, or turn off “can call tools” here."
    ),
    POLICY_PATTERN: _("The provider's content filter blocked the message or its reply."),
    r"^HTTP 404.*\b(model|deployment)\b": _("The provider has no model of this name. Check its spelling."),
    r"^HTTP (3..|404|405)|web page|The address|list of models": _(
        "No such API is at this address. Check the address, which usually ends in /v1."
    ),
}


async def list_models(preset: str, kind: str, base_url: str, api_key: str) -> list[str]:
    """The names of a provider's models. Raises ProviderError, for a wrong key too.

    A blank `kind` or `base_url` is the preset's.
    """
    defaults = PRESETS.get(preset, PRESETS["custom"])
    provider = ModelConfig("", "", "", kind or defaults.kind, base_url or defaults.base_url, api_key, preset)
    with redact_key(api_key):
        if path := preset_for(preset, provider.base_url).quirks.key_check_path:
            await _get(provider, path)
        listing = await _get(provider, "models", "limit=1000" if provider.kind == "anthropic" else "")
    try:
        rows = listing if isinstance(listing, list) else listing["data"] or []
        return sorted({storable(row["id"]).removeprefix("models/") for row in rows})
    except (LookupError, TypeError):
        raise ProviderError("refused", "The answer is not a list of models.") from None


async def listing_proves_key(preset: str, kind: str, base_url: str) -> bool:
    """Whether a wrong key is refused there. Some servers list their models to anyone."""
    try:
        await list_models(preset, kind, base_url, "not-a-real-key")
    except ProviderError as error:
        return error.kind == "auth"
    return False


def explain(error: ProviderError) -> str:
    """What to fix, in words for staff. The provider's own words are `str(error)`."""
    if error.kind == "refused":
        for pattern, advice in REFUSAL_ADVICE.items():
            if re.search(pattern, str(error), re.IGNORECASE):
                return str(advice)
    return str(ADVICE[error.kind])


async def _get(provider: ModelConfig, path: str, query: str = "") -> Any:
    try:
        async with time_limit(LISTING_TIMEOUT), send(provider, path, query=query) as response:
            if not response.is_success:
                raise await response_fault(response)
            return json.loads(await read_body(response, MAX_LISTING_BYTES))
    except TimeoutError:
        raise ProviderError("timeout", f"No answer came within {LISTING_TIMEOUT:g} s.") from None
    except ValueError:
        raise ProviderError("refused", "The answer is not a list of models.") from None
