from typing import Any

from django.core.management.base import CommandError

from agents_app.knowledge.reembedding import reembed_libraries
from agents_app.management.base import BackgroundCommand
from agents_app.matching import embeddings


class Command(BackgroundCommand):
    help = "Embed the pages that the embedding model in use has not. Servers run this when there are any."

    def handle(self, *args: Any, **options: Any) -> None:
        if not embeddings.wait_for_model():
            raise CommandError("There is no embedding model.")
        reembed_libraries()
