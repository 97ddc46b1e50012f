from typing import Any

from django.core.management.base import CommandParser
from django.db import IntegrityError

from agents_app.management.base import BackgroundCommand, team_named
from agents_app.matching import embeddings
from agents_app.teams.training import train_team


class Command(BackgroundCommand):
    help = "Train a large team's router and index its saved answers. Servers run this after an edit."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("slug", help="The team.")

    def handle(self, *args: Any, slug: str, **options: Any) -> None:
        team = team_named(slug)
        embeddings.wait_for_model()
        try:
            train_team(team.pk)
        except IntegrityError:
            self.stderr.write(f"The team “{slug}” was deleted meanwhile.")
