from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from django.db import connections

from conversations.services.notifications import mail


class Command(BaseCommand):
    help = "Serve with Daphne, without migrating or seeding: for production and extra workers."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1")
        parser.add_argument("--port", type=int, default=8000, help="0 picks a free one")

    def handle(self, *args: Any, **options: Any) -> None:
        # Importing it builds the application, which `start` does only after seeding.
        from handoffsite.serving.server import HandoffServer

        host, port = options["host"], options["port"]
        if not 0 <= port <= 65535:
            raise CommandError(f"{port} is not a port: choose one up to 65535.")
        connections.close_all()
        server = HandoffServer(host, port, lambda bound: self.announce(host, bound))
        server.run()
        if server.failure:
            raise CommandError(f"{server.failure} Choose another address with --host or --port.")

    def announce(self, host: str, port: int) -> None:
        shown = "127.0.0.1" if host in ("0.0.0.0", "::") else f"[{host}]" if ":" in host else host
        mail.listening_at = f"http://{shown}:{port}"
        self.stdout.write(f"Handoff is running at http://{shown}:{port}/ (staff sign in at /admin/)")
        self.stdout.flush()
