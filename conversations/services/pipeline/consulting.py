"""Puts the owner's questions to its colleagues. Each works on one as a run of its own, in the same loop."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from typing import Any

from django.utils import timezone

from agents_app.matching.answers import closest_answers
from agents_app.providers.types import Message, ModelConfig, ProviderError, Reply, ToolCall
from agents_app.spec import AgentSpec
from agents_app.tools.invocations import MAX_RESULT_CHARACTERS, BadArguments, Invocation, Outcome
from conversations.context.agent_state import AgentState
from conversations.context.guesses import without_guesses
from conversations.context.history import TranscriptMessage
from conversations.context.prompt import PromptInputs, TooLong, build_prompt
from conversations.context.written_calls import WrittenCalls
from conversations.models import ModelCall, Turn
from conversations.runtime.threads import for_team, in_db
from conversations.services.event_log import EventLog
from conversations.services.pipeline.guidance import guided
from conversations.services.pipeline.run import TurnRun
from conversations.services.pipeline.tool_calls import MAX_AT_ONCE, bind_call, conclude_calls, start_calls
from conversations.services.pipeline.tool_offers import allowed_offer, ask_actions
from conversations.services.telemetry import spans
from conversations.services.usage import spent_budget
from conversations.state import Progress


@dataclass(kw_only=True)
class Consultation(TurnRun):
    """One colleague's work on one question. The steps take it for the owner, but it has no transcript.

    Its progress is not saved: a worker that takes the turn up asks again, unless it has called a tool.
    """

    asker: TurnRun
    colleague: AgentSpec
    write_lock: asyncio.Lock  # shared by those that run at once, since they all write through the asker
    outcome: Outcome | None = None

    @classmethod
    def of(cls, asker: TurnRun, question: Invocation, write_lock: asyncio.Lock) -> "Consultation":
        agent = asker.team.active_agents[question.remote_name]
        # Nobody can be asked to approve, and a colleague that consults nobody cannot start a loop.
        tools = {slug: tool for slug, tool in asker.tools.items() if tool.approval == "none"}
        colleague = agent.model_copy(
            update={"tools": tuple(slug for slug in agent.tools if slug in tools), "consults": ()}
        )
        progress = Progress(
            routed=True,
            request=question.arguments["question"],
            step=asker.progress.step,
            actions_done=asker.progress.actions_done,  # the same list, so nobody repeats another's action
        )
        shared = {field.name: getattr(asker, field.name) for field in fields(TurnRun)}
        own: dict[str, Any] = {"progress": progress, "tools": tools, "recent": [], "unrecorded": []}
        return cls(**shared | own, asker=asker, colleague=colleague, write_lock=write_lock)

    @property
    def owner(self) -> AgentSpec:
        return self.colleague

    def consultation_of(self, invocation: Invocation) -> str:
        return self.colleague.slug

    @property
    def is_running(self) -> bool:
        return self.outcome is None and self.turn.status == Turn.Status.RUNNING

    @property
    def agent_state(self) -> AgentState:
        return AgentState()

    @property
    def may_hand_off(self) -> bool:
        return False

    @property
    def has_nothing_to_answer(self) -> bool:
        return False

    @property
    def calls_left(self) -> int:
        return self.asker.calls_left - len(self.asker.progress.calls)

    async def write(self, change: Callable[..., Any], *args: Any, **kwargs: Any) -> Any:
        def as_colleague(asker: TurnRun, log: EventLog) -> Any:
            self.conversation = log.conversation
            return change(self, log, *args, **kwargs)

        async with self.write_lock:
            self.hand_in_model_calls()
            return await self.asker.write(as_colleague)

    def hand_in_model_calls(self) -> None:
        """Pass them to the asker to store. Not while one is running, or it could be stored with no cost."""
        self.asker.unrecorded += self.unrecorded
        self.unrecorded = []


def next_questions_for_colleagues(run: TurnRun) -> list[Invocation]:
    """The waiting calls, up to the first that asks no colleague. They run at the same time."""
    questions: list[Invocation] = []
    with suppress(BadArguments):
        for call in run.progress.calls[:MAX_AT_ONCE]:
            questions.append(bind_call(run, call, ask_actions(run)))
    return questions


async def consult(
    run: TurnRun, questions: list[Invocation], run_steps: Callable[[TurnRun], Awaitable[None]]
) -> None:
    tool_runs = await run.write(start_calls, questions)
    write_lock = asyncio.Lock()
    consultations = [Consultation.of(run, question, write_lock) for question in questions]

    async def ask(call: ToolCall, question: Invocation, consultation: Consultation) -> None:
        with spans.tool_call(run.conversation, run.owner.slug, call.id, question) as ended:
            await run_steps(consultation)
            ended(_result(consultation))

    tasks = [asyncio.create_task(asking) for asking in map(ask, run.progress.calls, questions, consultations)]
    try:
        await asyncio.gather(*tasks)
    finally:  # if one fails or the turn is cancelled, all stop, and what they cost is still recorded
        for task in tasks:
            task.cancel()
        await asyncio.wait(tasks)
        for each in consultations:
            each.hand_in_model_calls()
    await run.write(conclude_calls, tool_runs, [_result(each) for each in consultations], read_only=True)


def _result(consultation: Consultation) -> Outcome:
    """It names the colleague's actions, which the owner must know of even if no answer came."""
    assert consultation.outcome
    text = consultation.outcome.text[:MAX_RESULT_CHARACTERS]
    if names := ", ".join(consultation.progress.of_owner.actions_sent):
        text += f"\n[{consultation.colleague.label} called: {names}]"
    return Outcome(consultation.outcome.ok, text)


