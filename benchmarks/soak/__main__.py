"""Kills workers, Redis and PostgreSQL under load, and checks that nothing is lost, doubled, leaked or stuck.

    python -m benchmarks.soak [--turns 20000] [--minutes 60] [--log workers.log]

It starts all its own servers, on Linux, and exits non-zero on any fault. SIGALRM ends it early, with
an audit.
"""

import argparse
import logging
import os
import signal
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from math import ceil
from pathlib import Path

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from benchmarks.soak import audit, imports, mail, processes, script  # noqa: E402
from benchmarks.soak.leftovers import faults_of_leftovers  # noqa: E402
from benchmarks.soak.run import Run  # noqa: E402
from benchmarks.soak.visitors import TURNS_EACH, Visitor, start_chat  # noqa: E402
from tests.support.certificates import trusted_certificates  # noqa: E402
from tests.support.cluster import Cluster  # noqa: E402
from tests.support.mail_servers import Dovecot  # noqa: E402
from tests.support.provider import StrictProvider  # noqa: E402
from tests.support.tool_servers import RecordingServer  # noqa: E402

CHATS_AT_ONCE, THREADS_AT_ONCE = 20, 10
SHARE_BY_MAIL = 0.02  # a mailbox is read only every 20 seconds


def play_the_model(run, provider):
    def respond(request):
        provider.requests.clear()  # they would fill the memory
        run.count("prompts")
        run.report("a prompt", audit.faults_of_prompt(request))
        return script.answer(request)

    provider.respond = respond


def soak(run, options, provider, shop, imap, smtp):
    stranger, threads = start_chat(run), ceil(options.turns * SHARE_BY_MAIL / mail.MAILS_EACH)
    chats = ceil((options.turns - threads * mail.MAILS_EACH) / TURNS_EACH)
    writers = [mail.Correspondent(run, chats + number, stranger, imap, smtp) for number in range(threads)]
    with (
        ThreadPoolExecutor(4) as background,
        ThreadPoolExecutor(CHATS_AT_ONCE) as chatting,
        ThreadPoolExecutor(THREADS_AT_ONCE) as writing,
    ):
        watcher = background.submit(processes.watch, run)
        killer = background.submit(processes.keep_killing, run, options.kill_every)
        killer.add_done_callback(lambda _: run.stop("the kills have ended"))
        background.submit(lambda: run.stopping.wait(options.minutes * 60) or run.stop("the time is up"))
        background.submit(imports.keep_importing, run, provider, shop)
        written = writing.map(mail.Correspondent.write, writers)
        try:
            list(chatting.map(lambda number: Visitor(run, number, stranger).visit(), range(chats)))
            list(written)
        finally:
            run.stopping.set()
    run.log("Everyone has left.")

    for writer in writers:
        if writer.sent:
            writer.audit()
    with run.reporting("the kills"):
        killer.result()
    run.report("the shop", audit.faults_of_tool_calls(run.ended, [r.json["order_id"] for r in shop.requests]))
    run.report("the first worker", audit.faults_of_growth(watcher.result()))
    run.report("what is left", faults_of_leftovers(run))
    with run.reporting("the mailbox"):
        run.until(lambda _: not imap.unread(mail.ADDRESS), "mail that was taken is not marked as read")
    # A worker that is killed while it sends a prompt leaves half of one.
    run.report("a prompt", [cause for cause in provider.refusals if "JSONDecodeError" not in cause])
    provider.refusals.clear()
    run.count("tool calls", len(shop.requests))
    print_totals(run, watcher.result())


def print_totals(run, samples):
    turns = [turn for _, turn in run.ended]
    print(f"{len(turns)} turns: {dict(Counter(map(audit.outcome_of, turns)))}")
    print(f"By kind: {dict(Counter(line.kind for line, _ in run.ended))}")
    print(f"{dict(run.counts)}, {len(run.files)} files, {run.cluster.log.count('taken up again')} recoveries")
    print(f"The slowest turn took {max(turn['latency_ms'] for turn in turns) / 1000:.1f} s")
    print(f"The first worker's medians, in each third of the run: {audit.thirds(samples)}")
    print(f"{len(run.faults)} faults." if run.faults else "Nothing was lost, doubled, leaked or stuck.")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--turns", type=int, default=20_000)
    parser.add_argument("--lease", default="6", help="in seconds; the product's default is 20")
    parser.add_argument("--kill-every", type=float, default=15, help="in seconds, on average")
    parser.add_argument("--minutes", type=float, default=60, help="after which no conversation starts")
    parser.add_argument("--log", type=Path, help="a file in which to keep what the workers logged")
    options = parser.parse_args()
    logging.getLogger("mail.log").disabled = True  # our SMTP server complains of each worker that is killed
    with (
        StrictProvider() as provider,
        RecordingServer() as shop,
        Dovecot() as imap,
        mail.SortingSmtpServer() as smtp,
        Cluster(HANDOFF_LEASE_SECONDS=options.lease, SSL_CERT_FILE=trusted_certificates()) as cluster,
    ):
        cluster.workers(processes.WORKERS)
        run = Run(cluster)
        play_the_model(run, provider)
        imports.import_edition(run, provider, shop, 1)
        mail.open_mailbox(cluster, imap, smtp)
        signal.signal(signal.SIGALRM, lambda *_: run.stop("SIGALRM came"))
        try:
            soak(run, options, provider, shop, imap, smtp)
        finally:
            if options.log:
                options.log.write_text(cluster.log)
    sys.exit(bool(run.faults))


if __name__ == "__main__":
    main()
