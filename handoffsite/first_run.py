"""What `start` puts into an empty installation."""

import os
import secrets
import threading
import time
from itertools import takewhile

from django.contrib.auth import get_user_model
from django.db import transaction

from agents_app.matching import embeddings
from agents_app.matching.answers import closest_answers
from agents_app.matching.classifier import classifier_for
from agents_app.models import LanguageModel, Team
from agents_app.providers.connecting import connect_model
from agents_app.providers.presets import PRESETS
from agents_app.teams.moving import use_models
from agents_app.teams.revisions import live_revision, spec_of
from agents_app.teams.starters import load_starter, starter_slugs


@transaction.atomic
def ensure_teams() -> None:
    if not Team.objects.exists():
        for slug in starter_slugs():
            load_starter(slug)


def warm_up_starters() -> None:
    """Train their routers in the background, or the very first message would wait some seconds for that."""
    ids = Team.objects.filter(slug__in=starter_slugs(), public=True).values_list("pk", flat=True)
    teams = [spec_of(live_revision(pk)) for pk in ids]

    def train() -> None:
        while embeddings.status() == "loading" and is_running():
            time.sleep(0.1)
        for team in takewhile(is_running, teams):
            if len(team.active_agents) > 1:
                classifier_for(team)
            for agent in takewhile(is_running, team.active_agents.values()):
                closest_answers(agent, "How does it work?")

    def is_running(_next: object = None) -> bool:
        return threading.main_thread().is_alive()

    # Not a daemon: one that is inside ONNX Runtime as Python exits aborts the process.
    threading.Thread(target=train, name="warm-up").start()


def ensure_admin() -> str | None:
    """Create the user admin if there is no user yet, and return its password."""
    users = get_user_model().objects
    if users.exists():
        return None
    password = secrets.token_urlsafe(12)
    users.create_superuser("admin", email="", password=password)
    return password


@transaction.atomic
def use_model(choice: str) -> LanguageModel:
    """Make PRESET:NAME the starter teams' default model. Raises ValueError with the cause."""
    slug, _, name = choice.partition(":")
    preset = PRESETS.get(slug)
    if not (name and preset):
        raise ValueError(f"write it as PROVIDER:NAME, where PROVIDER is one of {', '.join(PRESETS)}.")
    if preset.needs_key and not os.environ.get(preset.key_variable):
        raise ValueError(f"{preset.label} needs a key: set {preset.key_variable}.")
    teams = Team.objects.filter(slug__in=starter_slugs())
    model = connect_model(preset=slug, name=name, api_key_env=preset.key_variable, for_teams=teams)
    for team in teams:
        use_models(team, model)
    return model
