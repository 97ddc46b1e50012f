"""Starts, carries out and stops runs of a team's tests. A run is a job, which plays one test at a time."""

import logging
import time
from dataclasses import asdict

from django.db import InterfaceError, OperationalError, transaction
from django.utils.translation import gettext as _

from agents_app.models import Revision, Team, TeamTestResult, TeamTestRun
from agents_app.team_tests.results import Status, is_running, runs_of
from agents_app.teams.revisions import digest_of, draft_revision, live_revision, lock_team, spec_of
from agents_app.text import storable
from conversations.models import Conversation, Job
from conversations.runtime.runner import runner
from conversations.runtime.threads import in_db
from conversations.services.conversations import start_conversation
from conversations.services.errors import Refusal
from conversations.services.privacy.erasure import erase
from conversations.services.team_tests.playing import CannotRun, Play
from conversations.services.turns import cancel_turn
from conversations.services.usage import elapsed_ms

logger = logging.getLogger(__name__)

MAX_REPEATS = 20
KEPT_RUNS = 10


@transaction.atomic
def start_run(team: Team, revision: Revision, repeat: int = 1) -> TeamTestRun:
    if not 1 <= repeat <= MAX_REPEATS:
        raise Refusal(400, "invalid", _("Each test can be run from 1 to %d times.") % MAX_REPEATS)
    lock_team(team.pk)
    if not (tests := list(team.tests.all())):
        raise Refusal(409, "no_tests", _("The team “%s” has no tests, so nothing was run.") % team)
    run = TeamTestRun.objects.create(team=team, revision=revision, digest=digest_of(spec_of(revision)))
    TeamTestResult.objects.bulk_create(
        TeamTestResult(run=run, test=test, definition=test.definition) for test in tests * repeat
    )
    old = runs_of(team).values_list("pk", flat=True)[KEPT_RUNS:]
    TeamTestRun.objects.filter(pk__in=list(old)).exclude(results__status=Status.PENDING).delete()
    runner.start_now("team_tests", str(run.pk), lane=str(team.pk))
    return run


@transaction.atomic
def start_comparison(team: Team, repeat: int) -> None:
    """A run on the live version, and one on the draft if there is one."""
    if is_running(lock_team(team.pk)):
        raise Refusal(409, "already_running", _("The tests are running already."))
    for revision in dict.fromkeys([live_revision(team.pk), draft_revision(team.pk)]):
        start_run(team, revision, repeat)


@transaction.atomic
def stop_run(run: TeamTestRun) -> None:
    run.results.filter(status=Status.PENDING).update(status=Status.STOPPED)
    for chat in Conversation.objects.filter(test_result__run=run, test_result__status=Status.STOPPED):
        TeamTestResult.objects.filter(chats=chat).update(usage=cancel_turn(chat.pk).usage)
        erase(chat.pk)


async def carry_out_run(job: Job) -> None:
    pending = TeamTestResult.objects.filter(run=int(job.key), status=Status.PENDING)
    while result := await in_db(pending.first):
        started, play = time.monotonic(), None
        try:
            play = await in_db(_begin, result)
            await play.perform()
            result.status = Status.FAILED if play.has_failed else Status.PASSED
        except (CannotRun, Refusal, Conversation.DoesNotExist) as error:
            result.status, result.error = Status.ERROR, storable(str(error))
        except (OperationalError, InterfaceError):
            raise  # the runner tries the job again
        except Exception:
            logger.exception("test result %s crashed", result.pk)
            result.status, result.error = Status.ERROR, _("Something went wrong. The server's log says what.")
        result.duration_ms = elapsed_ms(started)
        if not await in_db(Job.objects.filter(lease=job.lease).exists):
            return  # another worker has taken up the run
        await in_db(_finish, result, play)


@transaction.atomic
def _begin(result: TeamTestResult) -> Play:
    rows = TeamTestResult.objects.select_for_update(no_key=True)
    if not rows.filter(pk=result.pk, status=Status.PENDING).first():
        raise CannotRun  # it was stopped or deleted meanwhile
    for abandoned in result.chats.all():  # by a worker that died
        erase(abandoned.pk)
    chat = start_conversation(
        result.run.team, Conversation.Channel.TEST, variables=result.spec.variables, test_result=result
    )
    return Play(result.spec, spec_of(result.run.revision), chat)


def _finish(result: TeamTestResult, play: Play | None) -> None:
    TeamTestResult.objects.filter(pk=result.pk, status=Status.PENDING).update(
        status=result.status,
        error=result.error,
        checks=[asdict(check) for check in play.checks] if play else [],
        usage=result.chats.values_list("usage", flat=True).first() or {},
        duration_ms=result.duration_ms,
    )
