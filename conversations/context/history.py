"""Chooses what of the past an agent gets word for word, and what as a summary.

A cut changes the beginning of the prompt, which empties the provider's cache. So history is cut seldom and
deeply, and the agent's state remembers where.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from agents_app.matching.stock import is_small_talk
from agents_app.providers.tokens import IMAGE_TOKENS, estimate_tokens
from agents_app.providers.types import Image
from conversations.context.agent_state import AgentState
from conversations.context.past_calls import PastCall
from conversations.context.quoting import clip

MESSAGE_OVERHEAD = 8  # tokens for a message's role and framing
EXTRACT_LINE_TOKENS = 60
MAX_SUMMARY_TOKENS = 1000


@dataclass(frozen=True)
class SentFile:
    id: str
    name: str
    is_image: bool
    text: str = ""  # of a document, once it has been loaded
    is_cut: bool = False


@dataclass(frozen=True)
class TranscriptMessage:
    position: int
    role: str
    text: str
    complete: bool = True
    files: tuple[SentFile, ...] = ()
    images: tuple[Image, ...] = ()  # those of its files that the model is shown

    @property
    def tokens(self) -> int:
        return estimate_tokens(self.text) + MESSAGE_OVERHEAD + IMAGE_TOKENS * len(self.images)

    @property
    def labelled(self) -> str:
        return f"{'Visitor' if self.role == 'user' else self.role.capitalize()}: {self.text}"


@dataclass(frozen=True)
class SummaryText:
    """A summary of the messages from a view's start up to and including `through`."""

    through: int = 0
    text: str = ""


@dataclass(frozen=True)
class History:
    messages: Sequence[TranscriptMessage] = ()
    calls: Sequence[PastCall] = ()
    verbatim_from: int = 1  # the position of the first message that is given word for word
    results_from: int = 0  # the first step whose results are given
    earlier: str = ""  # the summary, or the extract that stands in for it
    summarise_through: int | None = None  # set when the summary has fallen behind

    @property
    def tokens(self) -> int:
        return _tokens(self.messages) + _tokens(self.calls)

    def cut(self, *, verbatim_from: int = 1, results_from: int = 0) -> "History":
        first, step = max(self.verbatim_from, verbatim_from), max(self.results_from, results_from)

        def kept(call: PastCall) -> PastCall:
            if call.step >= step or call.result is None:
                return call
            return call.without_result() if call.own and call.position >= first else call.named()

        messages = [message for message in self.messages if message.position >= first]
        return History(messages, [*map(kept, self.calls)], first, step)


def fit_history(
    whole: History, summary: SummaryText, state: AgentState, *, budget: int, room: int
) -> History:
    """`budget` is the team's wish, and `room` is what the model's window leaves."""
    start = state.view.start
    fresh = [message for message in whole.messages if not start <= message.position <= summary.through]
    passed_over = [message for message in fresh if message.position < state.verbatim_from]
    worth_summarising = summary.text or _tokens(passed_over) > budget // 8
    verbatim_from = state.verbatim_from if worth_summarising else 1
    if summary.text:
        verbatim_from = max(verbatim_from, summary.through + 1)
    history = whole.cut(verbatim_from=verbatim_from, results_from=state.results_from)

    budget = room if state.context == "full" else min(budget, room)
    share = min(budget // 4, MAX_SUMMARY_TOKENS)
    if history.tokens + (share if history.verbatim_from > start else 0) > budget:
        history = _within_room(_halved(history, budget), room)

    older = [message for message in fresh if message.position < history.verbatim_from]
    covered = max(summary.through, start - 1)
    unread = max(0, next((m.position for m in fresh if m.position >= start), 0) - covered - 1)
    earlier = _earlier(summary, older, unread, min(share, room - history.tokens))
    through = history.verbatim_from - 1
    return replace(history, earlier=earlier, summarise_through=through if through > covered else None)


def _halved(history: History, budget: int) -> History:
    """Old results go first, and messages only if that frees too little. The last exchange stays whole."""
    last_asked = max((m.position for m in history.messages if m.role == "user"), default=0)
    excess, results_from = history.tokens - budget // 2, 0
    for call in history.calls:
        if excess > 0 and call.position < last_asked:
            excess, results_from = excess - call.tokens, call.step + 1
    history = history.cut(results_from=results_from)
    recent_calls = [call for call in history.calls if call.position >= last_asked]
    if history.tokens - _tokens(recent_calls) <= budget * 2 // 3:
        return history
    old_calls = [call for call in history.calls if call.position < last_asked]
    return history.cut(
        verbatim_from=min(last_asked, _start_of_tail([*history.messages, *old_calls], budget // 2))
    )


def _within_room(history: History, room: int) -> History:
    """The window outranks even the last exchange."""
    for step in sorted({call.step for call in history.calls if call.step >= history.results_from}):
        if history.tokens > room:
            history = history.cut(results_from=step + 1)
    return history.cut(verbatim_from=_start_of_tail([*history.messages, *history.calls], room))


def _start_of_tail(items: Sequence[TranscriptMessage | PastCall], tokens: int) -> int:
    """The first position from which they fit."""
    for item in sorted(items, key=lambda item: -item.position):
        tokens -= item.tokens
        if tokens < 0:
            return item.position + 1
    return 1


def _tokens(items: Sequence[TranscriptMessage | PastCall]) -> int:
    return sum(item.tokens for item in items)


def _earlier(summary: SummaryText, older: list[TranscriptMessage], unread: int, tokens: int) -> str:
    """The summary so far, then an extract of what it does not cover yet."""
    so_far = clip(summary.text, tokens * 2 // 3 if older else tokens)
    tokens -= estimate_tokens(so_far) + 20  # and the line that counts what is left out
    quoted: dict[int, str] = {}
    # The opening request and the visitor's own words matter most; after that, the newest.
    for message in older[:1] + sorted(older[1:], key=lambda m: (m.role != "user", -m.position)):
        text = clip(message.labelled, EXTRACT_LINE_TOKENS)
        tokens -= estimate_tokens(text) + 1
        if tokens < 0:
            break
        quoted[message.position] = text
    parts = [so_far, *(quoted[position] for position in sorted(quoted))]
    if left_out := unread + len(older) - len(quoted):
        parts.append(f"({left_out} earlier messages are not shown.)")
    return "\n".join(part for part in parts if part)


def last_exchange(transcript: Sequence[TranscriptMessage]) -> tuple[str, ...]:
    """The visitor's last message that was more than small talk, and the last reply to it."""
    reply: tuple[str, ...] = ()
    for message in reversed(transcript):
        if message.role != "user":
            reply = reply or (message.text,)
        elif is_small_talk(message.text):
            reply = ()
        else:
            return message.text, *reply
    return ()
