"""Checks that what a team's texts, handoffs and tools refer to is set."""

from collections import defaultdict
from collections.abc import Iterator

from django.utils.translation import gettext as _

from agents_app.teams.checks.draft import Draft, Finding, change_url
from agents_app.variables import PLACEHOLDER


def unset_variables(draft: Draft) -> Iterator[Finding]:
    users = defaultdict(list)
    known = {*draft.spec.variables, *(name for tool in draft.tools for name in tool.sets)}
    for name, user in dict.fromkeys(_variable_uses(draft)):
        if name not in known:
            users[name].append(user)
    for name in sorted(users):
        text = _(
            "The variable “{}” has no default, and is used by {}. Give it one, "
            "unless your own code sets it, at a conversation's start or in a Python tool or hook."
        )
        yield Finding("unset_variable", text.format(name, ", ".join(users[name])), change_url(draft.team))


def _variable_uses(draft: Draft) -> Iterator[tuple[str, str]]:
    texts = [
        (_("the team's own texts"), text) for text in (draft.spec.instructions, draft.spec.chat.greeting)
    ]
    for agent in draft.ai_agents:
        own = [agent.system_prompt, agent.no_answer, *(saved.answer for saved in agent.answers)]
        texts += [(agent.label, text) for text in own]
    for edge in draft.edges:
        user = _("the handoff from {} to {}").format(*(draft.agents[end].label for end in edge.key))
        texts.append((user, edge.notice_text))
        yield from ((name, user) for name in edge.when)
    for tool in draft.tools:
        yield from ((name, _("the tool %s") % tool.slug) for name in tool.variables)
    for user, text in texts:
        yield from ((name, user) for name in PLACEHOLDER.findall(text))
