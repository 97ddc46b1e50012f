"""Adding edges with the admin's default settings, as the team map does."""

from collections.abc import Iterable
from itertools import permutations
from typing import Any

from django.db import transaction

from agents_app.models import Agent, Edge, Team
from agents_app.teams import revisions

# For edges made in the admin. The column's default is off, so that older teams share nothing new.
NEW_EDGE_SETTINGS = {"share_results": True}


def every_pair(team: Team) -> list[tuple[Agent, Agent]]:
    """From each AI agent to every other agent. People need no handoff to give a conversation back."""
    agents = team.agents.filter(enabled=True)
    return [(source, target) for source, target in permutations(agents, 2) if source.kind == Agent.Kind.AI]


@transaction.atomic
def connect(team: Team, pairs: Iterable[tuple[Agent, Agent]], author: Any) -> int:
    """Add the handoffs that are missing, as one edit, and count them."""
    existing = set(Edge.objects.filter(source__team=team).values_list("source", "target"))
    edges = [Edge(source=a, target=b, **NEW_EDGE_SETTINGS) for a, b in pairs if (a.pk, b.pk) not in existing]
    Edge.objects.bulk_create(edges, ignore_conflicts=True)
    revisions.record_edit(team, author)
    return len(edges)
