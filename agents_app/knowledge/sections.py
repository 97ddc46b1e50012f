"""A library's sections as a tree, read from paths such as "Billing / Invoices". No database."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass

from agents_app.knowledge.pages import SECTION_SEPARATOR, is_within
from agents_app.matching.wording import caseless


@dataclass(frozen=True)
class Section:
    path: str
    page_count: int = 0  # with those of the sections inside it

    @property
    def name(self) -> str:
        return self.path.rpartition(SECTION_SEPARATOR)[2]


def sections_inside(outer: str, page_counts: Mapping[str, int]) -> list[Section]:
    """Those one step below `outer`, which is empty for the top. Largest first."""
    depth = len(outer.split(SECTION_SEPARATOR)) if outer else 0
    spellings: dict[str, str] = {}
    counts: Counter[str] = Counter()
    for path, count in sorted(page_counts.items()):
        steps = path.split(SECTION_SEPARATOR)
        if path and len(steps) > depth and (not outer or is_within(path, outer)):
            inner = SECTION_SEPARATOR.join(steps[: depth + 1])
            counts[spellings.setdefault(caseless(inner), inner)] += count
    return [Section(path, count) for path, count in counts.most_common()]


def sections_down_to(path: str) -> list[Section]:
    """Outermost first, and ending with the section itself."""
    steps = path.split(SECTION_SEPARATOR) if path else []
    return [Section(SECTION_SEPARATOR.join(steps[: depth + 1])) for depth in range(len(steps))]
