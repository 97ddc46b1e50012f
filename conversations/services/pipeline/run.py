"""A turn in progress: what it has read, and the only way that it writes."""

import asyncio
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from typing import Concatenate, ParamSpec, TypeVar

from agents_app.models import Revision
from agents_app.providers.types import ModelConfig, Prompt, Reply
from agents_app.spec import AgentSpec, TeamSpec
from agents_app.tools.config import ToolConfig
from agents_app.tools.invocations import Invocation
from conversations import events
from conversations.context.agent_state import AgentState
from conversations.context.history import TranscriptMessage
from conversations.guardrails.checking import fit_to_show
from conversations.models import Conversation, ModelCall, Turn
from conversations.routing.router import model_of_owner, owner_can_transfer
from conversations.runtime.threads import in_db, in_db_even_if_cancelled
from conversations.services.errors import Refusal
from conversations.services.event_log import EventLog, locked
from conversations.services.files.for_models import sent_files
from conversations.services.handoffs import RESUMING
from conversations.services.people import desks
from conversations.services.stated_facts import said_by_visitor
from conversations.services.turn_queue import end_turn, fail_turn
from conversations.services.usage import fallback_chain, metered, prompt_as_json, record_calls
from conversations.state import Progress, dump

P = ParamSpec("P")
T = TypeVar("T")

CONSULT_TOOL = "(ask)"  # the tool's slug in a call that asks a colleague. No stored tool can have it


