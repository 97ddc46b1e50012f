"""Scores the router on the messages of routing_cases.yaml, with each embedding model.

python -m benchmarks.routing_cases
"""

from pathlib import Path

import yaml
from django.conf import settings

from agents_app.spec import AgentSpec, TeamSpec
from benchmarks.fit_gate import MODELS, using
from benchmarks.written_teams import FRONT_DESK, meshed
from conversations.routing.router import Decision, RouterInput, decide

CASES = yaml.safe_load(Path(__file__).with_suffix(".yaml").read_bytes())
LANGUAGES = "en", "fr", "es", "de", "ca", "he", "zh"


def team_taught(slug: str = "", *examples: str) -> TeamSpec:
    agents = [
        AgentSpec(
            slug=name,
            description=agent["description"],
            examples=(*agent["examples"].split(" | "), *(examples if name == slug else ())),
        )
        for name, agent in CASES["agents"].items()
    ]
    return meshed([FRONT_DESK, *agents])


def routed(team: TeamSpec, text: str, owner: str = FRONT_DESK.slug) -> Decision:
    return decide(team, RouterInput(text, owner))


def rows_of(kind: str) -> list[tuple[str, list[str]]]:
    return [(slug, line.split(" | ")) for slug, lines in CASES[kind].items() for line in lines]


def measure_languages() -> None:
    team, rows = team_taught(), rows_of("languages")
    for column, language in enumerate(LANGUAGES):
        report(f"in {language}", [routed(team, texts[column]).target == slug for slug, texts in rows])
        changes = [
            routed(team, texts[column], owner).target == slug
            for slug, texts in rows
            for owner in CASES["agents"]
            if owner != slug
        ]
        report(f"in {language}, as a change of subject", changes)


def measure_corrections() -> None:
    before, carried, from_another, spared = team_taught(), [], [], []
    for slug, (message, *rewordings, neighbour) in rows_of("corrections"):
        after, usual = team_taught(slug, message), routed(before, neighbour).target
        carried += [routed(after, text).target == slug for text in rewordings]
        if usual and usual != slug:
            from_another += [routed(after, text, usual).target == slug for text in rewordings]
            spared.append(routed(after, neighbour).target == usual)
    report("rewordings of a correction, as a first message", carried)
    report("the same, while the neighbour's agent has the conversation", from_another)
    report("neighbours that go where they did", spared)


def measure_two_requests() -> None:
    team, found = team_taught(), []
    for agents, text in (line.split(" | ") for line in CASES["two_requests"]):
        decision = routed(team, text)
        found.append(agents.split() == [decision.target, decision.then and decision.then.path[-1].target])
    report("two requests, both found", found)
    report("one request, kept whole", [not routed(team, text).then for text in CASES["one_request"]])


def report(title: str, outcomes: list[bool]) -> None:
    print(f"  {title}: {sum(outcomes)} of {len(outcomes)}")


def main() -> None:
    if not settings.configured:
        settings.configure()
    for name in MODELS:
        print(name)
        with using(name):
            measure_languages()
            measure_corrections()
            measure_two_requests()


if __name__ == "__main__":
    main()
