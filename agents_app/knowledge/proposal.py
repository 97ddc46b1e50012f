"""A team for a library: specialists from its sections, a front desk and a desk of people. No database."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import Any, NamedTuple

from django.utils.text import Truncator, capfirst
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from agents_app.knowledge.pages import is_within
from agents_app.knowledge.sections import Section, sections_inside
from agents_app.teams.desks import ASKING_FOR_A_PERSON
from agents_app.text import unique_slug

MAX_SPECIALISTS = 6
NEARLY_ALL = 0.85
FEWEST_PAGES = 2
SMALLEST_SHARE = 0.02
TITLES_IN_DESCRIPTION = 5
MAX_SUGGESTIONS = 4
LONGEST_NAME = 60
LONGEST_TITLE = 80
FRONT_DESK, PEOPLE = "front-desk", "people"
FRONT_DESK_NAME, PEOPLE_NAME = gettext_lazy("Front desk"), gettext_lazy("Support staff")
# Help desks file pages under these by their kind, whatever their subject.
KINDS_OF_PAGE = {"article", "articles", "categories", "category", "collections", "sections", "tag", "tags"}
ACRONYMS = {"api", "cli", "faq", "gdpr", "hr", "sdk", "sso", "vat"}


class Heading(NamedTuple):
    title: str
    section: str


@dataclass(frozen=True)
class Specialist:
    section: str
    name: str
    titles: tuple[str, ...]  # one for each of its pages

    @property
    def description(self) -> str:
        titles = [title for title in dict.fromkeys(self.titles) if title.casefold() != self.name.casefold()]
        spread = titles[:: max(1, len(titles) // TITLES_IN_DESCRIPTION)][:TITLES_IN_DESCRIPTION]
        quoted = ", ".join(f"“{Truncator(title).chars(LONGEST_TITLE)}”" for title in spread or [self.name])
        return _("Answers from pages such as %s.") % quoted


def propose_specialists(pages: Sequence[Heading]) -> list[Specialist]:
    """None, unless the pages fall into at least two sizeable sections."""
    return [
        Specialist(
            section.path,
            readable_name(section.name),
            tuple(page.title for page in pages if is_within(page.section, section.path)),
        )
        for section in _subjects(Counter(page.section for page in pages))
    ]


def _subjects(page_counts: Mapping[str, int]) -> list[Section]:
    subjects: list[Section] = []
    outer = Section("", sum(page_counts.values()))
    while inside := sections_inside(outer.path, page_counts):
        fewest = max(FEWEST_PAGES, SMALLEST_SHARE * outer.page_count)
        sizeable = [each for each in inside if each.page_count >= fewest and not _is_kind_of_page(each)]
        if len(sizeable) > 1:
            subjects = sizeable[:MAX_SPECIALISTS]
        if inside[0].page_count < NEARLY_ALL * outer.page_count and len(sizeable) > 1:
            break
        outer = inside[0]  # such as "hc", and then "hc / en-us"
    return subjects


def _is_kind_of_page(section: Section) -> bool:
    return section.name.lower() in KINDS_OF_PAGE


def readable_name(name: str) -> str:
    """A breadcrumb is kept as it is, and a folder such as "02-getting_started" is put into words."""
    if " " not in name:
        words = re.split(r"[-_]+", re.sub(r"^\d+[-_.]+(?=\D)", "", name))
        name = " ".join(word.upper() if word in ACRONYMS else word for word in words).strip() or name
    is_cased_on_purpose = any(map(str.isupper, name.partition(" ")[0]))  # as in iOS
    return Truncator(name if is_cased_on_purpose else capfirst(name)).chars(LONGEST_NAME)


def suggestions_from(pages: Sequence[Heading]) -> list[str]:
    """Titles that are questions, from as many sections as there are."""
    by_section: dict[str, list[str]] = {}
    for title, section in pages:
        if title.endswith(("?", "？", "؟")) and len(title) <= LONGEST_TITLE and "{{" not in title:
            by_section.setdefault(section, []).append(title)
    in_turn = (title for titles in zip_longest(*by_section.values()) for title in titles if title)
    return list(dict.fromkeys(in_turn))[:MAX_SUGGESTIONS]


def team_file(library: str, specialists: Sequence[Specialist], suggestions: Sequence[str]) -> dict[str, Any]:
    """All of a team file but its slug, its name and its model."""
    by_slug: dict[str, Specialist] = {}
    for specialist in specialists:
        by_slug[unique_slug(specialist.name, [FRONT_DESK, PEOPLE, *by_slug])] = specialist
    edges = [
        *((FRONT_DESK, slug) for slug in by_slug),
        *((slug, FRONT_DESK) for slug in by_slug),
        *((slug, PEOPLE) for slug in [FRONT_DESK, *by_slug]),
    ]
    return {
        "description": _("Answers from the help centre, and hands over to people when it cannot."),
        "instructions": _(
            "You work on a support desk. Be brief and kind, and answer in the visitor's language. "
            "You cannot see or change accounts, so never say that you have."
        ),
        "entry_agent": FRONT_DESK,
        "chat": {"suggestions": list(suggestions)},  # with no greeting, visitors get one in their language
        "agents": [
            {
                "slug": FRONT_DESK,
                "name": str(FRONT_DESK_NAME),
                "description": _("Greets visitors, and answers what no specialist covers."),
                "knowledge": [library],
            },
            *(
                {
                    "slug": slug,
                    "name": specialist.name,
                    "description": specialist.description,
                    "knowledge": [library],
                    "sections": [specialist.section],
                }
                for slug, specialist in by_slug.items()
            ),
            {
                "slug": PEOPLE,
                "name": str(PEOPLE_NAME),
                "kind": "human",
                "description": _("People, for a visitor who asks for one."),
                "examples": str(ASKING_FOR_A_PERSON).splitlines(),
            },
        ],
        "edges": [{"source": source, "target": target} for source, target in edges],
    }
