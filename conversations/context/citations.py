"""Which of the pages that a model was given its reply has used. No model is asked."""

import re
from collections.abc import Sequence

from agents_app.knowledge.excerpts import CLEAR, Excerpt, best_of_each_page
from agents_app.knowledge.passages import without_links
from agents_app.knowledge.terms import terms_of
from conversations.context.claims import LONGEST_LAPSE

MAX_SOURCES = 3
LEAST_SHARE = 0.2  # of the reply's own words, that one passage must account for
LEAST_WORDS = 2
NEARLY_AS_MANY = 0.8  # of two such passages, the one that was ranked higher is taken

NOT_KNOWING = re.compile(
    r"\bI(?: do(?:n['’]t| not) (?:know|have (?:\w+ ){0,3}(?:information|details|answer))|['’]m not sure"
    r"| am not sure| (?:could(?:n['’]t| not)|can(?:['’]t|not)|did(?:n['’]t| not)|was unable to) find)"
    r"|\b(?:pages?|passages?|documentation) (?:\w+ ){0,3}do(?:es)?(?:n['’]t| not) (?:say|mention|cover"
    r"|contain|include|provide|specify|answer|hold)"
    r"|\bje ne sais pas|\bno lo sé|\bich weiß (?:es )?nicht|不知道",
    re.I,
)


def pages_used(reply: str, question: str, excerpts: Sequence[Excerpt]) -> list[Excerpt]:
    """One passage of each page that the reply links to, or takes its words from."""
    links = {link.rstrip(".,;:!?").partition("#")[0] for link in re.findall(r"https?://[^\s)>\]]+", reply)}
    linked = [each for each in excerpts if each.page_url.partition("#")[0] in links]
    if admits_not_knowing(reply) and len(reply) <= LONGEST_LAPSE:
        return best_of_each_page(linked)
    used = [*_sharing_words(reply, question, excerpts), *linked]
    return best_of_each_page(used)[: max(MAX_SOURCES, len(links))]


def clearly_fitting(excerpts: Sequence[Excerpt]) -> list[Excerpt]:
    """For a reply that shares no words with any page, such as one in another language."""
    return [best for best in excerpts[:1] if best.fit >= CLEAR]


def admits_not_knowing(reply: str) -> bool:
    return bool(NOT_KNOWING.search(reply))


def _sharing_words(reply: str, question: str, excerpts: Sequence[Excerpt]) -> list[Excerpt]:
    unexplained = _words(reply) - _words(question)  # every passage has the question's words
    enough = max(LEAST_WORDS, LEAST_SHARE * len(unexplained))
    words = {excerpt: _words(f"{excerpt.place}\n{excerpt.text}") for excerpt in excerpts}
    used = []
    while (most := max((len(unexplained & held) for held in words.values()), default=0)) >= enough:
        used.append(next(e for e in words if len(unexplained & words[e]) >= NEARLY_AS_MANY * most))
        unexplained -= words[used[-1]]
    return used


def _words(text: str) -> set[int]:
    return set(terms_of(without_links(text)).words)
