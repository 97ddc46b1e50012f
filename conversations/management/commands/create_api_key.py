from argparse import ArgumentParser
from typing import Any

from django.core.management.base import CommandError

from agents_app.management.base import DatabaseCommand
from conversations.models import ApiKey
from conversations.services.access import issue_key


class Command(DatabaseCommand):
    help = "Make an API key and print it. It is stored hashed, so it cannot be shown again."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("name", help="what the key is for")
        parser.add_argument("--configure", action="store_true", help="let it change teams")

    def handle(self, *args: Any, name: str, configure: bool, **options: Any) -> None:
        if not 0 < len(name.strip()) <= 200:
            raise CommandError("The name must have between 1 and 200 characters.")
        self.stdout.write(issue_key(ApiKey(name=name, can_configure=configure)))
