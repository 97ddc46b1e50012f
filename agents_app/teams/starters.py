"""The starter teams, whose files are in agents_app/starter_teams/."""

from pathlib import Path
from typing import Any

from django.utils.translation import gettext as _

from agents_app.models import Team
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
    return import_team(document, author=author, note=_("Made from the starter team “%s”") % slug)
