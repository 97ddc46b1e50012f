"""Help articles in Markdown, HTML or plain text, split at their headings into saved answers."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import PurePath
from urllib.parse import quote, urldefrag, urljoin

from bs4 import BeautifulSoup
from django.utils.translation import gettext as _
from markdown_it import MarkdownIt
from markdownify import MarkdownConverter

from agents_app.addresses import is_web_address
from agents_app.spec import AnswerSpec
from agents_app.text import printable
from agents_app.uploads.content import (
    MAX_ENTRIES,
    MAX_TEXT_LENGTH,
    UploadError,
    check_size,
    decode,
    plain_spaces,
)

MAX_MEGABYTES = 1
MAX_LINES_OR_TAGS = 20_000
MAX_HEADING_LENGTH = 120
QUESTION_MARKS = ("?", "？", "؟")
HTML_START = re.compile(r"\s*<(!doctype|\?xml|html|head|body|main|article|section|div|h[1-6]|p)\b", re.I)
FRONT_MATTER = re.compile(r"\A---\n(\w+:.*?)\n---\n", re.S)
ANCHOR = re.compile(r"\{#([^\s{}]+)\}$")
BOILERPLATE = "head, script, style, noscript, template, nav, footer, aside, svg, img, iframe, [hidden]"


@dataclass(frozen=True)
class Heading:
    level: int
    text: str
    start: int  # the lines that it takes up
    end: int
    anchor: str = ""


def read_article(data: bytes, filename: str = "", source_url: str = "") -> list[AnswerSpec]:
    """An answer for each heading with text under it. A page's canonical link stands in for `source_url`."""
    check_size(data, MAX_MEGABYTES)
    suffix = PurePath(filename).suffix.lower()
    if suffix in (".pdf", ".doc", ".docx", ".odt", ".rtf"):
        raise UploadError(_("This kind of file cannot be read. Paste its text, or save it as HTML."))
    text = decode(data)
    if max(text.count("\n"), text.count("<")) > MAX_LINES_OR_TAGS:
        raise UploadError(
            _("There are more than {:,} lines or tags. Split the article.").format(MAX_LINES_OR_TAGS)
        )
    if suffix in (".html", ".htm") or (suffix != ".md" and HTML_START.match(text)):
        text, title, source_url = _from_html(text, source_url)
    else:
        text, title = _without_front_matter(text)
    text = plain_spaces(text)
    lines = text.split("\n")
    headings = list(_markdown_headings(text)) or list(_plain_headings(lines))
    answers = _answers(lines, headings, title or re.sub("[-_]+", " ", PurePath(filename).stem), source_url)
    if not answers:
        raise UploadError(_("No heading has any text under it, so there is nothing to answer with."))
    if len(answers) > MAX_ENTRIES:
        raise UploadError(_("There are more than {:,} headings. Split the file.").format(MAX_ENTRIES))
    return answers


def _from_html(html: str, source_url: str) -> tuple[str, str, str]:
    page = BeautifulSoup(html, "html.parser")
    title = " ".join(page.title.get_text().split()) if page.title else ""
    canonical = page.select_one("link[rel=canonical][href]")
    if not source_url and canonical and is_web_address(str(canonical["href"])):
        source_url = str(canonical["href"])
    body = page.find("main") or page.find("body") or page
    for element in [*body.select(BOILERPLATE), *page.select("body > header:has(~ article)")]:
        element.extract()
    for link in body.select("a[href]"):
        link["href"] = _absolute(source_url, str(link["href"]))
    for heading in body.select("h1, h2, h3, h4, h5, h6, summary, dt"):
        words = " ".join(heading.get_text().split()).strip("¶# ")
        heading.string = f"{words} {{#{heading['id']}}}" if heading.get("id") else words
        heading.name = heading.name if heading.name.startswith("h") else "h6"  # a folded FAQ entry
    converter = MarkdownConverter(heading_style="atx", bullets="-", escape_underscores=False)
    try:
        return converter.convert_soup(body), title, source_url
    except RecursionError:
        raise UploadError(_("The page is nested too deeply to read. Paste its text instead.")) from None


