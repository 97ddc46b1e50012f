"""Builds an agent's prompt, so that each is the one before it with more at the end.

The order is: tools, the system message, any summary, the transcript with calls and handoff notes where they
happened, and last what holds for this turn alone. Providers bill a repeated beginning at a fraction.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from functools import partial
from itertools import groupby

from agents_app.knowledge.excerpts import Excerpt
from agents_app.providers.tokens import estimate_prompt
from agents_app.providers.types import Message, Prompt, ToolCall, ToolSchema
from agents_app.spec import AgentSpec, AnswerSpec, TeamSpec
from agents_app.variables import Variables
from conversations.context.agent_state import AgentState, HandoffNote
from conversations.context.files import with_files_written_out
from conversations.context.history import History, SummaryText, TranscriptMessage, fit_history
from conversations.context.instructions import instructions_for, instructions_for_colleague
from conversations.context.notes import NoteWriter
from conversations.context.past_calls import PastCall, clip_arguments
from conversations.context.quoting import (
    SHORTEST_QUOTE_TOKENS,
    as_note,
    clip,
    paragraphs,
    quote,
    without_note_tags,
)
from conversations.context.redaction import redact
from conversations.context.suggestions import suggestion

REPLY_TOKENS = 1024  # kept free for an agent with no cap of its own
FRAMING_TOKENS = 60  # the summary's heading, and the message that opens a transcript in mid-flow
LEAST_SPARE_TOKENS = 300  # room for the handoff note in a prompt that has to shrink
# Without this after the message, or with it in a note, a small model may go on writing notes of its own.
FROM_PASSAGES = (
    "(Answer in a few sentences, from the passages above. "
    "If they do not hold the answer, say that you don't know.)"
)
UNDER_WAY = "(The conversation is already under way.)"


class TooLong(Exception):
    """The message does not fit the model's window, even with no history."""


@dataclass(frozen=True)
class PromptInputs:
    """Everything that an agent's next prompt is made from. `build_prompt` leaves out what it may not read."""

    team: TeamSpec
    agent: AgentSpec
    state: AgentState
    today: date
    message: TranscriptMessage  # the one to answer
    transcript: Sequence[TranscriptMessage] = ()  # the others, with any that agents have added since
    calls: Sequence[PastCall] = ()  # anyone's, but for those in `steps`
    summary: SummaryText = field(default_factory=SummaryText)
    variables: Variables = field(default_factory=dict)
    facts: Mapping[str, str] = field(default_factory=dict)
    answers: Sequence[AnswerSpec] = ()
    passages: Sequence[Excerpt] | None = None  # None where no library was searched
    remarks: Sequence[str] = ()  # from the pipeline, such as why a transfer was refused
    steps: Sequence[Message] = ()  # its tool calls and their results in this turn
    sees_images: bool = False  # its model does
    language: str = ""  # the conversation's
    is_consulted: bool = False  # the message is a colleague's question, not the visitor's


