"""The lines that tell an agent of a handoff, of what is known, and of what has been done and said."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass

from agents_app.knowledge.excerpts import Excerpt
from agents_app.spec import AnswerSpec, Redaction
from agents_app.variables import Variables, fill
from conversations.context.agent_state import HandoffNote
from conversations.context.history import TranscriptMessage
from conversations.context.past_calls import PastCall
from conversations.context.quoting import clip, quote, quote_within
from conversations.context.redaction import redact

ARRIVALS = {
    "back": "The visitor asked to come back to you from {source}.",
    "return": "{source} has finished the task that you handed over.",
}
ALREADY_SAID = "Already said in reply to this message:"
NO_PASSAGES = "The help pages have nothing on this."
BY_ROUTER = ("keyword", "classifier", "router_model")  # its reasons are for staff, and tell an agent nothing


@dataclass(frozen=True)
class NoteWriter:
    redactions: tuple[Redaction, ...]
    longest: int  # tokens for any one quotation

    def handoff(self, note: HandoffNote) -> Iterator[str]:
        arrival = ARRIVALS.get(note.trigger, "{source} handed this conversation to you. Carry on from here.")
        yield arrival.format(source=note.source)
        if note.reason and note.trigger not in BY_ROUTER:
            yield f"Reason: {self._quoted(note.reason)}"
        if note.result:
            yield f"Result: {self._quoted(note.result)}"
        yield from self.facts(note.facts)

    def facts(self, facts: Mapping[str, str]) -> Iterator[str]:
        for name, value in sorted(facts.items()):
            yield f"Known fact, {name}: {self._quoted(value)}"

    def calls(self, calls: list[PastCall]) -> Iterator[str]:
        if calls:
            yield f"Actions already taken: {', '.join(dict.fromkeys(call.label for call in calls))}"
        for call in calls:
            if call.result is not None:
                yield f"{call.label} {call.arguments} gave: {quote(call.result)}"

    def said(self, messages: Iterable[TranscriptMessage]) -> Iterator[str]:
        for message in messages:
            if message.complete:
                yield f"{ALREADY_SAID} {self._quoted(message.text)}"

    def answers(self, answers: Iterable[AnswerSpec], variables: Variables) -> Iterator[str]:
        texts = [
            f"Q: {each.question}\nA: {fill(each.answer, variables)}"
            + (each.source_url and f"\nSource: {each.source_url}")
            for each in answers
        ]
        if texts:
            yield "Answers written by staff. Use one if it fits, and give its source if it has one:"
            yield clip("\n".join(texts), self.longest // 3)

    def passages(self, excerpts: Sequence[Excerpt] | None) -> Iterator[str]:
        if excerpts:
            yield "Passages from the help pages, which may or may not answer this message:"
            yield clip("\n\n".join(each.quoted for each in excerpts), self.longest * 2 // 3)
        elif excerpts is not None:
            yield NO_PASSAGES

    def _quoted(self, text: str) -> str:
        return quote_within(redact(text, self.redactions), self.longest)
