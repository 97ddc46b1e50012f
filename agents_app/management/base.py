"""What the commands that read or write teams and keys have in common."""

from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import OperationalError, ProgrammingError

from agents_app.models import Team


class DatabaseCommand(BaseCommand):
    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except (OperationalError, ProgrammingError) as error:
            advice = "The database is not ready. If it is new, run migrate first."
            raise CommandError(f"{advice}\n{error}") from error


def team_named(slug: str) -> Team:
    if team := Team.objects.filter(slug=slug).first():
        return team
    known = ", ".join(Team.objects.values_list("slug", flat=True)) or "none"
    raise CommandError(f"There is no team “{slug}”. Teams: {known}.")
