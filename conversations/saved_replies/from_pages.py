"""What an agent with no model makes of its pages: it quotes one that clearly fits, or lists the closest."""

import re
from collections.abc import Sequence

from agents_app.knowledge.excerpts import CLEAR, LIKELY, Excerpt, best_of_each_page, markdown_link
from agents_app.knowledge.ranking import RELATED
from agents_app.knowledge.readers.verbatim import Verbatim
from conversations.saved_replies.small_talk import line

MAX_PAGES_LISTED = 3
CLEAR_LEAD = 1.1  # over the best passage of any other page
CERTAIN = 0.75  # a fit that needs no lead
LEAST_LISTED = 0.33
WORTH_LISTING = 0.8  # of the best score
# The end of a long line in mid-sentence. "b) " starts an item, and two spaces before it ask for a break.
WRAP = re.compile(r"(?<=.{59}[^\s|\\])\n *(?=[a-z](?![.)] ))")


def clear_answer(excerpts: Sequence[Excerpt]) -> Excerpt | None:
    if not excerpts:
        return None
    best, *rivals = best_of_each_page(excerpts)
    if best.headings and any(rival.headings[-1:] == best.headings[-1:] for rival in _near(best, rivals)):
        return None  # such as "How long does it take?", under both Returns and Shipping
    is_follow_up = best.fit >= LIKELY and best.score >= CERTAIN
    leads = not rivals or best.score >= CLEAR_LEAD * rivals[0].score
    return best if best.fit >= CERTAIN or (leads and (best.fit >= CLEAR or is_follow_up)) else None


def namesakes(best: Excerpt, excerpts: Sequence[Excerpt]) -> list[Excerpt]:
    """Its page's other answers to the question, such as "What does it cost?" under Gold and under Silver."""
    alike: dict[tuple[str, ...], Excerpt] = {}
    for each in excerpts:
        is_namesake = each.page_id == best.page_id and each.headings[-1:] == best.headings[-1:]
        if is_namesake and each.headings != best.headings and CLEAR_LEAD * each.score > best.score:
            alike.setdefault(each.headings, each)
    return list(alike.values())[: MAX_PAGES_LISTED - 1]


def closest_pages(excerpts: Sequence[Excerpt]) -> list[Excerpt]:
    # After a question that was answered, its page scores well for any message at all.
    related = [each for each in excerpts if each.score >= LEAST_LISTED and each.fit >= RELATED]
    if not related or not related[0].url:
        return related[:1]
    return [each for each in _near(related[0], best_of_each_page(related)) if each.url][:MAX_PAGES_LISTED]


def _near(best: Excerpt, others: Sequence[Excerpt]) -> list[Excerpt]:
    return [each for each in others if each.score >= WORTH_LISTING * best.score]


def quotation(excerpt: Excerpt, language: str) -> str:
    return f"{line('quote', language) % {'page': _link(excerpt)}}\n\n{_unwrapped(excerpt.text)}"


def listing(excerpts: Sequence[Excerpt], language: str) -> str:
    """A page with no address could not be opened, so its passage stands in for a link."""
    if not excerpts[0].url:
        return f"{line('closest', language)}\n\n{_link(excerpts[0])}\n\n{_unwrapped(excerpts[0].text)}"
    return "\n".join([line("closest", language), "", *(f"- {_link(each)}" for each in excerpts)])


def _unwrapped(text: str) -> str:
    """A chat shows every line break, including those where the page's author only wrapped a line."""
    code = Verbatim()
    return code.restore(WRAP.sub(" ", code.hide_indented(code.hide_fences(text))))


def _link(excerpt: Excerpt) -> str:
    return markdown_link(" › ".join([excerpt.title, *excerpt.headings[-2:]]), excerpt.url)
