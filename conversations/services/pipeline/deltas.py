"""Passes a reply to listeners while it is being written."""

import asyncio
import re
import uuid
from collections.abc import Collection, Iterator
from contextlib import contextmanager

from agents_app.spec import RETURN_TOOL
from conversations.context.claims import LONGEST_LAPSE, ReplyCheck
from conversations.context.written_calls import WrittenCalls
from conversations.runtime.hub import Signal, hub
from conversations.services.pipeline.reply_gate import ReplyGate
from conversations.services.pipeline.run import TurnRun

BATCH_SECONDS = 0.05  # a frame for every token would cost more CPU than all the rest of a turn
WHOLE_SENTENCES = re.compile(r".*(?:[.!?](?=\s)|[。！？\n])", re.DOTALL)


class DeltaPublisher:
    def __init__(self, run: TurnRun, actions: Collection[str], check: ReplyCheck) -> None:
        self.run = run
        self.check = check
        self.id = str(uuid.uuid4())
        self.text = ""
        self.offered = 0  # how much of it has been put to the gate
        self.gate = ReplyGate(run.team, self.flush)
        self.shown = ""  # with its masks
        self.timer: asyncio.TimerHandle | None = None
        transfers = {RETURN_TOOL, *(edge.tool for edge in run.team.edges)} if run.team.edges else ()
        self.written_calls = WrittenCalls(transfers, actions)

    @contextmanager
    def open(self) -> Iterator[None]:
        try:
            with hub.listening(str(self.run.conversation.id), self._resend_if_asked):
                yield
        finally:
            self.gate.close()
            if self.timer:
                self.timer.cancel()

    def add(self, text: str) -> None:
        self.text += text
        if not self.shown:
            self.flush()
        elif not self.timer:
            self.timer = asyncio.get_running_loop().call_later(BATCH_SECONDS, self.flush)

    def flush(self) -> None:
        if self.timer:
            self.timer.cancel()
        self.timer = None
        length = self.written_calls.safe_length(self.text, self.offered)
        # Where a call is expected, the reply's start goes out by sentences, and none that stands in for it.
        if self.check.suggested and length <= LONGEST_LAPSE:
            whole = WHOLE_SENTENCES.match(self.text, 0, length)
            length = whole.end() if whole and not self.check.lapse(whole[0]) else 0
        self.offered = max(self.offered, length)
        self.show(self.gate.let_out(self.text[: self.offered]))

    def show(self, text: str) -> None:
        """`text` is all that may be shown so far."""
        if self.run.progress.of_owner.deferred or self.run.progress.of_owner.lapse:
            return  # this reply may yet be dropped
        if len(text) > len(self.shown) and text.startswith(self.shown) and text.strip():
            self.run.note_first_token()
            offset, self.shown = len(self.shown), text
            self._publish(offset)

    def _resend_if_asked(self, signal: Signal) -> None:
        # A worker that got Redis back before this one has asked already, and was not heard.
        if signal["kind"] in ("resend", "reconnected") and self.shown:
            self._publish(0)

    def _publish(self, offset: int) -> None:
        run = self.run
        partial = {
            "message": self.id,
            "turn_id": str(run.turn.id),
            "author": run.owner.slug,
            "author_name": run.owner.label,
            "epoch": run.epoch,
            "position": run.conversation.transcript_length + 1,
        }
        delta = {"kind": "delta", "draft": partial, "offset": offset, "text": self.shown[offset:]}
        hub.publish(str(run.conversation.id), delta)
