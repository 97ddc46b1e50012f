"""Which recent turns and saved corrections an edit sends elsewhere. No model is called."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from django.db.models import QuerySet

from agents_app.knowledge.search import libraries_of
from agents_app.models import Revision, Team
from agents_app.providers.types import ModelConfig
from agents_app.spec import TeamSpec
from agents_app.teams.revisions import draft_revision, history, live_revision, spec_of
from agents_app.teams.training import stored_training
from conversations.models import Conversation, Correction, Turn
from conversations.routing.rerun import Outcome, PastTurn, Router, owner_before
from conversations.services.usage import load_models

MAX_TURNS = 300
MAX_CORRECTIONS = 200
MAX_REVISIONS = 5  # each may need a classifier of its own


@dataclass(frozen=True)
class Change:
    turn: Turn
    was: str
    outcome: Outcome


@dataclass(frozen=True)
class Check:
    correction: Correction
    outcome: Outcome
    held_before: bool = False  # on the live version, when a draft is replayed

    @property
    def holds(self) -> bool:
        return self.outcome.owner == self.correction.belongs_to


@dataclass
class Replay:
    revision: Revision
    checks: list[Check]
    turns: int = 0
    changes: list[Change] = field(default_factory=list)

    def compare(self, turns: list[Turn], before: Router, after: Router) -> None:
        """Takes one conversation's turns, in order."""
        pasts = [_past(turn, before.team) for turn in turns]
        for turn, past, old, new in zip(turns, pasts, before.rerun(pasts), after.rerun(pasts), strict=True):
            self.turns += 1
            if was := owner_before(past, old, new):
                self.changes.append(Change(turn, was, new))


def replay_draft(team: Team) -> Replay:
    """Before publishing: the edits that wait, against the live version."""
    draft = draft_revision(team.pk)
    models = load_models()
    live, edited = _router(live_revision(team.pk), models), _router(draft, models)
    with stored_training(team.pk, edited.team):
        checks = [
            replace(_check(correction, edited), held_before=_check(correction, live).holds)
            for correction in _corrections(team)
        ]
        replay = Replay(draft, checks)
        for turns in _runs(_real_turns(team), split_by_revision=False):
            replay.compare(turns, live, edited)
    return replay


def replay_live(team: Team) -> Replay:
    """After publishing: the live version, against the one that each turn ran on."""
    revision = live_revision(team.pk)
    live = _router(revision, load_models())
    with stored_training(team.pk, live.team):
        replay = Replay(revision, [_check(correction, live) for correction in _corrections(team)])
        on_earlier_versions = _real_turns(team).filter(revision__number__lt=revision.number)
        runs = _runs(on_earlier_versions, split_by_revision=True)
        used = history(team.pk).filter(pk__in={turns[0].revision_id for turns in runs}).defer(None)
        routers = {each.pk: _router(each, live.models) for each in used[:MAX_REVISIONS]}
        for turns in runs:
            if before := routers.get(turns[0].revision_id or 0):
                replay.compare(turns, before, live)
    return replay


def check_on_draft(correction: Correction) -> Check:
    router = _router(draft_revision(correction.team_id), load_models())
    with stored_training(correction.team_id, router.team):
        return _check(correction, router)


def _router(revision: Revision, models: Mapping[str, ModelConfig]) -> Router:
    team = spec_of(revision)
    return Router(team, models, libraries_of(team))


def _real_turns(team: Team) -> QuerySet[Turn]:
    return Turn.objects.filter(conversation__team=team).exclude(
        conversation__channel=Conversation.Channel.TEST
    )


def _corrections(team: Team) -> QuerySet[Correction]:
    return team.corrections.order_by("-id")[:MAX_CORRECTIONS]


def _check(correction: Correction, router: Router) -> Check:
    message = PastTurn(0, correction.text, correction.owner, variables=correction.variables)
    return Check(correction, router.route(message))


def _runs(turns: QuerySet[Turn], split_by_revision: bool) -> list[list[Turn]]:
    """The latest turns that the router saw, by conversation, the most recent conversation first."""
    runs = defaultdict(list)
    routed = turns.exclude(routing={}).select_related("conversation")
    for turn in routed.defer("conversation__stored_state").order_by("-created_at")[:MAX_TURNS]:
        runs[turn.conversation_id, split_by_revision and turn.revision_id].append(turn)
    return [sorted(run, key=lambda turn: turn.number) for run in runs.values()]


def _past(turn: Turn, team: TeamSpec) -> PastTurn:
    variables = turn.conversation.variables
    return PastTurn(
        number=turn.number,
        text=turn.message,
        owner=turn.routing["from"],
        routed_to=turn.routing["to"],
        ended_with=turn.owner,
        triggers=tuple(hop["trigger"] for hop in turn.handoffs),
        variables={name: value for name, value in variables.items() if team.variables.get(name) != value},
        can_wait=turn.conversation.can_wait,
        reply=turn.reply,
    )
