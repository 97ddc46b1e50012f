import json
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from tqdm import tqdm

from agents_app.knowledge.excerpts import PROMPT_CHARACTERS
from agents_app.knowledge.index import LibraryIndex
from agents_app.knowledge.reembedding import outdated_documents
from agents_app.knowledge.search import indexes_of, passages_for_prompt
from agents_app.management.base import DatabaseCommand
from agents_app.matching import embeddings
from agents_app.models import Library
from agents_app.text import printable
from conversations.management.labelled_files import read_labelled_file
from conversations.routing.cases import read_lines
from conversations.routing.knowledge_evaluation import Result, ask, read_question, score, team_of_sections

MISSES_SHOWN = 10
SHARES = {
    "in_prompt": f"Right page within {PROMPT_CHARACTERS:,} characters",
    "first": "Right page first",
    "right_agent": "Right agent",
    "unanswerable_recognised": "Unanswerable, and recognised",
    "answerable_doubted": "Answerable, but doubted",
}


class Command(DatabaseCommand):
    help = "Score a library on labelled questions. Calls no language model and stores nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", help="The library.")
        parser.add_argument("file", type=Path, help="JSON Lines: a question and its sources on each line.")
        parser.add_argument("--json", action="store_true", dest="as_json", help="Print one JSON object.")

    def handle(self, *args: Any, slug: str, file: Path, as_json: bool, **options: Any) -> None:
        questions = read_labelled_file(file, lambda data: read_lines(data, read_question))
        embeddings.wait_for_model()
        library = _library(slug)
        if outdated_documents().live_in(library.id).exists():
            self.stderr.write("Some pages were embedded by another model, or by none. Run reembed first.")
        elif not any(segment.has_vector.any() for segment in library.segments):
            self.stderr.write("The pages have no embeddings, so these scores are for words alone.")
        team = team_of_sections(library, questions)
        asked = tqdm(questions, unit="question", mininterval=0.5, disable=options["verbosity"] == 0)
        results = [
            ask(question, partial(passages_for_prompt, [library]), library, team) for question in asked
        ]
        self.stdout.write(json.dumps(score(results)) if as_json else "\n".join(_report(slug, results)))


def _library(slug: str) -> LibraryIndex:
    for library in indexes_of([slug]):
        if not library.segments:
            raise CommandError(f"The library “{slug}” has no pages.")
        return library
    known = ", ".join(Library.objects.values_list("slug", flat=True)) or "none"
    raise CommandError(f"There is no library “{slug}”. Libraries: {known}.")


def _report(slug: str, results: Sequence[Result]) -> Iterator[str]:
    scores = score(results)
    rows = {
        "Questions": f"{scores['questions']:,}",
        "Answerable": f"{scores['answerable']:,}",
        **{label: "-" if scores[key] is None else f"{scores[key]:.1%}" for key, label in SHARES.items()},
        "Median time of a search": f"{scores['ms_per_search']:.1f} ms",
    }
    yield f"Search in {slug}\n"
    yield from (f"  {label:<38}{value:>9}" for label, value in rows.items())
    if missed := [result.question for result in results if result.question.sources and not result.rank]:
        yield "\nNot found\n"
        yield from (f"  {printable(question.text)}" for question in missed[:MISSES_SHOWN])
