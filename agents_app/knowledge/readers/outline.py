"""The headings of a page in Markdown, whatever it was read from."""

import re

from agents_app.knowledge.readers.verbatim import Verbatim

QUESTION_MARKS = ("?", "？", "؟")
MAX_HEADING_LENGTH = 300
HEADING = re.compile(r"(#{1,6}) (.*?)(?: \{#([^\s{}]+)\})?$")
# "Q:", "**Q3.**", "Question:", and the same for answers.
QUESTION_LABEL = re.compile(r"\**(?:Q|Question) ?\d{0,3}\** ?([:：]|[.)](?=[ *]))\** *(?=\S)", re.I)
ANSWER_LABEL = re.compile(r"\**(?:A|Answer) ?\d{0,3}\** ?(?:[:：]|[.)](?=[ *]))\** *", re.I)
ANSWER_IN_LINE = re.compile(r"(?<=[?？]) +(?=(?:A|Answer): )")
BOLD_QUESTION = re.compile(r"\*\*((?:\d+\\?[.)] )?[^*]+[?？؟]) ?\*\*")
INLINE_MARKUP = re.compile(
    r"`([^`]+)`|\\([^\w\s])|\[([^\[\]]*)\]\([^()]*\)|\*\*|(?<!\w)\*(?=\w)|(?<=\w)\*(?!\w)"
)


def heading(level: int, words: str, anchor: str = "") -> str:
    line = f"{'#' * min(level, 6)} {' '.join(words.split())}"
    return f"{line} {{#{anchor}}}" if re.fullmatch(r"[^\s{}]+", anchor) else line


def plain_words(markdown: str) -> str:
    """A heading is shown as text, so it keeps no emphasis, links or code marks."""
    return INLINE_MARKUP.sub(lambda mark: mark[1] or mark[2] or (mark[3] or "").strip("`*"), markdown)


def tidy(text: str) -> str:
    """Questions become headings, and every heading stands between single blank lines."""
    verbatim = Verbatim()
    lines = _with_questions_as_headings(verbatim.hide_fences(text).split("\n"))
    text = "\n".join(f"\n{line}\n" if HEADING.match(line) else line for line in lines)
    return verbatim.restore(re.sub(r"\n{3,}", "\n\n", text)).strip("\n")


def without_title(text: str, title: str) -> tuple[str, str]:
    """The title, which an opening h1 gives if there is no other, and the text without that heading."""
    first, _, rest = text.partition("\n")
    if opening := HEADING.match(first):
        is_title = _letters(opening[2]) == _letters(title) if title else opening[1] == "#"
        if is_title:
            return title or opening[2], rest.lstrip("\n")
    return title, text


def _letters(text: str) -> str:
    return re.sub(r"\W", "", text.casefold())


def _with_questions_as_headings(source: list[str]) -> list[str]:
    lines: list[str] = []
    level, awaits_answer = 1, False
    for line in map(str.rstrip, source):
        if found := HEADING.match(line):
            level, awaits_answer = len(found[1]), True
            label = QUESTION_LABEL.match(found[2])
            line = heading(level, found[2][label.end() :], found[3] or "") if label else line
        elif question := _question(line):
            question, *answer = ANSWER_IN_LINE.split(question, maxsplit=1)
            lines.append(heading(level + 1, plain_words(question)))
            line, awaits_answer = ANSWER_LABEL.sub("", "".join(answer), count=1), not answer
        elif line and awaits_answer:
            line, awaits_answer = _without_answer_label(line, lines), False
        lines.append(line)
    return lines


def _question(line: str) -> str:
    if len(line) > MAX_HEADING_LENGTH:
        return ""
    if label := QUESTION_LABEL.match(line):
        words = line[label.end() :].rstrip("*")
        return words if label[1] in ":：" or words.endswith(QUESTION_MARKS) else ""
    bold = BOLD_QUESTION.fullmatch(line)
    return bold[1] if bold else ""


def _without_answer_label(line: str, above: list[str]) -> str:
    """ "A." may start a lettered list or a name, so it is a label only under a question."""
    if not (label := ANSWER_LABEL.match(line)):
        return line
    last_heading = next(line for line in reversed(above) if line)
    is_label = ":" in label[0] or "：" in label[0] or any(mark in last_heading for mark in QUESTION_MARKS)
    return line[label.end() :] if is_label else line
