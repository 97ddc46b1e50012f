"""Kills the processes that the run started, and watches the one worker that it spares."""

import random
import time
from pathlib import Path

WORKERS = 3
SECONDS_DOWN = (1, 8)  # of Redis or PostgreSQL: less than a lease, or more
SECONDS_BETWEEN_SAMPLES = 5
SAMPLES_BETWEEN_LINES = 6


def keep_killing(run, seconds):
    """`seconds` is the mean wait, from when the last victim's replacement is up."""
    cluster = run.cluster
    while True:
        for victim in random.sample(["worker", "worker", "Redis", "PostgreSQL"], 4):
            if run.stopping.wait(random.uniform(0.5, 1.5) * seconds):
                return
            run.log(f"killing {victim}")
            run.count(f"{victim} kills")
            if service := {"Redis": cluster.redis, "PostgreSQL": cluster.postgres}.get(victim):
                service.kill()
                time.sleep(random.uniform(*SECONDS_DOWN))
                service.start()
            else:
                assert len(cluster.alive) == WORKERS, "a worker died by itself"
                random.choice(cluster.alive[1:]).kill()
                cluster.workers(WORKERS)


def watch(run):
    """Samples of what the first worker holds. It lives for the whole run, so a leak would add up there."""
    folder, samples = Path(f"/proc/{run.cluster.started[0].process.pid}"), []
    while True:
        status = dict(line.split(":", 1) for line in (folder / "status").read_text().splitlines())
        held = {"megabytes": int(status["VmRSS"].split()[0]) // 1024, "threads": int(status["Threads"])}
        samples.append(held | {"open files": len(list((folder / "fd").iterdir()))})
        if len(samples) % SAMPLES_BETWEEN_LINES == 0:
            run.log(
                f"{len(run.ended)} turns audited, {len(run.faults)} faults, {dict(run.counts)}, {samples[-1]}"
            )
        if run.stopping.wait(SECONDS_BETWEEN_SAMPLES):
            return samples
