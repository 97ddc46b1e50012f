"""Runs the owner's next tool call: approved if need be, committed as started, and sent at most once."""

import json
from dataclasses import asdict
from typing import Any

from django.utils.translation import gettext as _

from agents_app.providers.types import Message
from agents_app.tools.invocations import BadArguments, Invocation
from agents_app.tools.running import perform
from conversations import events
from conversations.context.transfer_tools import arguments_of
from conversations.models import ToolRun
from conversations.runtime.threads import in_db
from conversations.services.event_log import EventLog
from conversations.services.pipeline.run import TurnRun
from conversations.services.pipeline.tool_offers import actions_for
from conversations.services.questions import ask
from conversations.state import load

ACTIONS_KEPT = 20


async def run_tool_call(run: TurnRun) -> None:
    call, accepted = run.progress.calls[0], run.progress.accepted
    if accepted is False:
        return await run.write(_answer_model, "This was not approved, so it did not run.")
    if accepted:
        return await _perform(run, await in_db(_approved_call, run))

    action, arguments = (await actions_for(run)).get(call.name), arguments_of(call)
    if action is None:
        return await run.write(_answer_model, "This tool is not available now.")
    if arguments is None:
        return await run.write(_answer_model, "The arguments were not a valid JSON object.")
    try:
        invocation = action.bind(arguments, run.conversation.variables)
    except BadArguments as complaint:
        return await run.write(_answer_model, str(complaint))
    if action.approval != "none":
        return await run.write(_ask_approval, invocation, action.approval)
    return await _perform(run, invocation)


async def _perform(run: TurnRun, invocation: Invocation) -> None:
    if invocation.tool not in run.tools:
        return await run.write(_answer_model, "This tool is not available now.")
    tool_run = await run.write(_start, invocation)
    outcome = await perform(run.tools[invocation.tool], invocation)
    return await run.write(_conclude, tool_run, outcome.ok, outcome.text)


def _ask_approval(run: TurnRun, log: EventLog, invocation: Invocation, approver: str) -> None:
    arguments = ", ".join(f"{name}: {_plainly(value)}" for name, value in invocation.arguments.items())
    text = _("Run %s?") % (f"{invocation.name} ({arguments})" if arguments else invocation.name)
    ask(log, run.turn, kind="tool", approver=approver, text=text, call=asdict(invocation))


def _plainly(value: Any) -> str:
    """Invisible characters are spelled out, since one could reorder or hide what is being approved."""
    text = json.dumps(value, ensure_ascii=False)
    return "".join(character if character.isprintable() else ascii(character)[1:-1] for character in text)


def _approved_call(run: TurnRun) -> Invocation:
    return load(Invocation, run.turn.questions.filter(outcome="accepted").latest("created_at").call)


def _start(run: TurnRun, log: EventLog, invocation: Invocation) -> ToolRun:
    state = log.conversation.state
    state.actions = [*state.actions, f"{invocation.name} (outcome unknown)"][-ACTIONS_KEPT:]
    name, arguments = invocation.name, invocation.arguments
    log.append(events.Tool(name, "started", arguments), run.turn)
    return run.turn.tool_runs.create(
        conversation=log.conversation, agent=run.owner.slug, name=name, arguments=arguments
    )


def _conclude(run: TurnRun, log: EventLog, tool_run: ToolRun, ok: bool, result: str) -> None:
    tool_run.status, tool_run.result = "succeeded" if ok else "failed", result
    tool_run.save()
    log.conversation.state.actions[-1] = tool_run.name if ok else f"{tool_run.name} (failed)"
    log.append(events.Tool(tool_run.name, tool_run.status, tool_run.arguments, result), run.turn)
    _answer_model(run, log, result)


def _answer_model(run: TurnRun, log: EventLog, result: str) -> None:
    progress = run.progress
    call = progress.calls.pop(0)
    progress.of_owner.steps.append(Message("tool", result.strip() or "(no output)", call_id=call.id))
    progress.calls_made += 1
    progress.accepted = None
