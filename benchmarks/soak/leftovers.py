"""What the database, the storage and the logs hold once everyone has left."""

import re
from collections import Counter

from django.conf import settings

from benchmarks.soak.audit import outcome_of

# These four always have a next run.
JOBS = """
SELECT kind, key FROM conversations_job WHERE kind NOT IN ('mailbox', 'figures', 'reembed', 'retention')
"""
OUTCOMES = "SELECT coalesce(error->>'code', status), count(*) FROM conversations_turn GROUP BY 1"
UNFINISHED = {
    "tool calls": "conversations_toolrun WHERE status = 'started'",
    "mails": "conversations_mail WHERE status IN ('queued', 'failed')",
    "pages": "agents_app_document WHERE state = 'staged'",
    "uploads": "conversations_attachment WHERE NOT is_sent",
}
TRACEBACK = re.compile(r"^Traceback.*\n(?: .*\n)+(.*)", re.MULTILINE)


def faults_of_leftovers(run):
    def no_job_is_left(_worker):
        # An upload whose answer was lost is swept after a day, which is brought forward here.
        run.query("UPDATE conversations_job SET due_at = now() WHERE kind = 'file_removal' AND lease IS NULL")
        return not run.query(JOBS)

    try:
        run.until(no_job_is_left, "jobs")
    except AssertionError:
        yield f"jobs are left: {run.query(JOBS)}"
    stored, audited = dict(run.query(OUTCOMES)), Counter(outcome_of(turn) for _, turn in run.ended)
    if stored != audited:
        yield f"the turns stored are {stored}, and those audited {dict(audited)}"
    for name, rows in UNFINISHED.items():
        if count := run.query(f"SELECT count(*) FROM {rows}")[0][0]:
            yield f"{count} {name} are unfinished"
    if odd := run.files ^ {path.stem for path in (settings.DATA_DIR / "files").glob("*/*")}:
        yield f"these files are stored and on no message, or the reverse: {odd}"
    for error, times in Counter(TRACEBACK.findall(run.cluster.log)).items():
        yield f"workers logged {times} tracebacks of {error}"