def _absolute(base: str, href: str) -> str:
    """The link's full address. If it would not work from a chat it is empty, and only its text is kept."""
    with suppress(ValueError):
        url = urljoin(base, href).replace(" ", "%20")
        if is_web_address(url) or url.startswith(("mailto:", "tel:")):
            return url
    return ""


def _without_front_matter(text: str) -> tuple[str, str]:
    if not (front := FRONT_MATTER.match(text)):
        return text, ""
    title = re.search(r"^title:(.*)", front[1], re.M)
    return text[front.end() :], title[1].strip(" \"'") if title else ""


def _markdown_headings(text: str) -> Iterator[Heading]:
    markdown = MarkdownIt()
    tokens = MarkdownIt().disable("inline").parse(text)
    for index, token in enumerate(tokens):
        if token.type == "heading_open" and token.level == 0 and token.map:
            source = tokens[index + 1].content[:1000]
            anchor = ANCHOR.search(source)
            parts = markdown.parseInline(ANCHOR.sub("", source))[0].children or []
            if words := " ".join("".join(part.content for part in parts).split()):
                yield Heading(
                    int(token.tag[1]), words, token.map[0], token.map[1], anchor[1] if anchor else ""
                )


def _plain_headings(lines: list[str]) -> Iterator[Heading]:
    """In plain text, a heading starts a paragraph, is short, and is a question or ends in no punctuation."""
    under_a_heading = False
    last_line = max((index for index, line in enumerate(lines) if line.strip()), default=0)
    for index, line in enumerate(lines[:last_line]):
        if not (words := line.strip()):
            continue
        starts_a_paragraph = index == 0 or not lines[index - 1].strip()
        is_short = len(words) <= MAX_HEADING_LENGTH and words[0] not in "-*•|>`"
        is_question = words.endswith(QUESTION_MARKS)
        is_title = words[-1].isalnum() and len(words) <= 60 and not lines[index + 1].strip()[:1].islower()
        under_a_heading = (
            starts_a_paragraph and is_short and (is_question or (is_title and not under_a_heading))
        )
        if under_a_heading:
            yield Heading(2, words, index, index + 1)


def _answers(lines: list[str], headings: list[Heading], title: str, source_url: str) -> list[AnswerSpec]:
    opening = Heading(0, title, 0, 0)
    sections: dict[tuple[str, str], list[str]] = {}
    above: list[Heading] = []
    for heading, end in zip([opening, *headings], [*(h.start for h in headings), len(lines)], strict=True):
        above = [parent for parent in above if 0 < parent.level < heading.level]
        if text := "\n".join(lines[heading.end : end]).strip():
            if not heading.text and not headings:
                raise UploadError(
                    _("No heading was found. Put one on a line of its own, such as “# Refunds”.")
                )
            question = _question(heading, above) or headings[0].text
            sections.setdefault((question, _link(source_url, heading.anchor)), []).append(text)
        above.append(heading)
    return [_answer(question, "\n\n".join(texts), link) for (question, link), texts in sections.items()]


def _question(heading: Heading, above: list[Heading]) -> str:
    """A heading such as "Timing" says little without the one above it."""
    if above and not heading.text.endswith(QUESTION_MARKS):
        return f"{above[-1].text}: {heading.text}"
    return heading.text


def _link(source_url: str, anchor: str) -> str:
    link = f"{urldefrag(source_url).url}#{quote(anchor)}"
    return link if anchor and is_web_address(link) else source_url


def _answer(question: str, text: str, link: str) -> AnswerSpec:
    if len(text) > MAX_TEXT_LENGTH:
        cause = _("The text under “{}” is longer than {:,} characters. Divide it with more headings.")
        raise UploadError(cause.format(printable(question), MAX_TEXT_LENGTH))
    return AnswerSpec(question=question, answer=text, source_url=link)
