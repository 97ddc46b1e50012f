"""A reply's Markdown for a mail: as HTML, and as plain text with each link's address beside its words."""

from typing import Any

from bs4 import Tag
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdownify import MarkdownConverter

from conversations.services.direction import with_directions

_markdown = MarkdownIt("js-default", {"breaks": True})  # as the chat reads it: with tables, and no HTML
_without_images = MarkdownIt("js-default", {"breaks": True}).disable("image")


class _PlainText(MarkdownConverter):
    class Options:
        strip = ["strong", "em", "code"]
        bullets = "-"
        escape_asterisks = escape_underscores = False

    def convert_a(self, el: Tag, text: str, parent_tags: Any) -> str:
        address = str(el["href"])
        return text if address in (text, f"mailto:{text}") else f"{text} ({address})"

    def convert_img(self, el: Tag, text: str, parent_tags: Any) -> str:
        return f"{el['alt']} ({el['src']})".strip()

    def convert_hN(self, n: int, el: Tag, text: str, parent_tags: Any) -> str:
        return f"\n\n{text}\n\n"

    def convert_pre(self, el: Tag, text: str, parent_tags: Any) -> str:
        return f"\n\n{text}\n\n"

    def convert_br(self, el: Tag, text: str, parent_tags: Any) -> str:
        return ""  # a line break follows it already

    def convert_tr(self, el: Tag, text: str, parent_tags: Any) -> str:
        return text.strip(" |") + "\n"


def as_html(markdown: str) -> SafeString:
    """An image becomes a link. Its address could carry off the conversation as soon as it is loaded."""
    return mark_safe(with_directions(_without_images.render(markdown)))


def plain_text(markdown: str) -> str:
    return _PlainText().convert(_markdown.render(markdown))
