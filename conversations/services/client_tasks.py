"""Answers what a chat program asks for itself, such as a chat's title, with one plain model call.

Such a request quotes the chat. As a turn, it could make an agent repeat an action from that chat.
"""

from dataclasses import replace

from django.utils.translation import gettext as _

from agents_app.languages import choose_language, override_visitor_language
from agents_app.providers.types import Message, ModelConfig, Prompt, ProviderError, Reply
from agents_app.spec import TeamSpec
from agents_app.teams.revisions import live_revision, spec_of
from conversations.guardrails.checking import refusals_of, with_masks_of
from conversations.guardrails.patterns import spans_in
from conversations.models import ModelCall
from conversations.runtime.threads import in_db
from conversations.services.errors import Refusal
from conversations.services.usage import charge_team, fallback_chain, load_models, metered, spent_today

MAX_REPLY_TOKENS = 2048


async def answer_task(team_id: int, history: tuple[tuple[str, str], ...]) -> tuple[Reply, ModelCall]:
    """No conversation is stored and no tool is offered. The cost counts against the team's daily budget."""
    team = await in_db(lambda: spec_of(live_revision(team_id)))
    history = tuple((role, with_masks_of(team, "visitor", text).text) for role, text in history)
    _refuse_if_stopped(team, "visitor", history[-1][1])
    system = "\n\n".join(text for role, text in history if role in ("system", "developer"))
    for model in await in_db(_models, team_id, team):
        cap = min(model.context_window // 4, MAX_REPLY_TOKENS)
        messages = (Message("user", history[-1][1]),)
        prompt = Prompt(system, messages, max_tokens=cap, reasoning="off")
        call = ModelCall()
        try:
            reply = await metered(call, model, prompt)
        except ProviderError:
            continue
        finally:
            await charge_team(team_id, call)
        if reply.text.strip():
            _refuse_if_stopped(team, "agent", reply.text)
            return replace(reply, text=with_masks_of(team, "agent", reply.text).text), call
    raise Refusal(502, "task_failed", _("No model could answer this task."))


def _refuse_if_stopped(team: TeamSpec, checks: str, text: str) -> None:
    """A set reply in the quoted chat shows that the message before it was stopped."""
    with override_visitor_language(choose_language(team.languages, [])):
        refusals = refusals_of(team, team.variables) if checks == "visitor" else ()
    stopping = (guardrail for guardrail in team.guardrails_on(checks) if guardrail.stops)
    if any(refusal in text for refusal in refusals) or any(spans_in(each, text) for each in stopping):
        raise Refusal(409, "task_unavailable", _("The task holds text that a guardrail stops."))


def _models(team_id: int, team: TeamSpec) -> list[ModelConfig]:
    models = fallback_chain(load_models(), team.summary_model or team.default_model)
    if not models:
        raise Refusal(409, "task_unavailable", _("The team has no summary or default model for this task."))
    if team.daily_limit is not None and spent_today(team_id) >= team.daily_limit:
        raise Refusal(409, "task_unavailable", _("The team's daily budget is spent."))
    return models
