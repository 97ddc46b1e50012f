"""Who should own a conversation after a visitor's message. No database and no network; it blocks on CPU."""

from agents_app.spec import TeamSpec
from conversations.routing.by_classifier import classify
from conversations.routing.decision import Decision, Situation, move
from conversations.routing.keywords import asks_to_go_back, keyword_hits
from conversations.routing.paths import reachable

__all__ = ["Decision", "Situation", "asks_to_go_back", "decide", "reachable"]


def decide(team: TeamSpec, situation: Situation) -> Decision:
    """The cheapest sure step decides: a keyword, then the classifier. Models are the caller's to ask."""
    if team.router.mode == "agents":
        return Decision(reason="This team leaves handoffs to its agents.")
    paths = reachable(team, situation)
    if not paths:
        return Decision(reason="No edge from the owner is open to the router.")

    hits = keyword_hits((team.active_agents[slug] for slug in (situation.owner, *paths)), situation.text)
    if len(hits) == 1:
        [(slug, keyword)] = hits.items()
        if slug == situation.owner:
            return Decision(reason=f"The owner's keyword “{keyword}” matched.")
        return move(situation, paths[slug], "keyword", f"The keyword “{keyword}” matched.")

    if team.router.mode == "model":
        return Decision(reason="No keyword decided, so the choice is a model's.", sure=False)
    return classify(team, situation, paths)
