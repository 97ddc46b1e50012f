"""Learns which optional fields a model refuses, since no list of model names stays current."""

import re
from collections import defaultdict
from dataclasses import replace

from agents_app.providers.presets import preset_for
from agents_app.providers.protocols import adapter_for
from agents_app.providers.protocols.base import Json
from agents_app.providers.types import ModelConfig, Prompt, ProviderError

# Each option, with a pattern that an error which blames it matches.
OPTIONS = {
    "temperature": "temperature",
    "stream_options": "stream_options",
    "max_tokens": "supported.*max_completion_tokens|max_completion_tokens.*supported",
    "prompt_cache_key": "prompt_cache_key",
    "prompt_cache_breakpoint": "prompt_cache_breakpoint",
    "phase": r"\bphase\b",
}
ABOUT_REASONING = "reasoning(?!_content|_details)|thinking|effort|output_config|chat_template_kwargs"

_refused: dict[ModelConfig, set[str]] = defaultdict(set)


class RequestOptions:
    """Writes one call's request, each time without the options that its model has refused so far."""

    def __init__(self, model: ModelConfig, prompt: Prompt) -> None:
        self._model = model
        self._prompt = prompt
        self._refused = _refused[model]
        self._reasoning = f"reasoning {prompt.reasoning}"  # a model may take one level and refuse another
        self._left_out: set[str] = set()  # of the latest request; calls that run at once may learn more
        self._guessed = False

    def body(self) -> Json:
        model, refused = self._model, set(self._refused)
        self._left_out = refused
        prompt = replace(self._prompt, reasoning=None) if self._reasoning in refused else self._prompt
        quirks = preset_for(model.preset, model.base_url).quirks
        if "max_tokens" in refused:
            quirks = replace(quirks, token_cap_field="max_completion_tokens")
        if "prompt_cache_breakpoint" in refused:
            quirks = replace(quirks, prompt_cache_breakpoints=False)
        if "phase" in refused:
            quirks = replace(quirks, phase=False)
        body = adapter_for(model, prompt).request(model.name, prompt, quirks)
        return {name: value for name, value in body.items() if name not in refused}

    def learn_from(self, body: Json, error: ProviderError) -> bool:
        """Whether the error blames an option in `body`, which later requests will do without."""
        if error.final:
            return False
        bad_request = error.kind == "refused" and error.status in (400, 422)
        sent = {*body, *_nested_options(body)} - self._left_out if bad_request else set()
        blamed = {name for name in sent & OPTIONS.keys() if re.search(OPTIONS[name], str(error), re.I)}
        if not blamed and self._prompt.reasoning and self._reasoning not in self._left_out:
            # A chat template that rejects the level gives a 500, and some gateways name no field at all.
            named = error.kind in ("refused", "busy") and re.search(ABOUT_REASONING, str(error), re.I)
            if bad_request or (named and error.status != 429):
                blamed, self._guessed = {self._reasoning}, not named
        elif not blamed and bad_request and self._guessed:
            self._refused.discard(self._reasoning)  # refused without it too, so the guess was wrong
        self._refused |= blamed
        return bool(blamed)


def _nested_options(body: Json) -> set[str]:
    """The names of the fields in a request's messages, and in the parts of their content."""
    names: set[str] = set()
    for message in body.get("input") or body["messages"]:
        content = message.get("content") or message.get("output")
        names.update(message, *(content if isinstance(content, list) else ()))
    return names
