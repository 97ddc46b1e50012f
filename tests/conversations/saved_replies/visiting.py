"""A visit with no model: the router and saved replies, called in turn as the pipeline calls them."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path

import yaml

import agents_app
from agents_app.spec import TeamSpec
from conversations.routing.router import RouterInput, decide
from conversations.saved_replies.choosing import saved_reply

MISS = "miss"


@dataclass
class Heard:
    agent: str
    reply: str  # the saved answer's question, MISS, or the words of any other reply


@cache
def starter(slug):
    path = Path(agents_app.__file__).parent / "starter_teams" / f"{slug}.yaml"
    document = yaml.safe_load(path.read_text(encoding="utf-8"))
    del document["tests"]
    return TeamSpec(**document)


def cases(name):
    return yaml.safe_load((Path(__file__).parent / name).read_text(encoding="utf-8"))


def answered(team, slug, *messages):
    """What one agent replies to the last of the messages."""
    agent = team.active_agents[slug]
    reply = saved_reply(team, agent, messages[-1], messages[:-1])
    questions = {answer.answer: answer.question for answer in agent.answers}
    return questions.get(reply.text, reply.text) if reply.fitted else MISS


def visit(team, *messages):
    owner, belief, left, heard = team.entry.slug, {}, {}, []
    for turn, text in enumerate(messages):
        in_cooldown = frozenset(slug for slug, at in left.items() if turn - at <= team.router.cooldown_turns)
        decision = decide(
            team, RouterInput(text, owner, earlier=messages[:turn], belief=belief, in_cooldown=in_cooldown)
        )
        if decision.path:
            left[owner], owner = turn, decision.path[-1].target
        belief = decision.belief
        heard.append(Heard(owner, answered(team, owner, *messages[: turn + 1])))
    return heard
