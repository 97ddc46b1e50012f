"""What the owner may ask for by tool, and what becomes of the requests in its reply."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from agents_app.fact_formats import examples_of
from agents_app.providers.types import ToolCall, ToolSchema
from agents_app.spec import RETURN_TOOL, SEARCH_TOOL, EdgeSpec, TeamSpec
from agents_app.tools.actions import Action, http_action, offered_actions
from agents_app.tools.config import ToolConfig
from agents_app.tools.schemas import acceptable_name
from agents_app.variables import as_text
from conversations.context.quoting import quote
from conversations.context.redaction import is_masked
from conversations.context.suggestions import described, likely_tool
from conversations.context.transfer_tools import arguments_of, return_tool, transfer_tool
from conversations.context.written_calls import UNREADABLE
from conversations.runtime.threads import for_team
from conversations.saved_replies.short_answers import says_never_mind
from conversations.services.handoffs import MAX_REASON_LENGTH, without_edge
from conversations.services.pipeline.knowledge import SEARCH
from conversations.services.pipeline.run import CONSULT_TOOL, TurnRun
from conversations.services.stated_facts import LONGEST_ANSWER, facts_stated, value_in_answer
from conversations.state import HandoffRequest

MAX_FACT_LENGTH = 500
MAX_REFUSED_CALLS = 4
QUESTION = {"type": "string", "minLength": 1, "description": "They see nothing else, so give every detail."}


@dataclass(frozen=True)
class ToolOffer:
    edges: dict[str, EdgeSpec]  # by tool name
    caller: str | None
    actions: dict[str, Action]
    suggested: str = ""  # the one that the message seems to ask for
    named_action: str = ""  # that one, if it is an action and is to be named beside the message

    @property
    def has_handoffs(self) -> bool:
        return bool(self.edges or self.caller)

    @property
    def has_tools(self) -> bool:
        return self.has_handoffs or bool(self.actions)

    def schemas(self, run: TurnRun) -> list[ToolSchema]:
        transfers = [transfer_tool(run.team, edge, run.conversation.facts) for edge in self.edges.values()]
        returns = [return_tool(run.team.active_agents[self.caller].label)] if self.caller else []
        return [*(action.schema for action in self.actions.values()), *transfers, *returns]


async def offer_for(run: TurnRun) -> ToolOffer:
    offer, unfinished = await allowed_offer(run), _call_awaiting_value(run)
    suggested = await _suggested(run, offer, unfinished)
    # A guided model calls readily, and would follow a likely look-up where it is the wrong one.
    is_named = suggested in offer.actions and (not run.owner_is_guided or unfinished)
    return replace(offer, suggested=suggested, named_action=suggested if is_named else "")


async def _suggested(run: TurnRun, offer: ToolOffer, unfinished: str) -> str:
    """Only for the owner's first reply. The router's choice comes first."""
    of_owner = run.progress.of_owner
    if of_owner.steps or of_owner.lacked_facts or of_owner.bad_requests or of_owner.reminder:
        return ""
    if of_owner.suggested in offer.edges:
        return of_owner.suggested
    if unfinished in offer.actions:
        return unfinished
    own = {name: action for name, action in offer.actions.items() if action is not SEARCH}
    look_ups = [name for name, action in own.items() if action.read_only]
    edges = {} if run.progress.handoffs_made else offer.edges
    transfers = {name: _tools_described(run, edge.target) for name, edge in edges.items()}
    if of_owner.remarks or not (look_ups or any(transfers.values())):
        return ""
    actions = {name: described(name, action.schema.description) for name, action in own.items()}
    return await for_team(run.team.slug, likely_tool, run.request, actions, look_ups, transfers)


def _call_awaiting_value(run: TurnRun) -> str:
    """The tool that lacked a value in the last turn, if this message may be that value."""
    number, tool = run.conversation.state.unfinished_call or (0, "")
    text = run.turn.message
    is_value = tool and len(text.split()) <= LONGEST_ANSWER and value_in_answer("", text)
    return tool if is_value and number == run.turn.number - 1 else ""


def _tools_described(run: TurnRun, agent: str) -> list[str]:
    tools = [run.tools[slug] for slug in run.team.active_agents[agent].tools if slug in run.tools]
    return [described(tool.slug, tool.description) for tool in tools]


async def allowed_offer(run: TurnRun) -> ToolOffer:
    progress, caller = run.progress, run.agent_state.caller
    is_stuck = progress.of_owner.refused_calls >= MAX_REFUSED_CALLS
    may_call = run.calls_left > 0 and not is_stuck
    actions = await actions_for(run) if may_call else {}
    if not run.may_hand_off or progress.of_owner.bad_requests > 1:
        return ToolOffer({}, None, actions)
    edges = run.team.open_edges(run.owner.slug, run.conversation.variables)
    return ToolOffer(
        {edge.tool: edge for edge in edges if _is_usable(run, edge)},
        caller if caller in run.team.active_agents else None,
        actions,
    )


async def actions_for(run: TurnRun) -> dict[str, Action]:
    tools = [run.tools[slug] for slug in run.owner.tools if slug in run.tools]
    usable = [tool for tool in tools if run.conversation.can_wait or tool.approval == "none"]
    actions = await offered_actions(usable, run.conversation.variables) if usable else {}
    return ({SEARCH_TOOL: SEARCH} if run.owner.knowledge else {}) | actions | ask_actions(run)


def ask_actions(run: TurnRun) -> dict[str, Action]:
    """An `ask_<slug>` for each colleague that the owner may consult."""
    actions: dict[str, Action] = {}
    for colleague in run.team.colleagues_of(run.owner):
        taken = {*actions, *run.owner.tools, *(edge.tool_name or "" for edge in run.team.edges)}
        name = acceptable_name("ask_" + colleague.slug.replace("-", "_"), taken)
        about = f"Ask {colleague.label} a question. You keep the conversation. {colleague.description}"
        action = http_action(
            ToolConfig(CONSULT_TOOL, description=about.strip(), parameters={"question": QUESTION})
        )
        schema = replace(action.schema, name=name)
        actions[name] = replace(action, schema=schema, remote_name=colleague.slug, read_only=False)
    return actions


def first_valid_handoff(run: TurnRun, offer: ToolOffer, calls: Sequence[ToolCall]) -> HandoffRequest | None:
    """The first of these calls that is a valid handoff. If none is, the owner is told why."""
    of_owner, complaints = run.progress.of_owner, []
    for call in calls:
        arguments, edge = arguments_of(call), offer.edges.get(call.name)
        if call.name == UNREADABLE:
            complaints.append("Your tool call could not be read.")
        elif not edge and not (offer.caller and call.name == RETURN_TOOL):
            complaints.append(f"You have no tool named {quote(call.name[:80])}.")
        elif arguments is None:
            complaints.append(f"The arguments for {call.name} were not a valid JSON object.")
        elif not edge:
            result = _text(arguments.get("result"))[:MAX_REASON_LENGTH]
            return without_edge(
                run.owner.slug, offer.caller or "", "return", result=result, decided_by=run.owner.slug
            )
        elif missing := _keep_facts(run, edge, arguments):
            of_owner.lacked_facts.append(edge.target)
            of_owner.remarks.append("Your handoff was refused. " + lacking_remark(run.team, edge, missing))
        else:
            reason = _text(arguments.get("reason"))[:MAX_REASON_LENGTH]
            return HandoffRequest((edge,), "agent", reason, decided_by=run.owner.slug)
    if complaints:
        of_owner.bad_requests += 1
        advice = "Try once more, with only the JSON for the call, or answer the visitor yourself."
        of_owner.remarks.append(
            f"{complaints[0]} {advice}" if of_owner.bad_requests == 1 else "Answer the visitor yourself."
        )
    return None


def lacking_remark(team: TeamSpec, edge: EdgeSpec, missing: dict[str, str]) -> str:
    facts = "; ".join(f"{name} ({description})" for name, description in missing.items())
    target = team.active_agents[edge.target].label
    return f"{target} needs this first: {facts}. If the visitor has not given it, ask for it."


def _is_usable(run: TurnRun, edge: EdgeSpec) -> bool:
    return (
        edge.key not in run.progress.used_edges
        and run.progress.of_owner.lacked_facts.count(edge.target) < 2
        and (run.conversation.can_wait or not run.team.waits_on(edge))
    )


def _keep_facts(run: TurnRun, edge: EdgeSpec, arguments: dict[str, Any]) -> dict[str, str]:
    """Store the facts that the call gives, and return those still missing."""
    facts = run.conversation.facts
    for name in edge.requires:
        if value := _checked_fact(run, edge.formats.get(name, ""), _text(arguments.get(name))):
            facts[name] = value[:MAX_FACT_LENGTH]
    facts.update(facts_stated((edge,), facts, run.said, by_label=False))
    return edge.missing_facts(facts)


def _checked_fact(run: TurnRun, format: str, value: str) -> str:
    # An agent that saw a mask must not overwrite the real value.
    if is_masked(value) or says_never_mind(value):
        return ""
    if not format:
        return value
    value = value_in_answer(format, value)
    copies_example = value in examples_of(format) and not any(value in text for text in run.said)
    return "" if copies_example else value


def _text(value: Any) -> str:
    return "" if value is None else as_text(value).strip()
