"""What an import would do, for the person who has to confirm it."""

from collections.abc import Iterator
from dataclasses import dataclass

from django.db import transaction
from django.utils.translation import gettext as _

from agents_app.models import Provider, Team, Tool
from agents_app.team_tests.rows import changes_to_tests
from agents_app.teamfile.importing import ImportPlan
from agents_app.teamfile.references import tool_references
from agents_app.teamfile.shared import TABLES, SharedChange, apply_changes
from agents_app.teams.changes import Change, changes_between, field_changes
from agents_app.teams.revisions import has_unpublished_edits, live_revision, spec_of
from agents_app.teams.shared_rows import names_of, teams_using


@dataclass(frozen=True)
class Outcome:
    """What one way of importing does to providers, models and tools."""

    changes: list[Change]
    warnings: list[str]
    to_enter: list[str]  # secrets, which no file holds


@dataclass(frozen=True)
class Preview:
    replaces: Team | None
    changes: list[Change]  # to the team that it replaces
    warnings: list[str]
    if_replaced: Outcome | None
    if_separate: Outcome


def preview_of(replacing: ImportPlan, separate: ImportPlan) -> Preview:
    file = replacing.file
    team = Team.objects.filter(slug=file.slug).first()
    changes = changes_between(spec_of(live_revision(team.pk)), file) if team else []
    if team and "tests" in file.model_fields_set:
        tests = changes_to_tests(team, file.tests)
        changes += [Change(_("Test “%s”") % name, str(action.label)) for name, action in tests]
    if_replaced = _outcome(replacing) if team else None
    return Preview(team, changes, list(_warnings(replacing, team)), if_replaced, _outcome(separate))


def effects_on_other_teams(plan: ImportPlan, *, name_them: bool = True) -> list[str]:
    effects = []
    for change in plan.shared:
        row = TABLES[change.section].objects.filter(slug=change.slug).first()
        if row and (others := [team for team in teams_using(row) if team.slug != plan.file.slug]):
            names = names_of(others) if name_them else _("other teams")
            effects.append(_("{} also changes for {}.").format(_subject(change), names))
    return effects


def _outcome(plan: ImportPlan) -> Outcome:
    warnings = effects_on_other_teams(plan)
    for change in plan.shared:
        if change.old and change.new.keys() & {"base_url", "url"}:
            text = _("The address of “%s” changes. Its stored secrets do not follow it to a new one.")
            warnings.append(text % change.slug)
    return Outcome(list(_shared_changes(plan)), warnings, _secrets_to_enter(plan))


def _subject(change: SharedChange) -> str:
    nouns = {"providers": _("Provider %s"), "models": _("Model %s"), "tools": _("Tool %s")}
    return nouns[change.section] % change.slug


def _shared_changes(plan: ImportPlan) -> Iterator[Change]:
    for change in plan.shared:
        if change.old:
            yield from field_changes(_subject(change), TABLES[change.section], change.old, change.new)
        else:
            keys = ["base_url"] if change.section == "providers" else ["method", "url", "name"]
            shown = [change.new.get(key) for key in keys]
            copied = _("New: a copy for this team. The installed “%s” differs, and stays as it is.")
            label = copied % change.copy_of if change.copy_of else _("New")
            yield Change(_subject(change), label, ((("added", " ".join(filter(None, shown))),),))


@transaction.atomic
def _secrets_to_enter(plan: ImportPlan) -> list[str]:
    apply_changes(plan.shared)  # and undone below: saving decides which stored secrets remain
    providers = Provider.objects.filter(slug__in=[entry.slug for entry in plan.file.providers])
    tools = Tool.objects.filter(slug__in=[slug for _path, slug in tool_references(plan.file)])
    secrets = [_("The API key of %s") % provider for provider in providers if provider.lacks_key]
    for tool in tools:
        secrets += [_("The header {} of the tool {}").format(name, tool) for name in tool.missing_headers]
    transaction.set_rollback(True)
    return secrets


def _warnings(plan: ImportPlan, team: Team | None) -> Iterator[str]:
    if team and has_unpublished_edits(team):
        yield _("%s has edits that are not live. Replacing it discards them.") % team
    if team and team.require_tests:
        yield _("%s requires that its tests pass, so a file with untested changes cannot replace it.") % team
        if "require_tests" in plan.file.model_fields_set and not plan.file.require_tests:
            yield _("This file switches that requirement off.")
    if plan.file.public and not (team and spec_of(live_revision(team.pk)).public):
        yield _("This team is open to visitors: anyone can chat with it as soon as it is imported.")
    variables = dict(Provider.objects.values_list("slug", "api_key_env"))
    for provider in plan.file.providers:
        if provider.api_key_env and provider.api_key_env != variables.get(provider.slug):
            text = _("Only the command line can make “{}” read {}.")
            yield text.format(provider.slug, provider.api_key_env)
