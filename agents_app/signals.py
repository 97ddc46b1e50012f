"""Saving or deleting a row marks the teams that use it as changed, so that the next turn makes a revision."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any

from django.db.models import Model, Q, QuerySet
from django.db.models.signals import m2m_changed, post_save, pre_delete, pre_save

from agents_app.models import Agent, Edge, Guardrail, LanguageModel, SavedAnswer, Team, Tool

PATHS_FROM_TEAM: dict[type[Model], list[str]] = {
    Team: ["pk"],
    Agent: ["agents"],
    SavedAnswer: ["agents__answers"],
    Edge: ["agents__edges_out"],
    Guardrail: ["guardrails"],
    Tool: ["agents__tools"],
    LanguageModel: ["default_model", "summary_model", "router_model", "agents__model", "guardrails__model"],
}

_muted = ContextVar("muted", default=False)


@contextmanager
def muted() -> Iterator[None]:
    """For a caller that writes many rows and marks their team itself."""
    token = _muted.set(True)
    try:
        yield
    finally:
        _muted.reset(token)


def teams_holding(row: Model) -> QuerySet[Team]:
    """The teams whose next revision would hold the row, or its slug."""
    paths = PATHS_FROM_TEAM.get(type(row))
    if not paths:
        return Team.objects.none()
    return Team.objects.filter(Q(*((path, row.pk) for path in paths), _connector=Q.OR)).distinct()


def mark_teams_changed(instance: Model, origin: Any = None, **kwargs: Any) -> None:
    is_cascade = isinstance(origin, Team | Agent) and origin is not instance
    if instance.pk is None or is_cascade or _muted.get():
        return
    # Also a team that is marked already: the row lock stops a new revision from reading half an edit.
    teams_holding(instance).update(changed=True)


def connect() -> None:
    for model in PATHS_FROM_TEAM:
        # Before a save as well as after, since the row may be leaving one team for another.
        for signal in (pre_save, post_save, pre_delete):
            signal.connect(mark_teams_changed, sender=model)
    for links in (Agent.tools.through, Agent.consults.through):
        m2m_changed.connect(mark_teams_changed, sender=links)