async def reply_as_colleague(run: Consultation) -> None:
    """Queue the colleague's calls, or else take its text as the answer."""
    if await in_db(spent_budget, run.asker.conversation, run.team):
        run.outcome = Outcome(False, f"{run.colleague.label} could not answer: the budget is spent.")
        return
    reply = await _first_reply(run)
    if reply and (calls := list(reply.calls[: max(run.calls_left, 0)])):
        run.asker.progress.calls_made += len(calls)  # now, so that colleagues cannot overrun it together
        run.progress.calls = calls
        step = Message("assistant", reply.text, tuple(calls), reasoning=reply.reasoning)
        run.progress.of_owner.steps.append(step)
    elif reply and not reply.calls:
        run.outcome = Outcome(True, reply.text + ("\n[The answer was cut short.]" * reply.hit_token_cap))
    else:
        cause = "this turn has reached its limit of tool calls" if reply else "its model failed"
        run.outcome = Outcome(False, f"{run.colleague.label} could not answer: {cause}.")


async def _first_reply(run: Consultation) -> Reply | None:
    """From the first of its model and that model's fallbacks to give one."""
    agent, of_owner = run.colleague, run.progress.of_owner
    inputs = PromptInputs(
        team=run.team,
        agent=agent,
        state=run.agent_state,
        today=timezone.localdate(),
        message=TranscriptMessage(1, "user", run.request),
        variables=run.conversation.variables,
        answers=await for_team(run.team.slug, closest_answers, agent, run.request) if agent.answers else [],
        passages=of_owner.passages,
        steps=of_owner.steps,
        is_consulted=True,
    )
    for model in run.chain(run.team.model_of(agent)):
        with suppress(ProviderError, TooLong):
            reply = await _ask(run, model, inputs)
            if reply.calls or reply.text.strip():
                return reply
    return None


async def _ask(run: Consultation, model: ModelConfig, inputs: PromptInputs) -> Reply:
    offer = await allowed_offer(run)
    tools = offer.schemas(run) if model.supports_tools else None
    prompt, _history = build_prompt(inputs, tools, model.context_window)
    prompt = guided(run, model, offer, prompt)
    reply = await run.call(ModelCall.Purpose.AGENT, model, prompt)
    text, written = WrittenCalls((), offer.actions).split(reply.text) if tools else (reply.text, ())
    calls = reply.calls or tuple(call for call in written if call.name in offer.actions)
    checked = tuple(without_guesses(call, prompt, urged=False) for call in calls)
    return replace(reply, text=text if calls else reply.text, calls=checked)
