"""Markdown and MDX. Text that is clean already keeps its source, and the rest goes by way of HTML."""

import re
from collections import Counter
from contextlib import suppress
from functools import cache
from typing import Any

import yaml
from markdown_it import MarkdownIt

from agents_app.knowledge.pages import File, Page
from agents_app.knowledge.readers import mdx
from agents_app.knowledge.readers.conversion import parse, to_markdown
from agents_app.knowledge.readers.decoding import text_of
from agents_app.knowledge.readers.limits import check_length, check_tags
from agents_app.knowledge.readers.names import absolute, is_folder_page
from agents_app.knowledge.readers.outline import heading, plain_words
from agents_app.knowledge.readers.verbatim import OPEN, Verbatim

FRONT_MATTER = re.compile(r"\s*--- *\n(.{0,20000}?)^--- *$", re.S | re.M)
HUGO_FRONT_MATTER = re.compile(r"\s*\+\+\+\n(.{0,20000}?)^\+\+\+$", re.S | re.M)
FIELD = re.compile(r"^([\w-]+) ?[:=] *(.*)", re.M)
UNDERLINED = re.compile(rf"(?:\A|(?<=\n\n))([^\s#<>|*{OPEN}-].{{0,150}})\n(?:(=)=+|--+) *$", re.M)
HEADING = re.compile(r"^[ \t]*(#{1,6})[ \t]+(\S.{0,500})$(\n\{: ?#[^\s{}]+ ?\})?", re.M)
OWN_ANCHOR = re.compile(r"\\?\{(?::|/\*)? ?#([^\s{}*\\]+)[^{}]*\}|<a (?:id|name)=\"([^\"]+)\" ?/?>(?:</a>)?")
# A link that is not yet absolute, an image, a link's definition, or an entity.
NEEDS_REWRITING = re.compile(r"\]\((?!https?://|mailto:)|!\[|^ *\[[^\[\]\n]+\]: |&#?\w+;", re.M)
# Markdown would hide a footnote, or "[1]: Smith", as the definition of a link.
NOTE = re.compile(r"^( *)(?=(\[\^[^\[\]\n]+\]):|(\[[^\[\]\n]+\]): *[^\s/.#<]+(?:\s|$))", re.M)
SOURCE_SUFFIX = re.compile(r"(?:(?<![^/])(?:_?index|readme))?\.(?:mdx?|markdown)(?=[#?]|$)", re.I)


def read(file: File) -> Page:
    text = text_of(file)
    check_length(len(text))
    fields, text = _split_front_matter(text)
    url = _address(file, fields.get("slug", ""))
    verbatim = Verbatim()
    text = verbatim.hide_inline(verbatim.hide_indented(verbatim.hide_fences(text)))
    text = _with_anchors(mdx.without_extensions(text, file.key.lower().endswith(".mdx")), verbatim)
    if mdx.has_tags(text) or NEEDS_REWRITING.search(_with_notes_as_text(text)):
        check_tags(sum(map(text.count, "\n[<*")))
        html = _parser().render(mdx.with_html_tags(_with_notes_as_text(text)))
        text = to_markdown(parse(html), lambda href: _link(file, url, href), keep_lines=True)
    category = fields.get("category")
    return Page(fields.get("title", ""), verbatim.restore(text), url, (category,) if category else ())


@cache
def _parser() -> MarkdownIt:
    """Code and underlined headings are dealt with before, so what is indented within a tag is Markdown."""
    parser = MarkdownIt(options_update={"maxNesting": 50}).enable("table").disable(["code", "lheading"])
    parser.validateLink = lambda url: True  # type: ignore[method-assign]  # `absolute` decides that
    parser.add_render_rule("list_item_open", _item_with_its_number)
    return parser


def _item_with_its_number(renderer: Any, tokens: Any, index: int, options: Any, env: Any) -> str:
    return f'<li value="{tokens[index].info}">'


def _with_notes_as_text(text: str) -> str:
    used = set(re.findall(r"\](\[[^\[\]\n]+\])", text))
    return NOTE.sub(lambda note: note[0] if note[3] in used else f"{note[1]}\\", text)


def _split_front_matter(text: str) -> tuple[dict[str, str], str]:
    """Fields are read one by one, since a title with a bare colon in it spoils the whole as YAML."""
    front = FRONT_MATTER.match(text) or HUGO_FRONT_MATTER.match(text)
    if not front or not (FIELD.search(front[1]) or not front[1].strip()):
        return {}, text
    fields = {}
    for field in re.split(r"\n(?=\w)", front[1].strip()):
        if (found := FIELD.match(field)) and found[1].lower() in ("title", "slug", "category"):
            fields[found[1].lower()] = _value(field[found.start(2) :].strip())
    return fields, text[front.end() :].lstrip("\n")


def _value(source: str) -> str:
    value: Any = source
    with suppress(yaml.YAMLError, RecursionError):
        value = yaml.load(source, yaml.BaseLoader)  # builds only strings, lists and dictionaries
    first = value[0] if isinstance(value, list) and value else value or ""
    return first if isinstance(first, str) else source


def _with_anchors(text: str, verbatim: Verbatim) -> str:
    """Headings in one form, each with its own anchor or the one that GitHub and Docusaurus would give it."""
    seen: Counter[str] = Counter()

    def rewrite(found: re.Match[str]) -> str:
        source = re.sub(r" #+$", "", found[2].rstrip()) + (found[3] or "")
        own = OWN_ANCHOR.search(source)
        words = plain_words(verbatim.restore(mdx.without_tags(OWN_ANCHOR.sub("", source)))).strip()
        slug = re.sub(r"[^\w -]", "", words.lower()).replace(" ", "-")
        anchor = own[1] or own[2] if own else f"{slug}-{seen[slug]}" if seen[slug] else slug
        seen[anchor if own else slug] += 1
        return f"{'#' * len(found[1])} {verbatim.hide(heading(1, words, anchor)[2:])}" if words else ""

    text = UNDERLINED.sub(lambda found: f"{'#' if found[2] else '##'} {found[1]}", text)
    return HEADING.sub(rewrite, text)


def _folder_address(file: File) -> str:
    """The address against which the names of neighbouring files are resolved."""
    is_bare_folder = file.url and is_folder_page(file) and not SOURCE_SUFFIX.search(file.url)
    return file.url.rstrip("/") + "/" if is_bare_folder and not file.title else file.url


def _address(file: File, slug: str) -> str:
    """A slug replaces the file's name, or with a leading slash its whole path within the source."""
    if not slug or not file.url or file.title or SOURCE_SUFFIX.search(file.url):
        return file.url
    up = "../" * len(file.folders) if slug.startswith("/") else ""
    return absolute(_folder_address(file), f"./{up}{slug.lstrip('/')}") or file.url


def _link(file: File, page_url: str, href: str) -> str:
    """A link to a source file leads to the page that a site generator makes of it."""
    if "//" in href or SOURCE_SUFFIX.search(file.url):
        return absolute(file.url, href)
    if SOURCE_SUFFIX.search(href):
        return absolute(_folder_address(file), SOURCE_SUFFIX.sub("", href if href[0] == "/" else f"./{href}"))
    return absolute(_folder_address(file) if page_url == file.url else page_url, href)
