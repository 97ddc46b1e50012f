"""Every model call goes through here, to be timed, priced, recorded and held to a budget."""

import time
from collections.abc import Callable, Iterable, Mapping
from copy import copy
from dataclasses import replace
from datetime import date
from decimal import Decimal
from functools import lru_cache, partial
from typing import Any

from django.db import transaction
from django.utils import timezone

from agents_app.models import LanguageModel
from agents_app.providers.calls import call_model
from agents_app.providers.pricing import cost_of
from agents_app.providers.tokens import estimate_prompt, estimate_tokens
from agents_app.providers.types import ModelConfig, Prompt, ProviderError, Reply, Usage
from agents_app.spec import TeamSpec
from conversations.models import Conversation, DailySpend, ModelCall, Turn, sql
from conversations.runtime.threads import in_db_even_if_cancelled
from conversations.services.event_log import EventLog
from conversations.services.telemetry import spans
from conversations.services.telemetry.metrics import count_model_calls
from conversations.state import UsageTotals, dump, load


def load_models() -> Mapping[str, ModelConfig]:
    return _models_as_of(sql.model_and_provider_rows())


@lru_cache(maxsize=1)
def _models_as_of(rows: tuple[Any, ...]) -> Mapping[str, ModelConfig]:
    """Built, and their keys decrypted, again only when a row has changed."""
    return {
        model.slug: model.config() for model in LanguageModel.objects.select_related("provider", "fallback")
    }


def fallback_chain(models: Mapping[str, ModelConfig], slug: str | None) -> list[ModelConfig]:
    chain: list[ModelConfig] = []
    while (model := models.get(slug or "")) and model not in chain:
        chain.append(model)
        slug = model.fallback
    return chain


async def metered(
    call: ModelCall, model: ModelConfig, prompt: Prompt, on_text: Callable[[str], None] | None = None
) -> Reply:
    """Call the model, and fill in `call` however that ends."""
    with spans.model_call(call, model, prompt) as answered:
        return answered(await _measured(call, model, prompt, on_text))


async def _measured(
    call: ModelCall, model: ModelConfig, prompt: Prompt, on_text: Callable[[str], None] | None
) -> Reply:
    started = time.monotonic()
    written: list[str] = []

    def note_text(text: str) -> None:
        if not written:
            call.first_token_ms = elapsed_ms(started)
        written.append(text)
        if on_text:
            on_text(text)

    call.model, call.cost = model.slug, Decimal(0)
    usage = None
    try:
        reply = await call_model(model, prompt, note_text)
        usage = reply.usage
        written += [tool_call.name + tool_call.arguments for tool_call in reply.calls]
        return reply
    except ProviderError as error:
        call.error = f"{error.kind}: {error}"
        raise
    finally:
        call.duration_ms = elapsed_ms(started)
        if written or not call.error:  # a call that was cancelled or cut short is billed all the same
            call.estimated = usage is None
            _price(call, model, usage or Usage(estimate_prompt(prompt), estimate_tokens("".join(written))))


def record_calls(log: EventLog, calls: list[ModelCall], turn: Turn | None = None) -> None:
    """Store calls and add them to the totals. The caller saves the turn."""
    if not calls:
        return
    ModelCall.objects.bulk_create(map(copy, calls))  # the originals keep no id, in case of a rollback
    transaction.on_commit(partial(count_model_calls, log.conversation.team_id, calls))
    log.conversation.usage = _added(log.conversation.usage, calls)
    if turn:
        turn.usage = _added(turn.usage, calls)
    if cost := sum((call.cost for call in calls if call.cost), Decimal(0)):
        sql.add_spend(log.conversation.team_id, budget_day(), cost)


async def charge_team(team_id: int, call: ModelCall) -> None:
    """For a call that belongs to no conversation, and so is not stored."""
    count_model_calls(team_id, [call])
    if call.cost:
        await in_db_even_if_cancelled(sql.add_spend, team_id, budget_day(), call.cost)


def spent_budget(conversation: Conversation, team: TeamSpec) -> str:
    """Which budget has run out, as a Turn.Fallback, or "" if neither has."""
    cap = team.conversation_budget
    if cap is not None and load(UsageTotals, conversation.usage).known_cost >= cap:
        return Turn.Fallback.CONVERSATION_BUDGET
    if team.daily_limit is not None and spent_today(conversation.team_id) >= team.daily_limit:
        return Turn.Fallback.DAILY_BUDGET
    return ""


def budget_day() -> date:
    """A budget's day is the server's, whatever the time zone of whoever is looking."""
    return timezone.localdate(timezone=timezone.get_default_timezone())


def spent_today(team_id: int) -> Decimal:
    spend = DailySpend.objects.filter(team_id=team_id, day=budget_day())
    return spend.values_list("cost", flat=True).first() or Decimal(0)


def prompt_as_json(prompt: Prompt) -> dict[str, Any]:
    messages = [dump(replace(message, reasoning=None, images=())) for message in prompt.messages]
    return {"system": prompt.system, "messages": messages, "tools": [tool.name for tool in prompt.tools]}


def elapsed_ms(since: float) -> int:
    return round((time.monotonic() - since) * 1000)


def _price(call: ModelCall, model: ModelConfig, usage: Usage) -> None:
    call.input_tokens, call.output_tokens = usage.input_tokens, usage.output_tokens
    call.cached_tokens, call.cost = usage.cached_tokens, cost_of(model, usage)


def _added(stored: dict[str, Any], calls: Iterable[ModelCall]) -> dict[str, Any]:
    totals = load(UsageTotals, stored)
    for call in calls:
        totals.model_calls += bool(call.input_tokens or not call.error)  # one that was refused did no work
        totals.input_tokens += call.input_tokens
        totals.output_tokens += call.output_tokens
        totals.cached_tokens += call.cached_tokens
        totals.known_cost += call.cost or 0
        totals.unpriced |= call.cost is None
        totals.estimated |= call.estimated
    return dump(totals)
