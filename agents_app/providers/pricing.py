"""What a call cost, in US dollars."""

from decimal import Decimal

from agents_app.providers.presets import preset_for
from agents_app.providers.types import ModelConfig, Usage

PRICED_PER = 1_000_000
USUAL_CACHE_WRITE_RATE = Decimal("1.25")  # of the input price, at both Anthropic and OpenAI


def cost_of(model: ModelConfig, usage: Usage) -> Decimal | None:
    """At the admin's prices, or else the price list's. None if neither knows the model.

    The first use of the price list loads it, which takes about a second, so a server loads it at start.
    """
    if model.input_price is None or model.output_price is None:
        return _listed_cost(model, usage)
    cached_price = model.input_price if model.cached_input_price is None else model.cached_input_price
    write_rate = _cache_write_rate(model, usage.cache_write_tokens) if usage.cache_write_tokens else 1
    fresh_tokens = usage.input_tokens - usage.cached_tokens - usage.cache_write_tokens
    return (
        (fresh_tokens + usage.cache_write_tokens * write_rate) * model.input_price
        + usage.cached_tokens * cached_price
        + usage.output_tokens * model.output_price
    ) / PRICED_PER


def has_price(model: ModelConfig) -> bool:
    return cost_of(model, Usage(1, 1)) is not None


def load_price_list() -> None:
    """Load the price list ahead of its first use, so that no reply waits for it."""
    from genai_prices.data_snapshot import get_snapshot

    get_snapshot()


def _cache_write_rate(model: ModelConfig, tokens: int) -> Decimal:
    """What a token written to the cache costs, as a multiple of the input price."""
    plain = _listed_cost(model, Usage(tokens, 0))
    written = _listed_cost(model, Usage(tokens, 0, cache_write_tokens=tokens))
    return written / plain if written and plain else USUAL_CACHE_WRITE_RATE


def _listed_cost(model: ModelConfig, usage: Usage) -> Decimal | None:
    price_list = preset_for(model.preset, model.base_url).price_list
    if not price_list and not model.base_url.startswith("https://"):
        return None  # a self-hosted server has no list price

    import genai_prices

    counts = genai_prices.Usage(
        input_tokens=usage.input_tokens,
        cache_read_tokens=usage.cached_tokens,
        cache_write_tokens=usage.cache_write_tokens,
        output_tokens=usage.output_tokens,
    )
    try:
        if price_list:
            return genai_prices.calc_price(counts, model.name, provider_id=price_list).total_price
        return genai_prices.calc_price(counts, model.name, provider_api_url=model.base_url).total_price
    except LookupError:
        return None
