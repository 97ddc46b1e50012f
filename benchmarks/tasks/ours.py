"""Handoff's side: the team files, on a real server."""

from benchmarks.server import models_at
from benchmarks.tasks.cases import MAX_TOKENS
from benchmarks.tasks.judge import Outcome

WINDOW = 8192


def play(handoff, conversation, tools_url, model_url=None, model=None, guided=False):
    """Yields each turn's outcome. With no model, the router works alone."""
    team = conversation.team | {
        "tools": [tool | {"url": f"{tools_url}/{tool['slug']}"} for tool in conversation.team["tools"]],
        "agents": [a | {"temperature": 0, "max_tokens": MAX_TOKENS} for a in conversation.team["agents"]],
    }
    if model:
        team |= models_at(model_url, {"model": model}, context_window=WINDOW, guided=guided)
        team["default_model"] = "model"
    else:
        team["slug"] += "-no-model"
    chat = handoff.start(team)
    for step in conversation.steps:
        route = chat.post("route/", text=step.say)
        turn = chat.say(step.say)
        messages = [m for m in chat.get("messages/?limit=200")["results"] if m["turn_id"] == turn["id"]]
        yield Outcome(
            owner=turn["owner"],
            reply="\n".join(message["text"] for message in messages if message["role"] == "agent"),
            error="" if turn["status"] == "completed" else str(turn["error"] or turn["status"]),
            notes=[
                "Router, in a dry run: {target}, sure: {sure}. {reason} {scores}".format(**route),
                *(
                    "Handoff: {source} to {target}, by {trigger}. {reason}".format(**h)
                    for h in turn["handoffs"]
                ),
            ],
        )
