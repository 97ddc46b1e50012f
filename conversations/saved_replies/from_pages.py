"""What an agent with no model makes of its pages: it quotes one that clearly fits, or lists the closest."""

from collections.abc import Sequence

from agents_app.knowledge.excerpts import CLEAR, LIKELY, Excerpt, best_of_each_page, markdown_link
from conversations.saved_replies.small_talk import line

MAX_PAGES_LISTED = 3
CLEAR_LEAD = 1.04  # over the best passage of any other page
WORTH_LISTING = 0.8  # of the best score


def clear_answer(excerpts: Sequence[Excerpt]) -> Excerpt | None:
    if not excerpts or excerpts[0].fit < CLEAR:
        return None
    best, *rivals = best_of_each_page(excerpts)
    return best if not rivals or best.score >= CLEAR_LEAD * rivals[0].score else None


def closest_pages(excerpts: Sequence[Excerpt]) -> list[Excerpt]:
    close = [each for each in excerpts if each.score >= max(LIKELY, WORTH_LISTING * excerpts[0].score)]
    return best_of_each_page(close)[:MAX_PAGES_LISTED]


def quotation(excerpt: Excerpt, language: str) -> str:
    return f"{line('quote', language) % {'page': _link(excerpt)}}\n\n{excerpt.text}"


def listing(excerpts: Sequence[Excerpt], language: str) -> str:
    """A page with no address could not be opened, so its passage stands in for a link."""
    if not excerpts[0].url:
        return f"{line('closest', language)}\n\n{_link(excerpts[0])}\n\n{excerpts[0].text}"
    return "\n".join([line("closest", language), "", *(f"- {_link(each)}" for each in excerpts)])


def _link(excerpt: Excerpt) -> str:
    return markdown_link(" › ".join([excerpt.title, *excerpt.headings[-1:]]), excerpt.url)
