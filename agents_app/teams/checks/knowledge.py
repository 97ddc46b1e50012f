"""Checks that each agent has something to answer from."""

from collections import defaultdict
from collections.abc import Iterator

from django.urls import NoReverseMatch
from django.utils.translation import gettext as _

from agents_app.knowledge.pages import SECTION_SEPARATOR
from agents_app.links import path_to
from agents_app.models import Document, Library
from agents_app.teams.checks.draft import Draft, Finding
from agents_app.text import printable


def nothing_to_answer_with(draft: Draft) -> Iterator[Finding]:
    for agent in draft.ai_agents:
        if not draft.spec.model_of(agent) and not agent.answers and not agent.knowledge:
            text = _("%s has no model and no saved answers, so it cannot answer questions.") % agent.label
            yield Finding("no_answers", text, draft.agent_url(agent.slug))


def unusable_libraries(draft: Draft) -> Iterator[Finding]:
    readers = defaultdict(list)
    for agent in draft.ai_agents:
        for slug in dict.fromkeys(agent.knowledge):
            readers[slug].append(agent.label)
    libraries = Library.objects.in_bulk(readers, field_name="slug")
    for slug, labels in readers.items():
        if slug not in libraries:
            text = _("The library “{}” does not exist yet, so {} cannot answer from it.")
            yield Finding("no_library", text.format(slug, ", ".join(labels)), _libraries_url())
        elif not Document.objects.live_in(libraries[slug]).exists():
            text = _("The library “{}” has no pages yet, so {} cannot answer from it.")
            yield Finding("empty_library", text.format(libraries[slug], ", ".join(labels)), _libraries_url())


def unknown_sections(draft: Draft) -> Iterator[Finding]:
    agents = [agent for agent in draft.ai_agents if agent.sections]
    libraries = Library.objects.filter(slug__in={slug for agent in agents for slug in agent.knowledge})
    sections = {library.slug: _sections_of(library) for library in libraries}
    for agent in agents:
        known = {section for slug in agent.knowledge for section in sections.get(slug, ())}
        if agent.knowledge and not known:
            continue  # its libraries have no pages, which is a finding already
        if unknown := [f"“{printable(section)}”" for section in agent.sections if section not in known]:
            text = _(
                "No page in the libraries of {} is in these sections, so they bring it no questions: {}."
            )
            yield Finding(
                "unknown_section", text.format(agent.label, ", ".join(unknown)), draft.agent_url(agent.slug)
            )


def _sections_of(library: Library) -> set[str]:
    """The sections of its pages, and each section above those."""
    named = Document.objects.live_in(library).values_list("section", flat=True).distinct()
    paths = [section.split(SECTION_SEPARATOR) for section in named]
    return {SECTION_SEPARATOR.join(path[: depth + 1]) for path in paths for depth in range(len(path))}


def _libraries_url() -> str:
    try:
        return path_to("admin:agents_app_library_changelist")
    except NoReverseMatch:
        return path_to("admin:index")
