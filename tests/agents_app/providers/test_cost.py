from dataclasses import replace
from decimal import Decimal

import pytest

from agents_app.providers.presets import PRESETS
from agents_app.providers.pricing import cost_of
from agents_app.providers.tokens import estimate_prompt, estimate_tokens
from agents_app.providers.types import ModelConfig, Usage
from tests.agents_app.providers.prompts import HELLO, WITH_TOOLS

USAGE = Usage(input_tokens=1000, output_tokens=100, cached_tokens=400)


def model_at(preset, name, **fields):
    return replace(ModelConfig("m", name, "p", PRESETS[preset].kind, PRESETS[preset].base_url), **fields)


@pytest.mark.parametrize(
    ("cached_price", "cost"), [(None, "0.003"), (Decimal("0.5"), "0.0024"), (Decimal(0), "0.0022")]
)
def test_the_admins_prices_come_first(cached_price, cost):
    prices = {"input_price": Decimal(2), "output_price": Decimal(10), "cached_input_price": cached_price}
    assert cost_of(model_at("openai", "gpt-4o-mini", **prices), USAGE) == Decimal(cost)


def test_a_free_model_costs_nothing_rather_than_unknown():
    assert cost_of(model_at("ollama", "qwen3", input_price=Decimal(0), output_price=Decimal(0)), USAGE) == 0


def test_the_price_list_prices_cached_tokens():
    assert cost_of(model_at("openai", "gpt-4o-mini"), USAGE) == Decimal("0.00018")


def test_anthropics_cache_writes_cost_the_same_by_either_source():
    listed, usage = model_at("anthropic", "claude-sonnet-4-5"), replace(USAGE, cache_write_tokens=200)
    typed = replace(
        listed, input_price=Decimal(3), cached_input_price=Decimal("0.3"), output_price=Decimal(15)
    )
    assert cost_of(listed, usage) == cost_of(typed, usage) == Decimal("0.00357")


@pytest.mark.parametrize(
    ("preset", "name"), [("openai", "nonesuch"), ("ollama", "gpt-4o"), ("holysheep", "gpt-4o")]
)
def test_a_price_is_never_guessed(preset, name):
    assert cost_of(model_at(preset, name), USAGE) is None


def test_estimates_weigh_scripts_and_digits_above_prose():
    assert estimate_tokens("") == 0
    assert 25 < estimate_tokens("word " * 20) < 35
    assert all(estimate_tokens(character * 100) >= 100 for character in "7{東😀")


def test_tools_count_towards_a_prompt():
    assert estimate_prompt(WITH_TOOLS) > estimate_prompt(HELLO) > estimate_tokens(HELLO.system)


@pytest.mark.parametrize(
    ("preset", "name", "cost"),
    [
        ("openai", "gpt-5.6-sol", "0.0025"),
        ("openrouter", "anthropic/claude-fable-5", "0.0025"),
        ("azure", "our-deployment", "0.0025"),
        ("anthropic", "claude-3-haiku", "0.0024"),
    ],
)
def test_cache_writes_cost_the_providers_multiple_of_the_admins_price(preset, name, cost):
    model = model_at(preset, name, input_price=Decimal(2), output_price=Decimal(10))
    assert cost_of(model, Usage(1000, 0, cache_write_tokens=1000)) == Decimal(cost)
