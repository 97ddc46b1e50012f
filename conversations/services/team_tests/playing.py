"""Plays one test: says the visitor's lines, waits for each turn, and checks what came of them."""

from dataclasses import dataclass, field
from uuid import UUID

from django.utils.translation import gettext as _

from agents_app.providers.types import ModelConfig, Prompt, ProviderError
from agents_app.spec import TeamSpec
from agents_app.team_tests.spec import Expect, TeamTestSpec
from agents_app.text import printable, storable
from conversations.models import Conversation, Event, ModelCall, Turn
from conversations.runtime.threads import in_db, in_db_even_if_cancelled
from conversations.services.event_log import locked
from conversations.services.questions import answer_question
from conversations.services.team_tests import prompts
from conversations.services.team_tests.checking import Check, Frames, exact_checks
from conversations.services.turn_waiting import IN_PROGRESS, settled
from conversations.services.turns import accept_message, cancel_turn
from conversations.services.usage import load_models, metered, prompt_as_json, record_calls, spent_today

TURN_MINUTES = 30  # a local model can be very slow, and providers have time limits of their own
NOT_THE_TEAMS_ANSWER = (Turn.Fallback.PROVIDER, Turn.Fallback.DAILY_BUDGET)


class CannotRun(Exception):
    """The test neither passed nor failed. The text says why."""


@dataclass
class Play:
    test: TeamTestSpec
    team: TeamSpec
    chat: Conversation  # as of the last turn
    frames: Frames = ()
    checks: list[Check] = field(default_factory=list)
    to_judge: list[tuple[int | None, str, Frames]] = field(default_factory=list)

    @property
    def has_failed(self) -> bool:
        return not all(check.passed for check in self.checks)

    async def perform(self) -> None:
        """It ends at the first step that fails. No judge is paid while an exact check fails."""
        for number, step in enumerate(self.test.steps, 1):
            start = len(self.frames)
            await self._say(step.say, accept=not step.decline)
            self._check(step.expect, number, start)
            if self.has_failed:
                return
        if self.test.visitor:
            await self._improvise()
        self._check(self.test.expect, None, 0)
        for judged in [] if self.has_failed else self.to_judge:
            await self._judge(*judged)

    def _check(self, expect: Expect, step: int | None, start: int) -> None:
        self.checks += exact_checks(expect, self.frames[start:], self.chat.owner, step)
        if expect.judge:
            self.to_judge.append((step, expect.judge, self.frames))

    async def _say(self, text: str, *, accept: bool = True) -> None:
        turn = await settled(await in_db(accept_message, self.chat.id, text), TURN_MINUTES * 60)
        while turn.status == Turn.Status.WAITING and turn.question:
            turn = await in_db(
                answer_question, self.chat.id, UUID(turn.question["id"]), accept, as_staff=True
            )
            turn = await settled(turn, TURN_MINUTES * 60)
        if turn.status in IN_PROGRESS:
            await in_db(cancel_turn, self.chat.id)
            raise CannotRun(_("There was no reply within %d minutes.") % TURN_MINUTES)
        if turn.status != Turn.Status.COMPLETED:
            error = turn.error or {"code": turn.status}
            raise CannotRun(_("The team did not reply: %s") % (error.get("cause") or error["code"]))
        if turn.fallback in NOT_THE_TEAMS_ANSWER:
            raise CannotRun(f"{turn.get_fallback_display()}.")
        await in_db(self._catch_up)
        if slug := next((frame["slug"] for frame in self.frames if frame.get("unchecked")), None):
            raise CannotRun(_("The guardrail “%s” got no verdict from a model.") % slug)

    def _catch_up(self) -> None:
        self.chat.refresh_from_db()
        self.frames = [
            event.frame() for event in Event.objects.filter(conversation=self.chat).order_by("seq")
        ]

    async def _improvise(self) -> None:
        model = await in_db(self._model)
        for number in range(self.test.max_turns):
            prompt = prompts.visitor_prompt(self.test.visitor, self.frames)
            message, done = prompts.read_visitor(await self._ask(ModelCall.Purpose.VISITOR, model, prompt))
            if done and number and not message:
                return
            if not message:
                raise CannotRun(_("The model that plays the visitor wrote no message."))
            await self._say(message)
            if (done and number) or self.chat.with_staff:  # no person will come
                return

    async def _judge(self, step: int | None, statement: str, frames: Frames) -> None:
        model = await in_db(self._model)
        answer = await self._ask(ModelCall.Purpose.JUDGE, model, prompts.judge_prompt(statement, frames))
        if (verdict := prompts.read_verdict(answer)) is None:
            raise CannotRun(_("The judge gave no verdict that could be read: “%s”") % printable(answer))
        self.checks.append(Check(step, "judge", statement, verdict.reason, verdict.holds, model.slug))

    def _model(self) -> ModelConfig:
        teams_own = [self.team.default_model, *(agent.model for agent in self.team.agents)]
        slug = self.test.model or next(filter(None, teams_own), None)
        if slug is None:
            raise CannotRun(_("This test needs a model, and neither it nor the team has one."))
        if (model := load_models().get(slug)) is None:
            raise CannotRun(_("The model “%s” has been deleted.") % slug)
        return model

    async def _ask(self, purpose: str, model: ModelConfig, prompt: Prompt) -> str:
        limit = self.team.daily_limit
        if limit is not None and await in_db(spent_today, self.chat.team_id) >= limit:
            raise CannotRun(f"{Turn.Fallback.DAILY_BUDGET.label}.")
        call = ModelCall(conversation=self.chat, purpose=purpose, prompt=prompt_as_json(prompt))
        try:
            return storable((await metered(call, model, prompt)).text)
        except ProviderError as error:
            raise CannotRun(_("The model “{}” did not answer: {}").format(model.slug, error)) from None
        finally:
            await in_db_even_if_cancelled(self._record, call)

    def _record(self, call: ModelCall) -> None:
        with locked(self.chat.id) as log:
            record_calls(log, [call])
