"""Checks that agents can ask the colleagues that they are given, and that this gets round no rule."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from agents_app.models import Tool
from agents_app.spec import AgentSpec
from agents_app.teams.checks.draft import Draft, Finding


def unusable_consults(draft: Draft) -> Iterator[Finding]:
    agents = {agent.slug: agent for agent in draft.spec.agents}
    for asker in draft.ai_agents:
        model = draft.models.get(draft.spec.model_of(asker))
        if asker.consults and not (model and model.supports_tools):
            text = _("%s cannot ask its colleagues: it has no model that can call tools.") % asker.label
            yield Finding("unusable_consult", text, draft.agent_url(asker.slug))
            continue
        for slug in asker.consults:
            if agents[slug] not in draft.spec.colleagues_of(asker):
                text = _("{} cannot ask {}: only an AI agent that is switched on and has a model can answer.")
                text = text.format(asker.label, agents[slug].label)
                yield Finding("unusable_consult", text, draft.agent_url(slug))


def limits_when_consulted(draft: Draft) -> Iterator[Finding]:
    for colleague in dict.fromkeys(colleague for _asker, colleague in _pairs(draft)):
        tools = [tool for tool in draft.tools if tool.slug in colleague.tools]
        if names := ", ".join(tool.slug for tool in tools if tool.approval != Tool.Approval.NONE):
            text = _("While {} answers a colleague, it cannot use the tools that need approval: {}.")
            text = text.format(colleague.label, names)
            yield Finding("consult_needs_approval", text, draft.agent_url(colleague.slug), "info")


def rules_bypassed_by_consulting(draft: Draft) -> Iterator[Finding]:
    guarded = {edge.target for edge in draft.edges if edge.when or edge.requires or edge.redact}
    for asker, colleague in _pairs(draft):
        if colleague.slug in guarded - {draft.entry}:
            text = _(
                "A handoff to {colleague} requires a fact, hides data or depends on a variable. "
                "{asker} can ask {colleague} a question with no such rule."
            ).format(asker=asker.label, colleague=colleague.label)
            yield Finding("consult_bypasses_rule", text, draft.agent_url(asker.slug))


def _pairs(draft: Draft) -> list[tuple[AgentSpec, AgentSpec]]:
    return [(asker, colleague) for asker in draft.ai_agents for colleague in draft.spec.colleagues_of(asker)]
