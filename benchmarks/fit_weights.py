"""Reads scenes as the classifier does, and weighs their turns for the fit."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from agents_app.matching.classifier import topics_of
from agents_app.matching.evidence import EvidenceExtractor
from agents_app.matching.gate import NOBODY, Gate, gate_inputs
from benchmarks.fit_network import Talk, fit_gate
from benchmarks.fit_scenes import Scene

# Talks are padded to the longest and widest of a batch.
MOST_TURNS = 12
MOST_AGENTS = 15


@dataclass(frozen=True)
class Lesson:
    source: str
    whole: bool
    talk: Talk


def lessons_of(scene: Scene, by_meaning: bool) -> Iterator[Lesson]:
    """From the cases whose every message is read in that way."""
    extractor = EvidenceExtractor(topics_of(scene.team))
    rows = {slug: row for row, slug in enumerate(scene.team.active_agents)}
    for case in scene.cases:
        texts = [turn.text for turn in case]
        read = [extractor.read(text, texts[:at]) for at, text in enumerate(texts)]
        if any(evidence.by_meaning != by_meaning for evidence in read):
            continue
        owners = [NOBODY]
        for turn in case:
            owners.append(rows[turn.agent] if turn.agent else owners[-1])
        inputs = np.array([gate_inputs(evidence) for evidence in read], dtype=np.float32)
        for at in range(0, len(case), MOST_TURNS):
            talk = _talk(inputs[at : at + MOST_TURNS], np.array(owners[at : at + MOST_TURNS + 1]))
            yield Lesson(scene.source, scene.kind == "whole", replace(talk, weight=scene.weight))


def fit(lessons: Sequence[Lesson]) -> Gate:
    """A set has its weight once whole, and once more as all its small teams."""
    turns: Counter[tuple[str, bool]] = Counter()
    for lesson in lessons:
        turns[lesson.source, lesson.whole] += len(lesson.talk.inputs)

    def weighed(lesson: Lesson) -> Talk:
        return replace(lesson.talk, weight=lesson.talk.weight / turns[lesson.source, lesson.whole])

    return fit_gate([weighed(lesson) for lesson in lessons])


def _talk(inputs: np.ndarray, owners: np.ndarray) -> Talk:
    """With the true owners, and the agents that have the nearest texts."""
    nearness = inputs[:, :, 0].max(axis=0)
    nearness[owners[owners != NOBODY]] = np.inf
    kept = np.sort(np.argsort(-nearness)[:MOST_AGENTS])
    owners = np.where(owners == NOBODY, NOBODY, np.searchsorted(kept, owners))
    return Talk(inputs[:, kept], owners)
