"""Scores the router on written teams that nothing was fitted or tuned on. Keep it so.

python -m benchmarks.new_teams
"""

from collections.abc import Iterator
from pathlib import Path

from django.conf import settings

from benchmarks.fit_gate import MODELS, MULTILINGUAL_MODELS, report
from benchmarks.fit_scenes import Scene
from benchmarks.written_teams import cases_of, read_file, slug_of, team_of
from conversations.routing.evaluation import Case, LabelledTurn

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


def main() -> None:
    settings.configure()
    for model in MODELS:
        report("support chats", model, list(support_chats()))
    report("first messages, en", "english", list(first_messages("en")))
    for model in MULTILINGUAL_MODELS:
        for language in LANGUAGES:
            report(f"first messages, {language}", model, list(first_messages(language)))
        report("first messages, all but en", model, list(first_messages(*LANGUAGES[1:])))


if __name__ == "__main__":
    main()
