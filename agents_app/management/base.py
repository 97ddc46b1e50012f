"""What management commands have in common."""

import os
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import InterfaceError, OperationalError, ProgrammingError

from agents_app.models import Team

NICENESS = 10


class DatabaseCommand(BaseCommand):
    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except (OperationalError, ProgrammingError) as error:
            advice = "The database is not ready. If it is new, run migrate first."
            raise CommandError(f"{advice}\n{error}") from error


class BackgroundCommand(BaseCommand):
    """One that a server runs in a child process."""

    requires_system_checks = []

    def execute(self, *args: Any, **options: Any) -> Any:
        if hasattr(os, "nice"):
            os.nice(NICENESS)  # chats come first
        try:
            return super().execute(*args, **options)
        except (OperationalError, InterfaceError) as error:
            raise CommandError(f"Lost the database: {error}") from error  # the server runs it again


def team_named(slug: str) -> Team:
    if team := Team.objects.filter(slug=slug).first():
        return team
    known = ", ".join(Team.objects.values_list("slug", flat=True)) or "none"
    raise CommandError(f"There is no team “{slug}”. Teams: {known}.")
