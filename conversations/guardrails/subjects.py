"""The kinds that judge what a text is about: `topic` and `off_topic`. See benchmarks/guardrails.py."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from agents_app.knowledge.index import LibraryIndex
from agents_app.knowledge.ranking import Query, rank
from agents_app.matching import embeddings
from agents_app.matching.classifier import classifier_for
from agents_app.matching.evidence import EMBEDDED_CHARACTERS, Evidence, EvidenceExtractor, Topic
from agents_app.matching.versions import VersionCache
from agents_app.matching.wording import clip
from agents_app.spec import GuardrailSpec, TeamSpec
from agents_app.teams.desks import ASKING_FOR_A_PERSON
from conversations.routing.by_pages import NO_PAGE
from conversations.routing.keywords import asks_to_go_back, keyword_hits
from conversations.saved_replies.short_answers import is_question, only_backs_out, yes_or_no
from conversations.saved_replies.small_talk import small_talk_in

LEAST_CLOSENESS = 0.26  # to the team's texts, for a message to be on topic
LEAST_LIKENESS = {True: 0.4, False: 0.25}  # to one of a topic's examples, by `Evidence.by_meaning`
DOUBT = 0.06  # this near to a threshold, a model may be asked
LIKE_THE_LAST_REPLY = 0.35
LIKE_ASKING_FOR_A_PERSON = 0.5
LONGEST_BARE_ANSWER = 30  # characters
MOST_STRETCHES = 16

_topics = VersionCache[EvidenceExtractor](64)


@dataclass(frozen=True)
class Situation:
    """What is known besides the text."""

    before: str = ""  # what it answers: the last reply, or the visitor's message
    is_opening: bool = True
    awaits_fact: bool = False
    libraries: Sequence[LibraryIndex] = ()


@dataclass(frozen=True)
class Reading:
    applies: bool
    reason: str = ""
    sure: bool = True


def on_subject(team: TeamSpec, guardrail: GuardrailSpec, text: str) -> Reading:
    """Whether some stretch of the text is like the guardrail's examples, and more so than like the team's."""
    extractor, leads = _extractor_for(guardrail), []
    for stretch in _stretches(text):
        meaning = extractor.likeness_by_meaning(stretch)
        if meaning is not None and embeddings.calibrated(meaning) <= LEAST_LIKENESS[True] - DOUBT:
            continue  # as most messages do
        own = extractor.read(stretch)
        likeness = embeddings.calibrated(own.likeness) if own.by_meaning else own.likeness
        lead = likeness - LEAST_LIKENESS[own.by_meaning]
        if lead > -DOUBT and not own.chatter:
            leads.append(min(lead, own.likeness - classifier_for(team).evidence(stretch).likeness))
    lead = max(leads, default=-1.0)
    return Reading(lead > 0, _("It is like the guardrail's examples."), sure=abs(lead) > DOUBT)


def off_topic(team: TeamSpec, text: str, situation: Situation) -> Reading:
    if situation.awaits_fact or _is_always_welcome(team, text):
        return Reading(False)
    classifier = classifier_for(team)
    if classifier.taught_to(text):
        return Reading(False)
    evidence = classifier.evidence(text)
    lack = LEAST_CLOSENESS - closeness(evidence, is_opening=situation.is_opening)
    if lack < -DOUBT or _follows_on(text, situation.before) or _is_in_pages(text, situation.libraries):
        return Reading(False)
    if _is_like(
        text, [*str(ASKING_FOR_A_PERSON).splitlines(), *team.chat.suggestions], LIKE_ASKING_FOR_A_PERSON
    ):
        return Reading(False)
    if not evidence.by_meaning or classifier.is_sampled:
        return Reading(False, sure=False)  # it would stop fair messages as often as others
    return Reading(lack > 0, _("Nothing in the team's examples or pages is near."), sure=lack > DOUBT)


def closeness(evidence: Evidence, *, is_opening: bool) -> float:
    """To the team's texts. Small talk, and a follow-up once there is something to follow, count as 1."""
    if evidence.chatter or (evidence.follow_up and not is_opening):
        return 1.0
    return embeddings.calibrated(evidence.closeness)


def _is_always_welcome(team: TeamSpec, text: str) -> bool:
    if small_talk_in(text) or yes_or_no(text) is not None or only_backs_out(text):
        return True
    is_taught = text in team.chat.suggestions or keyword_hits(team.active_agents.values(), text)
    return bool(is_taught or asks_to_go_back(team, text))


def _follows_on(text: str, reply: str) -> bool:
    is_bare_answer = is_question(reply) and len(text) <= LONGEST_BARE_ANSWER and not is_question(text)
    return bool(reply) and (is_bare_answer or _is_like(text, [reply], LIKE_THE_LAST_REPLY))


def _is_in_pages(text: str, libraries: Sequence[LibraryIndex]) -> bool:
    return bool(libraries) and any(hit.fit >= NO_PAGE for hit in rank(libraries, Query(text)).best(1))


def _is_like(text: str, others: list[str], least: float) -> bool:
    texts = [clip(each, EMBEDDED_CHARACTERS) for each in (text, *others)]
    vectors = embeddings.embed(texts) if embeddings.can_read(text) else None
    return vectors is not None and embeddings.calibrated(float((vectors[1:] @ vectors[0]).max())) >= least


def _stretches(text: str) -> Iterator[str]:
    """The embedding model reads only so much at once. Of a very long text, it reads both ends."""
    text = clip(text, EMBEDDED_CHARACTERS * MOST_STRETCHES)
    return (text[at : at + EMBEDDED_CHARACTERS] for at in range(0, len(text), EMBEDDED_CHARACTERS))


def _extractor_for(guardrail: GuardrailSpec) -> EvidenceExtractor:
    topic = Topic(guardrail.slug, guardrail.examples[:1], guardrail.examples[1:])
    key = topic, embeddings.model_name()
    return _topics.get(key, lambda: EvidenceExtractor([topic]), guardrail.slug, guardrail.examples)
