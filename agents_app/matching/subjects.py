"""Whether a message is about something other than what a saved answer is about.

"A flight to Paris" and "a flight to Tokyo" are as alike as two sentences can be, so no similarity
tells them apart. This does, without knowing any place or product: an answer whose question has a
name is withheld when the visitor has put a name of their own in its place.
"""

from collections.abc import Sequence
from enum import Enum, auto
from functools import cached_property

from agents_app.matching.answer_index import AnswerIndex, Entry, Phrasing, index_of
from agents_app.matching.words import Kind, Word
from agents_app.spec import AgentSpec


class Subject(Enum):
    SAME = auto()
    CARRIED = auto()  # the same, named in an earlier message: "do I need a visa for that?"
    UNSAID = auto()
    OTHER = auto()


class Subjects:
    """What a visitor's message, and those before it, are about."""

    def __init__(
        self, index: AnswerIndex, text: str, earlier: Sequence[str] = (), team: Sequence[AgentSpec] = ()
    ) -> None:
        self.index = index
        self.words = index.read(text)
        self.stems = {word.stem for word in self.words}
        self._pairs = {(word.follows, word.stem) for word in self.words}
        self.earlier = earlier
        self.team = team
        self._before: dict[Entry, Subject] = {}

    def compare(self, entry: Entry, phrasing: Phrasing) -> Subject:
        unasked = [word for word in self.words if not entry.owns(word.stem)]
        if phrasing.numbers - self.stems and any(word.kind is Kind.NUMBER for word in unasked):
            return Subject.OTHER
        names = phrasing.names or entry.phrasings[0].names
        if not names:
            return Subject.SAME
        other_names = [word for word in unasked if self.index.may_be_name(word)]
        if self._is_displaced(entry, other_names):
            return Subject.OTHER
        if names <= self.stems:
            return Subject.SAME
        if not all(word.aside for word in other_names):
            return Subject.OTHER
        if not self.stems.isdisjoint(entry.names):
            return Subject.SAME
        if entry not in self._before:
            self._before[entry] = self._compare_earlier(entry)
        return Subject.OTHER if other_names and self._before[entry] is Subject.UNSAID else self._before[entry]

    def _is_displaced(self, entry: Entry, other_names: Sequence[Word]) -> bool:
        """A message "from London to Tokyo" is still about Tokyo; one "from Tokyo to Paris" is not."""
        if any(word.follows in entry.slots or self._joins_a_name(word, entry) for word in other_names):
            return True
        if any(word.stem in entry.names and word.follows in entry.slots for word in self.words):
            return False
        # Some names are everyday words too. They end the request, as in "flights to nice tomorrow".
        everyday = [word for word in self.words if word.kind is Kind.EVERYDAY]
        return any(word.follows in entry.slots and not entry.owns(word.stem) for word in everyday[-1:])

    def _joins_a_name(self, other_name: Word, entry: Entry) -> bool:
        """As in "Osaka, Japan", which is not a question about Japan as a whole."""
        before = any((other_name.stem, name) in self._pairs for name in entry.names)
        return (before or other_name.follows in entry.names) and other_name.stem not in entry.body

    def _compare_earlier(self, entry: Entry) -> Subject:
        """Compare with the last earlier message that named anything."""
        for words in self._earlier_words:
            other_names = [w for w in words if not entry.owns(w.stem) and self.index.may_be_name(w)]
            if other_names:
                familiar = self._familiar(entry)
                other_names = [word for word in other_names if word.stem not in familiar and not word.aside]
            if any(word.stem in entry.names and not word.aside for word in words):
                displaced = any(word.follows in entry.slots for word in other_names)
                return Subject.OTHER if displaced else Subject.CARRIED
            if other_names:
                return Subject.OTHER
        return Subject.UNSAID

    @cached_property
    def _earlier_words(self) -> list[list[Word]]:
        return [self.index.read(text) for text in reversed(self.earlier)]

    def _familiar(self, entry: Entry) -> set[str]:
        """Stems that keep the subject: the team's ordinary words, and names it uses with the entry's."""
        familiar: set[str] = set()
        for agent in self.team:
            index = index_of(agent)
            familiar |= index.ordinary
            familiar.update(*(other.names for other in index.entries if other.names & entry.names))
        return familiar
