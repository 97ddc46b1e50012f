from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import OperationalError, ProgrammingError

from agents_app.models import Team
from agents_app.teamfile import TeamFileError, dump, export_team


class Command(BaseCommand):
    help = "Write a team's file to standard output, with no secrets."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug")

    def handle(self, *args: Any, slug: str, **options: Any) -> None:
        try:
            self.stdout.write(dump(export_team(Team.objects.get(slug=slug))), ending="")
        except Team.DoesNotExist:
            teams = ", ".join(Team.objects.values_list("slug", flat=True)) or "none"
            raise CommandError(f"There is no team {slug!r}. Teams: {teams}.") from None
        except (OperationalError, ProgrammingError) as error:
            raise CommandError(
                f"The database is not ready. If it is new, run migrate first.\n{error}"
            ) from error
        except TeamFileError as error:
            raise CommandError(f"Team {slug} must be put right in the admin first.\n{error}") from error
