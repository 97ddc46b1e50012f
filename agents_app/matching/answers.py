"""Which of an agent's saved answers fit a message."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import regex

from agents_app.matching.answer_index import AnswerIndex, Entry, Phrasing, index_of
from agents_app.matching.subjects import is_about_another, names_of, was_about_another
from agents_app.matching.wording import clip, plain
from agents_app.matching.words import Word, sentences
from agents_app.spec import AgentSpec, AnswerSpec

# Scores run from 0 to 1.
GOOD_ENOUGH = 0.62
CLEAR_LEAD = 0.04
CERTAIN = 0.85
WORTH_SHOWING = 0.25

MEANING_SHARE = 0.5
CREDIT_IN_OTHER_PHRASING = 0.8
CREDIT_IN_BODY = 0.4
PASSAGE_SCORE = 0.8
CANDIDATES = 12
MAX_CHARACTERS = 1500

# The embedding model finds all text alike in scripts that it cannot read.
_UNREADABLE = regex.compile(r"[\p{L}--\p{Latin}]", regex.V1)


@dataclass(frozen=True)
class Match:
    entry: Entry
    phrasing: Phrasing
    score: float
    other_subject: bool


def best_answer(
    agent: AgentSpec, text: str, earlier: Sequence[str] = (), team: Sequence[AgentSpec] = ()
) -> AnswerSpec | None:
    """The answer to give word for word, or None if there is real doubt."""
    if exact := exact_answer(agent, text):
        if not earlier or plain(exact.question) == plain(text):
            return exact
    index = index_of(agent.answers)
    text = clip(text, MAX_CHARACTERS)
    words = index.read(text)
    earlier = [clip(message, MAX_CHARACTERS) for message in earlier]
    fitting = (
        match
        for match in _matches(index, text, words)
        if match.score >= GOOD_ENOUGH - CLEAR_LEAD
        and not match.other_subject
        and not (_assumes_a_name(match, words) and was_about_another(index, match.entry, earlier, team))
    )
    best, second = next(fitting, None), next(fitting, None)
    if best is None or best.score < GOOD_ENOUGH:
        return None
    if second and best.score < CERTAIN and best.score - second.score < CLEAR_LEAD:
        return None
    return best.entry.answer


def exact_answer(agent: AgentSpec, text: str) -> AnswerSpec | None:
    entry = index_of(agent.answers).exact.get(plain(text)) if plain(text) else None
    return entry.answer if entry else None


def closest_answers(agent: AgentSpec, text: str, limit: int = 3) -> list[AnswerSpec]:
    """Answers that may help, best first, for a reader who can judge: a model, or a visitor given buttons."""
    index = index_of(agent.answers)
    text = clip(text, MAX_CHARACTERS)
    close = [match for match in _matches(index, text, index.read(text)) if match.score >= WORTH_SHOWING]
    close.sort(key=lambda match: -match.score / (2 if match.other_subject else 1))
    return [match.entry.answer for match in close[:limit]]


def _assumes_a_name(match: Match, words: Sequence[Word]) -> bool:
    named = any(word.stem in match.entry.names for word in words)
    return not named and bool(names_of(match.entry, match.phrasing))


def _matches(index: AnswerIndex, text: str, words: Sequence[Word]) -> list[Match]:
    """The best match of each likely answer, best first."""
    if not index.entries:
        return []
    found = [match for part in _parts(text) for match in _match_part(index, part, words)]
    found.sort(key=lambda match: (match.other_subject, -match.score))
    best: dict[Entry, Match] = {}
    for match in found:
        best.setdefault(match.entry, match)
    return sorted(best.values(), key=lambda match: -match.score)


def _parts(text: str) -> list[str]:
    """The whole message, and its last question without the story around it."""
    questions = [sentence for sentence in sentences(text) if sentence.rstrip().endswith(("?", "？"))]
    return list(dict.fromkeys([text, *questions[-1:]]))


def _match_part(index: AnswerIndex, part: str, message: Sequence[Word]) -> Iterator[Match]:
    stems = index.weigh(index.read(part))
    cosines = {} if _UNREADABLE.search(part) else index.cosines(part)
    nearest = sorted(cosines, key=cosines.__getitem__, reverse=True)[:CANDIDATES]
    for entry in dict.fromkeys([*index.sharing_most(stems, CANDIDATES), *nearest]):
        in_passage = _passage_score(stems, entry)
        for phrasing in entry.phrasings:
            score = _overlap(stems, entry, phrasing)
            if cosines:
                score += MEANING_SHARE * (cosines[entry] - score)
            other_subject = is_about_another(index, entry, phrasing, message)
            yield Match(entry, phrasing, max(score, in_passage), other_subject)


def _overlap(stems: dict[str, float], entry: Entry, phrasing: Phrasing) -> float:
    """High only if the message has most of the phrasing, and the answer explains most of the message."""
    shared = sum(weight for stem, weight in phrasing.stems.items() if stem in stems)
    if not shared:
        return 0
    recall = shared / sum(phrasing.stems.values())
    explained = sum(weight * _credit(stem, entry, phrasing) for stem, weight in stems.items())
    precision = explained / sum(stems.values())
    return 2 * recall * precision / (recall + precision)


def _credit(stem: str, entry: Entry, phrasing: Phrasing) -> float:
    if stem in phrasing.stems:
        return 1
    if stem in entry.asked:
        return CREDIT_IN_OTHER_PHRASING
    return CREDIT_IN_BODY if stem in entry.body else 0


def _passage_score(stems: dict[str, float], entry: Entry) -> float:
    """How much of the message one paragraph of an article holds, with its title. One word is too little."""
    shares = (
        sum(weight for stem, weight in stems.items() if stem in passage or stem in entry.asked)
        for passage in entry.passages
    )
    return PASSAGE_SCORE * max(shares, default=0) / max(sum(stems.values()), 1.6)