@dataclass
class TurnRun:
    turn: Turn
    progress: Progress
    epoch: int
    conversation: Conversation  # as of the last write
    revision: Revision
    team: TeamSpec
    models: Mapping[str, ModelConfig]
    tools: dict[str, ToolConfig]
    spent_budget: str
    recent: list[TranscriptMessage]  # the last few messages before this turn's
    unrecorded: list[ModelCall] = field(default_factory=list)
    action_lock: asyncio.Lock = field(default_factory=asyncio.Lock)  # held by a call that changes something

    @property
    def is_running(self) -> bool:
        return self.turn.status == Turn.Status.RUNNING

    @property
    def owner(self) -> AgentSpec:
        return self.team.active_agents[self.conversation.owner]

    @property
    def agent_state(self) -> AgentState:
        return self.conversation.state.agent_state(self.conversation.owner)

    @property
    def with_people(self) -> bool:
        return desks.is_with_people(self.conversation, self.team)

    @property
    def agent_at_work(self) -> str:
        """Its slug, or "" before routing and while people have the conversation."""
        return self.owner.slug if self.progress.routed and not self.with_people else ""

    @property
    def calls_left(self) -> int:
        return self.team.max_tool_calls_per_turn - self.progress.calls_made

    @property
    def may_hand_off(self) -> bool:
        progress = self.progress  # while a second request waits, the next handoff is to its agent
        return progress.handoffs_made < self.team.max_handoffs_per_turn and not progress.second_request

    @property
    def message(self) -> TranscriptMessage:
        """All that the turn answers, as one."""
        turn = self.turn
        return TranscriptMessage(turn.position or 0, "user", turn.message, files=sent_files(turn.files))

    @property
    def request(self) -> str:
        """What the visitor wants answered."""
        return self.progress.request or self.turn.message

    @property
    def has_nothing_to_answer(self) -> bool:
        """The owner has only been given the conversation back."""
        arrival = self.turn.handoffs[-1] if self.turn.handoffs else self.turn.routing
        return arrival.get("trigger") in RESUMING

    @property
    def earlier_messages(self) -> tuple[str, ...]:
        return tuple(line.text for line in self.recent if line.role == "user")

    @property
    def said(self) -> list[str]:
        """The visitor's latest messages that the owner may read, this turn's first."""
        return [self.turn.message, *said_by_visitor(self.recent, self.agent_state)]

    @property
    def usable_models(self) -> Mapping[str, ModelConfig]:
        return {} if self.spent_budget else self.models

    @property
    def owner_can_transfer(self) -> bool:
        return owner_can_transfer(self.team, self.owner.slug, self.usable_models)

    @property
    def owner_is_guided(self) -> bool:
        model = model_of_owner(self.team, self.owner.slug, self.usable_models)
        return model is not None and model.guided

    def consultation_of(self, invocation: Invocation) -> str:
        """The colleague whom the call asks, or who makes it in order to answer."""
        return invocation.remote_name if invocation.tool == CONSULT_TOOL else ""

    def chain(self, slug: str | None) -> list[ModelConfig]:
        """That model and its fallbacks, in the order to try them."""
        return fallback_chain(self.usable_models, slug)

    async def call(
        self, purpose: str, model: ModelConfig, prompt: Prompt, on_text: Callable[[str], None] | None = None
    ) -> Reply:
        agent = self.owner.slug if purpose == ModelCall.Purpose.AGENT else ""
        call = ModelCall(conversation=self.conversation, turn=self.turn, purpose=purpose, agent=agent)
        if self.conversation.channel == Conversation.Channel.TEST:
            call.prompt = prompt_as_json(prompt)
        self.unrecorded.append(call)
        return await metered(call, model, prompt, on_text)

    async def write(
        self, change: Callable[Concatenate["TurnRun", EventLog, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Make one change in one transaction, with the turn's progress and the calls made so far."""

        def transaction() -> T:
            with self._keeping_calls_on_rollback(), locked(self.conversation.id, epoch=self.epoch) as log:
                log.conversation.state.belief = self.conversation.state.belief  # may be unsaved
                self.conversation = log.conversation
                calls, self.unrecorded = self.unrecorded, []
                record_calls(log, calls, self.turn)
                result = change(self, log, *args, **kwargs)
                if self.turn.status in (Turn.Status.RUNNING, Turn.Status.WAITING):
                    self.turn.progress = dump(self.progress)
                    self.turn.save(force_update=True)
            return result

        return await in_db(transaction)

    @contextmanager
    def _keeping_calls_on_rollback(self) -> Iterator[None]:
        calls = self.unrecorded
        try:
            yield
        except Exception:
            self.unrecorded = calls
            raise

    async def record_unsaved(self) -> None:
        """Store a stopped turn's cost and routing, whatever the epoch. It adds no event."""

        def transaction() -> None:
            with suppress(Refusal), locked(self.conversation.id) as log:
                turn = Turn.objects.get(pk=self.turn.pk)
                calls, self.unrecorded = self.unrecorded, []
                record_calls(log, calls, turn)
                turn.revision_id = turn.revision_id or self.revision.pk
                # A turn that goes on must be routed again: its handoff may have been rolled back.
                if turn.status == Turn.Status.CANCELLED and not turn.routing:
                    turn.routing, turn.unfitted = self.turn.routing, self.turn.unfitted
                turn.save(update_fields=["usage", "revision", "routing", "unfitted"])

        if self.unrecorded or (self.turn.status == Turn.Status.RUNNING and self.turn.routing):
            await in_db_even_if_cancelled(transaction)

    def say(self, log: EventLog, message: events.Message, *, placed: bool = True) -> None:
        """Add a message from the owner, whose text has been checked. Unless `placed`, no agent reads it."""
        message = replace(message, author=self.owner.slug, author_name=self.owner.label)
        if self.team.guardrails_on("agent"):
            message = _without_stopped_labels(self.team, message)
        log.add_message(message, self.turn, queued=not placed)
        self.turn.reply, self.turn.sources = message.text, message.sources
        self.note_first_token()

    def note_first_token(self) -> None:
        if self.turn.first_token_ms is None:
            self.turn.first_token_ms = self.turn.age_ms

    def finish(self, log: EventLog) -> None:
        turn, progress = self.turn, self.progress
        if progress.first_answer not in ("", turn.reply):  # a program may read nothing but the turn's reply
            turn.reply = f"{progress.first_answer}\n\n{turn.reply}"
            added = [source for source in turn.sources if source not in progress.first_sources]
            turn.sources = progress.first_sources + added
        end_turn(log, self.turn, Turn.Status.COMPLETED)

    def leave_to_people(self, log: EventLog) -> None:
        desks.message_received(log, self.team, self.turn)
        self.finish(log)

    def fail(self, log: EventLog, code: str, cause: str = "") -> None:
        fail_turn(log, self.turn, code, cause)


def _without_stopped_labels(team: TeamSpec, message: events.Message) -> events.Message:
    def if_untouched(text: str) -> str:  # a masked question or address would lead nowhere
        return text if fit_to_show(team, text) == text else ""

    titled = ((fit_to_show(team, page["title"]), page["url"]) for page in message.sources)
    return replace(
        message,
        suggestions=list(filter(if_untouched, message.suggestions)),
        source_url=if_untouched(message.source_url),
        sources=[{"title": title, "url": if_untouched(url)} for title, url in titled if title],
    )
