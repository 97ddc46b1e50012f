"""Import, search, memory and syncing, in libraries of 10,000 and 100,000 passages.

python -m benchmarks.knowledge.scale [PASSAGES ...]

The pages are made-up words with a real language's spread. Embedding them would take half an hour, so the
first import stores random vectors. Everything after it uses the real model.
"""

import json
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles
from unittest.mock import patch

import django
import numpy as np

from benchmarks.server import environment, manage, running_handoff
from tests.support.server import MANAGE, eventually

PASSAGES_PER_PAGE = 10
WORDS_PER_PASSAGE = 85  # all of them count, as the grammar words of real text do not
NEW_PAGES = 150
random = np.random.default_rng(1)
SYLLABLES = [
    first + vowel + last for first in "bcdfglmnprstv" for vowel in "aeiou" for last in ["", *"lnrst"]
]
WORDS = np.array(["".join(random.choice(SYLLABLES, random.integers(2, 4))) for _ in range(60_000)])
CUMULATIVE = np.cumsum(1 / np.arange(10, len(WORDS) + 10))


def words(count):
    return " ".join(WORDS[np.searchsorted(CUMULATIVE, random.random(count) * CUMULATIVE[-1])])


def page(number):
    text = "\n\n".join(f"{words(WORDS_PER_PASSAGE)}." for _ in range(PASSAGES_PER_PAGE))
    return json.dumps({"url": f"https://help.example/{number}", "title": words(4), "text": text})


def seconds(function, *arguments):
    started = time.perf_counter()
    function(*arguments)
    return time.perf_counter() - started


def spread(times):
    return f"{1000 * median(times):.0f} ms, 95% within {1000 * quantiles(times, n=20)[-1]:.0f}"


def megabytes(pid, field):
    line = next(
        line for line in Path(f"/proc/{pid}/status").read_text().splitlines() if line.startswith(field)
    )
    return int(line.split()[1]) / 1024


def first_import(slug, file):
    from django.core.management import call_command

    def random_vector(text):
        return random.standard_normal(384)

    with patch("agents_app.matching.embeddings.embed_passage", random_vector):
        call_command("import_knowledge", slug, file, verbosity=0)


def search_times(slug):
    """As a turn searches: with the question, the previous question and its reply."""
    from agents_app.knowledge.ranking import Query
    from agents_app.knowledge.search import indexes_of, passages_for_prompt

    def search(query):
        passages_for_prompt(indexes_of([slug]), query)

    search(Query("warm"))
    return [seconds(search, Query(words(6), (words(6), words(50)))) for _ in range(100)]


def killed_import(slug, file, chat):
    """Chats while an import runs, kills it, and runs it again."""
    from agents_app.models import Document

    staged = Document.objects.filter(state=Document.State.STAGED)
    process = subprocess.Popen([*MANAGE, "import_knowledge", slug, file, "-v0"], env=environment())
    eventually(staged.exists, 300)
    during = []
    while staged.count() < NEW_PAGES / 2:
        during.append(seconds(chat.say, words(6)))
    process.kill()
    process.wait()
    kept = set(staged.values_list("pk", flat=True))
    manage("import_knowledge", slug, file, "-v0")
    reused = Document.objects.filter(pk__in=kept, state=Document.State.LIVE).count()
    return during, f"{reused} of the {len(kept)} pages that it had read were kept"


def measure(handoff, passages, folder):
    from agents_app.models import Passage

    slug, file = f"pages-{passages}", str(folder / f"{passages}.jsonl")
    lines = [page(number) for number in range(passages // PASSAGES_PER_PAGE)]
    Path(file).write_text("\n".join(lines))

    def search():
        handoff.ask("GET", f"libraries/{slug}/search/?q={words(6)}")

    yield "Import, without embedding", f"{seconds(first_import, slug, file):.0f} s"
    yield "Passages", f"{Passage.objects.filter(document__source__library__slug=slug).count():,}"
    before = megabytes(handoff.pid, "VmRSS")
    yield "A worker's first search", f"{seconds(search):.1f} s"
    yield "A search by REST", spread([seconds(search) for _ in range(100)])
    yield "A search with the exchange before it", spread(search_times(slug))

    lines[0] = page(0)
    Path(file).write_text("\n".join(lines))
    yield "Syncing one changed page", f"{seconds(manage, 'import_knowledge', slug, file, '-v0'):.1f} s"
    yield "The first search after that", f"{seconds(search):.1f} s"

    chat = handoff.start({"slug": slug, "agents": [{"slug": "helper", "knowledge": [slug]}]})
    yield "A turn with no model", spread([seconds(chat.say, words(6)) for _ in range(50)])
    Path(file).write_text("\n".join([*lines, *(page(f"new-{number}") for number in range(NEW_PAGES))]))
    during, resumed = killed_import(slug, file, chat)
    yield "The same during an import", f"{spread(during)}, longest {1000 * max(during):.0f}"
    yield "A killed import, run again", resumed
    search()
    now, peak = (megabytes(handoff.pid, field) - before for field in ("VmRSS", "VmHWM"))
    yield "The worker holds", f"{now:.0f} MB more, and {peak:.0f} at its peak"


def main(sizes):
    for passages in sizes:
        with running_handoff() as handoff, tempfile.TemporaryDirectory() as folder:
            django.setup()
            print(f"\n{passages:,} passages")
            for label, figure in measure(handoff, passages, Path(folder)):
                print(f"  {label:<40}{figure}", flush=True)


if __name__ == "__main__":
    main([int(size) for size in sys.argv[1:]] or [10_000, 100_000])
