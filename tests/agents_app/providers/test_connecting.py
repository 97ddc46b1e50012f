import pytest

from agents_app.models import LanguageModel, Provider
from agents_app.providers.catalogue import explain, list_models
from agents_app.providers.connecting import connect_model
from agents_app.providers.presets import PRESETS, preset_for
from agents_app.providers.types import ProviderError
from tests.agents_app.providers.prompts import failure_of
from tests.support.provider import NO_QUOTA, Fail, Raw


async def test_models_are_listed_past_the_first_page(provider, model):
    provider.models = [f"model-{number:02}" for number in range(30)]
    assert await list_models("", model.kind, provider.url, provider.api_key) == provider.models


@pytest.mark.parametrize("preset", ["openai", "azure", "anthropic", "gemini", "openrouter"])
async def test_listing_proves_the_key(provider, preset):
    provider.dialect = preset
    assert await list_models(preset, "", provider.url, provider.api_key) == ["large", "small"]
    with pytest.raises(ProviderError) as raised:
        await list_models(preset, "", provider.url, "sk-mistyped")
    assert (raised.value.kind, "sk-mistyped" in str(raised.value)) == ("auth", False)
    assert "API key" in explain(raised.value)


async def test_an_address_without_its_path_is_explained(provider):
    with pytest.raises(ProviderError) as raised:
        await list_models("custom", "", provider.url.removesuffix("/v1"), provider.api_key)
    assert "ends in /v1" in explain(raised.value)


@pytest.mark.parametrize(
    ("fault", "advice"),
    [
        (NO_QUOTA, "billing"),
        (Fail(404, "The model `smol` does not exist."), "no model of this name"),
        (Fail(400, "gemma3 does not support tools"), "can call tools"),
        (Fail(400, "Function tools are not supported here. Use /v1/responses."), "Responses protocol"),
        (Raw(b"<html>", content_type="text/html"), "Check the address"),
    ],
)
async def test_an_error_says_what_to_fix(provider, fault, advice):
    provider.say(fault)
    assert advice in explain(await failure_of(provider.config()))


@pytest.mark.parametrize(
    ("address", "preset"),
    [
        ("https://API.mistral.ai/v1/", "mistral"),
        ("https://api.deepseek.com/v1", "deepseek"),
        ("https://acme.openai.azure.com/openai/v1", "azure"),
        ("https://api.openai.com.example.org/v1", "custom"),
        ("http://[", "custom"),
    ],
)
def test_an_address_is_recognised(address, preset):
    assert preset_for("", address) is PRESETS[preset]


def test_connecting_twice_reuses_the_rows_and_keeps_edits(db):
    first = connect_model(preset="anthropic", name=" claude-haiku-4-5 ", api_key=" sk-one\n")
    LanguageModel.objects.update(context_window=9000)
    again = connect_model(preset="anthropic", name="claude-haiku-4-5")
    assert (again, again.context_window) == (first, 9000)
    assert (again.config().kind, again.config().api_key) == ("anthropic", "sk-one")
    assert connect_model(preset="anthropic", name="other", api_key="sk-one").provider == first.provider
    assert Provider.objects.count() == 1


def test_a_second_key_gets_a_provider_of_its_own(db):
    for key in ("sk-one", "sk-two"):
        connect_model(preset="anthropic", name="m", api_key=key)
    assert [(p.name, p.key) for p in Provider.objects.all()] == [
        ("Anthropic", "sk-one"),
        ("Anthropic 2", "sk-two"),
    ]
    with pytest.raises(ValueError, match="Several keys"):
        connect_model(preset="anthropic", name="m")


def test_providers_on_one_host_are_told_apart(db):
    for place in ("gpu:8000/v1", "gpu:8001/v1", "gpu:8001/b/v1"):
        connect_model(preset="custom", name="m", base_url=f"http://{place}")
    connect_model(preset="vllm", name="m", base_url="http://gpu:8002")
    assert [p.name for p in Provider.objects.all()] == [
        "gpu:8000",
        "gpu:8001",
        "gpu:8001/b",
        "vLLM at gpu:8002",
    ]


def test_a_key_never_follows_to_another_address(db):
    first = connect_model(
        preset="custom", name="qwen3:8b", base_url="https://one.example/v1", api_key="sk-one"
    )
    second = connect_model(preset="custom", name="qwen3:8b", base_url="https://two.example/v1")
    assert (second.provider.key, first.slug != second.slug) == ("", True)


def test_the_environment_is_read_only_when_asked_for(db, monkeypatch):
    monkeypatch.setenv("GROQ_API_KEY", "gsk-env")
    with pytest.raises(ValueError, match="needs an API key"):
        connect_model(preset="groq", name="llama")
    provider = connect_model(preset="groq", name="llama", api_key_env="GROQ_API_KEY").provider
    assert (provider.key, provider.api_key) == ("gsk-env", "")


@pytest.mark.parametrize(
    ("preset", "typed", "stored"),
    [
        ("ollama", "", "http://localhost:11434/v1"),
        ("ollama", "http://gpu.example:11434/", "http://gpu.example:11434/v1"),
        ("azure", "https://acme.openai.azure.com", "https://acme.openai.azure.com/openai/v1"),
        ("custom", " https://llm.example/v1/chat/completions ", "https://llm.example/v1"),
    ],
)
def test_an_address_is_stored_as_the_base_of_its_endpoints(db, preset, typed, stored):
    assert connect_model(preset=preset, name="m", api_key="k", base_url=typed).provider.base_url == stored


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"preset": "acme"}, "Choose one of: openai"),
        ({"name": " "}, "model's name"),
        ({"name": "m" * 201}, "model's name"),
        ({"preset": "azure"}, "no standard address"),
        ({"base_url": "localhost:11434"}, "http://"),
        ({"base_url": "http://me:secret@llm.example"}, "password"),
        ({"api_key": "sk-…"}, "Copy it again"),
        ({"api_key_env": "SECRET_KEY"}, "_API_KEY"),
        ({"preset": "openai", "api_key_env": "OPENAI_API_KEY"}, "OPENAI_API_KEY is not set"),
    ],
)
def test_bad_values_are_refused_with_their_cause(db, values, cause):
    with pytest.raises(ValueError, match=cause):
        connect_model(**{"preset": "ollama", "name": "qwen3", **values})
    assert not Provider.objects.exists()
