from typing import Any

from django.core.management.base import CommandError, CommandParser

from agents_app.management.base import DatabaseCommand, team_named
from agents_app.teamfile import TeamFileError, dump, export_team


class Command(DatabaseCommand):
    help = "Write a team's file to standard output, with no secrets."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug")

    def handle(self, *args: Any, slug: str, **options: Any) -> None:
        try:
            self.stdout.write(dump(export_team(team_named(slug))), ending="")
        except TeamFileError as error:
            raise CommandError(f"Team {slug} must be put right in the admin first.\n{error}") from error
