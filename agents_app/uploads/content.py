"""What an upload holds, and adding it to an agent."""

from collections import defaultdict
from dataclasses import dataclass, field

from django.db import transaction
from django.utils.translation import gettext as _

from agents_app.matching.wording import caseless
from agents_app.models import Agent, SavedAnswer
from agents_app.spec import AnswerSpec
from agents_app.teams.revisions import Author, lock_team, record_edit
from agents_app.teams.rows import read_rows
from agents_app.validation import TeamFileError

MAX_ENTRIES = 5000
MAX_TEXT_LENGTH = 32_000  # fits a spreadsheet's cell


class UploadError(ValueError):
    """A file that cannot be used. The text names the place and the cause."""


@dataclass
class Content:
    examples: list[str] = field(default_factory=list)
    answers: list[AnswerSpec] = field(default_factory=list)
    ignored: list[str] = field(default_factory=list)  # columns and sheets


@dataclass(frozen=True)
class Added:
    examples: int
    answers: int
    updated: int
    unchanged: int


def check_size(data: bytes, megabytes: int) -> None:
    if len(data) > megabytes * 1024 * 1024:
        raise UploadError(_("The file is larger than the limit of %d MB. Split it into parts.") % megabytes)


def plain_spaces(text: str) -> str:
    """Text copied from a web page comes with no-break spaces."""
    return text.replace("\xa0", " ")


def comparison_key(text: str) -> str:
    return " ".join(caseless(text).split())


@transaction.atomic
def add_to_agent(agent: Agent, content: Content, author: Author, note: str) -> Added:
    """Add what is new and update answers to questions it has already. Nothing is removed."""
    team = lock_team(agent.team_id)
    agent.refresh_from_db()
    examples = _add_examples(agent, content.examples)
    answers, updated = _add_answers(agent, content.answers)
    try:
        read_rows(team.pk)
    except TeamFileError as error:
        raise UploadError(_("Nothing was added, because the team could not go live: %s") % error) from None
    record_edit(team, author, note)
    unchanged = len(content.examples) + len(content.answers) - examples - answers - updated
    return Added(examples, answers, updated, unchanged)


def _add_examples(agent: Agent, examples: list[str]) -> int:
    known = {comparison_key(str(example)) for example in agent.examples}
    new: dict[str, str] = {}
    for example in examples:
        if comparison_key(example) not in known:
            new.setdefault(comparison_key(example), example)
    Agent.objects.filter(pk=agent.pk).update(examples=[*agent.examples, *new.values()])
    return len(new)


def _add_answers(agent: Agent, answers: list[AnswerSpec]) -> tuple[int, int]:
    stored = defaultdict(list)
    for saved in agent.answers.all():
        stored[comparison_key(saved.question)].append(saved)
    new, updated = [], []
    for answer in dict.fromkeys(answers):
        candidates = stored[comparison_key(answer.question)]
        row = _row_to_update(answer, candidates)
        if row is None:
            new.append(SavedAnswer(agent=agent, **answer.model_dump(mode="json")))
            continue
        candidates.remove(row)
        if _update(row, answer):
            updated.append(row)
    SavedAnswer.objects.bulk_create(new)
    SavedAnswer.objects.bulk_update(updated, ["answer", "also_asked", "source_url"], batch_size=200)
    return len(new), len(updated)


def _row_to_update(answer: AnswerSpec, candidates: list[SavedAnswer]) -> SavedAnswer | None:
    """A row with the same question, unless it links to a different page."""
    same_source = [row for row in candidates if row.source_url == answer.source_url]
    either_has_none = [row for row in candidates if not (row.source_url and answer.source_url)]
    return next(iter(same_source + either_has_none), None)


def _update(row: SavedAnswer, answer: AnswerSpec) -> bool:
    before = (row.answer.replace("\r\n", "\n").strip(), row.also_asked, row.source_url)
    row.answer = answer.answer
    row.also_asked = list(answer.also_asked) or row.also_asked
    row.source_url = answer.source_url or row.source_url
    return before != (row.answer, row.also_asked, row.source_url)
