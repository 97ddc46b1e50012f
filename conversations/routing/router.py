"""Who should own a conversation after a visitor's message. No database and no network; it blocks on CPU.

Live turns, dry runs, replay and `evaluate_routing` all call `decide`, and differ only in their inputs.
"""

from collections.abc import Mapping

from agents_app.providers.types import ModelConfig
from agents_app.spec import EdgeSpec, TeamSpec
from conversations.routing.by_classifier import classify
from conversations.routing.by_name import asked_for
from conversations.routing.decision import Decision, RouterInput
from conversations.routing.for_person import asks_for_person
from conversations.routing.keywords import asks_to_go_back, keyword_hits
from conversations.routing.paths import reachable
from conversations.routing.two_requests import both_requests

__all__ = ["Decision", "RouterInput", "asks_to_go_back", "decide", "reachable"]


def decide(team: TeamSpec, inputs: RouterInput) -> Decision:
    """The cheapest sure step decides: a name, a keyword, then the classifier. The caller asks models."""
    if inputs.previous_owner and asks_to_go_back(team, inputs.text):
        way_back = EdgeSpec.model_construct(source=inputs.owner, target=inputs.previous_owner)
        return Decision((way_back,), "back", "The visitor asks to go back.")
    if inputs.with_staff or team.active_agents[inputs.owner].is_desk:
        return Decision(reason="People have the conversation, so the router rests.", skipped=True)
    if not inputs.text:
        return Decision(reason="The message has only files, which the router does not read.", skipped=True)
    if not team.max_handoffs_per_turn:
        return Decision(reason="This team allows no handoffs.", skipped=True)
    if team.router.mode == "agents":
        return Decision(reason="This team leaves handoffs to its agents.")
    paths = reachable(team, inputs)
    if not paths:
        return Decision(reason="No edge from the owner is open to the router.")

    agents = [team.active_agents[slug] for slug in (inputs.owner, *paths)]
    if named := asked_for(agents, inputs.text):
        reason = f"The visitor asks for {team.active_agents[named].label} by name."
        return inputs.follow(paths[named], "keyword", reason) if named in paths else Decision(reason=reason)

    hits = keyword_hits(agents, inputs.text)
    if hits and team.router.mode == "cascade" and (both := both_requests(team, inputs, paths)):
        return both
    if len(hits) == 1:
        [(slug, keyword)] = hits.items()
        if slug == inputs.owner:
            return Decision(reason=f"The owner's keyword “{keyword}” matched.")
        return inputs.follow(paths[slug], "keyword", f"The keyword “{keyword}” matched.")

    desks = [path for slug, path in paths.items() if team.active_agents[slug].is_desk]
    if team.languages and len(desks) == 1 and asks_for_person(team.languages, inputs.text):
        return inputs.follow(desks[0], "keyword", "The visitor asks for a person.")

    if team.router.mode == "model":
        return Decision(reason="No keyword decided, so the choice is a model's.", sure=False)
    decision = classify(team, inputs, paths)
    return (decision.mixed and not hits and both_requests(team, inputs, paths)) or decision


def model_of_owner(team: TeamSpec, owner: str, models: Mapping[str, ModelConfig]) -> ModelConfig | None:
    agent = team.active_agents.get(owner)
    return models.get(team.model_of(agent) or "") if agent else None


def owner_can_transfer(team: TeamSpec, owner: str, models: Mapping[str, ModelConfig]) -> bool:
    model = model_of_owner(team, owner, models)
    return model is not None and model.supports_tools
