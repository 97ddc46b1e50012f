"""The local classifier: who a conversation belongs to after one more message."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from agents_app.matching import embeddings, gate, stock
from agents_app.matching.evidence import (
    EMBEDDED_CHARACTERS,
    SPELLED_CHARACTERS,
    Evidence,
    EvidenceExtractor,
    Topic,
    groups_of,
)
from agents_app.matching.group_scorer import GroupScorer
from agents_app.matching.ngrams import DistinctiveWords, NgramIndex
from agents_app.matching.training import TrainedCache, Trainer
from agents_app.matching.wording import clip, plain, terms
from agents_app.spec import AgentSpec, TeamSpec

NOBODY = ""  # the key, in `chances`, for a conversation in which no agent's subject has come up
CACHED_TEAMS = 32
CHECKED_TEAMS = 8
# Training is cubic in the number of texts. Examples past this still match word for word.
MAX_TRAINING_EXAMPLES = 3000
SAMPLED_EXAMPLES = 100  # for a classifier that stands in while a new team is trained
COLLIDING_SIMILARITY = 0.85
MAX_COLLISIONS = 30
TOUCHES = 0.12  # of `Evidence.runner_up`


@dataclass(frozen=True)
class Verdict:
    chances: dict[str, float]  # by slug, and NOBODY
    stray: bool = False  # a new request that is no agent's subject
    chatter: bool = False  # a greeting, an acknowledgement or a follow-up that any agent might get
    unchanged: bool = False  # small talk, or chatter within a subject: the chances are as before
    mixed: bool = False  # it touches on more than one agent's subject


@dataclass(frozen=True)
class Collision:
    agent: str
    example: str
    other_agent: str
    other_example: str


class Classifier:
    def __init__(
        self, topics: Sequence[Topic], extractor: EvidenceExtractor, *, is_sampled: bool = False
    ) -> None:
        self.is_sampled = is_sampled
        self._slugs = [*(topic.slug for topic in topics), NOBODY]
        self._agents_by_example: dict[str, set[str]] = defaultdict(set)
        for topic in topics:
            for example in topic.examples:
                self._agents_by_example[_exact(example)].add(topic.slug)
        self._extractor = extractor

    def taught_to(self, text: str) -> set[str]:
        """The agents that have this very message among their examples or saved questions."""
        return self._agents_by_example.get(_exact(text), set())

    def evidence(self, text: str) -> Evidence:
        return self._extractor.read(text)

    def judge(
        self,
        text: str,
        before: Mapping[str, float],
        earlier: Sequence[str] = (),
        previous_owner: str | None = None,
    ) -> Verdict:
        """`before` holds the chances ahead of this message. The team needs two agents or more."""
        evidence = self._extractor.read(text, earlier)
        prior = np.array([before.get(slug, 0.0) for slug in self._slugs])
        if evidence.chatter and (prior.argmax() < len(evidence.agents) or stock.is_small_talk(text)):
            return Verdict(dict(before), chatter=True, unchanged=True)
        odds = gate.gate_for(evidence).odds(evidence)
        if previous_owner in self._slugs:
            previous = self._slugs.index(previous_owner)
            odds[gate.TAKES, previous] = odds[gate.RESUMES, previous]
        after = gate.advance(prior, odds)
        chances = dict(zip(self._slugs, (after / after.sum()).tolist(), strict=True))
        stray = evidence.request and bool(odds[gate.OPENS].sum() < 1)
        return Verdict(chances, stray, evidence.chatter, mixed=evidence.runner_up >= TOUCHES)


class ClassifierTrainer(Trainer[Classifier]):
    classes = (EvidenceExtractor, GroupScorer, NgramIndex, DistinctiveWords)

    def __init__(self, team: TeamSpec) -> None:
        self.topics = topics_of(team)
        self.slugs = [topic.slug for topic in self.topics]
        super().__init__(f"classifier of {team.slug}", (self.topics, embeddings.model_name()))

    def texts(self) -> list[str]:
        return [example for topic in self.topics for example in topic.examples]

    def work(self, stored: Any) -> object:
        extractor = self._extractor(stored)
        groups = groups_of(self._learnt())
        texts = [clip(text, EMBEDDED_CHARACTERS) for group in groups for text in group]
        vectors = embeddings.as_stored(list(filter(embeddings.can_read, texts)))
        return {"digest": self.digest, "slugs": self.slugs, "extractor": extractor, "vectors": vectors}

    def build(self, stored: Any) -> Classifier:
        return Classifier(self.topics, self._extractor(stored))

    def stand_in(self, stored: Any) -> Classifier | None:
        """The last one, if it had the same agents, or else one of a sample. Both know every example."""
        if stored and stored["digest"] == self.digest:
            return None
        if stored and stored["slugs"] == self.slugs:
            return Classifier(self.topics, stored["extractor"])
        sample = _within_limit(self.topics, SAMPLED_EXAMPLES)
        return Classifier(self.topics, _train(sample, stored), is_sampled=True)

    def _extractor(self, stored: Any) -> EvidenceExtractor:
        is_current = stored and stored["digest"] == self.digest
        return stored["extractor"] if is_current else _train(self._learnt(), stored)

    def _learnt(self) -> list[Topic]:
        return _within_limit(self.topics, MAX_TRAINING_EXAMPLES)


_classifiers = TrainedCache[Classifier](CACHED_TEAMS)


def classifier_for(team: TeamSpec) -> Classifier:
    """Trained once for each set of texts. Only callers that need the same texts wait for it."""
    return _classifiers.get(ClassifierTrainer(team))


def topics_of(team: TeamSpec) -> tuple[Topic, ...]:
    return tuple(Topic(agent.slug, _about(agent), _examples(agent)) for agent in team.active_agents.values())


def collisions(team: TeamSpec) -> list[Collision]:
    """Examples of different agents that are worded almost alike, the closest first.

    Spelling alone decides, so that checking a team never waits for the embedding model.
    """
    return list(_collisions(tuple(_within_limit(topics_of(team), MAX_TRAINING_EXAMPLES))))


@lru_cache(CHECKED_TEAMS)
def _collisions(topics: tuple[Topic, ...]) -> list[Collision]:
    examples = [(topic.slug, example) for topic in topics for example in topic.examples]
    spelled = [terms(clip(example, SPELLED_CHARACTERS)) for _, example in examples]
    if not any(spelled):
        return []
    similarity = np.triu(NgramIndex(spelled).among_texts(), k=1)
    owners = np.array([slug for slug, _ in examples])
    pairs = np.argwhere((similarity >= COLLIDING_SIMILARITY) & (owners[:, None] != owners))
    closest = pairs[np.argsort(-similarity[*pairs.T], kind="stable")[:MAX_COLLISIONS]]
    return [Collision(*examples[a], *examples[b]) for a, b in closest]


def _train(topics: Sequence[Topic], stored: Any) -> EvidenceExtractor:
    if stored:
        embeddings.remember(stored["vectors"])
    return EvidenceExtractor(topics)


def _about(agent: AgentSpec) -> tuple[str, ...]:
    name = agent.name or re.sub("[-_]", " ", agent.slug)
    return (f"{name}. {agent.description}".strip(), name)


def _examples(agent: AgentSpec) -> tuple[str, ...]:
    questions = [answer.question for answer in agent.answers]
    rewordings = [text for answer in agent.answers for text in answer.also_asked]
    return tuple(dict.fromkeys(text for text in (*agent.examples, *questions, *rewordings) if text.strip()))


def _within_limit(topics: Sequence[Topic], limit: int) -> list[Topic]:
    """Shorten the longest lists of examples until the team is within the limit."""
    sizes = np.array([len(topic.examples) for topic in topics])
    most = min(sizes.max(initial=0), limit)
    while sizes.clip(max=most).sum() > limit:
        most -= 1
    return [Topic(topic.slug, topic.about, topic.examples[:most]) for topic in topics]


def _exact(text: str) -> str:
    return plain(clip(text, SPELLED_CHARACTERS)) or text.strip()
