"""Has large teams trained in a child process, so that no turn waits for it."""

from contextlib import AbstractContextManager
from datetime import timedelta
from functools import partial
from typing import Any

from agents_app.matching.answer_index import index_of
from agents_app.matching.classifier import classifier_for
from agents_app.models import Revision, Team, Training
from agents_app.spec import TeamSpec
from agents_app.teams.revisions import spec_of
from agents_app.teams.training import is_large, is_trained, revisions_in_use, stored_training
from conversations.models import Conversation, Job
from conversations.runtime.processes import run_command
from conversations.runtime.runner import runner
from conversations.runtime.threads import for_team, in_db

TRAINING = "training"
AFTER_A_FAILURE = timedelta(minutes=5)


def queue_training(team_id: int) -> None:
    runner.enqueue(TRAINING, str(team_id))


def queue_for_new_revision(instance: Revision, created: bool, raw: bool, **kwargs: Any) -> None:
    """Receives `post_save`. A team that has become small gets the job too, to delete its training."""
    if not created or raw:
        return
    if is_large(spec_of(instance)) or Training.objects.filter(team=instance.team_id).exists():
        queue_training(instance.team_id)


async def run_training(job: Job) -> timedelta | None:
    team_id = int(job.key)
    team = await in_db(Team.objects.filter(pk=team_id).first)
    if team is None:
        return None
    revisions = await in_db(revisions_in_use, team_id)
    is_done = await for_team(_training_lock_name(team.slug), is_trained, team_id)
    if not is_done and await run_command("train_team", team.slug) != 0:
        return AFTER_A_FAILURE
    # An edit made during this job could not queue a second one, so this one runs again.
    return None if revisions == await in_db(revisions_in_use, team_id) else timedelta()


def training_for_turn(conversation: Conversation, team: TeamSpec) -> AbstractContextManager[None]:
    """A turn may use stand-ins, except in a team test, or in a script, which may have no server to train."""
    may_stand_in = runner.polls and not conversation.test_result_id
    ask = partial(queue_training, conversation.team_id) if may_stand_in else None
    return stored_training(conversation.team_id, team, ask)


async def wait_for_training(team: TeamSpec) -> None:
    """Build a large team's classifier and indexes now, without holding up its chats."""

    def train() -> None:
        classifier_for(team)
        for agent in team.agents:
            index_of(agent)

    if is_large(team):
        await for_team(_training_lock_name(team.slug), train)


def _training_lock_name(slug: str) -> str:
    return f"{slug} training"
