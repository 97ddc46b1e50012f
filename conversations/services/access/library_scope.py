"""The libraries that an API key may read or change. A key for some teams has those that they name."""

from django.utils.translation import gettext as _

from agents_app.models import Library
from agents_app.teams.shared_rows import teams_using
from conversations.models import ApiKey
from conversations.services.errors import Refusal


def library_to_read(key: ApiKey, slug: str) -> Library:
    library = Library.objects.filter(slug=slug).first()
    if library is None or not (key.all_teams or any(_coverage(key, slug))):
        raise _no_such_library()
    return library


def library_to_change(key: ApiKey, slug: str) -> Library:
    check_may_change(key, slug)
    return library_to_read(key, slug)


def library_to_fill(key: ApiKey, slug: str) -> Library:
    """It is made if need be."""
    check_may_change(key, slug)
    return Library.objects.get_or_create(slug=slug)[0]


def check_may_change(key: ApiKey, slug: str) -> None:
    if not key.can_configure:
        raise Refusal(403, "forbidden", _("This key may not change teams or their libraries."))
    if key.all_teams:
        return
    coverage = _coverage(key, slug)
    if not any(coverage):
        raise _no_such_library()
    if not (all(coverage) or key.can_edit_shared):
        raise Refusal(403, "forbidden", _("A team that this key may not use answers from this library too."))


def _coverage(key: ApiKey, slug: str) -> list[bool]:
    return [key.covers(team.pk) for team in teams_using(Library(slug=slug))]


def _no_such_library() -> Refusal:
    return Refusal(404, "not_found", _("There is no such library."))
