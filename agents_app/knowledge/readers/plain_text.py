"""Plain text and reStructuredText, in which headings are known only by how they are laid out."""

import re
import textwrap

from agents_app.knowledge.pages import File, Page
from agents_app.knowledge.readers.decoding import text_of
from agents_app.knowledge.readers.limits import check_length
from agents_app.knowledge.readers.outline import (
    ANSWER_LABEL,
    QUESTION_LABEL,
    QUESTION_MARKS,
    heading,
    plain_words,
)

UNDERLINED = re.compile(r"^(?:([=\-~^*#+\"])\1{2,}\n *)?(?<![^\n ])(\S.{0,150})\n([=\-~^*#+\"])\3{2,}$", re.M)
MARKDOWN_HEADING = re.compile(r"(?:\A|\n\n)#{1,6} \S")
MAX_QUESTION_LENGTH = 150
MAX_TITLE_LENGTH = 60


def read(file: File) -> Page:
    text = text_of(file)
    check_length(len(text))
    text = "\n".join(line.rstrip() for line in text.split("\n")).strip("\n")
    text = _underlined_as_headings(text)
    if not MARKDOWN_HEADING.search(text):
        text = _short_lines_as_headings(text)
    # Markdown would show a section that is indented under its heading as code.
    return Page("", "".join(map(textwrap.dedent, re.split(r"(?m)(^#{1,6} .*)", text))))


def _underlined_as_headings(text: str) -> str:
    """Each style of underline is one level deeper than those that came before it."""
    levels: dict[tuple[str, str], int] = {}

    def convert(found: re.Match[str]) -> str:
        level = levels.setdefault((found[1], found[3]), len(levels) + 1)
        return f"\n\n{heading(level, plain_words(found[2].replace('``', '`')))}\n"

    return UNDERLINED.sub(convert, text)


def _short_lines_as_headings(text: str) -> str:
    """A heading starts a paragraph, is short, and is a question or ends in no punctuation."""
    lines = text.split("\n")
    under_a_heading = in_a_section = False
    for index, line in enumerate(lines[:-1]):
        if not line:
            continue
        starts_a_paragraph = index == 0 or not lines[index - 1]
        is_labelled = QUESTION_LABEL.match(line) or ANSWER_LABEL.match(line)
        may_be_heading = starts_a_paragraph and line[0] not in " \t-*•|>`" and not is_labelled
        is_question = line.endswith(QUESTION_MARKS) and len(line) <= MAX_QUESTION_LENGTH
        is_title = not under_a_heading and _looks_like_a_title(line, lines[index + 1])
        under_a_heading = may_be_heading and (is_question or is_title)
        if under_a_heading and is_question:
            lines[index] = heading(3 if in_a_section else 2, line)
        elif under_a_heading:
            lines[index], in_a_section = heading(2 if index else 1, line), index > 0
    return "\n".join(lines)


def _looks_like_a_title(line: str, next_line: str) -> bool:
    is_a_fact_or_step = re.search(r": |://|@|^\d+[.)] ", line)
    is_short = len(line) <= MAX_TITLE_LENGTH and line[-1].isalnum()
    return is_short and not is_a_fact_or_step and not next_line.strip()[:1].islower()
