"""Asks an English team the messages of languages.yaml, in each language, with no language model.

python -m benchmarks.languages [EMBEDDING_MODEL] [--misses]
"""

import argparse
import os
from collections import Counter
from pathlib import Path

import django
import yaml
from django.core.management import call_command
from django.test import override_settings

from agents_app.matching import embeddings

CASES = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_text(encoding="utf-8"))


def outcomes(team, libraries, case, text):
    """Whether each thing that is counted came about, among those that could for this message."""
    from agents_app.knowledge.ranking import Query
    from agents_app.knowledge.search import passages_for_prompt
    from conversations.guardrails.subjects import Situation, off_topic
    from conversations.routing.evaluation import LabelledTurn, route_case
    from conversations.saved_replies.choosing import saved_reply

    stopped = off_topic(team, text, Situation(libraries=libraries)).applies
    yield "fair, but stopped" if case["agent"] else "off topic, and stopped", stopped
    [routed] = route_case(team, [LabelledTurn(text, case["agent"])], libraries)
    yield "right agent" if case["agent"] else "off topic, and kept", routed.right

    agent = team.active_agents[case["agent"] or team.entry.slug]
    reply = saved_reply(team, agent, text, passages=passages_for_prompt(libraries, Query(text)))
    saved = [answer.question for answer in agent.answers if answer.answer == reply.text]
    given = saved + [page.title for page in reply.pages if reply.fitted]
    if "reply" in case:
        yield "right reply", case["reply"] in given
    yield "wrong reply", bool(given) and case.get("reply") not in given


def measure(show_misses):
    from agents_app.knowledge.search import libraries_of
    from agents_app.teams.revisions import live_revision, spec_of
    from agents_app.teams.starters import load_starter

    team = spec_of(live_revision(load_starter("support").pk))
    libraries = libraries_of(team)
    for language in CASES[0]["says"]:
        happened, possible = Counter(), Counter()
        for case in CASES:
            for name, outcome in outcomes(team, libraries, case, case["says"][language]):
                happened[name] += outcome
                possible[name] += 1
                if show_misses and outcome == name.startswith(("wrong", "fair")):
                    print(f"    {name}: {outcome}, for {case['says'][language]}")
        print(language, "; ".join(f"{name} {happened[name]}/{possible[name]}" for name in possible))


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("model", nargs="?", default=embeddings.MULTILINGUAL_MODEL)
    parser.add_argument("--misses", action="store_true", help="list the messages that went wrong")
    arguments = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"  # which has a throwaway database
    django.setup()
    call_command("migrate", verbosity=0)
    with override_settings(HANDOFF_EMBEDDING_MODEL=arguments.model):
        embeddings.wait_for_model()
        measure(arguments.misses)


if __name__ == "__main__":
    main()
