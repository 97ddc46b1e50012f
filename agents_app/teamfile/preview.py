"""What an import would do, for the person who has to confirm it."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.utils.translation import gettext as _

from agents_app.models import Provider, Team
from agents_app.teamfile.importing import ImportPlan
from agents_app.teamfile.shared import TABLES
from agents_app.teams.changes import Change, changes_between, field_changes
from agents_app.teams.revisions import has_unpublished_edits, live_revision, spec_of


@dataclass(frozen=True)
class Preview:
    replaces: Team | None
    changes: list[Change]  # to the team that it replaces
    shared: list[Change]
    warnings: list[str]


def preview_of(plan: ImportPlan) -> Preview:
    team = Team.objects.filter(slug=plan.file.slug).first()
    changes = changes_between(spec_of(live_revision(team.pk)), plan.file) if team else []
    return Preview(team, changes, list(_shared_changes(plan)), list(_warnings(plan, team)))


def _shared_changes(plan: ImportPlan) -> Iterator[Change]:
    nouns = {"providers": _("Provider %s"), "models": _("Model %s"), "tools": _("Tool %s")}
    for change in plan.shared:
        subject = nouns[change.section] % change.slug
        if change.old:
            yield from field_changes(subject, TABLES[change.section], change.old, change.new)
        else:
            shown = [change.new.get(key) for key in ("method", "url", "base_url", "name")]
            yield Change(subject, _("New"), ((("added", " ".join(filter(None, shown))),),))


def _warnings(plan: ImportPlan, team: Team | None) -> Iterator[str]:
    if team and has_unpublished_edits(team):
        yield _("%s has edits that are not live. Replacing it discards them.") % team
    if plan.file.public and not (team and team.public):
        yield _("This team is open to visitors: anyone can chat with it as soon as it is imported.")
    for change in plan.shared:
        if change.old and change.new.keys() & {"base_url", "url"}:
            yield (
                _("The address of “%s” changes. Its stored secrets do not follow it to a new one.")
                % change.slug
            )
    variables = dict(Provider.objects.values_list("slug", "api_key_env"))
    for provider in plan.file.providers:
        if provider.api_key_env and provider.api_key_env != variables.get(provider.slug):
            text = _("Only the command line can make “{}” read {}. Enter its key in the admin afterwards.")
            yield text.format(provider.slug, provider.api_key_env)
