"""Keeps large teams' training in the database, for every worker and across restarts. It is only a cache."""

import logging
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from typing import Any

from django.db.models import QuerySet

from agents_app.matching import archive
from agents_app.matching.answer_index import IndexTrainer
from agents_app.matching.classifier import ClassifierTrainer
from agents_app.matching.training import Trainer, made_by, using_store
from agents_app.models import Revision, Team, Training
from agents_app.spec import TeamSpec
from agents_app.teams.revisions import history, spec_of

logger = logging.getLogger(__name__)

SMALL_TEAM_TEXTS = 300  # examples and saved questions. Up to this many, a turn does the training


def is_large(team: TeamSpec) -> bool:
    questions = sum(1 + len(answer.also_asked) for agent in team.agents for answer in agent.answers)
    return questions + sum(len(agent.examples) for agent in team.agents) > SMALL_TEAM_TEXTS


def stored_training(
    team_id: int, team: TeamSpec, ask: Callable[[], None] | None = None
) -> AbstractContextManager[None]:
    """Within this, matching starts from what is stored. Given a way to `ask` for the rest, it never waits."""
    return using_store(TeamStore(team_id, ask) if is_large(team) else None)


@dataclass
class TeamStore:
    team_id: int
    ask_for_training: Callable[[], None] | None = None

    def has(self, trainer: Trainer[Any]) -> bool:
        return self._versions(trainer).filter(digest=trainer.digest).exists()

    def read(self, trainer: Trainer[Any]) -> Any:
        versions = self._versions(trainer).order_by("-pk")
        row = versions.filter(digest=trainer.digest).first() or versions.first()
        if row is None:
            return None
        try:
            return archive.unpack(bytes(row.data), trainer.classes)
        except Exception as error:  # damage can show as nearly any kind
            logger.warning("The stored training of %s is damaged, and will be made again: %r", row, error)
            row.delete()
            return self.read(trainer)

    def train(self, trainer: Trainer[Any]) -> None:
        data = archive.pack(trainer.work(self.read(trainer)))
        row = Training(
            team_id=self.team_id, name=trainer.name, made_by=made_by(), digest=trainer.digest, data=data
        )
        Training.objects.bulk_create([row], ignore_conflicts=True)

    def _versions(self, trainer: Trainer[Any]) -> QuerySet[Training]:
        return Training.objects.filter(team=self.team_id, name=trainer.name, made_by=made_by())


def revisions_in_use(team_id: int) -> list[Revision]:
    """The live one, then any draft. Edits that nothing has frozen yet are left alone."""
    draft_digest = Team.objects.filter(pk=team_id).values("draft_digest")
    drafts = Revision.objects.filter(team=team_id, digest__in=draft_digest).defer("document")
    return [*history(team_id)[:1], *drafts[:1]]


def is_trained(team_id: int) -> bool:
    """Whether all that is needed is stored, and nothing else."""
    return set(_stored(team_id)) == set(_needed(team_id))


def train_team(team_id: int) -> None:
    """Store what is missing, and only then delete what is outdated, which stand-ins use meanwhile."""
    needed, stored = _needed(team_id), _stored(team_id)
    for key, trainer in needed.items():
        if key not in stored:
            TeamStore(team_id).train(trainer)
    Training.objects.filter(pk__in=[pk for key, pk in stored.items() if key not in needed]).delete()


def _needed(team_id: int) -> dict[tuple[str, str, str], Trainer[Any]]:
    trainers: list[Trainer[Any]] = []
    for team in filter(is_large, map(spec_of, revisions_in_use(team_id))):
        trainers += (IndexTrainer(agent) for agent in team.agents if agent.answers)
        trainers.append(ClassifierTrainer(team))
    return {(trainer.name, made_by(), trainer.digest): trainer for trainer in trainers}


def _stored(team_id: int) -> dict[tuple[str, str, str], int]:
    rows = Training.objects.filter(team=team_id).defer("data")
    return {(row.name, row.made_by, row.digest): row.pk for row in rows}
