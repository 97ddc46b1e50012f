"""Cuts a page's Markdown into passages: at every heading, and then between paragraphs."""

import math
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from markdown_it import MarkdownIt
from markdown_it.token import Token

PASSAGE_CHARACTERS = 800
FIRST_SCREEN_CHARACTERS = 1000  # a link to anything further down names its heading
MAX_HEADING_LENGTH = 200
FEW_LINKS = 2

ANCHOR = re.compile(r"\s*\{#([^\s{}]{1,300})\}$")
LINK = re.compile(r"\[([^\[\]]{0,300})\]\((?:https?|mailto|tel):(?:[^\s()]|\([^\s()]*\))*\)")
# Where a block that is too long is cut, from the best place to the worst. Nothing is dropped at a cut.
CUTS = [re.compile(cut) for cut in (r"(?<=\n)", r"(?<=[.!?] )|(?<=[。！？])", r"(?<= )", r"")]

_blocks = MarkdownIt().enable("table").disable(["inline", "reference"])


@dataclass(frozen=True)
class PagePart:
    headings: tuple[str, ...]  # above it, outermost first
    anchor: str
    text: str


def split_page(markdown: str) -> Iterator[PagePart]:
    above = 0
    for headings, anchor, blocks in _sections(markdown):
        is_in_sight = above < FIRST_SCREEN_CHARACTERS
        for text in _packed(blocks, "\n\n"):
            yield PagePart(headings, "" if is_in_sight else anchor, text.strip())
            above += len(text)


def without_links(markdown: str) -> str:
    """Each link as its words alone."""
    return LINK.sub(r"\1", markdown)


def _sections(markdown: str) -> Iterator[tuple[tuple[str, ...], str, list[str]]]:
    lines, tokens = markdown.split("\n"), _blocks.parse(markdown)
    above: dict[str, tuple[str, str]] = {}  # by tag, such as h2: the words and the anchor
    blocks: list[str] = []

    def section() -> tuple[tuple[str, ...], str, list[str]]:
        anchors = [anchor for _, anchor in above.values() if anchor]
        return tuple(words for words, _ in above.values() if words), anchors[-1] if anchors else "", blocks

    for index, token in enumerate(tokens):
        if token.level or not token.map or token.type == "hr":
            continue
        if token.type != "heading_open":
            blocks += _pieces(token, lines[token.map[0] : token.map[1]])
            continue
        if not blocks and above and max(above) >= token.tag:
            blocks = [above[max(above)][0]]  # a heading with nothing under it is all that its section says
        yield section()
        above = {tag: heading for tag, heading in above.items() if tag < token.tag}
        above[token.tag], blocks = _heading(tokens[index + 1].content), []
    blocks = blocks or [words for words, _ in list(above.values())[-1:]]
    yield section()


def _heading(source: str) -> tuple[str, str]:
    anchor = ANCHOR.search(source[-400:])
    words = without_links(source.removesuffix(anchor[0]) if anchor else source)
    plain = re.sub(r"\\(\W|_)|\*\*([^*]+)\*\*|`", r"\1\2", words)
    return " ".join(plain.split())[:MAX_HEADING_LENGTH], anchor[1] if anchor else ""


def _pieces(token: Token, lines: list[str]) -> list[str]:
    """One block, in pieces that each make sense alone: code keeps its fence, and a table its header."""
    if token.type == "fence":
        return [f"{lines[0]}\n{code.strip(chr(10))}\n{token.markup}" for code in _cut(token.content)]
    text = "\n".join(lines).rstrip()
    if len(LINK.findall(text)) > FEW_LINKS and len(words := without_links(text)) < len(text) * 0.7:
        text = words  # addresses would fill the prompt
    if token.type == "table_open":
        *header, rows = text.split("\n", 2)
        if len(top := "\n".join(header)) < PASSAGE_CHARACTERS // 2:
            return [f"{top}\n{piece.strip()}" for piece in _cut(rows)]
    return _cut(text)


def _cut(text: str) -> list[str]:
    return list(_packed(list(_short_parts(text, 0)), ""))


def _short_parts(text: str, depth: int) -> Iterator[str]:
    if len(text) <= PASSAGE_CHARACTERS:
        yield text
        return
    for part in CUTS[depth].split(text):
        yield from _short_parts(part, depth + 1)


def _packed(parts: list[str], joint: str) -> Iterable[str]:
    """Neighbours joined into passages of about equal length, so that no scrap is left at the end."""
    total = sum(len(part) + len(joint) for part in parts)
    even_share = total / max(1, math.ceil(total / PASSAGE_CHARACTERS))
    passages: list[str] = []
    for part in parts:
        size = len(passages[-1]) if passages else math.inf
        if size < even_share and size + len(part) <= PASSAGE_CHARACTERS * 1.25:
            passages[-1] += joint + part
        else:
            passages.append(part)
    return filter(str.strip, passages)
