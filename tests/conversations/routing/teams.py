"""Small teams, as people first write them, and a way to talk to their router."""

from agents_app.spec import TeamSpec
from conversations.routing.evaluation import LabelledTurn, route_case

TRIAGE = {"slug": "triage", "description": "Greets people and finds out what they need."}
BILLING = {
    "slug": "billing",
    "description": "Invoices, charges and refunds.",
    "examples": ["I was charged twice", "Where is my invoice?", "I want a refund"],
}
TECH = {
    "slug": "tech",
    "description": "Technical problems, errors and logging in.",
    "examples": ["The app crashes on start", "I can't log in", "The page shows an error"],
}
FLIGHTS = {
    "slug": "flights",
    "description": "Finds and books flights.",
    "examples": ["I need a flight to Paris", "When does the plane leave?", "Change my seat"],
}
VISAS = {
    "slug": "visas",
    "description": "Visas, passports and entry rules.",
    "examples": [
        "Do I need a visa for India?",
        "How long is a tourist visa valid?",
        "My passport expires soon",
    ],
}
FOOD = {
    "slug": "food",
    "description": "Restaurants and local dishes.",
    "examples": ["Recommend a restaurant", "What dishes should I try?", "Best sushi in town"],
}


def team_of(*agents, edges=None, **settings):
    """Edges are "source>target" or ("source>target", {options}). By default, all pairs are joined."""
    slugs = [agent["slug"] for agent in agents]
    if edges is None:
        edges = [f"{source}>{target}" for source in slugs for target in slugs if source != target]
    return TeamSpec.model_validate({"slug": "test", "agents": agents, "edges": map(_edge, edges), **settings})


def taught(agent, *examples):
    return {**agent, "examples": [*agent["examples"], *examples]}


def owners(team, *messages):
    """Who has the conversation after each message."""
    return [outcome.after for outcome in route_case(team, [LabelledTurn(text, None) for text in messages])]


def _edge(edge):
    ends, options = (edge, {}) if isinstance(edge, str) else edge
    source, target = ends.split(">")
    return {"source": source, "target": target, **options}
