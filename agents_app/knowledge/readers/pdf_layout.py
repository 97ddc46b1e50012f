"""Paragraphs and headings from the lines of a PDF, which records only where each was drawn."""

import re
from collections import Counter, defaultdict
from dataclasses import dataclass, replace
from itertools import pairwise

from agents_app.knowledge.readers.outline import ANSWER_LABEL, QUESTION_LABEL, QUESTION_MARKS, heading

BULLET = re.compile(r"[•◦▪■●○‣\uf0b7\uf0a7\x7f]\s*")
LIST_ITEM = re.compile(rf"{BULLET.pattern}|[-–*] |\d{{1,2}}[.)] ")
CONTENTS = re.compile(r"(?:table of )?contents|inhalt(?:sverzeichnis)?|sommaire|índice|目录", re.I)
CONTENTS_ENTRY = re.compile(r"(?:\. ?){5}\s*\w{1,4}$")
NUMBERING = re.compile(r"^(?:(?:chapter|appendix|part) \w+\.?|[\dA-Z](?:[\d.]*\d)?\.?)\s+", re.I)
UNSPACED = re.compile("[\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]")
MAX_HEADING_LENGTH = 150
HEADING_SCALE = 1.15


@dataclass(frozen=True)
class Line:
    text: str  # ends in a soft hyphen if its last word goes on
    page: int
    left: float
    right: float
    bottom: float
    size: float
    level: int = 0  # as a heading


@dataclass(frozen=True)
class Bookmark:
    title: str
    page: int
    depth: int


def to_markdown(pages: list[list[Line]], bookmarks: list[Bookmark]) -> str:
    pages = _without_margins(pages)
    for bookmark in bookmarks:
        if bookmark.page < len(pages):
            _mark(pages[bookmark.page], bookmark)
    lines = _without_contents(pages)
    if not any(line.level for line in lines):
        lines = _with_large_lines_as_headings(lines)
    return "\n\n".join(map(_block, _paragraphs(lines)))


def _without_margins(pages: list[list[Line]]) -> list[list[Line]]:
    """Page numbers and running heads: the highest and lowest lines, where they recur but for their digits."""

    def key(line: Line) -> tuple[str, int]:
        return re.sub(r"\d+", "0", line.text), round(line.bottom)

    def edges(page: list[Line]) -> list[Line]:
        ordered = sorted(page, key=lambda line: line.bottom)
        inner = [line.bottom for line in ordered[1:-1]] or [0.0]
        outer = ordered[:1] + ordered[1:][-1:]
        return [line for line in outer if min(abs(line.bottom - other) for other in inner) > 2 * line.size]

    counts = Counter(key(line) for page in pages for line in edges(page))
    margins = {line for page in pages for line in edges(page) if counts[key(line)] >= 2 + (len(pages) > 2)}
    return [[line for line in page if line not in margins] for page in pages]


def _without_contents(pages: list[list[Line]]) -> list[Line]:
    """A table of contents would match every question and answer none. A price list has dots too."""
    lines: list[Line] = []
    in_contents = False
    for page in pages:
        entries = [index for index, line in enumerate(page) if CONTENTS_ENTRY.search(line.text[-40:])]
        title = next((index for index, line in enumerate(page) if CONTENTS.fullmatch(line.text)), None)
        in_contents = bool(entries) and (title is not None or (in_contents and entries[0] < 5))
        lines += page[: title or 0] + page[entries[-1] + 1 :] if in_contents else page
    return lines


def _mark(page: list[Line], bookmark: Bookmark) -> None:
    """Make a heading of the line, or the few lines, that the bookmark names."""
    wanted = {_letters(bookmark.title), _letters(NUMBERING.sub("", bookmark.title))} - {""}
    for index, line in enumerate(page):
        for end in range(index + 1, index + 4) if not line.level else ():
            words = _joined(page[index:end])
            if wanted & {_letters(words), _letters(NUMBERING.sub("", words))}:
                page[index:end] = [replace(line, text=words, level=bookmark.depth + 2)]
                return


def _letters(text: str) -> str:
    return re.sub(r"[\W_]", "", text.casefold())


def _with_large_lines_as_headings(lines: list[Line]) -> list[Line]:
    characters: Counter[float] = Counter()
    for line in lines:
        characters[line.size] += len(line.text)
    body = max(characters, key=characters.__getitem__, default=0)
    large = sorted((size for size in characters if size >= body * HEADING_SCALE), reverse=True)
    # The largest size is the title's if only the opening has it.
    opens = bool(large) and lines[0].size == large[0] and all(line.size != large[0] for line in lines[3:])
    levels = {size: level for level, size in enumerate(large, start=1 if opens else 2)}
    return [replace(line, level=levels.get(line.size, 0)) for line in lines]


def _paragraphs(lines: list[Line]) -> list[list[Line]]:
    margins: dict[tuple[int, int], float] = defaultdict(float)
    for line in lines:
        margins[_column(line)] = max(margins[_column(line)], line.right)
    steps = Counter(round(a.bottom - b.bottom) for a, b in pairwise(lines) if _runs_on(a, b))
    usual_step = max(steps, key=steps.__getitem__, default=0)
    paragraphs: list[list[Line]] = []
    for line in lines:
        before = paragraphs[-1][-1] if paragraphs else None
        if before and _continues(before, line, margins[_column(before)], usual_step):
            paragraphs[-1].append(line)
        else:
            paragraphs.append([line])
    return paragraphs


def _column(line: Line) -> tuple[int, int]:
    return line.page, int(line.left // 200)


def _runs_on(before: Line, line: Line) -> bool:
    return line.text[0].islower() and not before.text.endswith((".", ":", "!", *QUESTION_MARKS))


def _continues(before: Line, line: Line, margin: float, usual_step: float) -> bool:
    """A line was wrapped if the next word would not have fitted on it, and no gap follows."""
    step = before.bottom - line.bottom
    is_close = 0 < step <= max(usual_step * 1.15, line.size * 1.45)
    if before.level or line.level:
        return before.level == line.level and is_close
    if any(start.match(line.text) for start in (LIST_ITEM, QUESTION_LABEL, ANSWER_LABEL)):
        return False
    if before.text.endswith("\xad") or (step <= 0 and _runs_on(before, line)):
        return True
    if before.text.endswith(".") and line.left > before.left + line.size and not LIST_ITEM.match(before.text):
        return False  # the indent that starts a paragraph
    first_word = 1 if UNSPACED.match(line.text) else len(line.text.split()[0])
    is_full = before.right + (first_word + 3) * line.size * 0.6 > margin and len(before.text) > 20
    return is_close and (is_full or (_runs_on(before, line) and len(before.text) > 40))


def _joined(lines: list[Line]) -> str:
    ends = ("" if line.text[-1] in "\xad-" or UNSPACED.match(line.text[-1]) else " " for line in lines)
    return "".join(line.text + end for line, end in zip(lines, ends, strict=True)).replace("\xad", "").strip()


def _block(lines: list[Line]) -> str:
    text = _joined(lines)
    if lines[0].level and len(text) <= MAX_HEADING_LENGTH and _letters(text):
        return heading(lines[0].level, text, f"page={lines[0].page + 1}")
    if bullet := BULLET.match(text):
        return f"- {text[bullet.end() :]}"
    if (
        text.endswith(QUESTION_MARKS)
        and len(text) <= MAX_HEADING_LENGTH
        and not re.search(r"\w\w[.:] |\*", text)
    ):
        return text if QUESTION_LABEL.match(text) else f"**{text}**"  # which `tidy` makes a heading
    return re.sub(r"^(?=#|```|~~~)", r"\\", text)
