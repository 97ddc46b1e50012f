"""Runs the owner's next tool calls: approved if need be, committed as started, and sent at most once."""

import asyncio
import json
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from typing import Any

from django.utils.translation import gettext as _

from agents_app.languages import for_visitor
from agents_app.providers.types import Message, ToolCall
from agents_app.tools.actions import Action
from agents_app.tools.invocations import BadArguments, Invocation, Outcome
from agents_app.tools.result_variables import with_variables
from agents_app.tools.running import perform
from conversations.context.past_calls import OUTCOMES, result_text
from conversations.context.transfer_tools import arguments_of
from conversations.guardrails.checking import check_arguments
from conversations.models import ToolRun
from conversations.runtime.threads import in_db
from conversations.services.conversations import context_for, with_changes
from conversations.services.errors import Refusal
from conversations.services.event_log import EventLog
from conversations.services.guardrails import record_hits
from conversations.services.pipeline.guardrails import stop
from conversations.services.pipeline.knowledge import SEARCH, search_by_tool
from conversations.services.pipeline.run import TurnRun
from conversations.services.pipeline.tool_offers import actions_for
from conversations.services.questions import ask
from conversations.services.team_tests.tool_results import scripted_outcome
from conversations.services.telemetry import spans
from conversations.state import load

MAX_AT_ONCE = 8
UNAVAILABLE = "This tool is not available now."
REPEATED = "This call has been made already, so it was not sent again. Answer the visitor."


async def run_tool_calls(run: TurnRun) -> None:
    call, accepted = run.progress.calls[0], run.progress.accepted
    if accepted is False:
        return await run.write(_answer_model, "This was not approved, so it did not run.")
    actions = await actions_for(run)
    if accepted:
        return await _perform(run, [await in_db(_approved_call, run)], actions)
    if look_ups := _leading_look_ups(run, actions):
        return await _perform(run, look_ups, actions)
    try:
        invocation = bind_call(run, call, actions)
    except BadArguments as complaint:
        return await run.write(_refuse_arguments, str(complaint))
    async with run.action_lock:  # or two colleagues could both find that the call has not been made
        if not actions[call.name].read_only and _repeats_an_earlier_call(run):
            return await run.write(_refuse, REPEATED)
        if (approver := actions[call.name].approval) != "none":
            return await run.write(_ask_approval, invocation, approver)
        return await _perform(run, [invocation], actions)


def bind_call(run: TurnRun, call: ToolCall, actions: dict[str, Action]) -> Invocation:
    if call.name not in actions:
        raise BadArguments(UNAVAILABLE)
    if (arguments := arguments_of(call)) is None:
        raise BadArguments("The arguments were not a valid JSON object.")
    return actions[call.name].bind(arguments, run.conversation.variables)


def _leading_look_ups(run: TurnRun, actions: dict[str, Action]) -> list[Invocation]:
    """The next calls that change nothing, and so can run at once. None overtakes a call that acts."""
    look_ups: list[Invocation] = []
    with suppress(BadArguments):
        for call in run.progress.calls[:MAX_AT_ONCE]:
            invocation = bind_call(run, call, actions)
            if not actions[call.name].read_only or actions[call.name].approval != "none":
                break
            if actions[call.name] is SEARCH:  # it writes to the turn, so it runs alone
                break
            look_ups.append(invocation)
            if actions[call.name].tool.sets:  # the calls after it must get the new variables
                break
    return look_ups


def _repeats_an_earlier_call(run: TurnRun) -> bool:
    """One in the same reply, or one in this turn that succeeded."""
    waiting, of_owner = run.progress.calls, run.progress.of_owner
    asked = next(step.calls for step in reversed(of_owner.steps) if step.calls)
    return _as_text(waiting[0]) in [*map(_as_text, asked[: -len(waiting)]), *run.progress.actions_done]


def _as_text(call: ToolCall) -> str:
    return f"{call.name} {json.dumps(arguments_of(call), sort_keys=True)}"


async def _perform(run: TurnRun, invocations: list[Invocation], actions: dict[str, Action]) -> None:
    if invocations[0].tool not in (*run.tools, SEARCH.tool.slug):
        return await run.write(_answer_model, UNAVAILABLE)
    tool_runs = await run.write(start_calls, invocations)
    outcomes = await asyncio.gather(*map(partial(_send_traced, run), run.progress.calls, invocations))
    action = actions.get(invocations[0].name)
    return await run.write(conclude_calls, tool_runs, outcomes, read_only=bool(action and action.read_only))


