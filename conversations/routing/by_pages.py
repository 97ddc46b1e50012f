"""Moves the classifier's chances towards the agent whose pages answer the message."""

import math
from collections.abc import Callable, Mapping
from dataclasses import replace

from agents_app.knowledge.pages import is_within
from agents_app.knowledge.ranking import Query, rank
from agents_app.matching.classifier import NOBODY, Classifier, Verdict
from agents_app.spec import AgentSpec, TeamSpec
from conversations.routing.decision import RouterInput

# In the units of a passage's score.
NO_PAGE = 0.28  # what a page must beat to count for anything
OWNER_LEAD = 0.11  # a conversation mostly stays on its subject
LEAD_FOR_E = 0.025  # the lead that makes an agent e times likelier
LEAST_CHANCE = 0.3  # added to the classifier's, which may know no more of an agent than its name


def with_pages(team: TeamSpec, inputs: RouterInput, classifier: Classifier, verdict: Verdict) -> Verdict:
    ranking = rank(inputs.libraries, Query(inputs.text, inputs.last_exchange))
    readers = [agent for agent in team.active_agents.values() if agent.knowledge and not agent.is_desk]
    scores = {agent.slug: ranking.best_score(_pages_of(agent, readers)) for agent in readers}
    odds = _odds(scores | {NOBODY: NO_PAGE}, inputs, verdict.chances)
    whole = sum(odds.values())
    del odds[NOBODY]
    # Staff's examples come first. Pages share out the chance that the message is like none of them.
    left = 1 - _chance_of_examples(team, classifier, inputs.text)
    share = left * sum(odds.values()) / whole
    chances = {slug: (1 - share) * chance for slug, chance in verdict.chances.items()}
    for slug, each in odds.items():
        chances[slug] = chances.get(slug, 0) + left * each / whole
    return Verdict(chances) if share > 0.5 else replace(verdict, chances=chances)


def _pages_of(agent: AgentSpec, readers: list[AgentSpec]) -> Callable[[str, str], bool]:
    """Those in its sections or, if it names none, those that no colleague's sections hold."""

    def claims(reader: AgentSpec, library: str, section: str) -> bool:
        return library in reader.knowledge and any(is_within(section, each) for each in reader.sections)

    def includes(library: str, section: str) -> bool:
        if agent.sections:
            return claims(agent, library, section)
        return library in agent.knowledge and not any(claims(other, library, section) for other in readers)

    return includes


def _odds(scores: dict[str, float], inputs: RouterInput, chances: Mapping[str, float]) -> dict[str, float]:
    """Between agents with equally good pages, the classifier decides."""
    odds = {}
    for slug, score in scores.items():
        stays = slug in (inputs.owner, NOBODY)
        lead = OWNER_LEAD if stays and inputs.last_exchange else 0
        chance = chances.get(inputs.owner, 0) + chances.get(NOBODY, 0) if stays else chances.get(slug, 0)
        odds[slug] = math.exp((score + lead) / LEAD_FOR_E) * (LEAST_CHANCE + chance)
    return odds


def _chance_of_examples(team: TeamSpec, classifier: Classifier, text: str) -> float:
    """That the message by itself is for one of the agents that have examples or saved answers."""
    taught = [agent.slug for agent in team.active_agents.values() if agent.examples or agent.answers]
    chances = classifier.judge(text, {NOBODY: 1.0}).chances if taught else {}
    return min(1, sum(chances[slug] for slug in taught))
