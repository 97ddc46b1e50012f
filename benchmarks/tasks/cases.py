"""The teams, the conversations and what the tools answer, as the YAML files beside this one give them."""

import re
from dataclasses import dataclass, field
from pathlib import Path

import yaml

HERE = Path(__file__).parent
SPLITS = {"tuning": ["tuning.yaml"], "held-out": ["held_out.yaml"], "all": ["tuning.yaml", "held_out.yaml"]}
MAX_TOKENS = 200  # of each model reply, on both sides


def read(path):
    return yaml.safe_load((HERE / path).read_text(encoding="utf-8"))


TEAMS = {path.stem: read(path) for path in sorted(HERE.glob("teams/*.yaml"))}
TOOLS = read("tools.yaml")


@dataclass
class Step:
    say: str
    owner: list[str]
    calls: dict[str, dict[str, str]] = field(default_factory=dict)
    gives: list[str] = field(default_factory=list)


@dataclass
class Conversation:
    name: str
    steps: list[Step]

    @property
    def team(self):
        return TEAMS[self.name.split("-")[0]]


def conversations(split):
    named = {name: steps for path in SPLITS[split] for name, steps in read(path).items()}
    return [Conversation(name, [Step(**step) for step in steps]) for name, steps in named.items()]


def holds(text, pattern):
    return bool(re.search(rf"(?<!\d)(?:{pattern})(?!\d)", str(text), re.IGNORECASE))


def fits(arguments, patterns):
    return all(holds(arguments.get(name, ""), pattern) for name, pattern in patterns.items())


def result_of(tool, arguments):
    return next((row["then"] for row in TOOLS[tool]["rows"] if fits(arguments, row["if"])), None)
