from argparse import ArgumentParser
from typing import Any

from django.core.management import call_command
from django.core.management.base import CommandError

from handoffsite import first_run
from handoffsite.management.commands import serve


class Command(serve.Command):
    help = "Migrate, add the starter teams and a first user if there are none, and serve."

    def add_arguments(self, parser: ArgumentParser) -> None:
        super().add_arguments(parser)
        parser.add_argument(
            "--model", metavar="PROVIDER:NAME", help="the starter teams' model, such as ollama:qwen3"
        )

    def handle(self, *args: Any, **options: Any) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        first_run.ensure_teams()
        if options["model"]:
            try:
                self.stdout.write(f"The starter teams answer with {first_run.use_model(options['model'])}.")
            except ValueError as error:
                raise CommandError(f"--model: {error}") from None
        if password := first_run.ensure_admin():
            self.stdout.write(f"Created the user admin. Its password is shown only once: {password}")
        first_run.warm_up_starters()
        super().handle(*args, **options)
