"""Checks of guardrails that cannot do what they say."""

from collections.abc import Iterator

from django.utils.translation import gettext as _

from agents_app.matching import embeddings
from agents_app.spec import GuardrailSpec
from agents_app.teams.checks.draft import Draft, Finding, change_url

FEWEST_TEAM_EXAMPLES = 10


def unusable_guardrails(draft: Draft) -> Iterator[Finding]:
    for guardrail in draft.spec.guardrails:
        if guardrail.kind == "policy" and not draft.spec.judge_of(guardrail):
            effect = _("It stops everything.") if guardrail.stops else _("It marks nothing.")
            text = _("The guardrail “%s” has no model to check its rule, and the team has no default model.")
            text = f"{text % guardrail.label} {effect}"
            yield Finding("guardrail_without_model", text, _url(draft, guardrail), "error")
        if guardrail.action == "person" and not any(agent.is_desk for agent in draft.agents.values()):
            text = _("The guardrail “%s” has no desk to pass chats to, so it sends its set reply instead.")
            yield Finding("guardrail_without_desk", text % guardrail.label, _url(draft, guardrail))
        if guardrail.kind == "off_topic" and _knows_little(draft):
            text = _(
                "The guardrail “%s” has few examples, saved answers or pages to tell what the team is for, "
                "so it will take fair questions for off topic."
            )
            yield Finding("guardrail_without_examples", text % guardrail.label, _url(draft, guardrail))


def blind_to_meaning(draft: Draft) -> Iterator[Finding]:
    texts = " ".join(
        text for agent in draft.agents.values() for text in (agent.description, *agent.examples[:3])
    )
    for guardrail in draft.spec.guardrails:
        is_alone = guardrail.kind == "off_topic" and not guardrail.model
        if is_alone and embeddings.status() != "loading" and not embeddings.can_read(texts):
            text = _(
                "The guardrail “%s” does nothing, because no embedding model can read this team's language. "
                "Choose a model for it."
            )
            yield Finding("guardrail_without_embeddings", text % guardrail.label, _url(draft, guardrail))


def _knows_little(draft: Draft) -> bool:
    agents = draft.agents.values()
    examples = sum(len(agent.examples) + len(agent.answers) for agent in agents)
    return examples < FEWEST_TEAM_EXAMPLES and not any(agent.knowledge for agent in agents)


def _url(draft: Draft, guardrail: GuardrailSpec) -> str:
    return change_url(draft.team.guardrails.get(slug=guardrail.slug))
