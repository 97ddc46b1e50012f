from pathlib import Path
from typing import Any

from django.core.management.base import CommandError, CommandParser
from django.db import transaction

from agents_app.management.base import DatabaseCommand
from agents_app.teamfile import MAX_BYTES, TeamFileError, parse
from agents_app.teamfile.importing import carry_out, plan_import
from agents_app.teamfile.preview import effects_on_other_teams
from agents_app.teams.checks import check_team
from agents_app.teams.revisions import live_revision


class Command(DatabaseCommand):
    help = "Create or replace a team from a YAML or JSON team file, and make it live."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path)

    def handle(self, *args: Any, file: Path, **options: Any) -> None:
        try:
            with open(file, "rb") as stream:
                document = parse(stream.read(MAX_BYTES + 1), str(file))
            with transaction.atomic():
                plan = plan_import(document, may_edit_shared=True, may_read_environment=True)
                effects = effects_on_other_teams(plan)
                team = carry_out(plan)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
        except TeamFileError as error:
            raise CommandError(f"Nothing was imported from {file}.\n{error}") from error
        self.stdout.write(f"Team {team.slug} is live as version {live_revision(team.pk).number}.")
        for effect in effects:
            self.stdout.write(effect)
        findings = check_team(team, serving=False)
        self.stdout.write("Worth checking:" if findings else "The team checks found nothing to fix.")
        for finding in findings:
            self.stdout.write(f"  - {finding.text}")
