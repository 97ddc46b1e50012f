"""The step in which guardrails read the visitor's message, and their check of each reply.

Such a message has no place in the transcript until it has passed, so nothing that reads the transcript can
see one that was stopped, or one whose turn ended before it was read.
"""

from dataclasses import replace
from functools import partial

from agents_app.spec import GuardrailSpec
from conversations import events
from conversations.guardrails.checking import Checked, is_stopped_locally, refusals_of, set_reply
from conversations.guardrails.subjects import Situation
from conversations.models import Conversation, Event, ModelCall, sql
from conversations.runtime.threads import for_team, in_db
from conversations.services.event_log import EventLog
from conversations.services.files.for_models import with_documents
from conversations.services.guardrails import Checker, pages_for, record_hits
from conversations.services.handoffs import hand_over
from conversations.services.people.escalation import way_to_person
from conversations.services.pipeline.routing import restart
from conversations.services.pipeline.run import TurnRun
from conversations.services.router.inputs import ROUTER_HISTORY, must_restart
from conversations.services.transcripts import latest_messages
from conversations.state import HandoffRequest


async def check_message(run: TurnRun) -> None:
    if must_restart(run.conversation, run.team):
        return await run.write(restart)  # so that there is an owner to refuse it
    guardrails = [each for each in run.team.guardrails_on("visitor") if each.action != "mask"]
    if run.with_people:
        guardrails = [each for each in guardrails if each.kind != "off_topic"]
    situation = Situation(libraries=await pages_for(run.team, guardrails))
    if run.conversation.channel == Conversation.Channel.OPENAI and not run.conversation.transcript_length:
        await _check_imported_history(run, guardrails, situation)
    situation = replace(
        situation,
        before=next((line.text for line in reversed(run.recent) if line.role != "user"), ""),
        is_opening=not run.recent,
        awaits_fact=run.conversation.state.awaited_fact is not None,
    )
    text = run.turn.message
    checked = await _checker(run).check(guardrails, text, situation) if text else Checked(text)
    if run.turn.files:
        checked = await _check_files(run, guardrails, situation, checked)
    if not checked.hits and await _admit_quickly(run):
        return None
    return await run.write(_admit_or_stop, checked)


async def check_reply(run: TurnRun, text: str) -> Checked:
    guardrails = run.team.guardrails_on("agent")
    if not (guardrails and text.strip()):
        return Checked(text)
    return await _checker(run).check(guardrails, text, Situation(before=run.request))


def stop(run: TurnRun, log: EventLog, checked: Checked, message_id: str = "") -> None:
    """End the turn with the set reply, or at a desk. With `message_id`, it replaces what was streamed."""
    assert checked.stopped_by
    guardrail = checked.stopped_by.guardrail
    path = way_to_person(log.conversation, run.team) if guardrail.action == "person" else None
    record_hits(log, run.turn, checked, instead="person" if path else "block")
    if guardrail.reply or not path:
        message = events.Message("agent", set_reply(guardrail, log.conversation.variables))
        # Without the message that it answers, a refusal would only puzzle the next model.
        run.say(log, replace(message, id=message_id or message.id), placed=run.turn.position is not None)
    if path is None:
        return run.finish(log)
    handoff = HandoffRequest(path, "guardrail", guardrail.label, decided_by=guardrail.slug)
    hand_over(log, run.revision, handoff, run.turn)
    return run.leave_to_people(log)


async def _check_files(
    run: TurnRun, guardrails: list[GuardrailSpec], situation: Situation, checked: Checked
) -> Checked:
    """Each document is read as a message is. But an invoice or a log is like no team's examples."""
    [message] = await in_db(with_documents, [run.message])
    for file in message.files:
        acted = [hit.guardrail for hit in checked.hits]
        kinds = ("words", "personal_data") if not file.text else ("words", "personal_data", "topic", "policy")
        left = [each for each in guardrails if each.kind in kinds and each not in acted]
        if left and not checked.stopped_by:
            found = await _checker(run).check(left, f"{file.name}\n\n{file.text}", situation)
            checked = Checked(checked.text, (*checked.hits, *found.hits))
    return checked


def _checker(run: TurnRun) -> Checker:
    return Checker(run.team, run.usable_models, partial(run.call, ModelCall.Purpose.GUARDRAIL))


async def _admit_quickly(run: TurnRun) -> bool:
    """With no event or cost to store, a whole write would be most of what guardrails add to the wait."""
    conversation, turn = run.conversation, run.turn
    assert turn.unchecked_seq
    if run.unrecorded or conversation.epoch != run.epoch:
        return False
    if not await in_db(sql.admit_message, conversation, turn.id, turn.unchecked_seq):
        return False
    conversation.transcript_length += 1
    turn.position, turn.unchecked_seq = conversation.transcript_length, None
    return True


def _admit_or_stop(run: TurnRun, log: EventLog, checked: Checked) -> None:
    seq, run.turn.unchecked_seq = run.turn.unchecked_seq, None
    assert seq
    if checked.stopped_by and not run.with_people:
        return stop(run, log, checked)
    record_hits(log, run.turn, checked)
    if checked.stopped_by:
        return run.leave_to_people(log)  # staff read it, and no agent ever does
    run.turn.position = log.place_message(seq)
    return None


async def _check_imported_history(
    run: TurnRun, guardrails: list[GuardrailSpec], situation: Situation
) -> None:
    """An OpenAI-protocol client sends back all that was said, stopped messages included."""
    imported = run.conversation.events.filter(type="message", data__imported=True).order_by("seq")
    if not (history := await in_db(lambda: list(imported))):
        return
    kept = await for_team(run.team.slug, _not_stopped, run, guardrails, history, situation)
    policies = [each for each in guardrails if each.kind == "policy" and each.stops]
    said = "\n\n".join(event.data["text"] for event in kept if event.data["role"] == "user")
    # One call for all of it, since a long history would otherwise cost a call for each message.
    checked = await _checker(run).check(policies if said.strip() else [], said, Situation())
    await run.write(_admit_history, [] if checked.stopped_by else kept)


def _not_stopped(
    run: TurnRun, guardrails: list[GuardrailSpec], history: list[Event], situation: Situation
) -> list[Event]:
    refusals, kept = refusals_of(run.team, run.conversation.variables), list[Event]()
    for event in history:
        text, last = event.data["text"], kept[-1] if kept else None
        if event.data["role"] == "user":
            then = replace(situation, before=last.data["text"] if last else "", is_opening=last is None)
            kept += [] if text.strip() and is_stopped_locally(run.team, guardrails, text, then) else [event]
        elif text.strip() not in refusals:
            kept.append(event)
        elif last and last.seq == event.seq - 1 and last.data["role"] == "user":
            kept.pop()
    return kept


def _admit_history(run: TurnRun, log: EventLog, kept: list[Event]) -> None:
    for event in kept:
        event.position = log.next_position()
    Event.objects.bulk_update(kept, ["position"])
    start = log.conversation.transcript_length + 1 - ROUTER_HISTORY
    run.recent = latest_messages(log.conversation.id, start=start, limit=ROUTER_HISTORY)
