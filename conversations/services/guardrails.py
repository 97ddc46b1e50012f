"""Runs a team's guardrails over a text, asking their models where needed, and records what they did."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass

from django.utils.translation import gettext as _

from agents_app.knowledge.index import LibraryIndex
from agents_app.knowledge.search import libraries_of
from agents_app.providers.types import ModelConfig, Prompt, ProviderError, Reply
from agents_app.spec import GuardrailSpec, TeamSpec
from agents_app.teams.training import stored_training
from conversations import events
from conversations.guardrails.checking import Checked, Hit, needs_model, read, with_masks_of
from conversations.guardrails.policy import breaks_rule, policy_prompt
from conversations.guardrails.subjects import Reading, Situation
from conversations.models import ModelCall, Turn
from conversations.runtime.threads import for_team, in_db
from conversations.services.event_log import EventLog
from conversations.services.training import wait_for_training
from conversations.services.usage import charge_team, fallback_chain, load_models, metered, spent_today


@dataclass(frozen=True)
class Checker:
    team: TeamSpec
    models: Mapping[str, ModelConfig]  # none once a budget is spent
    call: Callable[[ModelConfig, Prompt], Awaitable[Reply]]

    async def check(self, guardrails: Sequence[GuardrailSpec], text: str, situation: Situation) -> Checked:
        """The guardrails are all for messages, or all for replies. No model is asked once it is stopped."""
        checked = with_masks_of(self.team, guardrails[0].checks, text) if guardrails else Checked(text)
        judging = [guardrail for guardrail in guardrails if guardrail.action != "mask"]
        readings = await for_team(self.team.slug, self._read_all, judging, text, situation) if judging else []
        local = (
            Hit(each, found.reason)
            for each, found in readings
            if found.applies and not needs_model(each, found)
        )
        checked = Checked(checked.text, (*checked.hits, *local))
        for guardrail, found in readings:
            is_open = needs_model(guardrail, found) and not checked.stopped_by
            if is_open and (hit := await self._ask(guardrail, checked.text, situation.before)):
                checked = Checked(checked.text, (*checked.hits, hit))
        return checked

    def _read_all(
        self, guardrails: list[GuardrailSpec], text: str, situation: Situation
    ) -> list[tuple[GuardrailSpec, Reading]]:
        return [(guardrail, read(self.team, guardrail, text, situation)) for guardrail in guardrails]

    async def _ask(self, guardrail: GuardrailSpec, text: str, before: str) -> Hit | None:
        prompt = policy_prompt(self.team, guardrail, text, before)
        chain = fallback_chain(self.models, self.team.judge_of(guardrail))
        for model in chain:
            with suppress(ProviderError):
                verdict = breaks_rule((await self.call(model, prompt)).text)
                if verdict is not None:
                    reason = _("The model %s found that it breaks the rule.") % model.slug
                    return Hit(guardrail, reason) if verdict else None
        cause = _("no model gave a verdict") if chain else _("there is no model, or the budget is spent")
        reason = _("It could not be checked: %s.") % cause
        return Hit(guardrail, reason, unchecked=True) if guardrail.stops else None


def record_hits(log: EventLog, turn: Turn, checked: Checked, *, instead: str = "") -> None:
    """`instead` is what was done in place of a stopping guardrail's own action."""
    for hit in checked.hits:
        guardrail, is_decisive = hit.guardrail, hit is checked.stopped_by
        action = instead if instead and guardrail.stops else guardrail.action
        event = log.append(events.Guardrail(guardrail.slug, action, guardrail.checks, hit.unchecked), turn)
        log.conversation.guardrail_hits.create(
            seq=event.seq,
            name=guardrail.label,
            reason=hit.reason,
            stopped_reply=checked.text if is_decisive and guardrail.checks == "agent" else "",
        )


async def pages_for(team: TeamSpec, guardrails: Iterable[GuardrailSpec]) -> Sequence[LibraryIndex]:
    """The libraries that `off_topic` counts as the team's own."""
    wanted = any(each.kind == "off_topic" for each in guardrails) and any(a.knowledge for a in team.agents)
    return await for_team(team.slug, libraries_of, team) if wanted else ()


async def try_guardrail(team_id: int, team: TeamSpec, guardrail: GuardrailSpec, text: str) -> Checked:
    """By itself, outside any conversation. A model's cost counts against the team's daily budget."""

    async def call(model: ModelConfig, prompt: Prompt) -> Reply:
        record = ModelCall(purpose=ModelCall.Purpose.GUARDRAIL)
        try:
            return await metered(record, model, prompt)
        finally:
            await charge_team(team_id, record)

    is_spent = team.daily_limit is not None and await in_db(spent_today, team_id) >= team.daily_limit
    alone = team.model_copy(update={"guardrails": (guardrail,)})
    checker = Checker(alone, {} if is_spent else await in_db(load_models), call)
    situation = Situation(libraries=await pages_for(team, [guardrail]))
    with stored_training(team_id, team):
        if guardrail.kind in ("topic", "off_topic"):
            await wait_for_training(team)
        return await checker.check([guardrail], text, situation)
