"""Passages that a search has found, as prompts and replies use them. No database."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from urllib.parse import quote, urldefrag

PROMPT_CHARACTERS = 5000
PASSAGES_PER_PAGE = 2
WORTH_SENDING = 0.5  # of the best passage's score
LIKELY = 0.42  # the fit below which a library is taken to have no answer
CLEAR = 0.55  # and that from which a passage may stand as the answer


@dataclass(frozen=True)
class Excerpt:
    page_id: int
    title: str
    page_url: str
    text: str
    headings: tuple[str, ...] = ()
    anchor: str = ""
    score: float = 0
    fit: float = 0

    @property
    def url(self) -> str:
        if self.page_url and self.anchor:
            return f"{urldefrag(self.page_url).url}#{quote(self.anchor, safe='/:%')}"
        return self.page_url

    @property
    def place(self) -> str:
        return " › ".join([self.title, *self.headings])

    @property
    def quoted(self) -> str:
        """As a model reads it. Every line is marked, so that a page cannot pass for the application."""
        lines = [f"{self.place} {self.url}".strip(), *filter(str.strip, self.text.splitlines())]
        return "> " + "\n> ".join(lines)

    def holds(self, other: "Excerpt") -> bool:
        """The same words under another heading, such as "Yes", are another answer."""
        return other.text in self.text and f"{other.place} › ".startswith(f"{self.place} › ")


def for_prompt(excerpts: Sequence[Excerpt], characters: int = PROMPT_CHARACTERS) -> list[Excerpt]:
    """The best that fit. Other pages come before more of one, since the best is not always the right one."""
    per_page: Counter[int] = Counter()
    first: list[Excerpt] = []
    spare: list[Excerpt] = []
    for excerpt in excerpts:
        if excerpt.score >= WORTH_SENDING * excerpts[0].score:
            per_page[excerpt.page_id] += 1
            (first if per_page[excerpt.page_id] <= PASSAGES_PER_PAGE else spare).append(excerpt)
    chosen = []
    for excerpt in [*first, *spare]:
        if len(excerpt.quoted) <= characters:
            chosen.append(excerpt)
            characters -= len(excerpt.quoted)
    return chosen


def best_of_each_page(excerpts: Iterable[Excerpt]) -> list[Excerpt]:
    best: dict[int | str, Excerpt] = {}
    for excerpt in excerpts:
        best.setdefault(excerpt.page_url or excerpt.page_id, excerpt)
    return list(best.values())


def likely_to_answer(excerpts: Sequence[Excerpt]) -> bool:
    return any(excerpt.fit >= LIKELY for excerpt in excerpts)


def markdown_link(words: str, url: str) -> str:
    """The words stay text, whatever they hold. With no address they are only made bold."""
    escaped = re.sub(r"[\\`*_\[\]<>&~|]", r"\\\g<0>", words)
    return f"[{escaped}]({quote(url, safe=':/?#@!$&+,;=%')})" if url else f"**{escaped}**"
