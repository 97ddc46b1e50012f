"""Stores a model's reply, and decides what the turn does next."""

from dataclasses import dataclass, replace

from agents_app.providers.types import Message, Prompt, ProviderError, Reply, ToolCall
from conversations import events
from conversations.context import claims
from conversations.context.history import History
from conversations.context.suggestions import reminder
from conversations.guardrails.checking import Checked
from conversations.models import ModelCall, Receipt, Turn
from conversations.routing.keywords import agents_named
from conversations.services.event_log import EventLog
from conversations.services.guardrails import record_hits
from conversations.services.pipeline.facts import ask_for_awaited_fact
from conversations.services.pipeline.guardrails import stop
from conversations.services.pipeline.knowledge import with_sources
from conversations.services.pipeline.routing import follow_deferred
from conversations.services.pipeline.run import TurnRun
from conversations.services.pipeline.second_request import finish_request
from conversations.services.pipeline.tool_offers import ToolOffer, first_valid_handoff
from conversations.services.pipeline.transfer import transfer
from conversations.services.summaries import request_summary
from conversations.services.usage import prompt_as_json

FLAGS = {"claim": Turn.Flag.UNBACKED_CLAIM, "promise": Turn.Flag.UNKEPT_PROMISE}


@dataclass(frozen=True)
class ModelReply:
    """One model reply, with what was sent to get it."""

    id: str
    reply: Reply
    offer: ToolOffer
    prompt: Prompt
    history: History
    call: ModelCall
    checked: Checked
    shown: int = 0  # characters that have been streamed
    lapse: claims.Lapse | None = None
    guessed: bool = False  # made-up values were taken out of its calls
    cut_by: ProviderError | None = None

    @property
    def text(self) -> str:
        return self.reply.text if self.reply.text.strip() else ""


def store_reply(run: TurnRun, log: EventLog, written: ModelReply) -> None:
    """If it leaves nothing queued and the turn has not ended, the owner replies again."""
    progress = run.progress
    _record_prompt(run, log, written)
    if written.checked.stopped_by:  # its calls go with it
        is_dropped = progress.of_owner.deferred
        return follow_deferred(run, log) if is_dropped else stop(run, log, written.checked, written.id)
    _queue_actions(run, log, written)
    refused = _queue_handoff(run, written)
    if progress.of_owner.deferred and not (progress.calls or progress.handoff):
        return follow_deferred(run, log)
    progress.of_owner.deferred = None
    earlier_lapse, progress.of_owner.lapse = progress.of_owner.lapse, None
    only_talks = not (progress.calls or progress.handoff or refused or written.cut_by)
    if only_talks and earlier_lapse and not _corrects(earlier_lapse, written):
        return let_stand(run, log, earlier_lapse)
    record_hits(log, run.turn, written.checked)
    if only_talks and written.lapse and _may_remind(run, written):
        return _remind(run, log, written)

    _say(run, log, written, written.text, is_answer=only_talks)
    if written.cut_by:
        run.fail(log, "cut_short", written.call.error)
    elif progress.calls:
        pass  # they run before any handoff
    elif progress.handoff:
        transfer(run, log)
    elif refused and (written.guessed or written.prompt.choice) and log.conversation.state.awaited_fact:
        ask_for_awaited_fact(run, log)  # asked again, it would only guess again
    elif refused and (written.offer.has_tools or not written.text):
        pass  # it has been told why
    elif written.text:
        _flag(run, written.lapse)
        finish_request(run, log)
    else:
        progress.of_owner.empty_replies += 1
    return None


def _say(run: TurnRun, log: EventLog, written: ModelReply, text: str, *, is_answer: bool = False) -> None:
    if text:
        complete = not (written.cut_by or written.reply.hit_token_cap)
        message = events.Message("agent", text, written.id, complete=complete)
        run.say(log, with_sources(run, message) if is_answer else message)


