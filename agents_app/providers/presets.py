"""The services that can be connected by name, and how each departs from its protocol."""

from dataclasses import dataclass, replace
from functools import lru_cache
from typing import TYPE_CHECKING, Literal
from urllib.parse import urlsplit

from django.utils.translation import gettext_lazy as _

if TYPE_CHECKING:
    from django_stubs_ext import StrOrPromise


@dataclass(frozen=True)
class Quirks:
    token_cap_field: str = "max_tokens"
    ask_for_usage: bool = True  # by `stream_options`
    key_header: str = ""  # sent in place of the protocol's usual header
    key_check_path: str = ""  # for a service that lists its models to anyone
    # Sent in place of reasoning with another model's tool calls, where a service demands some.
    placeholder_signature: str = ""
    placeholder_reasoning: str = ""
    # The request field that sets how much a Chat Completions model reasons.
    reasoning_field: Literal["reasoning_effort", "reasoning", "thinking", "chat_template_kwargs"] = (
        "reasoning_effort"
    )
    only_high_effort: bool = False  # reasoning is either off or "high"
    prompt_cache_key: bool = False
    prompt_cache_breakpoints: bool = False
    cache_control_for_claude: bool = False
    phase: bool = True  # on the assistant's messages, in the Responses protocol
    openapi_schemas: bool = False  # tool parameters follow OpenAPI 3.0, not JSON Schema


OPENAI_QUIRKS = Quirks(
    token_cap_field="max_completion_tokens", prompt_cache_key=True, prompt_cache_breakpoints=True
)
TEMPLATE_QUIRKS = Quirks(reasoning_field="chat_template_kwargs")  # for servers that run a chat template


@dataclass(frozen=True)
class Preset:
    label: "StrOrPromise"
    kind: str = "openai_compatible"
    base_url: str = ""  # blank where each customer has their own
    key_variable: str = ""
    needs_key: bool = True
    quirks: Quirks = Quirks()
    price_list: str = ""  # the service's id in genai-prices
    context_window: int = 32_000  # what a newly connected model starts with
    hosts: tuple[str, ...] = ()  # endings of host names that are this service too
    path: str = ""  # the API's path, where each customer has their own host

    @property
    def usual_path(self) -> str:
        """The path to add to an address that names only a host."""
        return self.path or urlsplit(self.base_url).path


PRESETS: dict[str, Preset] = {
    "openai": Preset(
        "OpenAI",
        kind="openai_responses",
        base_url="https://api.openai.com/v1",
        key_variable="OPENAI_API_KEY",
        quirks=OPENAI_QUIRKS,
        price_list="openai",
        context_window=128_000,
    ),
    "azure": Preset(
        "Azure OpenAI",
        kind="openai_responses",
        key_variable="AZURE_OPENAI_API_KEY",
        quirks=replace(OPENAI_QUIRKS, key_header="api-key"),
        price_list="azure",
        context_window=128_000,
        hosts=(".openai.azure.com", ".cognitiveservices.azure.com", ".services.ai.azure.com"),
        path="/openai/v1",
    ),
    "anthropic": Preset(
        "Anthropic",
        kind="anthropic",
        base_url="https://api.anthropic.com/v1",
        key_variable="ANTHROPIC_API_KEY",
        price_list="anthropic",
        context_window=200_000,
    ),
    "gemini": Preset(
        "Google Gemini",
        base_url="https://generativelanguage.googleapis.com/v1beta/openai",
        key_variable="GEMINI_API_KEY",
        quirks=Quirks(placeholder_signature="skip_thought_signature_validator", openapi_schemas=True),
        price_list="google",
        context_window=128_000,
    ),
    "mistral": Preset(
        "Mistral",
        base_url="https://api.mistral.ai/v1",
        key_variable="MISTRAL_API_KEY",
        quirks=Quirks(ask_for_usage=False, only_high_effort=True),
        price_list="mistral",
    ),
    "deepseek": Preset(
        "DeepSeek",
        base_url="https://api.deepseek.com",
        key_variable="DEEPSEEK_API_KEY",
        quirks=Quirks(placeholder_reasoning=" ", reasoning_field="thinking"),
        price_list="deepseek",
        context_window=128_000,
    ),
    "groq": Preset(
        "Groq", base_url="https://api.groq.com/openai/v1", key_variable="GROQ_API_KEY", price_list="groq"
    ),
    "openrouter": Preset(
        "OpenRouter",
        base_url="https://openrouter.ai/api/v1",
        key_variable="OPENROUTER_API_KEY",
        quirks=Quirks(key_check_path="key", reasoning_field="reasoning", cache_control_for_claude=True),
        price_list="openrouter",
    ),
    "holysheep": Preset(
        "HolySheep", base_url="https://api.holysheep.ai/v1", key_variable="HOLYSHEEP_API_KEY"
    ),
    # Ollama drops what does not fit without saying so, and 4,096 is its smallest default.
    "ollama": Preset("Ollama", base_url="http://localhost:11434/v1", needs_key=False, context_window=4096),
    "llamacpp": Preset(
        "llama.cpp", base_url="http://127.0.0.1:9931/v1", needs_key=False, quirks=TEMPLATE_QUIRKS
    ),
    "vllm": Preset("vLLM", base_url="http://localhost:8000/v1", needs_key=False, quirks=TEMPLATE_QUIRKS),
    "custom": Preset(_("Any other, by address"), needs_key=False),
}


@lru_cache(maxsize=256)
def preset_for(preset: str, base_url: str) -> Preset:
    """The preset that a provider names, or else the one that its address belongs to."""
    if preset in PRESETS and preset != "custom":
        return PRESETS[preset]
    try:
        host = urlsplit(base_url).netloc.lower()
    except ValueError:
        return PRESETS["custom"]
    for known in PRESETS.values():
        if host and (host == urlsplit(known.base_url).netloc or host.endswith(known.hosts)):
            return known
    return PRESETS["custom"]