async def _send_traced(run: TurnRun, call: ToolCall, invocation: Invocation) -> Outcome:
    with spans.tool_call(run.conversation, run.owner.slug, call.id, invocation) as ended:
        return ended(await _send(run, invocation))


async def _send(run: TurnRun, invocation: Invocation) -> Outcome:
    if invocation.tool == SEARCH.tool.slug:
        return await search_by_tool(run, invocation)
    tool = run.tools[invocation.tool]
    if run.conversation.test_result_id:
        outcome = await in_db(scripted_outcome, run.conversation.test_result_id, invocation.name)
    else:
        context = context_for(run.conversation, run.team.slug, run.owner.slug)
        outcome = await perform(tool, invocation, context)
    return with_variables(outcome, tool.sets)


def _ask_approval(run: TurnRun, log: EventLog, invocation: Invocation, approver: str) -> None:
    arguments = ", ".join(f"{name}: {_plainly(value)}" for name, value in invocation.arguments.items())
    if approver == "visitor":
        checked = check_arguments(run.team, arguments)
        if checked.stopped_by:
            return stop(run, log, checked)
        record_hits(log, run.turn, checked)
        arguments = checked.text
    wording = for_visitor("Run %s?") if approver == "visitor" else _("Run %s?")
    text = wording % (f"{invocation.name} ({arguments})" if arguments else invocation.name)
    return ask(log, run.turn, kind="tool", approver=approver, text=text, call=asdict(invocation))


def _plainly(value: Any) -> str:
    """Invisible characters are spelled out, since one could reorder or hide what is being approved."""
    text = json.dumps(value, ensure_ascii=False)
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in text)


def _approved_call(run: TurnRun) -> Invocation:
    return load(Invocation, run.turn.questions.filter(outcome="accepted").latest("created_at").call)


def start_calls(run: TurnRun, log: EventLog, invocations: list[Invocation]) -> list[ToolRun]:
    conversation, tool_runs = log.conversation, []
    conversation.state.unfinished_call = None
    for call, invocation in zip(run.progress.calls, invocations, strict=False):
        if invocation.name not in conversation.state.actions:
            conversation.state.actions.append(invocation.name)
        tool_run = run.turn.tool_runs.create(
            conversation=conversation,
            agent=run.owner.slug,
            step=run.progress.step or run.turn.first_seq,
            position=conversation.transcript_length,
            name=invocation.name,
            arguments=invocation.arguments,
            written_arguments=call.arguments,
            consultation=run.consultation_of(invocation),
        )
        log.append(tool_run.as_event(), run.turn)
        tool_runs.append(tool_run)
    return tool_runs


def conclude_calls(
    run: TurnRun, log: EventLog, tool_runs: list[ToolRun], outcomes: list[Outcome], *, read_only: bool
) -> None:
    for tool_run, outcome in zip(tool_runs, outcomes, strict=True):
        text = outcome.text + _store_variables(log, outcome)
        tool_run.status, tool_run.result = "succeeded" if outcome.ok else "failed", text
        tool_run.save()
        if not read_only:
            run.progress.of_owner.actions_sent.append(tool_run.name + OUTCOMES[tool_run.status])
        if outcome.ok and not read_only:
            log.conversation.state.has_acted = True
            run.progress.actions_done.append(_as_text(run.progress.calls[0]))
        log.append(tool_run.as_event(text), run.turn)
        _answer_model(run, log, text)


def _store_variables(log: EventLog, outcome: Outcome) -> str:
    """What to add to the result. The tool has acted, so variables that are refused do not make it fail."""
    if outcome.ok and outcome.variables:
        try:
            log.conversation.variables = with_changes(log.conversation.variables, outcome.variables)
        except Refusal as refusal:
            return f"\n[No variable was set. {refusal.detail}]"
    return ""


def _refuse_arguments(run: TurnRun, log: EventLog, complaint: str) -> None:
    log.conversation.state.unfinished_call = (run.turn.number, run.progress.calls[0].name)
    _refuse(run, log, complaint)


def _refuse(run: TurnRun, log: EventLog, reason: str) -> None:
    run.progress.of_owner.refused_calls += 1
    _answer_model(run, log, reason)


def _answer_model(run: TurnRun, log: EventLog, result: str) -> None:
    progress = run.progress
    call = progress.calls.pop(0)
    progress.of_owner.steps.append(Message("tool", result_text(result), call_id=call.id))
    progress.calls_made += 1
    progress.accepted = None