def _queue_actions(run: TurnRun, log: EventLog, written: ModelReply) -> None:
    progress, reply = run.progress, written.reply
    if calls := [call for call in reply.calls if call.name in written.offer.actions]:
        progress.calls = calls[: run.calls_left]
        progress.step = log.conversation.last_seq
        step = Message("assistant", written.text, tuple(progress.calls), reasoning=reply.reasoning)
        progress.of_owner.steps.append(step)


def _queue_handoff(run: TurnRun, written: ModelReply) -> bool:
    """Keep the reply's first valid handoff. True if it asked for others, and has been told why not."""
    offer = written.offer
    calls = [
        call
        for call in written.reply.calls or _promised_transfer(run, written)
        if call.name not in offer.actions
    ]
    bad_requests = run.progress.of_owner.bad_requests
    if not calls or bad_requests > 1 or (bad_requests and not offer.has_tools):
        return False
    if handoff := first_valid_handoff(run, offer, calls):
        run.progress.handoff = replace(handoff, decision_ms=written.call.duration_ms, cost=written.call.cost)
    return handoff is None


def _promised_transfer(run: TurnRun, written: ModelReply) -> list[ToolCall]:
    """A reply such as "I'll pass you to Billing" is as good as the call, if it names one agent."""
    if written.cut_by or not claims.promises_transfer(written.text):
        return []
    facts = run.conversation.facts
    tools = {edge.target: name for name, edge in written.offer.edges.items() if not edge.missing_facts(facts)}
    named = agents_named([run.team.active_agents[slug] for slug in tools], written.text)
    return [ToolCall("promised", tools[named[0]], "{}")] if len(named) == 1 else []


def _may_remind(run: TurnRun, written: ModelReply) -> bool:
    if run.progress.of_owner.reminder or written.reply.hit_token_cap or claims.asks_consent(written.text):
        return False
    choice = written.prompt.choice
    return bool(choice.tools) if choice else written.offer.has_tools


def _remind(run: TurnRun, log: EventLog, written: ModelReply) -> None:
    """The model has talked where it should have called, so it is asked once more."""
    of_owner = run.progress.of_owner
    _say(run, log, written, written.text[: written.shown])
    of_owner.lapse, of_owner.first_reply = written.lapse, written.text
    of_owner.withheld = written.text[written.shown :].strip()
    of_owner.reminder = reminder(written.offer.suggested if written.lapse == "evasion" else "")
    if written.lapse == "claim" and not of_owner.withheld:
        _flag(run, written.lapse)


def _corrects(lapse: claims.Lapse, written: ModelReply) -> bool:
    """Whether the answer to a reminder takes back a claim or a promise, and so is for the visitor."""
    return lapse != "evasion" and not written.lapse and claims.asks_or_declines(written.text)


def let_stand(run: TurnRun, log: EventLog, lapse: claims.Lapse) -> None:
    """The reminder brought nothing better, so the first reply is the answer."""
    if rest := run.progress.of_owner.withheld:
        run.say(log, with_sources(run, events.Message("agent", rest)))
    run.turn.reply = run.progress.of_owner.first_reply  # whole, even if it went out as two messages
    _flag(run, lapse)
    finish_request(run, log)


def _flag(run: TurnRun, lapse: claims.Lapse | None) -> None:
    if lapse in FLAGS and not run.turn.flag:
        run.turn.flag = FLAGS[lapse]


def _record_prompt(run: TurnRun, log: EventLog, written: ModelReply) -> None:
    state, history, agent_state = log.conversation.state, written.history, run.agent_state
    if state.open_receipt:
        Receipt.objects.filter(pk=state.open_receipt).update(sent=prompt_as_json(written.prompt))
        state.open_receipt = None
    look_ups = {at: tool for at, tool in agent_state.look_ups.items() if at >= history.verbatim_from}
    cut = replace(
        agent_state, verbatim_from=history.verbatim_from, results_from=history.results_from, look_ups=look_ups
    )
    if written.offer.named_action:
        cut = cut.with_look_up(run.turn.position or 0, written.offer.named_action)
    if cut != agent_state:
        state.agents[run.owner.slug] = cut
    if history.summarise_through:
        request_summary(log.conversation, run.team, start=cut.view.start, through=history.summarise_through)
