"""The questions that a library had no answer to, grouped so that staff can write the most wanted first."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np
from django.db.models import QuerySet

from agents_app.access.roles import TeamIds
from agents_app.access.rows import within
from agents_app.knowledge.terms import terms_of
from agents_app.matching import embeddings
from agents_app.models import Library
from conversations.models import UnansweredQuestion

NEWEST = 500
ALIKE_IN_MEANING = 0.72
ALIKE_IN_WORDS = 0.7


@dataclass(frozen=True)
class QuestionGroup:
    questions: list[UnansweredQuestion]  # newest first

    @property
    def wordings(self) -> list[str]:
        return list(dict.fromkeys(question.text for question in self.questions))

    @property
    def times_asked(self) -> int:
        """A visitor who repeats a question counts once."""
        return len({question.turn.conversation_id for question in self.questions})


def questions_of(library: Library, teams: TeamIds) -> QuerySet[UnansweredQuestion]:
    """Teams share a library, but not what their visitors asked."""
    return within(teams, library.unanswered_questions.all())


def unanswered_groups(library: Library, teams: TeamIds) -> list[QuestionGroup]:
    """Most asked first."""
    newest = questions_of(library, teams).select_related("turn").order_by("-id")[:NEWEST]
    groups: list[tuple[set[int], np.ndarray | None, QuestionGroup]] = []
    for question in newest:
        words = set(terms_of(question.text).words)
        vector = embeddings.embed([question.text]) if embeddings.can_read(question.text) else None
        for first_words, first_vector, group in groups:
            by_meaning = _likeness(vector, first_vector)
            by_words = len(words & first_words) / max(len(words | first_words), 1)
            if by_meaning >= ALIKE_IN_MEANING or by_words >= ALIKE_IN_WORDS:
                group.questions.append(question)
                break
        else:
            groups.append((words, vector, QuestionGroup([question])))
    return sorted((group for *_, group in groups), key=lambda group: -group.times_asked)


def _likeness(one: np.ndarray | None, other: np.ndarray | None) -> float:
    return 0 if one is None or other is None else embeddings.calibrated(float(np.vdot(one, other)))


def dismiss_questions(library: Library, ids: Collection[int], teams: TeamIds) -> None:
    questions_of(library, teams).filter(pk__in=ids).delete()
