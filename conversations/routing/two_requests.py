"""Finds two requests in one message, as in "refund me, and fix my login", and a way to both their agents."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

import regex

from agents_app.matching.classifier import NOBODY
from agents_app.spec import TeamSpec, facts_lacking
from conversations.routing.by_classifier import CERTAIN, verdict_on
from conversations.routing.decision import Decision, Path, RouterInput, SecondRequest
from conversations.routing.keywords import keyword_hits
from conversations.routing.paths import reachable

LONGEST_MESSAGE = 400
MOST_JOINTS = 2  # each costs two more readings
SURE_BY_ITSELF = 0.8
CHANGES_SUBJECT = 0.5

_ALSO = (
    "also|plus|by the way|btw|aussi|au fait|par ailleurs|también|además|por cierto|també|a més|auch|"
    "außerdem|übrigens|וגם|בנוסף"
)
_JOINT = regex.compile(
    rf"(?:,? (?:and|et|y|und) |, i |(?<=[.?!;]) |\n+|, (?=(?:{_ALSO})\b))(?:(?:and|et|y|und) )?"
    rf"(?P<also>(?:{_ALSO})\b,? ?)?|"
    r" (?P<also>וגם) |(?:[，,]|(?<=[。？！；]))(?P<also>另外|还有|顺便|对了)，?",
    regex.IGNORECASE,
)
_ADDS = regex.compile(rf"\b(?:{_ALSO}|too|as well)\b", regex.IGNORECASE)
# "I paid and nothing came" is one story: its first half asks for nothing, and its second leans on the first.
_NARRATES = regex.compile(
    r"^\W*(?:i|we)(?:['’]ve| have| had)?(?: just| already)? "
    r"(?:\w+(?<!ne)ed|paid|bought|sent|got|went|made|took|am|are)\b|^\W*(?:i['’]m|we['’]re)\b|"
    r"^\W*(?:j['’]ai|he|hemos|ich habe)\b",
    regex.IGNORECASE,
)
_FOLLOWS_FROM = regex.compile(
    r"^\W*(?:now|then|so|was|were|got|saw|\w+ed)\b|\b(?:it|that|this|them|there|still)\b", regex.IGNORECASE
)


@dataclass(frozen=True)
class Request:
    text: str
    agent: str
    by_keyword: bool


def both_requests(team: TeamSpec, inputs: RouterInput, paths: dict[str, Path]) -> Decision | None:
    """None unless each half is by itself surely for a different agent, and the graph leads to both."""
    for halves in islice(_halves(inputs.text), MOST_JOINTS):
        first = _request(team, inputs, paths, halves[0])
        second = first and _request(team, inputs, paths, halves[1])
        if first and second and first.agent != second.agent and _differ(team, inputs, first, second):
            in_order = _plan(team, inputs, paths, first, second)
            return in_order or _plan(team, inputs, paths, second, first)
    return None


def _halves(text: str) -> Iterator[tuple[str, str]]:
    for joint in _JOINT.finditer(text) if len(text) <= LONGEST_MESSAGE else ():
        first, second = text[: joint.start()].strip(), text[joint.end() :].strip()
        is_added = joint["also"] or _ADDS.search(second)
        # A new sentence mostly gives details of the last, and only a word can say that it does not.
        stands_alone = joint[0].strip() and not (_NARRATES.search(first) or _FOLLOWS_FROM.search(second))
        if first and second and (is_added or stands_alone):
            yield first, second


def _request(team: TeamSpec, inputs: RouterInput, paths: dict[str, Path], text: str) -> Request | None:
    hits = keyword_hits((team.active_agents[slug] for slug in (inputs.owner, *paths)), text)
    if len(hits) == 1:
        return Request(text, next(iter(hits)), by_keyword=True)
    alone = replace(inputs, text=text, earlier=(), last_exchange=(), belief={NOBODY: 1.0})
    verdict = verdict_on(team, alone, paths)
    slug = max(verdict.chances, key=verdict.chances.__getitem__)
    is_sure = verdict.chances[slug] >= (CERTAIN if slug in inputs.in_cooldown else SURE_BY_ITSELF)
    return Request(text, slug, by_keyword=False) if is_sure and slug and not verdict.chatter else None


def _differ(team: TeamSpec, inputs: RouterInput, first: Request, second: Request) -> bool:
    """Whether each would change the subject after the other. "Arrive by noon" is sure only by itself."""

    def leaves(one: Request, other: Request) -> bool:
        after_other = replace(inputs, text=one.text, earlier=(), last_exchange=(), belief={other.agent: 1.0})
        chance = 1 if one.by_keyword else verdict_on(team, after_other, {}).chances.get(one.agent, 0)
        return chance >= CHANGES_SUBJECT

    return leaves(second, first) and leaves(first, second)


def _plan(
    team: TeamSpec, inputs: RouterInput, paths: dict[str, Path], first: Request, second: Request
) -> Decision | None:
    """The first must be answered at once, so whatever may wait for a person or a fact goes second."""
    way_in = () if first.agent == inputs.owner else paths.get(first.agent)
    if way_in is None or second.agent == inputs.owner or 1 + bool(way_in) > team.max_handoffs_per_turn:
        return None
    if way_in and (team.waits_on(way_in[-1]) or facts_lacking(way_in, inputs.facts)):
        return None
    # By the owner's paths too: going by way of a colleague must not get round a declined handoff.
    onward = second.agent in paths and reachable(team, replace(inputs, owner=first.agent)).get(second.agent)
    if not onward:
        return None
    names = [team.active_agents[each.agent].label for each in (first, second)]
    reason = f"It has two requests: one for {names[0]}, then one for {names[1]}."
    then = SecondRequest(first.text, second.text, onward, _trigger(second))
    return Decision(way_in, _trigger(first) if way_in else None, reason, then=then)


def _trigger(request: Request) -> str:
    return "keyword" if request.by_keyword else "classifier"
