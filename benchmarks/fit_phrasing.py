"""Fits the weights of agents_app/matching/phrasing.py. It learns from written teams alone."""

import json
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict

import numpy as np
from sklearn.feature_extraction import DictVectorizer
from sklearn.linear_model import LogisticRegression

from agents_app.matching import phrasing, stock
from agents_app.matching.classifier import topics_of
from agents_app.matching.evidence import groups_of
from agents_app.matching.ngrams import DistinctiveWords
from agents_app.matching.phrasing import Mention, Phrasing, mentions_in, message_features
from agents_app.matching.wording import terms, tokens
from benchmarks.fit_scenes import PHRASES, Scene, runs_of

LEAST_TEAMS = 3  # that use a feature. One that fewer use is about their subjects
LEAST_WEIGHT = 0.02
SCALE = 0.33  # of the features, which sets how hard their weights are pulled to zero
STRENGTH = "strength"  # fitted beside the wording so as not to be mistaken for it, then left to the gate


def fit_phrasing(scenes: Sequence[Scene]) -> Phrasing:
    return Phrasing(_fit_opening(scenes), _fit_asking(scenes))


def write(fitted: Phrasing) -> None:
    stored = json.dumps(asdict(fitted), ensure_ascii=False, sort_keys=True, separators=(",", ":"))
    phrasing.WEIGHTS_FILE.write_text(stored + "\n", encoding="utf-8")


def _fit_opening(scenes: Sequence[Scene]) -> dict[str, float]:
    teams = [
        [(message_features(tokens(text)), opens) for text, opens in texts]
        for texts in [*map(_messages, scenes), _stock_messages()]
    ]
    common = _common([[features for features, _ in rows] for rows in teams])
    rows = [
        (dict.fromkeys(features & common, SCALE), opens, 1.0) for rows in teams for features, opens in rows
    ]
    return _regress(rows)


def _fit_asking(scenes: Sequence[Scene]) -> dict[str, float]:
    teams = [[(mention.features(), mention.strength, asks) for mention, asks in _mentions(s)] for s in scenes]
    common = _common([[features for features, *_ in rows] for rows in teams])
    rows = [
        (dict.fromkeys(features & common, SCALE) | {STRENGTH: 3 * strength}, asks, strength**2)
        for rows in teams
        for features, strength, asks in rows
    ]
    return _regress(rows)


def _messages(scene: Scene) -> Iterator[tuple[str, bool]]:
    """Each with whether it opens a subject."""
    yield from ((example, True) for agent in scene.team.agents for example in agent.examples)
    for run in (run for case in scene.cases for run in runs_of(case)):
        yield from ((turn.text, turn is run[0]) for turn in run)


def _stock_messages() -> Iterator[tuple[str, bool]]:
    yield from ((text, group is stock.OTHER_REQUESTS) for group in stock.GROUPS for text in group)
    for phrases in PHRASES.values():
        yield from (
            (text, kind == "strays") for kind in ("asides", "closings", "strays") for text in phrases[kind]
        )


def _mentions(scene: Scene) -> Iterator[tuple[Mention, bool]]:
    """Of agents other than the owner, each with whether that agent then takes the conversation."""
    topics = topics_of(scene.team)
    words = DistinctiveWords([[terms(text) for text in group] for group in groups_of(topics)])
    for case in scene.cases:
        for owner, turn in zip([None, *(turn.agent for turn in case)], case, strict=False):
            for mention in mentions_in(tokens(turn.text), words, len(topics)):
                if (slug := topics[mention.agent].slug) != owner:
                    yield mention, slug == turn.agent


def _common(teams: Sequence[Sequence[set[str]]]) -> set[str]:
    counts = Counter(feature for rows in teams for feature in set().union(*rows))
    return {feature for feature, count in counts.items() if count >= LEAST_TEAMS}


def _regress(rows: Sequence[tuple[dict[str, float], bool, float]]) -> dict[str, float]:
    """From features, a label and a weight for each row. The intercept is dropped, as the gate has its own."""
    features, labels, weights = zip(*rows, strict=True)
    columns = DictVectorizer()
    inputs = columns.fit_transform(features)
    model = LogisticRegression(max_iter=300).fit(inputs, labels, np.divide(weights, np.mean(weights)))
    fitted = zip(columns.feature_names_, (SCALE * model.coef_[0]).round(2).tolist(), strict=True)
    return {name: weight for name, weight in fitted if abs(weight) >= LEAST_WEIGHT and name != STRENGTH}
