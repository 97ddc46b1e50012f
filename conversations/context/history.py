"""Chooses what of the transcript an agent gets word for word, and what as a summary."""

from collections.abc import Sequence
from dataclasses import dataclass

from agents_app.providers.tokens import estimate_tokens
from conversations.context.agent_state import RECENT_MESSAGES, AgentState

MESSAGE_OVERHEAD = 8  # tokens for a message's role and framing
EXTRACT_LINE_TOKENS = 60


class TooLong(Exception):
    """The message does not fit the model's window, even with no history."""


@dataclass(frozen=True)
class TranscriptMessage:
    position: int
    role: str
    text: str
    complete: bool = True

    @property
    def tokens(self) -> int:
        return estimate_tokens(self.text) + MESSAGE_OVERHEAD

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
    lines: tuple[TranscriptMessage, ...]
    earlier: str = ""  # the summary, or the extract that stands in for it
    summarise_through: int | None = None  # set when the summary has fallen behind


def fit_history(
    lines: Sequence[TranscriptMessage],
    summary: SummaryText,
    agent_state: AgentState,
    *,
    budget: int,
    room: int,
) -> History:
    """`lines` end with the visitor's message. `budget` is the team's wish; `room` is the model's limit."""
    if lines[-1].tokens > room:
        raise TooLong
    budget = room if agent_state.context == "full" else min(budget, room)
    start = agent_state.view.start
    nothing_earlier = next((line.position for line in lines if line.position >= start), start) == start
    if nothing_earlier and agent_state.verbatim_from <= start and _tokens(lines) <= budget:
        return History(tuple(lines))

    fresh = [line for line in lines[:-1] if line.position > summary.through or line.position < start]
    fresh.append(lines[-1])
    wanted = [line for line in fresh if line.position >= agent_state.verbatim_from] or fresh[-1:]
    share = budget // 4  # for the summary
    kept = max(_tail(wanted, budget - share), _tail(_last_exchange(wanted), room), key=len)

    older = fresh[: -len(kept)]
    covered = max(summary.through, start - 1)
    unread = max(0, next((line.position for line in fresh if line.position >= start), 0) - covered - 1)
    earlier = _earlier(summary, older, unread, min(share, room - _tokens(kept)))

    # Past the budget, summarise well ahead, so that the next few turns need no summary call.
    ahead = max(_tail(kept, budget // 3), kept[-RECENT_MESSAGES:], key=len)
    through = (ahead if len(kept) < len(wanted) else kept)[0].position - 1
    return History(tuple(kept), earlier, through if through > covered else None)


def clip(text: str, tokens: int) -> str:
    while text and (size := estimate_tokens(text)) > tokens:
        keep = min(len(text) * max(tokens, 0) // size, len(text) - 2)
        text = text[:keep] + "…" if keep > 0 else ""
    return text


def _tokens(lines: Sequence[TranscriptMessage]) -> int:
    return sum(line.tokens for line in lines)


def _tail(lines: list[TranscriptMessage], tokens: int) -> list[TranscriptMessage]:
    for index in reversed(range(len(lines))):
        tokens -= lines[index].tokens
        if tokens < 0:
            return lines[index + 1 :]
    return lines


def _last_exchange(lines: list[TranscriptMessage]) -> list[TranscriptMessage]:
    asked = [index for index, line in enumerate(lines[:-1]) if line.role == "user"]
    return lines[asked[-1] if asked else 0 :]


def _earlier(summary: SummaryText, older: list[TranscriptMessage], unread: int, tokens: int) -> str:
    """The summary so far, then an extract of what it does not cover yet."""
    so_far = clip(summary.text, tokens * 2 // 3 if older else tokens)
    tokens -= estimate_tokens(so_far) + 20  # and the line that counts what is left out
    quoted: dict[int, str] = {}
    # The opening request and the visitor's own words matter most; after that, the newest.
    for line in older[:1] + sorted(older[1:], key=lambda line: (line.role != "user", -line.position)):
        text = clip(line.labelled, EXTRACT_LINE_TOKENS)
        tokens -= estimate_tokens(text) + 1
        if tokens < 0:
            break
        quoted[line.position] = text
    parts = [so_far, *(quoted[position] for position in sorted(quoted))]
    if left_out := unread + len(older) - len(quoted):
        parts.append(f"({left_out} earlier messages are not shown.)")
    return "\n".join(part for part in parts if part)
