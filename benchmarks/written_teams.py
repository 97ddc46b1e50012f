"""Reads the model-written teams of fit_teams/ and new_teams/.

A file has `teams`. Each has `agents`, with a description and one example to a line, and `conversations`.
A conversation has a line for each stretch with one owner: the agent's name or "nobody", a colon, and the
visitor's messages separated by "|". In fit_teams/, `weight` is the file's in the fit; a public set's is 1.
"""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

import yaml

from agents_app.spec import AgentSpec, EdgeSpec, TeamSpec
from conversations.routing.evaluation import Case, LabelledTurn

FRONT_DESK = AgentSpec(slug="front-desk", description="Welcomes visitors and passes them on.")


def read_file(path: Path) -> dict[str, Any]:
    return yaml.load(path.read_bytes(), yaml.CSafeLoader)


def team_of(written: Mapping[str, Any]) -> TeamSpec:
    agents = [
        AgentSpec(
            slug=slug_of(written, name),
            name=name.replace("_", " "),
            description=agent["description"],
            examples=tuple(agent["examples"].splitlines()),
        )
        for name, agent in written["agents"].items()
    ]
    return meshed([FRONT_DESK, *agents])


def cases_of(written: Mapping[str, Any]) -> list[Case]:
    return [
        [
            LabelledTurn(text, slug_of(written, name))
            for name, messages in (line.split(": ", 1) for line in conversation.splitlines())
            for text in messages.split(" | ")
        ]
        for conversation in written["conversations"]
    ]


def slug_of(written: Mapping[str, Any], name: str) -> str | None:
    """Its name where that can be one, as in a real team: a router model answers with a slug."""
    if name == "nobody":
        return None
    return name if name.isascii() else f"agent-{list(written['agents']).index(name)}"


def meshed(agents: list[AgentSpec]) -> TeamSpec:
    edges = [EdgeSpec(source=a.slug, target=b.slug) for a in agents for b in agents if a is not b]
    return TeamSpec(slug="small", agents=tuple(agents), edges=tuple(edges))
