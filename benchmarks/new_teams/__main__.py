"""Scores the router on written teams that nothing was fitted or tuned on. Keep it so.

    python -m benchmarks.new_teams [--url http://127.0.0.1:8080/v1 --model NAME]

With those, that language model is each team's router model, and settles the turns that are unsure.
"""

import argparse
import asyncio
from collections.abc import Iterator
from contextlib import AbstractContextManager
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

from django.conf import settings

from agents_app import defaults
from agents_app.providers.calls import call_model
from agents_app.providers.types import ModelConfig
from agents_app.spec import TeamSpec
from benchmarks.fit_gate import MODELS, MULTILINGUAL_MODELS, report
from benchmarks.fit_scenes import Scene
from benchmarks.written_teams import cases_of, read_file, slug_of, team_of
from conversations.routing import evaluation
from conversations.routing.evaluation import Case, LabelledTurn
from conversations.routing.router import Decision, RouterInput, decide
from conversations.routing.router_model import read_router_answer, router_prompt

FOLDER = Path(__file__).parent
LANGUAGES = "en", "fr", "es", "de", "ca", "he", "zh", "ru"


def support_chats() -> Iterator[Scene]:
    for name, team in read_file(FOLDER / "support.yaml")["teams"].items():
        yield Scene(name, "whole", team_of(team), cases_of(team))


def first_messages(*languages: str) -> Iterator[Scene]:
    for name, team in read_file(FOLDER / "languages.yaml")["teams"].items():
        cases: list[Case] = [
            [LabelledTurn(text, slug_of(team, agent))]
            for agent, messages in team["messages"].items()
            for versions in messages.splitlines()
            for language, text in zip(LANGUAGES, versions.split(" | "), strict=True)
            if language in languages
        ]
        yield Scene(name, "whole", team_of(team), cases)


def asking(model: ModelConfig) -> AbstractContextManager[object]:
    """As a live turn does, except that these chats have no replies for the model to read."""

    def settle(team: TeamSpec, inputs: RouterInput) -> Decision:
        doubt = decide(team, replace(inputs, can_ask_model=True))
        if doubt.sure:
            return doubt
        prompt = router_prompt(team, inputs, [("user", text) for text in inputs.earlier], doubt)
        answer = read_router_answer(team, inputs, asyncio.run(call_model(model, prompt)).text, doubt)
        return replace(answer if answer.sure else decide(team, inputs), sure=False)

    return patch.object(evaluation, "decide", settle)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--url", help="an OpenAI-compatible address that needs no key")
    parser.add_argument("--model")
    options = parser.parse_args()
    if bool(options.url) != bool(options.model):
        parser.error("--url and --model go together")
    settings.configure(HANDOFF_REPLY_SECONDS=defaults.HANDOFF_REPLY_SECONDS)
    if options.url:
        report_with(ModelConfig("router", options.model, "router", "openai_compatible", options.url))
    else:
        report_alone()


def report_with(router_model: ModelConfig) -> None:
    with asking(router_model):
        report("first messages, en", "english", list(first_messages("en")))
        report("first messages, all but en", "large_multilingual", list(first_messages(*LANGUAGES[1:])))
        report("support chats", "english", list(support_chats()))


def report_alone() -> None:
    for model in MODELS:
        report("support chats", model, list(support_chats()))
    report("first messages, en", "english", list(first_messages("en")))
    for model in MULTILINGUAL_MODELS:
        for language in LANGUAGES:
            report(f"first messages, {language}", model, list(first_messages(language)))
        report("first messages, all but en", model, list(first_messages(*LANGUAGES[1:])))


if __name__ == "__main__":
    main()
