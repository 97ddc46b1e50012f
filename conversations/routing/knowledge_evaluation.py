"""Scores a library on labelled questions: whether the right page is sent, and the right agent chosen."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Any

from agents_app.knowledge.excerpts import Excerpt, likely_to_answer
from agents_app.knowledge.index import LibraryIndex
from agents_app.knowledge.pages import is_within
from agents_app.knowledge.ranking import Query
from agents_app.spec import AgentSpec, EdgeSpec, TeamSpec
from conversations.routing.evaluation import LabelledTurn, route_case, share

FRONT_DESK = "front-desk"


@dataclass(frozen=True)
class Question:
    text: str
    sources: frozenset[str]  # the addresses of the pages that answer it; none if no page does
    earlier: tuple[tuple[str, str], ...] = ()  # each a message and its reply
    agent: str | None = None  # the section that it belongs to


@dataclass(frozen=True)
class Result:
    question: Question
    sent: list[Excerpt]
    seconds: float
    right_agent: bool | None

    @property
    def rank(self) -> int | None:
        """Of the first passage of a right page."""
        wanted = {_page(url) for url in self.question.sources}
        return next((n for n, each in enumerate(self.sent, 1) if _page(each.page_url) in wanted), None)


def read_question(row: Any) -> Question:
    if not isinstance(row, dict) or not isinstance(row.get("text"), str) or not row["text"].strip():
        raise ValueError('expected one object, with the question in "text".')
    sources, earlier, agent = row.get("sources"), row.get("earlier") or [], row.get("agent")
    if not isinstance(sources, list) or not all(isinstance(url, str) for url in sources):
        raise ValueError('"sources" must list the addresses of the pages that answer it, or be [].')
    if not isinstance(earlier, list) or not all(map(_is_exchange, earlier)):
        raise ValueError('"earlier" must be a list of objects, each with "user" and "reply" as text.')
    if not isinstance(agent, str | None):
        raise ValueError('"agent" must be the name of a section, as text.')
    exchanges = tuple((each["user"], each.get("reply", "")) for each in earlier)
    return Question(row["text"], frozenset(sources), exchanges, agent)


def team_of_sections(library: LibraryIndex, questions: Sequence[Question]) -> TeamSpec | None:
    """A front desk, and a specialist with no examples for each `agent`, if each names a section."""
    held = {section for segment in library.segments for section in segment.sections.tolist()}
    labels = sorted({question.agent for question in questions if question.agent})
    if not labels or not all(any(is_within(section, label) for section in held) for label in labels):
        return None
    specialists = [
        AgentSpec.model_construct(slug=label, knowledge=(library.slug,), sections=(label,))
        for label in labels
    ]
    ways = [way for label in labels for way in ((FRONT_DESK, label), (label, FRONT_DESK))]
    edges = tuple(EdgeSpec.model_construct(source=source, target=target) for source, target in ways)
    return TeamSpec.model_construct(slug="", agents=(AgentSpec(slug=FRONT_DESK), *specialists), edges=edges)


def ask(
    question: Question, search: Callable[[Query], list[Excerpt]], library: LibraryIndex, team: TeamSpec | None
) -> Result:
    """The whole conversation is routed, from the front desk on."""
    started = time.perf_counter()
    sent = search(Query(question.text, question.earlier[-1] if question.earlier else ()))
    seconds = time.perf_counter() - started
    if not (team and question.agent):
        return Result(question, sent, seconds, None)
    turns = [LabelledTurn(text, question.agent, reply) for text, reply in question.earlier]
    *_, last = route_case(team, [*turns, LabelledTurn(question.text, question.agent)], [library])
    return Result(question, sent, seconds, last.right)


def score(results: Sequence[Result]) -> dict[str, float | None]:
    """Shares run from 0 to 1, and are None where no question is of that kind."""
    answerable = [result for result in results if result.question.sources]
    unanswerable = [result for result in results if not result.question.sources]
    return {
        "questions": len(results),
        "answerable": len(answerable),
        "in_prompt": share(result.rank is not None for result in answerable),
        "first": share(result.rank == 1 for result in answerable),
        "right_agent": share(r.right_agent for r in results if r.right_agent is not None),
        "unanswerable_recognised": share(not likely_to_answer(result.sent) for result in unanswerable),
        "answerable_doubted": share(not likely_to_answer(result.sent) for result in answerable),
        "ms_per_search": round(1000 * median(result.seconds for result in results), 2),
    }


def _is_exchange(row: Any) -> bool:
    return (
        isinstance(row, dict) and isinstance(row.get("user"), str) and isinstance(row.get("reply", ""), str)
    )


def _page(url: str) -> str:
    return url.partition("#")[0].removesuffix("index.html").rstrip("/")
