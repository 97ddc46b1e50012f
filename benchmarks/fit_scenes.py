"""The teams and conversations that the gate is fitted on, made from labelled data sets and from fit_teams/.

A data set is one large, well-taught team. Real teams are not, so each set is also cut down: fewer agents,
fewer examples, no front desk, messages that fit nobody, and other languages.
"""

import json
import random
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path

import yaml

from agents_app.matching.classifier import topics_of
from agents_app.spec import AgentSpec, TeamSpec
from benchmarks.written_teams import cases_of, meshed, read_file, team_of
from conversations.routing.cases import read_cases
from conversations.routing.evaluation import Case, LabelledTurn

TEAMS_PER_WRITTEN_TEAM = 6
TURNS_PER_SMALL_TEAM = 120
# Swapping letters keeps every likeness of spelling and loses the meaning, as an unknown language does.
CIPHER = str.maketrans("aeioutnsrldmAEIOUTNSRLDM", "oiuaeksrlntbOIUAEKSRLNTB")

PHRASES = {
    language: {kind: [phrase.strip() for phrase in listed.split("|")] for kind, listed in kinds.items()}
    for language, kinds in yaml.safe_load(Path(__file__).with_name("fit_phrases.yaml").read_bytes()).items()
}


@dataclass(frozen=True)
class Scene:
    source: str
    kind: str
    team: TeamSpec
    cases: list[Case]
    language: str = "en"
    weight: float = 1  # of its source in the fit
    is_written: bool = False
    clear_texts: Mapping[str, str] = field(default_factory=dict)  # by their enciphered form


def load_sets(folder: Path) -> list[Scene]:
    """Each NAME_team.json with its NAME_dev.jsonl."""
    scenes = []
    for path in sorted(folder.glob("*_team.json")):
        name = path.name.removesuffix("_team.json")
        team = TeamSpec.model_validate(json.loads(path.read_bytes()))
        cases = read_cases((folder / f"{name}_dev.jsonl").read_bytes(), team.active_agents)
        scenes.append(Scene(name, "whole", team, cases, "en" if cases[0][0].text.isascii() else "zh"))
    return scenes


def written_sets() -> list[Scene]:
    """The teams of fit_teams/. Each file counts as one more set."""
    files = {
        path.stem: read_file(path) for path in sorted(Path(__file__).with_name("fit_teams").glob("*.yaml"))
    }
    return [
        Scene(name, "whole", team_of(team), cases_of(team), file["language"], file["weight"], is_written=True)
        for name, file in files.items()
        for team in file["teams"].values()
    ]


def written_scenes(whole: Scene) -> Iterator[Scene]:
    # Conversations that never change subject would, as they stand, only teach the gate to stay.
    if any(len({turn.agent for turn in case}) > 1 for case in whole.cases):
        agents = [agent.model_copy(update={"examples": agent.examples[::3]}) for agent in whole.team.agents]
        yield from (whole, replace(whole, kind="thinned", team=meshed(agents)))
    if whole.language in PHRASES:
        yield from small_scenes(whole, TEAMS_PER_WRITTEN_TEAM)


def small_scenes(whole: Scene, teams: int) -> Iterator[Scene]:
    rng = random.Random(whole.source + whole.cases[0][0].text)
    for number in range(teams):
        examples = (0, 3, 3, 6, 10, None)[number % 6]
        team = _small_team(whole.team, examples, rng)
        scene = replace(whole, kind=f"{examples} examples", team=team, cases=_cases_for(team, whole, rng))
        yield _enciphered(scene) if whole.language == "en" and rng.random() < 0.12 else scene


def in_another_language(scene: Scene) -> Scene:
    """The team stays as it is, and visitors' messages share no spelling with it."""
    cases: list[Case] = [
        [replace(turn, text=turn.text.translate(CIPHER)) for turn in case] for case in scene.cases
    ]
    texts = [turn.text for case in scene.cases for turn in case]
    texts += [text for topic in topics_of(scene.team) for text in (*topic.about, *topic.examples)]
    clear_texts = {text.translate(CIPHER): text for text in texts}
    return replace(scene, kind="another language", cases=cases, clear_texts=clear_texts)


def runs_of(case: Case) -> Iterator[list[LabelledTurn]]:
    """The stretches of a conversation that have one owner."""
    for _, run in groupby(case, key=lambda turn: turn.agent):
        yield list(run)


def _small_team(team: TeamSpec, examples: int | None, rng: random.Random) -> TeamSpec:
    front_desk, *specialists = team.agents
    agents = [front_desk] if rng.random() < 0.6 else []
    for agent in rng.sample(specialists, min(len(specialists), rng.choice([2, 2, 3, 3, 4, 5, 8, 12]))):
        count = rng.choice([0, 2, 5, 10, 30]) if examples is None else examples
        kept = rng.sample(agent.examples, min(count, len(agent.examples)))
        agents.append(agent.model_copy(update={"examples": tuple(kept)}))
    return meshed(agents)


def _cases_for(team: TeamSpec, whole: Scene, rng: random.Random) -> list[Case]:
    runs = [run for case in whole.cases for run in runs_of(case)]
    ours = [run for run in runs if run[0].agent in team.active_agents]
    phrases = PHRASES[whole.language]
    # Where agents differ only finely, another agent's message is not clearly out of scope.
    coarse = len(whole.team.agents) <= 20
    near = [run[0].text for run in runs if coarse and run[0].agent not in team.active_agents]
    cases: list[Case] = []
    while sum(map(len, cases)) < TURNS_PER_SMALL_TEAM:
        turns: list[LabelledTurn] = []
        for _ in range(rng.randint(1, 4)):
            if rng.random() < (0.08 if turns else 0.25):
                turns.append(
                    LabelledTurn(rng.choice(rng.choice([near, [], [], []]) or phrases["strays"]), None)
                )
            if rng.random() < 0.05:
                turns.append(LabelledTurn(rng.choice(phrases["asides"]), None))
            first, *rest = rng.choice(ours)[: rng.randint(1, 8)]
            if whole.is_written and rng.random() < 0.5:
                first = replace(first, text=rng.choice(_untaught(team, whole, first.agent) or [first.text]))
            if turns and whole.is_written and rng.random() < 0.4:
                lead_in = random.Random(first.text).choice(phrases["lead_ins"])
                first = replace(first, text=f"{lead_in} {first.text}")
            turns += [first, *rest]
            if rng.random() < 0.4:
                turns.append(replace(first, text=rng.choice(phrases["asides"])))
        if rng.random() < 0.4:
            turns.append(replace(first, text=rng.choice(phrases["closings"])))
        cases.append(turns)
    return cases


def _untaught(team: TeamSpec, whole: Scene, slug: str | None) -> list[str]:
    """Examples that were cut from an agent. The written talks alone open too seldom in its own words."""
    taught = team.active_agents[slug or ""].examples
    return [text for text in whole.team.active_agents[slug or ""].examples if text not in taught]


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
    return replace(in_another_language(scene), kind="unknown language", team=meshed(agents))
