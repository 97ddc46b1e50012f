"""Which of an agent's saved answers fit a message."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import regex

from agents_app.matching import embeddings
from agents_app.matching.answer_index import AnswerIndex, Entry, Phrasing, index_of
from agents_app.matching.subjects import Subject, Subjects
from agents_app.matching.wording import clip, plain
from agents_app.matching.words import questions_in, read, sentences
from agents_app.matching.writing import language_or_script
from agents_app.spec import AgentSpec, AnswerSpec

# Scores run from 0 to 1.
GOOD_ENOUGH = 0.65
CLEAR_LEAD = 0.04
MUCH_BETTER = 0.1
CERTAIN = 0.85
WORTH_SHOWING = 0.25

MEANING_SHARE = 0.7
MEANING_ALONE = 0.83  # across languages no words can agree, so the meaning has to be very close
PRECISION_SHARE = 0.65
CREDIT_IN_OTHER_PHRASING = 0.8
CREDIT_IN_BODY = 0.4
NAME_ASSUMED = 0.8  # "do you ship?" against "Do you ship to Canada?"
ONLY_NAME_SHARED = 0.8  # "things to do in Tokyo" against "How do I get to Tokyo?"
BODY_SCORE = 0.8
LEAST_BODY_WEIGHT = 1.6  # one word found in an answer is too little
LENGTH_FOR_FULL_SCORE = 6  # the answer's words for each word of its questions
NEARBY_WORDS = 60
CANDIDATES = 12
MAX_CHARACTERS = 1500

_COMMA = regex.compile(r", |，")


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
    exact = index_of(agent).exact.get(plain(text))
    # An `also_asked` phrasing may leave out the question's name, and then earlier messages decide.
    if exact and (not exact.phrasings[0].names or plain(exact.answer.question) == plain(text)):
        return exact.answer
    matches = _matches(agent, text, earlier, team)
    fitting = [match for match in matches if not match.other_subject]
    if not fitting or fitting[0].score < GOOD_ENOUGH:
        return None
    best, *rivals = fitting
    if rivals and best.score < CERTAIN and best.score - rivals[0].score < CLEAR_LEAD:
        return None
    # A much better match was refused for naming another subject, so this weaker one is not what was asked.
    if not best.phrasing.names and matches[0].score - best.score > MUCH_BETTER:
        return None
    return best.entry.answer


def exact_answer(agent: AgentSpec, text: str) -> AnswerSpec | None:
    entry = index_of(agent).exact.get(plain(text))
    return entry.answer if entry else None


def closest_answers(agent: AgentSpec, text: str, limit: int = 3) -> list[AnswerSpec]:
    """Answers that may help, best first, for a reader who can judge: a model, or a visitor given buttons."""
    close = [match for match in _matches(agent, text) if match.score >= WORTH_SHOWING]
    close.sort(key=lambda match: -match.score / (2 if match.other_subject else 1))
    return [match.entry.answer for match in close[:limit]]


def _matches(
    agent: AgentSpec, text: str, earlier: Sequence[str] = (), team: Sequence[AgentSpec] = ()
) -> list[Match]:
    """The best match of each likely answer, best first."""
    if not agent.answers:
        return []
    index = index_of(agent)
    text = clip(text, MAX_CHARACTERS)
    subjects = Subjects(index, text, [clip(message, MAX_CHARACTERS) for message in earlier], team)
    found = [match for part in _parts(text) for match in _match_part(index, part, subjects)]
    best: dict[Entry, Match] = {}
    for match in sorted(found, key=lambda match: (match.other_subject, -match.score)):
        best.setdefault(match.entry, match)
    return sorted(best.values(), key=lambda match: -match.score)


def _parts(text: str) -> list[str]:
    """The whole message, and the request without the story before it: the last question or clause."""
    questions = questions_in(text)
    ending = (questions or sentences(_COMMA.sub("\n", text)))[-1:]
    # "…, a refund" or "which one?" says too little to stand for the message.
    return list(dict.fromkeys([text, *(part for part in ending if len(read(part)) > 1)]))


def _match_part(index: AnswerIndex, part: str, subjects: Subjects) -> Iterator[Match]:
    said = index.weigh(index.read(part))
    language = language_or_script(part)
    # An English model finds all other text alike.
    cosines = index.cosines(part) if language == "en" or embeddings.is_multilingual() else {}
    is_foreign = language not in index.languages and embeddings.is_multilingual()
    nearest = sorted(cosines, key=cosines.__getitem__, reverse=True)[:CANDIDATES]
    for entry in dict.fromkeys([*index.sharing_most(said, CANDIDATES), *nearest]):
        in_body = _said_together(said, entry)
        translated = MEANING_ALONE * cosines.get(entry, 0) if is_foreign else 0
        for phrasing in entry.phrasings:
            subject = subjects.compare(entry, phrasing)
            score = _score(said, entry, phrasing, subject, cosines.get(entry))
            yield Match(entry, phrasing, max(score, in_body, translated), subject is Subject.OTHER)


def _score(
    said: dict[str, float], entry: Entry, phrasing: Phrasing, subject: Subject, cosine: float | None
) -> float:
    if subject is Subject.CARRIED:
        said = said | {name: phrasing.stems[name] for name in phrasing.names}
    score = _overlap(said, entry, phrasing)
    if subject is Subject.UNSAID and phrasing.names:
        score *= NAME_ASSUMED
    # The model has not seen a carried name, so it may raise that score but not lower it.
    if cosine is not None and (subject is not Subject.CARRIED or cosine > score):
        score += MEANING_SHARE * (cosine - score)
    shared = said.keys() & phrasing.stems.keys()
    if shared and shared <= phrasing.names and shared not in (said.keys(), phrasing.stems.keys()):
        score *= ONLY_NAME_SHARED
    return score


def _overlap(stems: dict[str, float], entry: Entry, phrasing: Phrasing) -> float:
    """High only if the message has most of the phrasing, and the answer explains most of the message."""
    shared = phrasing.stems.keys() & stems.keys()
    if not shared:
        return 0
    recall = sum(phrasing.stems[stem] for stem in shared) / sum(phrasing.stems.values())
    explained = sum(weight * _credit(stem, entry, phrasing) for stem, weight in stems.items())
    precision = explained / sum(stems.values())
    return float(precision**PRECISION_SHARE * recall ** (1 - PRECISION_SHARE))


def _credit(stem: str, entry: Entry, phrasing: Phrasing) -> float:
    if stem in phrasing.stems:
        return 1
    if stem in entry.asked:
        return CREDIT_IN_OTHER_PHRASING
    return CREDIT_IN_BODY if stem in entry.body else 0


def _said_together(stems: dict[str, float], entry: Entry) -> float:
    """How much of the message the answer says in one place, since it may cover more than its question."""
    asked = sum(weight for stem, weight in stems.items() if stem in entry.asked)
    unasked = stems.keys() - entry.asked
    starts = (place for place, stem in enumerate(entry.body) if stem in unasked)
    stretches = (unasked.intersection(entry.body[start : start + NEARBY_WORDS]) for start in starts)
    found = max((sum(stems[stem] for stem in sorted(stretch)) for stretch in stretches), default=0)
    share = (asked + found) / max(sum(stems.values()), LEAST_BODY_WEIGHT)
    # An answer that is hardly longer than its questions covers nothing else, whatever it mentions.
    length = len(entry.body) / max(sum(len(phrasing.stems) for phrasing in entry.phrasings), 1)
    return BODY_SCORE * share * min(length / LENGTH_FOR_FULL_SCORE, 1) ** 2