def build_prompt(
    inputs: PromptInputs, tools: Sequence[ToolSchema] | None, window: int, *, at_most: int | None = None
) -> tuple[Prompt, History]:
    """A prompt that fits `window`, and the history in it. `tools` is None for a model that takes none.

    `at_most` asks for a smaller one still, as far as cutting history and quotations can make it.
    """
    inputs, agent = _readable(inputs), inputs.agent
    for_owner = partial(instructions_for, language=inputs.language)
    instructions = instructions_for_colleague if inputs.is_consulted else for_owner
    base = Prompt(
        instructions(inputs.team, agent, inputs.variables, inputs.today, can_call=tools is not None),
        messages=(),
        tools=tuple(tools or ()),
        temperature=agent.temperature,
        max_tokens=agent.max_tokens and min(agent.max_tokens, window // 2),
        cache_key=f"{inputs.team.slug}/{agent.slug}"[-64:],
        reasoning=agent.reasoning,
    )
    limit = window - (base.max_tokens or min(REPLY_TOKENS, window // 4))
    if at_most:
        least = estimate_prompt(base) + inputs.message.tokens + LEAST_SPARE_TOKENS
        limit = min(limit, max(at_most, least))

    longest = limit * 3 // 4  # for any one result or quotation; halved until the prompt fits
    while not (fitted := _fitted(_with_files(inputs, longest), base, limit, longest)):
        if longest <= SHORTEST_QUOTE_TOKENS:
            raise TooLong
        longest //= 2
    return fitted


def _readable(inputs: PromptInputs) -> PromptInputs:
    view = inputs.state.view

    def masked(message: TranscriptMessage) -> TranscriptMessage:
        return replace(message, text=redact(message.text, view.redact))

    return replace(
        inputs,
        message=masked(inputs.message),
        transcript=[masked(message) for message in inputs.transcript if view.shows(message.position)],
        calls=[call.seen_by(inputs.agent.slug, inputs.state) for call in inputs.calls],
        summary=replace(inputs.summary, text=redact(inputs.summary.text, view.redact)),
    )


def _with_files(inputs: PromptInputs, longest: int) -> PromptInputs:
    *transcript, message = with_files_written_out(
        [*inputs.transcript, inputs.message],
        tokens=longest,
        sees_images=inputs.sees_images,
        redactions=inputs.state.view.redact,
    )
    return replace(inputs, transcript=transcript, message=message)


def _fitted(inputs: PromptInputs, base: Prompt, limit: int, longest: int) -> tuple[Prompt, History] | None:
    def prompt_with(history: History) -> Prompt:
        return replace(base, messages=_messages(inputs, history, longest))

    before = [message for message in inputs.transcript if message.position < inputs.message.position]
    whole = History(before, [call.within(longest) for call in inputs.calls])
    names_only = History(calls=[call.named() for call in inputs.calls])
    room = limit - FRAMING_TOKENS - estimate_prompt(prompt_with(names_only))
    # This turn's results must leave the history as much room as one of them may take.
    if inputs.steps and longest > SHORTEST_QUOTE_TOKENS and room < min(whole.tokens, longest // 4):
        return None
    while room >= 0:
        history = fit_history(
            whole, inputs.summary, inputs.state, budget=inputs.team.history_tokens, room=room
        )
        prompt = prompt_with(history)
        if (excess := estimate_prompt(prompt) - limit) <= 0:
            return prompt, history
        room -= excess  # quoting has lengthened something
    return None


def _messages(inputs: PromptInputs, history: History, longest: int) -> tuple[Message, ...]:
    writer = NoteWriter(inputs.state.view.redact, longest)
    transcript, notes = _with_notes(inputs, history, writer)
    placed: list[tuple[int, list[Message]]] = []
    for message in transcript:
        look_up = inputs.state.look_ups.get(message.position)
        after = as_note([suggestion(look_up)]) if look_up else ""
        has_more = inputs.agent.tools or inputs.agent.consults or inputs.answers or message.files
        if message is inputs.message and inputs.passages and not has_more:
            after = FROM_PASSAGES
        text = paragraphs(as_note(notes[message.position]), without_note_tags(message.text), after)
        said = Message("user" if message.role == "user" else "assistant", text, images=message.images)
        placed.append((message.position, [said]))
    own = [call for call in history.calls if call.own and call.result is not None]
    placed += [
        (position, _step(list(calls)))
        for (position, _), calls in groupby(own, lambda c: (c.position, c.step))
    ]
    in_order = [message for _, messages in sorted(placed, key=lambda pair: pair[0]) for message in messages]

    opening = [Message("user", as_note(notes[0]))] if notes[0] else []
    *messages, last = (
        *_merged([*opening, *in_order]),
        *(_clipped(step, longest) for step in inputs.steps),
    )
    return *messages, replace(last, text=paragraphs(last.text, as_note(list(inputs.remarks))))


def _with_notes(
    inputs: PromptInputs, history: History, writer: NoteWriter
) -> tuple[list[TranscriptMessage], dict[int, list[str]]]:
    """The messages to show, and the lines that go before each, by position. Those at 0 open the prompt."""
    current, handoffs = inputs.message, inputs.state.notes
    transcript = [*history.messages, current]
    notes: dict[int, list[str]] = defaultdict(list)
    if history.earlier:
        notes[0].append(f"Earlier in the conversation: {quote(history.earlier)}")

    told = [call for call in history.calls if not call.own or call.result is None]
    notes[0] += writer.calls([call for call in told if _note_of(call, handoffs) is None])
    for note in handoffs:
        at = next(
            (m for m in transcript if m.role == "user" and m.position >= note.position), current
        ).position
        # What others said before handing over is quoted, so that the visitor's message is still the last.
        said = [
            m
            for m in transcript
            if note.position == at < m.position <= note.said_through and m is not current
        ]
        transcript = [message for message in transcript if message not in said]
        notes[at] += writer.handoff(note)
        notes[at] += writer.calls([call for call in told if _note_of(call, handoffs) is note])
        notes[at] += writer.said(said)

    noted = {name: value for note in handoffs for name, value in note.facts.items()}
    in_steps = {step.text for step in inputs.steps}
    since = [m for m in inputs.transcript if m.position > current.position and m.text not in in_steps]
    notes[current.position] += writer.said(since)
    notes[current.position] += writer.facts({k: v for k, v in inputs.facts.items() if noted.get(k) != v})
    notes[current.position] += writer.passages(inputs.passages)
    notes[current.position] += writer.answers(inputs.answers, inputs.variables)
    return transcript, notes


def _note_of(call: PastCall, notes: Sequence[HandoffNote]) -> HandoffNote | None:
    """The first handoff after the call. A note stored without its `seq` stands for every call."""
    return next((note for note in notes if not note.seq or note.seq > call.step), None)


def _step(calls: list[PastCall]) -> list[Message]:
    asked = tuple(ToolCall(f"{call.step}-{n}", call.name, call.arguments) for n, call in enumerate(calls))
    results = (
        Message("tool", without_note_tags(call.result or ""), call_id=each.id)
        for call, each in zip(calls, asked, strict=True)
    )
    return [Message("assistant", calls=asked), *results]


def _clipped(step: Message, longest: int) -> Message:
    """Only the prompt is cut. The tools have had their arguments whole."""
    text = without_note_tags(clip(step.text, longest))
    calls = tuple(
        replace(call, arguments=clip_arguments(call.arguments, longest // 2)) for call in step.calls
    )
    # Signed reasoning is dropped with any change to the message that it came with.
    return step if (text, calls) == (step.text, step.calls) else Message(step.role, text, calls, step.call_id)


def _merged(messages: Iterable[Message]) -> list[Message]:
    """Some providers insist that the user begins, and that no two messages in a row have one role."""
    merged: list[Message] = []
    for message in messages:
        if not merged and message.role != "user":
            merged.append(Message("user", UNDER_WAY))
        if merged and merged[-1].role == message.role != "tool":
            last = merged.pop()
            message = replace(
                message, text=paragraphs(last.text, message.text), images=last.images + message.images
            )
        merged.append(message)
    return merged
