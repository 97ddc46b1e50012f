"""Collects the facts that a handoff requires: from what was said, through the owner's model, or by asking."""

from dataclasses import replace

from django.utils.translation import gettext as _

from agents_app.languages import for_visitor
from agents_app.spec import facts_lacking
from conversations import events
from conversations.context.redaction import is_masked
from conversations.saved_replies.short_answers import backs_out, is_question, only_backs_out
from conversations.services.event_log import EventLog
from conversations.services.handoffs import question_for_fact
from conversations.services.pipeline.run import TurnRun
from conversations.services.pipeline.tool_offers import MAX_FACT_LENGTH, lacking_remark
from conversations.services.pipeline.transfer import transfer
from conversations.services.stated_facts import (
    facts_stated,
    format_of,
    labelled_identifier,
    means_another,
    only_identifier,
    value_in_answer,
)
from conversations.state import AwaitedFact, HandoffRequest


def gather_facts(run: TurnRun, handoff: HandoffRequest) -> dict[str, str]:
    """Keep those that the visitor has stated unasked, and return those still missing."""
    facts = run.conversation.facts
    facts.update(facts_stated(handoff.path, facts, run.said, by_label=not run.owner_can_transfer))
    return facts_lacking(handoff.path, facts)


def transfer_or_ask(
    run: TurnRun, log: EventLog, handoff: HandoffRequest, *, asked_by_model: bool = False
) -> None:
    missing = gather_facts(run, handoff)
    if not missing:
        run.progress.handoff = handoff
        return transfer(run, log)
    fact, description = next(iter(missing.items()))
    _await_fact(run, handoff, fact, asked_by_model=asked_by_model)
    return _reply(run, log, question_for_fact(run.team, fact, description))


def leave_asking_to_model(
    run: TurnRun, handoff: HandoffRequest, missing: dict[str, str], *, sure: bool
) -> None:
    fact = next(iter(missing))
    run.progress.of_owner.must_transfer = sure
    _urge_transfer(run, handoff, missing, _value_at_hand(run, fact))
    _await_fact(run, handoff, fact, asked_by_model=True)


def ask_for_awaited_fact(run: TurnRun, log: EventLog) -> None:
    awaited = log.conversation.state.awaited_fact
    assert awaited
    transfer_or_ask(run, log, awaited.handoff, asked_by_model=True)


def read_answer(run: TurnRun, log: EventLog, awaited: AwaitedFact, *, repeats_request: bool) -> None:
    """The message follows our question for a fact. It may give it, back out, ask something, or do none."""
    handoff, text, facts = awaited.handoff, run.turn.message, log.conversation.facts
    missing, format = facts_lacking(handoff.path, facts), format_of(handoff.path, awaited.fact)
    model_reads_it = awaited.asked_by_model and run.owner_can_transfer
    value = value_in_answer(format, text) if format or not model_reads_it else ""
    # The router's account would be of a message with no subject, which fits nobody.
    run.turn.routing["reason"], run.turn.unfitted = _("It follows the question for %s.") % awaited.fact, False
    run.turn.routing["scores"] = {}
    if not value and backs_out(text):
        return _back_out(run, log, handoff)
    if not (value or model_reads_it or repeats_request) and is_question(text):
        log.conversation.state.awaited_fact = awaited  # such as "Where do I find it?", for the owner
        return None

    run.progress.request = awaited.request
    if value and text != awaited.request:
        facts[awaited.fact] = value[:MAX_FACT_LENGTH]
    elif awaited.fact in missing and model_reads_it:
        run.progress.of_owner.must_transfer = not is_question(text)
        return _urge_transfer(run, handoff, missing, only_identifier(text))
    elif awaited.fact in missing:
        log.conversation.state.awaited_fact = awaited
        wording = for_visitor("I still need this to go on: %s\n\nIf you would rather not, say “never mind”.")
        return _reply(run, log, wording % (missing[awaited.fact] or awaited.fact))
    return transfer_or_ask(run, log, handoff, asked_by_model=model_reads_it)


def _back_out(run: TurnRun, log: EventLog, handoff: HandoffRequest) -> None:
    run.progress.used_edges += [edge.key for edge in handoff.path]
    if run.chain(run.team.model_of(run.owner)):
        remark = "The visitor has not given what was asked for, and stays with you. Help as well as you can."
        run.progress.of_owner.remarks.append(remark)
    elif only_backs_out(run.turn.message):
        _reply(run, log, for_visitor("All right. What else can I help you with?"))


def _urge_transfer(run: TurnRun, handoff: HandoffRequest, missing: dict[str, str], value: str) -> None:
    """The owner's model should pass the facts on. If it only talks, `value` is taken as the first of them."""
    of_owner, fact = run.progress.of_owner, next(iter(missing))
    of_owner.suggested = handoff.path[0].tool
    of_owner.remarks.append(lacking_remark(run.team, handoff.path[-1], missing))
    if format := format_of(handoff.path, fact):
        value = value_in_answer(format, value)
    if value:
        of_owner.deferred, of_owner.deferred_facts = handoff, {fact: value[:MAX_FACT_LENGTH]}


def _value_at_hand(run: TurnRun, fact: str) -> str:
    """From the message, or else from the owner's last call with an argument of that name."""
    if value := labelled_identifier(fact, run.turn.message):
        return value
    if means_another(run.turn.message):
        return ""
    calls = run.conversation.tool_runs.filter(
        agent=run.owner.slug,
        status="succeeded",
        position__gte=run.agent_state.view.start,
        arguments__has_key=fact,
    )
    arguments = calls.order_by("id").values_list("arguments", flat=True).last()
    value = str(arguments[fact] or "") if arguments else ""
    return "" if is_masked(value) else value


def _await_fact(run: TurnRun, handoff: HandoffRequest, fact: str, *, asked_by_model: bool) -> None:
    handoff = replace(handoff, cause=handoff.cause or run.turn.position)
    run.conversation.state.awaited_fact = AwaitedFact(handoff, fact, run.request, asked_by_model)


def _reply(run: TurnRun, log: EventLog, text: str) -> None:
    log.conversation.state.open_receipt = None  # no prompt was sent for it
    run.say(log, events.Message("agent", text))
    run.finish(log)
