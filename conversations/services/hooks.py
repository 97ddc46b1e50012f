"""Runs a project's `@on_handoff` functions: in order, at most once, and before the receiver is prompted.

A handoff stores its pending hooks in the conversation, and starts a job for them. A turn that finds any
there runs them or waits, so it does not matter which worker gets to them first.
"""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from datetime import timedelta
from typing import Any

from django.core.exceptions import ImproperlyConfigured
from django.utils import timezone
from django.utils.translation import gettext as _

from agents_app.time_limits import time_limit
from agents_app.tools.context import Hop
from agents_app.tools.functions import is_context, parameters_of, path_of
from agents_app.tools.isolation import IsolatedFunction
from conversations import events
from conversations.models import Conversation, Job, Turn, sql
from conversations.runtime.runner import runner
from conversations.runtime.threads import in_db
from conversations.services.conversations import context_for, with_changes
from conversations.services.errors import Refusal
from conversations.services.event_log import ConversationId, EventLog, locked
from conversations.state import HandoffRequest, PendingHook

logger = logging.getLogger(__name__)

TIMEOUT = 15
GRACE_SECONDS = 5  # past its time limit, after which the worker that started a hook is taken to be dead
FIRST_POLL_SECONDS, LONGEST_POLL_SECONDS = 0.005, 0.2


class Hook:
    def __init__(
        self, function: Callable[..., Any], team: str, source: str, target: str, timeout: float
    ) -> None:
        self.path = path_of(function)
        self.slugs = team, source, target
        self.timeout = timeout
        self.run = IsolatedFunction(function)
        parameters = parameters_of(function)
        self.context_names = [name for name, parameter in parameters.items() if is_context(parameter)]
        if len(parameters) > len(self.context_names):
            raise ImproperlyConfigured(f"The hook {self.path} can take only `context: Context`.")

    def applies_to(self, team: str, hop: Hop) -> bool:
        actual = team, hop.source, hop.target
        return all(wanted in ("", slug) for wanted, slug in zip(self.slugs, actual, strict=True))


registered: dict[str, Hook] = {}


def register(hook: Hook) -> None:
    """A function may be decorated more than once, for several kinds of handoff."""
    registered[":".join([hook.path, *hook.slugs])] = hook


def queue_hooks(log: EventLog, team: str, handoff: HandoffRequest) -> None:
    hops = [Hop(*edge.key, handoff.trigger, handoff.reason) for edge in handoff.path]
    pending = [
        PendingHook(key, hop)
        for hop in hops
        for key, hook in registered.items()
        if hook.applies_to(team, hop)
    ]
    if pending:
        conversation = log.conversation
        conversation.state.pending_hooks += pending
        runner.start_now("hooks", f"{conversation.id}:{conversation.last_seq}", conversation=conversation)


async def run_hooks_job(job: Job) -> None:
    await finish_hooks(str(job.conversation_id))


async def finish_hooks(conversation_id: ConversationId) -> None:
    """Returns once the conversation has no pending hook. Cancelling the caller interrupts no hook."""
    await asyncio.shield(_finish(conversation_id))


async def _finish(conversation_id: ConversationId) -> None:
    pause = FIRST_POLL_SECONDS
    with suppress(Refusal):  # it was erased meanwhile
        while waiting := await in_db(_first_pending, conversation_id):
            if not _is_running(waiting) and (started := await in_db(_start_next, conversation_id)):
                await _run(*started)
            else:
                await asyncio.sleep(pause := min(2 * pause, LONGEST_POLL_SECONDS))


def _first_pending(conversation_id: ConversationId) -> PendingHook | None:
    conversation = sql.conversation_by_id(conversation_id)
    return next(iter(conversation.state.pending_hooks), None) if conversation else None


def _is_running(pending: PendingHook) -> bool:
    return bool(pending.deadline and pending.deadline > timezone.now())


def _start_next(conversation_id: ConversationId) -> tuple[Conversation, PendingHook] | None:
    """Commit the next hook as started, unless another is running."""
    with locked(conversation_id) as log:
        queue = log.conversation.state.pending_hooks
        while queue and not _is_running(queue[0]):
            if queue[0].deadline is None and (hook := registered.get(queue[0].key)):
                deadline = timezone.now() + timedelta(seconds=hook.timeout + GRACE_SECONDS)
                queue[0] = replace(queue[0], deadline=deadline)
                return log.conversation, queue[0]
            _report(log, queue.pop(0), _("It was lost in a restart, and may not have run."))
    return None


async def _run(conversation: Conversation, pending: PendingHook) -> None:
    hook, changes, fault = registered[pending.key], {}, ""
    try:
        team = await in_db(lambda: conversation.team.slug)
        context = replace(context_for(conversation, team, pending.hop.target), handoff=pending.hop)
        async with time_limit(hook.timeout):
            await hook.run(dict.fromkeys(hook.context_names, context))
        changes = context.changes
    except TimeoutError:
        fault = _("It ran out of time.")
    except Exception as error:  # its text may hold a secret
        logger.exception("conversation=%s hook=%s crashed", conversation.id, hook.path)
        fault = _("It raised %s. The server's log has the cause.") % type(error).__name__
    await in_db(_conclude, conversation.id, pending, changes, fault)


def _conclude(
    conversation_id: ConversationId, pending: PendingHook, changes: dict[str, Any], fault: str
) -> None:
    with locked(conversation_id) as log:
        conversation = log.conversation
        if pending not in conversation.state.pending_hooks:  # it was given up on
            return
        conversation.state.pending_hooks.remove(pending)
        try:
            conversation.variables = with_changes(conversation.variables, changes)
        except Refusal as refusal:
            fault = str(refusal.detail)
        if fault:
            _report(log, pending, fault)


def _report(log: EventLog, pending: PendingHook, fault: str) -> None:
    """In a private note, since the receiver goes on without what the hook would have set."""
    text = _("%(hook)s set no variables. %(fault)s") % {"hook": pending.key.partition(":")[0], "fault": fault}
    logger.warning("conversation=%s %s", log.conversation.id, text)
    log.append(
        events.Note(_("Hook"), text), log.conversation.turns.filter(status=Turn.Status.RUNNING).first()
    )
