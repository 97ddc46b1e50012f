"""Checks that the router can tell the agents apart."""

from collections import defaultdict
from collections.abc import Iterator

from django.utils.translation import gettext as _

from agents_app.matching import embeddings
from agents_app.matching.classifier import collisions
from agents_app.matching.wording import fold
from agents_app.teams.checks.draft import Draft, Finding
from agents_app.text import printable

ENOUGH_EXAMPLES = 5


def shared_keywords(draft: Draft) -> Iterator[Finding]:
    if draft.spec.router.mode == "agents":
        return
    first_agent_with: dict[str, str] = {}
    for agent in draft.agents.values():
        for keyword in dict.fromkeys(map(fold, agent.keywords)):
            if (other := first_agent_with.setdefault(keyword, agent.slug)) != agent.slug:
                text = _("{} and {} share the keyword “{}”, so it cannot decide between them.")
                text = text.format(draft.agents[other].label, agent.label, printable(keyword))
                yield Finding("shared_keyword", text, draft.agent_url(agent.slug))


def too_few_examples(draft: Draft) -> Iterator[Finding]:
    if not draft.uses_classifier:
        return
    targets = {edge.target for edge in draft.edges if edge.router}
    for agent in draft.agents.values():
        count = len(agent.examples) + sum(1 + len(saved.also_asked) for saved in agent.answers)
        if agent.slug in targets and count < ENOUGH_EXAMPLES and not agent.knowledge:
            text = _(
                "{} has too few examples for the router to recognise its messages: {}, counting saved "
                "questions. Give it at least {}."
            ).format(agent.label, count, ENOUGH_EXAMPLES)
            yield Finding("few_examples", text, draft.agent_url(agent.slug))


def confusable_agents(draft: Draft) -> Iterator[Finding]:
    if not draft.uses_classifier:
        return
    by_pair = defaultdict(list)
    for clash in collisions(draft.spec):
        sides = sorted([(clash.agent, clash.example), (clash.other_agent, clash.other_example)])
        slugs, examples = zip(*sides, strict=True)
        by_pair[slugs].append(_("“{}” is like “{}”").format(*map(printable, examples)))
    for slugs, shown in by_pair.items():
        text = _("The router may confuse {} and {}: {}. Reword or remove one of each pair.")
        text = text.format(*(draft.agents[slug].label for slug in slugs), "; ".join(shown[:3]))
        yield Finding("confusable", text, draft.agent_url(slugs[0]))


def missing_embeddings(draft: Draft) -> Iterator[Finding]:
    if draft.uses_classifier and embeddings.status() == "unavailable":
        text = _(
            "The embedding model is not loaded, so the router compares spelling and not meaning. "
            "More examples make up for some of that."
        )
        yield Finding("no_embeddings", text, draft.agent_url(draft.entry), "info")
