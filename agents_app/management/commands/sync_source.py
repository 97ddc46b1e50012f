import os
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

from django.core.management.base import BaseCommand

from agents_app.knowledge.pages import Unreadable
from agents_app.knowledge.syncing import Superseded, sync
from agents_app.models import Source

NICENESS = 10


class Command(BaseCommand):
    help = "Sync one source of a library. Servers run this; the outcome is on the library's page."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("id", type=int)

    def handle(self, *args: Any, id: int, **options: Any) -> None:
        if hasattr(os, "nice"):
            os.nice(NICENESS)  # chats come first
        with suppress(Source.DoesNotExist, Superseded, Unreadable):
            sync(Source.objects.get(pk=id))
