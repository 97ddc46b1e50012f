"""The perpetual job that notices a change of embedding model."""

from datetime import timedelta

from agents_app.knowledge.reembedding import outdated_documents
from agents_app.matching import embeddings
from conversations.models import Job
from conversations.runtime.processes import run_command
from conversations.runtime.threads import in_db

INTERVAL = timedelta(seconds=20)
WHILE_LOADING = timedelta(seconds=2)
AFTER_A_FAILURE = timedelta(minutes=5)


async def reembed_when_needed(job: Job) -> timedelta:
    if embeddings.status() == "loading":
        return WHILE_LOADING
    if await in_db(outdated_documents().exists) and await run_command("reembed") != 0:
        return AFTER_A_FAILURE
    return INTERVAL
