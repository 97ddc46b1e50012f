"""Measures the local guardrails on labelled data sets.

    python -m benchmarks.guardrails FOLDER [--no-embeddings]

FOLDER holds NAME_team.json and NAME_dev.jsonl for each set, in the formats of docs/routing.md.
For `off_topic`, each set is scored with a threshold fitted on the other sets, and with the built-in one.
"""

import argparse
import json
import os
import random
import statistics
import time
from pathlib import Path
from unittest.mock import patch

import django
import numpy as np
from django.test import override_settings

from agents_app.matching import embeddings
from agents_app.matching.classifier import classifier_for
from agents_app.spec import GuardrailSpec, TeamSpec
from conversations.guardrails import subjects
from conversations.guardrails.checking import read, with_masks_of
from conversations.guardrails.patterns import cleared
from conversations.guardrails.subjects import Situation
from conversations.routing.cases import read_cases

# The share of a set's fair messages that a fitted threshold may stop: a little under the targets.
ALLOWED = {"messages": 2.5, "dialogues": 0.8}
TOPICS_PER_SET = 4
MESSAGES_PER_TOPIC = 300
TIMED_MESSAGES = 200


class DataSet:
    def __init__(self, team_file):
        self.name = team_file.name.removesuffix("_team.json")
        self.team = TeamSpec.from_stored(json.loads(team_file.read_bytes()))
        cases = read_cases(
            team_file.with_name(f"{self.name}_dev.jsonl").read_bytes(), self.team.active_agents
        )
        self.kind = "dialogues" if any(len(case) > 1 for case in cases) else "messages"
        self.openings = [case[0] for case in cases if case[0].agent]
        self.strays = [case[0].text for case in cases if len(case) == 1 and not case[0].agent]
        # With no replies, so the check is stricter than in a real chat, where a reply can excuse a message.
        fair = [case for case in cases if len(case) > 1 or case[0].agent]
        self.fair = [(turn.text, number == 0) for case in fair for number, turn in enumerate(case)]
        self.by_meaning = embeddings.can_read(self.fair[0][0])

    def highest_threshold(self):
        evidence = classifier_for(self.team).evidence
        read = [(evidence(text), is_opening) for text, is_opening in self.fair]
        scores = [subjects.closeness(e, is_opening=first) for e, first in read if e.by_meaning]
        return float(np.percentile(scores, ALLOWED[self.kind]))

    def off_topic_share(self, messages):
        readings = [
            subjects.off_topic(self.team, text, Situation(is_opening=first)) for text, first in messages
        ]
        return percent([reading.applies for reading in readings])


def measure_off_topic(sets):
    print("off_topic: set, threshold, fair messages stopped, out-of-scope ones stopped (first, and later on)")
    highest = {each.name: each.highest_threshold() for each in sets if each.by_meaning}
    for each in sets:
        others = [least for name, least in highest.items() if name != each.name]
        thresholds = {"fitted on others": min(others)} if others else {}
        for origin, least in (thresholds | {"built in": subjects.LEAST_CLOSENESS}).items():
            with patch.object(subjects, "LEAST_CLOSENESS", least):
                strays = [
                    each.off_topic_share([(text, first) for text in each.strays]) for first in (True, False)
                ]
                print(f"  {each.name:10} {least:.3f} {origin:17}", each.off_topic_share(each.fair), *strays)


def measure_topic(sets):
    """An agent is taken out of the team, and its examples become a guardrail's. Nothing is fitted."""
    print("topic: set, examples, messages on the topic stopped, others stopped")
    chance = random.Random(0)
    for each in sets:
        asked = sorted({turn.agent for turn in each.openings})
        found, mistaken = [], []
        for slug in chance.sample(asked, min(len(asked), TOPICS_PER_SET)):
            guardrail = GuardrailSpec(
                slug=slug, kind="topic", examples=each.team.active_agents[slug].examples
            )
            team = TeamSpec(
                slug=each.name, agents=[agent for agent in each.team.agents if agent.slug != slug]
            )
            own = [turn for turn in each.openings if turn.agent == slug]
            rest = [turn for turn in each.openings if turn.agent != slug]
            for turns, results in ((own, found), (rest, mistaken)):
                sample = chance.sample(turns, min(len(turns), MESSAGES_PER_TOPIC))
                results += [subjects.on_subject(team, guardrail, turn.text).applies for turn in sample]
        print(f"  {each.name:10} {len(guardrail.examples):3}", percent(found), percent(mistaken))


def measure_time(data_set):
    """The router embeds a message anyway and shares the result, so that cost is given apart."""
    print(f"CPU time on {data_set.name}: median and 95th percentile, in ms")
    examples = data_set.team.agents[-1].examples
    words = GuardrailSpec(slug="words", kind="words", words=[f"rival {number}" for number in range(100)])
    personal = GuardrailSpec(slug="data", kind="personal_data", action="mask")
    topic = GuardrailSpec(slug="topic", kind="topic", examples=examples)
    scope = GuardrailSpec(slug="scope", kind="off_topic")
    team = data_set.team.model_copy(update={"guardrails": (words, personal, topic, scope)})
    checks = {
        "embedding, if the router has none": lambda text: embeddings.embed([text]),
        "words (100)": lambda text: read(team, words, text, Situation()),
        "personal_data": lambda text: with_masks_of(team, "visitor", text),
        "topic": lambda text: read(team, topic, text, Situation()),
        "off_topic": lambda text: read(team, scope, text, Situation()),
        "a reply's first chunk": lambda text: cleared([words, personal], text),
    }
    # The space makes each text new to the cache of embeddings.
    texts = [f"{turn.text} " for turn in random.Random(0).sample(data_set.openings, TIMED_MESSAGES)]
    times = {name: [cpu_ms(check, text) for text in texts] for name, check in checks.items()}
    times["all but the embedding"] = [sum(row[1:]) for row in zip(*times.values(), strict=True)]
    for name, each in times.items():
        print(f"  {name:34} {statistics.median(each):5.2f} {np.percentile(each, 95):5.2f}")


def cpu_ms(check, text):
    started = time.thread_time()
    check(text)
    return (time.thread_time() - started) * 1000


def percent(outcomes):
    return f"{100 * statistics.mean(outcomes):5.1f}% of {len(outcomes):<5}" if outcomes else ""


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--no-embeddings", action="store_true", help="as where the model cannot be loaded")
    arguments = parser.parse_args()
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "tests.settings")
    django.setup()
    with override_settings(**{"HANDOFF_EMBEDDING_MODEL": ""} if arguments.no_embeddings else {}):
        sets = [DataSet(path) for path in sorted(arguments.folder.glob("*_team.json"))]
        if len(sets) < 2:
            parser.error("The folder needs two sets or more, so that one can be fitted on another.")
        measure_off_topic(sets)
        measure_topic(sets)
        measure_time(max(sets, key=lambda each: len(each.openings)))


if __name__ == "__main__":
    main()
