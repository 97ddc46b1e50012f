"""The starter teams, whose files are in agents_app/starter_teams/, beside a folder for each library."""

from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from agents_app.knowledge.written import write_document
from agents_app.models import Library, Team
from agents_app.teamfile import import_team, parse
from agents_app.teams.revisions import Author

FOLDER = Path(__file__).parents[1] / "starter_teams"


def starter_slugs() -> list[str]:
    return sorted(path.stem for path in FOLDER.glob("*.yaml"))


def starter_document(slug: str) -> dict[str, Any]:
    if slug not in starter_slugs():
        raise ValueError(_("There is no starter team “%s”.") % slug)
    path = FOLDER / f"{slug}.yaml"
    return parse(path.read_bytes(), path.name)


def load_starter(slug: str, as_slug: str | None = None, *, author: Author = None, **settings: Any) -> Team:
    """Import a starter team. `settings` replace its top-level keys, such as `name`."""
    document = starter_document(slug)
    document.update(settings, slug=as_slug or slug)
    for library in {name for agent in document["agents"] for name in agent.get("knowledge", ())}:
        _load_library(library)
    return import_team(document, author=author, note=_("Made from the starter team “%s”") % slug)


def _load_library(slug: str) -> None:
    """As written pages, which staff can edit. A library that exists is left as it is."""
    library, created = Library.objects.get_or_create(slug=slug, defaults={"name": _("Sample help pages")})
    for path in sorted((FOLDER / slug).glob("*.md")) if created else ():
        write_document(library, path.stem, title="", text=path.read_text(encoding="utf-8"))
