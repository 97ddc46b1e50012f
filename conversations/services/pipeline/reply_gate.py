"""Decides how much of an unfinished reply its guardrails let out."""

import asyncio
from collections.abc import Callable

from agents_app.spec import TeamSpec
from conversations.guardrails.checking import needs_model, whole_sentences
from conversations.guardrails.patterns import cleared
from conversations.guardrails.subjects import on_subject
from conversations.runtime.threads import for_team


class ReplyGate:
    def __init__(self, team: TeamSpec, on_more: Callable[[], None]) -> None:
        self.team = team
        self.on_more = on_more  # called when text that was held back may go
        self.guardrails = [each for each in team.guardrails_on("agent") if each.action != "flag"]
        self.topics = [each for each in self.guardrails if each.kind == "topic"]
        self.is_shut = any(each.kind == "policy" for each in self.guardrails)
        self.passed = 0  # characters, in sentences that are on none of the topics
        self.judging: asyncio.Task[None] | None = None

    def let_out(self, text: str) -> str:
        """The start of the text that may be shown, with its masks."""
        if self.is_shut:
            return ""
        if self.topics:
            if not self.judging and (sentences := whole_sentences(text[self.passed :])):
                self.judging = asyncio.create_task(self._judge(sentences))
            text = text[: self.passed]
        return cleared(self.guardrails, text)

    def close(self) -> None:
        self.is_shut = True
        if self.judging:
            self.judging.cancel()

    async def _judge(self, sentences: list[str]) -> None:
        """After a sentence that does not pass, `judging` stays set: the rest waits for the reply's end."""
        for sentence in sentences:
            if not await for_team(self.team.slug, self._passes, sentence):
                return self.on_more()
            self.passed += len(sentence)
        self.judging = None
        return self.on_more()

    def _passes(self, sentence: str) -> bool:
        readings = ((each, on_subject(self.team, each, sentence.strip())) for each in self.topics)
        return not any(found.applies or needs_model(each, found) for each, found in readings)
