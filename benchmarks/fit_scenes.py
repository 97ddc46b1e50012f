"""The teams and conversations that the gate is fitted on, made from labelled data sets.

A data set is one large, well-taught team. Real teams are not, so each set is also cut down: fewer agents,
fewer examples, no front desk, messages that fit nobody, and a language that the model has never seen.
"""

import json
import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from pathlib import Path

import yaml

from agents_app.matching.stock import FOLLOW_UPS, SMALL_TALK
from agents_app.spec import AgentSpec, EdgeSpec, TeamSpec
from conversations.routing.cases import read_cases
from conversations.routing.evaluation import Case, LabelledTurn

TURNS_PER_SMALL_TEAM = 200
# Swapping letters keeps every likeness of spelling and loses the meaning, as an unknown language does.
CIPHER = str.maketrans("aeioutnsrldmAEIOUTNSRLDM", "oiuaeksrlntbOIUAEKSRLNTB")


@dataclass(frozen=True)
class Scene:
    source: str
    kind: str
    team: TeamSpec
    cases: list[Case]


def load_sets(folder: Path) -> list[Scene]:
    """Each NAME_team.json with its NAME_dev.jsonl."""
    scenes = []
    for path in sorted(folder.glob("*_team.json")):
        name = path.name.removesuffix("_team.json")
        team = TeamSpec.model_validate(json.loads(path.read_bytes()))
        cases = read_cases((folder / f"{name}_dev.jsonl").read_bytes(), team.active_agents)
        scenes.append(Scene(name, "whole", team, cases))
    return scenes


def written_scenes() -> Iterator[Scene]:
    """Small teams cut from those of fit_teams.yaml, which count together as one more set."""
    for agents in yaml.safe_load(Path(__file__).with_name("fit_teams.yaml").read_bytes()).values():
        specs = [AgentSpec(slug="front-desk", description="Welcomes visitors and passes them on.")]
        cases: list[Case] = []
        for slug, agent in agents.items():
            examples = tuple(agent["examples"].split(" | "))
            specs.append(AgentSpec(slug=slug, description=agent["description"], examples=examples))
            cases += [[LabelledTurn(text, slug) for text in talk.split(" | ")] for talk in agent["talks"]]
        yield from small_scenes(Scene("written", "whole", _meshed(specs), cases), teams=12)


def small_scenes(whole: Scene, teams: int = 48) -> Iterator[Scene]:
    rng = random.Random(whole.source)
    for number in range(teams):
        examples = (0, 3, 3, 6, 10, None)[number % 6]
        team = _small_team(whole.team, examples, rng)
        scene = Scene(whole.source, f"{examples} examples", team, _cases_for(team, whole, rng))
        yield _enciphered(scene) if number % 12 in (4, 8) else scene


def _small_team(team: TeamSpec, examples: int | None, rng: random.Random) -> TeamSpec:
    front_desk, *specialists = team.agents
    agents = [front_desk] if rng.random() < 0.6 else []
    for agent in rng.sample(specialists, min(len(specialists), rng.choice([2, 2, 3, 3, 4, 5, 8, 12]))):
        count = rng.choice([0, 2, 5, 10, 30]) if examples is None else examples
        kept = rng.sample(agent.examples, min(count, len(agent.examples)))
        agents.append(agent.model_copy(update={"examples": tuple(kept)}))
    return _meshed(agents)


def _meshed(agents: list[AgentSpec]) -> TeamSpec:
    edges = [EdgeSpec(source=a.slug, target=b.slug) for a in agents for b in agents if a is not b]
    return TeamSpec(slug="small", agents=tuple(agents), edges=tuple(edges))


def _cases_for(team: TeamSpec, whole: Scene, rng: random.Random) -> list[Case]:
    runs = [run for case in whole.cases for run in _runs(case)]
    ours = [run for run in runs if run[0].agent in team.active_agents]
    # Where agents differ only finely, another agent's message is not clearly out of scope.
    coarse = len(whole.team.agents) <= 20
    strays = [run[0].text for run in runs if coarse and run[0].agent not in team.active_agents]
    cases: list[Case] = []
    while sum(map(len, cases)) < TURNS_PER_SMALL_TEAM:
        turns: list[LabelledTurn] = []
        for _ in range(rng.randint(1, 4)):
            if strays and rng.random() < 0.15:
                turns.append(LabelledTurn(rng.choice(strays), None))
            if rng.random() < 0.15:
                turns.append(LabelledTurn(rng.choice(SMALL_TALK + FOLLOW_UPS), None))
            turns += rng.choice(ours)[: rng.randint(1, 6)]
        cases.append(turns)
    return cases


def _runs(case: Case) -> Iterator[list[LabelledTurn]]:
    """The stretches of a conversation that have one owner."""
    for _, run in groupby(case, key=lambda turn: turn.agent):
        yield list(run)


def _enciphered(scene: Scene) -> Scene:
    agents = [
        AgentSpec(
            slug=agent.slug,
            name=agent.label.translate(CIPHER),
            description=agent.description.translate(CIPHER),
            examples=tuple(example.translate(CIPHER) for example in agent.examples),
        )
        for agent in scene.team.agents
    ]
    cases: list[Case] = [
        [LabelledTurn(turn.text.translate(CIPHER), turn.agent) for turn in case] for case in scene.cases
    ]
    return Scene(scene.source, "unknown language", _meshed(agents), cases)
