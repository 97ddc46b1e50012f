from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from agents_app.knowledge.pages import Unreadable
from agents_app.knowledge.syncing import Superseded, sync
from agents_app.management.base import BackgroundCommand
from agents_app.models import Source


class Command(BackgroundCommand):
    help = "Sync one source of a library. Servers run this; the outcome is on the library's page."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("id", type=int)

    def handle(self, *args: Any, id: int, **options: Any) -> None:
        with suppress(Source.DoesNotExist, Superseded, Unreadable):
            sync(Source.objects.get(pk=id))
