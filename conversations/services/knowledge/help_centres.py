"""From a help centre to a team: loading it as a library, and giving that library to agents."""

import re
from collections.abc import Sequence
from itertools import chain, count
from pathlib import PurePosixPath
from urllib.parse import urlsplit

from django.db import transaction
from django.utils.translation import gettext as _

from agents_app.addresses import is_web_address
from agents_app.knowledge.proposal import Heading, Specialist, readable_name, suggestions_from, team_file
from agents_app.models import Agent, Document, LanguageModel, Library, Source, Team
from agents_app.teamfile import import_team
from agents_app.teams.revisions import Author, record_edit
from agents_app.teams.shared_rows import teams_using
from agents_app.text import unique_slug
from conversations.services.knowledge.sources import add_files, add_site, remove_library, remove_source


@transaction.atomic
def load_help_centre(
    address: str, files: Sequence[tuple[str, bytes]], correcting: Library | None = None
) -> Library:
    """Start reading a site or some files. They take the place of what failed in `correcting`.

    A site that a library has already is not read twice.
    """
    library = None
    if correcting and is_leftover(correcting):
        remove_library(correcting)
    elif correcting and has_failed(correcting):
        library = correcting
        for source in library.sources.filter(status=Source.Status.FAILED):
            remove_source(source)
    if not library and address and (library := _library_of_site(address)) and not has_failed(library):
        return library
    library = library or _new_library(_name_for(address or files[0][0]))
    if address:
        add_site(library, address, Source.Schedule.DAILY)
    else:
        add_files(library, files)
    return library


def has_failed(library: Library) -> bool:
    """It has no pages, and none are on their way."""
    coming = library.sources.filter(status__in=Source.BEING_READ)
    return not coming.exists() and not Document.objects.live_in(library).exists()


def is_leftover(library: Library) -> bool:
    """It was made for one source, which could not be read, and nobody has named it or used it since."""
    names = [_name_for(source.location) for source in library.sources.all()]
    is_unnamed = len(names) == 1 and re.fullmatch(rf"{re.escape(names[0])}( \d+)?", library.name)
    return bool(is_unnamed) and has_failed(library) and not teams_using(library)


def _library_of_site(address: str) -> Library | None:
    return Library.objects.filter(sources__kind=Source.Kind.SITE, sources__location=address).first()


def _name_for(location: str) -> str:
    if is_web_address(location):
        return (urlsplit(location).hostname or "").removeprefix("www.")[:100]
    is_zip = location.lower().endswith(".zip")
    return readable_name(PurePosixPath(location).stem) if is_zip else _("Help centre")


def _new_library(name: str) -> Library:
    # An agent that names a deleted library must not start to answer from this one.
    awaited = [slug for named in Agent.objects.values_list("knowledge", flat=True) for slug in named]
    names = set(Library.objects.values_list("name", flat=True))
    numbered = (f"{name} {number}" for number in count(2))
    free_name = next(each for each in chain([name], numbered) if each not in names)
    while True:
        taken = [*awaited, *Library.objects.values_list("slug", flat=True)]
        slug = unique_slug(free_name.replace(".", "-"), taken)
        library, is_new = Library.objects.get_or_create(slug=slug, defaults={"name": free_name})
        if is_new:
            return library


def headings_of(library: Library) -> list[Heading]:
    rows = Document.objects.live_in(library).order_by("key").values_list("title", "section")
    return [Heading(*row) for row in rows]


@transaction.atomic
def create_team(
    library: Library,
    name: str,
    specialists: Sequence[Specialist],
    model: LanguageModel | None,
    author: Author,
) -> Team:
    """The team is closed to visitors."""
    document = team_file(library.slug, specialists, suggestions_from(headings_of(library)))
    document |= {"slug": _reserve_team_slug(name), "name": name, "default_model": model and model.slug}
    note = _("Made from the library “%s”") % library.slug
    return import_team(document, author=author, may_edit_shared=False, may_read_environment=False, note=note)


def _reserve_team_slug(name: str) -> str:
    """An import replaces the team that has its slug, which must not be one that a colleague has just made."""
    while True:
        slug = unique_slug(name.replace(".", "-"), Team.objects.values_list("slug", flat=True))
        if Team.objects.get_or_create(slug=slug)[1]:
            return slug


@transaction.atomic
def give_to_team(library: Library, team: Team, author: Author) -> None:
    """Each of its AI agents answers from the library, as well as from any that it has."""
    Team.objects.select_for_update(no_key=True).get(pk=team.pk)
    for agent in team.agents.filter(kind=Agent.Kind.AI):
        if library.slug not in agent.knowledge:
            agent.knowledge = [*agent.knowledge, library.slug]
            agent.save(update_fields=["knowledge"])
    record_edit(team, author)
