"""How long a large team's next reply takes after an import, a restart and an edit, on a real server.

    python -m benchmarks.first_reply [--answers 3000] [--agents 3]

It runs on SQLite, or on the empty PostgreSQL database that HANDOFF_TEST_DATABASE_URL names.
Beside the time is the server's CPU, which other work on the machine changes less. It leaves out the child
process that trains.
"""

import argparse
import os
import statistics
import time
from collections import defaultdict

import django
import psutil

from benchmarks.edits import document_with_answers
from benchmarks.server import manage
from tests.support.chat import Chat
from tests.support.server import Server, eventually


class Stopwatch:
    def __init__(self, team, key):
        self.team, self.key, self.times = team, key, defaultdict(list)

    def reply(self, name, server, answer):
        """Asks the saved question in other words, so that it has to be routed and matched."""
        process = psutil.Process(server.process.pid)
        started, cpu = time.monotonic(), sum(process.cpu_times()[:2])
        turn = Chat.start(server, self.team, self.key).send(answer.question.replace("?", ", please?"))
        is_right = turn["reply"] == answer.answer
        self.times[name].append((time.monotonic() - started, sum(process.cpu_times()[:2]) - cpu, is_right))

    def report(self):
        for name, rows in self.times.items():
            wall, cpu, right = zip(*rows, strict=True)
            print(
                f"{name:42}{statistics.median(wall):5.2f} s (at most {max(wall):.2f}), "
                f"CPU {statistics.median(cpu):.2f} s. Right answers: {sum(right)} of {len(right)}"
            )


def measure(answers, agents, repeats):
    from django.db.models import Sum
    from django.db.models.functions import Length

    from agents_app.models import SavedAnswer, Training
    from agents_app.teamfile import import_team
    from agents_app.teams.revisions import record_edit
    from conversations.models import Job

    def wait_for_training():
        started = time.monotonic()
        eventually(lambda: time.sleep(0.2) or not Job.objects.filter(kind="training").exists(), 900)
        return time.monotonic() - started

    watch = Stopwatch("answers", manage("create_api_key", "benchmark").split()[-1])
    with Server() as server:
        team = import_team(document_with_answers(answers, agents))
        rows = iter(SavedAnswer.objects.order_by("-pk")[::7])
        watch.reply("An import, before any training", server, next(rows))
        print(f"The first training ended {wait_for_training():.0f} s later")
        watch.reply("That training", server, next(rows))
    for _ in range(repeats):
        with Server() as server:
            watch.reply("A restart", server, next(rows))
            watch.reply("No change", server, next(rows))
            for column in ("answer", "question"):
                row = next(rows)
                setattr(row, column, f"Now {getattr(row, column)}")
                row.save()
                record_edit(team, None)
                watch.reply(f"An edit to one {column}", server, row)
                print(f"Training for one {column} ended {wait_for_training():.0f} s later")
                watch.reply(f"The training for one {column}", server, next(rows))
    watch.report()
    print(f"{Training.objects.aggregate(size=Sum(Length('data')))['size'] / 1e6:.0f} MB stored")


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--answers", type=int, default=3000)
    parser.add_argument("--agents", type=int, default=3)
    parser.add_argument("--repeats", type=int, default=3)
    options = parser.parse_args()
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    manage("migrate")
    measure(options.answers, options.agents, options.repeats)


if __name__ == "__main__":
    main()
