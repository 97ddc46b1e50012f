"""Whether a message is about something other than what a saved answer is about.

"A flight to Paris" and "a flight to Tokyo" are as alike as two sentences can be, so no similarity
tells them apart. This does, without knowing any place or product: an answer whose question has a
name is withheld when the visitor has put a name of their own in its place.
"""

from collections.abc import Sequence

from agents_app.matching.answer_index import AnswerIndex, Entry, Phrasing, index_of
from agents_app.matching.words import Kind, Word
from agents_app.spec import AgentSpec


def is_about_another(index: AnswerIndex, entry: Entry, phrasing: Phrasing, words: Sequence[Word]) -> bool:
    stems = {word.stem for word in words}
    unasked = [word for word in words if word.stem not in entry.asked]
    if phrasing.numbers - stems and any(word.kind is Kind.NUMBER for word in unasked):
        return True
    names = names_of(entry, phrasing)
    if not names:
        return False
    strangers = [word for word in unasked if index.may_be_name(word)]
    if names <= stems:  # "from London to Tokyo" is still about Tokyo; "from Tokyo to Paris" is not
        return any(word.follows in entry.slots for word in strangers)
    return bool(strangers) or (stems.isdisjoint(entry.names) and _fills_a_slot(entry, unasked))


def was_about_another(
    index: AnswerIndex, entry: Entry, earlier: Sequence[str], team: Sequence[AgentSpec]
) -> bool:
    """For a message that names nothing: whether the last one that did named something else."""
    for text in reversed(earlier):
        words = index.read(text)
        strangers = [word for word in words if word.stem not in entry.asked and index.may_be_name(word)]
        if strangers:
            familiar = _familiar(entry, team)
            strangers = [word for word in strangers if word.stem not in familiar]
        if any(word.stem in entry.names for word in words):
            return any(word.follows in entry.slots for word in strangers)
        if strangers:
            return True
    return False


def names_of(entry: Entry, phrasing: Phrasing) -> frozenset[str]:
    """A phrasing with no name of its own is still about whatever the main question names."""
    return phrasing.names or entry.phrasings[0].names


def _fills_a_slot(entry: Entry, unasked: Sequence[Word]) -> bool:
    """Catches names that are also everyday words, as in "flights to nice"."""
    return any(word.last and word.kind is Kind.EVERYDAY and word.follows in entry.slots for word in unasked)


def _familiar(entry: Entry, team: Sequence[AgentSpec]) -> set[str]:
    """What the team's answers show to be no change of subject: ordinary words, and names asked with these."""
    familiar: set[str] = set()
    for agent in team:
        index = index_of(agent.answers)
        familiar |= index.ordinary
        familiar.update(*(other.names for other in index.entries if other.names & entry.names))
    return familiar
