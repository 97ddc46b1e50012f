"""Running a team's tests on the test server, or with the command."""

import os
from subprocess import PIPE, Popen

from django.conf import settings

from agents_app.team_tests.results import is_running
from agents_app.teams.revisions import live_revision
from conversations.services.team_tests.report import checks_of
from conversations.services.team_tests.runs import start_run
from tests.support.server import MANAGE, eventually, url_of_test_database


def results_of(team, revision=None, repeat=1):
    run = start_run(team, revision or live_revision(team.pk), repeat)
    wait_for_tests(team)
    return list(run.results.all())


def wait_for_tests(team):
    eventually(lambda: not is_running(team), 60)


def failures(result):
    return [(c.step, c.kind, c.expected, c.got) for c in checks_of(result) if not c.passed]


def saying(text="Hello", name="One", **expect):
    return {"name": name, "steps": [{"say": text, "expect": expect}]}


def started_command(*arguments, **env):
    env |= {
        "DJANGO_SETTINGS_MODULE": "handoffsite.settings",
        "HANDOFF_SECRET_KEY": settings.SECRET_KEY,
        "HANDOFF_EMBEDDING_MODEL": "",
        "HANDOFF_PRIVATE_HOSTS": "127.0.0.1",
        "DATABASE_URL": url_of_test_database(),
    }
    line = [*MANAGE, "test_team", *map(str, arguments)]
    return Popen(line, env=os.environ | env, stdout=PIPE, stderr=PIPE, text=True)


def command(*arguments):
    """Its exit code, output and errors."""
    with started_command(*arguments) as process:
        output, errors = process.communicate(timeout=120)
    return process.returncode, output, errors
