"""What a guided model may choose from. Given every choice, a small one goes on calling whatever is left."""

import re
from dataclasses import replace

from agents_app.providers.types import Choice, ModelConfig, Prompt
from agents_app.spec import RETURN_TOOL
from conversations.routing.by_classifier import SURE
from conversations.services.pipeline.run import TurnRun
from conversations.services.pipeline.tool_offers import ToolOffer

# A sentence that opens with a question word. "Can you cancel it?" is a request, but "When is it?" is not.
ASKS_FOR_A_FACT = re.compile(
    r"(?:^|[.!?] )¿?(?:what|when|where|which|who|why|how|quel(?:le)?s?|quand|où|qui|combien|comment|pourquoi"
    r"|qué|cuál|cuándo|cuánt[oa]s?|dónde|quién|cómo|wann|wo|wer|wie|welche[rs]?|warum)\b",
    re.IGNORECASE,
)


def guided(run: TurnRun, model: ModelConfig, offer: ToolOffer, prompt: Prompt) -> Prompt:
    is_about_tools = prompt.tools or any(message.calls for message in prompt.messages)
    return replace(prompt, choice=_choice(run, offer)) if model.guided and is_about_tools else prompt


def _choice(run: TurnRun, offer: ToolOffer) -> Choice:
    of_owner = run.progress.of_owner
    has_been_refused = of_owner.lacked_facts or of_owner.bad_requests
    if of_owner.must_transfer and of_owner.suggested in offer.edges and not has_been_refused:
        return Choice((of_owner.suggested,), may_reply=False)  # it only has to fill in the facts
    way_back = [RETURN_TOOL] if offer.caller else []
    if of_owner.steps or has_been_refused:
        return Choice(tuple(way_back))
    is_surely_its_own = run.turn.routing.get("scores", {}).get(run.owner.slug, 0) >= SURE
    transfers = [name for name, edge in offer.edges.items() if not (is_surely_its_own and edge.router)]
    only_asks = offer.suggested in offer.actions and ASKS_FOR_A_FACT.search(run.request)
    actions = [name for name, action in offer.actions.items() if action.read_only or not only_asks]
    return Choice((*actions, *transfers, *way_back))
