"""One adapter for each protocol, under the name that a provider's `kind` gives it."""

from agents_app.providers.protocols.anthropic import AnthropicMessages
from agents_app.providers.protocols.base import Adapter
from agents_app.providers.protocols.chat import ChatCompletions
from agents_app.providers.protocols.guided import GuidedChat
from agents_app.providers.protocols.responses import Responses
from agents_app.providers.types import ModelConfig, Prompt

ADAPTERS: dict[str, type[Adapter]] = {
    "openai_compatible": ChatCompletions,
    "openai_responses": Responses,
    "anthropic": AnthropicMessages,
}


def adapter_for(model: ModelConfig, prompt: Prompt) -> Adapter:
    return GuidedChat(prompt) if prompt.choice else ADAPTERS[model.kind]()
