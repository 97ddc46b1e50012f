"""The team map: what its template draws, and the two ways to add handoffs from it."""

import hashlib
from collections.abc import Iterable, Sequence
from typing import Any

from django.contrib import messages
from django.db.models import prefetch_related_objects
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from agents_app.admin.map_layout import BOX_HEIGHT, BOX_WIDTH, lay_out
from agents_app.admin.pages import admin_page, team_url
from agents_app.models import Agent, Edge, Team
from agents_app.teams.checks import check_team
from agents_app.teams.edges import connect, every_pair
from agents_app.teams.rows import edges_of

MANY_EDGES = 60  # with more, lines are faint until the pointer is over an agent


def map_context(agents: Sequence[Agent], entry: Agent | None, edges: Sequence[Edge]) -> dict[str, Any]:
    prefetch_related_objects(agents, "consults")
    by_key = {
        (edge.source.slug, edge.target.slug): edge for edge in edges if edge.source_id != edge.target_id
    }
    rules = {key: text for key, edge in by_key.items() if (text := _rules_of(edge))}
    slugs = [agent.slug for agent in sorted(agents, key=lambda agent: agent != entry)]
    consults = {(asker.slug, each.slug): (asker, each) for asker in agents for each in asker.consults.all()}
    layout = lay_out(
        slugs, {*by_key, *consults}, [agent.slug for agent in agents if agent.kind == Agent.Kind.HUMAN]
    )
    return {
        "seen": _digest(agents, edges),
        "bounds": layout.bounds,
        "box": (BOX_WIDTH, BOX_HEIGHT),
        "crowded": len(edges) > MANY_EDGES,
        "boxes": [
            {
                "agent": agent,
                "left": round(layout.centres[agent.slug].x - BOX_WIDTH / 2),
                "top": round(layout.centres[agent.slug].y - BOX_HEIGHT / 2),
            }
            for agent in agents
        ],
        "lines": [
            {
                "edge": by_key.get(key),
                "consult": consults.get(key),
                "rules": rules.get(key),
                "points": " ".join(f"{x:.1f},{y:.1f}" for x, y in line.points),
                "label": line.label,
                "badge": line.points[len(line.points) * 3 // 4],
            }
            for key, line in layout.lines.items()
        ],
        "grid": [
            (a, [(b, by_key.get((a.slug, b.slug)), rules.get((a.slug, b.slug))) for b in agents])
            for a in agents
        ],
        "has_rules": bool(rules),
        "has_consults": bool(consults),
    }


def _rules_of(edge: Edge) -> str:
    rules = [
        (_("Requires %s."), edge.requires),
        (_("Hides %s."), edge.redact),
        (_("Depends on %s."), edge.when),
    ]
    return " ".join(text % ", ".join(map(str, names)) for text, names in rules if names)


@admin_page("agents_app.view_team", "agents_app.add_edge")
@require_POST
def connect_two(request: HttpRequest, pk: int) -> HttpResponse:
    team = get_object_or_404(Team, pk=pk)
    agents = {agent.slug: agent for agent in team.agents.all()}
    source, target = map(agents.get, request.POST.get("pair", "").partition(" ")[::2])
    if not source or not target or source == target:
        messages.error(request, _("Choose two different agents of this team."))
    elif connect(team, [(source, target)], request.user):
        text = _("%(source)s can now hand over to %(target)s.")
        messages.success(request, text % {"source": source, "target": target})
    else:
        messages.info(request, _("Those two are already connected."))
    _warn_of_bypasses(request, team)
    return redirect(team_url(team))


@admin_page("agents_app.view_team", "agents_app.add_edge")
@require_POST
def connect_all(request: HttpRequest, pk: int) -> HttpResponse:
    team = get_object_or_404(Team, pk=pk)
    if request.POST.get("seen") not in (None, _digest(team.agents.all(), edges_of(pk))):
        text = _(
            "Agents or handoffs changed while you were reading, so nothing was added. Please look again."
        )
        messages.warning(request, text)
        return redirect(team_url(team))
    count = connect(team, every_pair(team), request.user)
    text = ngettext("Added %d handoff.", "Added %d handoffs.", count) % count
    messages.success(request, text if count else _("They are all connected already."))
    _warn_of_bypasses(request, team)
    return redirect(team_url(team))


def _digest(agents: Iterable[Agent], edges: Iterable[Edge]) -> str:
    """Of all that decides which handoffs "Connect all" adds."""
    boxes = sorted((agent.pk, agent.kind, agent.enabled) for agent in agents)
    lines = sorted((edge.source_id, edge.target_id) for edge in edges)
    return hashlib.sha256(repr((boxes, lines)).encode()).hexdigest()


def _warn_of_bypasses(request: HttpRequest, team: Team) -> None:
    if any(finding.code == "bypassed_rule" for finding in check_team(team, serving=False)):
        messages.warning(request, _("Some handoffs skip a rule that another has. The checks say which."))


urlpatterns = [
    path("teams/<int:pk>/connect/", connect_two, name="team_connect"),
    path("teams/<int:pk>/connect-all/", connect_all, name="team_connect_all"),
]
