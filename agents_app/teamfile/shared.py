"""Creating and updating the providers, models and tools of a file. Other teams may use them too."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from agents_app.models import LanguageModel, Provider, Tool
from agents_app.teamfile.spec import ModelSpec, ProviderSpec, TeamFile, ToolSpec
from agents_app.teams.rows import row_values
from agents_app.validation import Problem, TeamFileError

TABLES: dict[str, Any] = {"providers": Provider, "models": LanguageModel, "tools": Tool}
# These settings of a provider differ between installations, so a file that omits them keeps them.
KEPT_IF_OMITTED = {"name", "preset", "api_key_env", "first_token_timeout"}


class SharedEditRefused(TeamFileError):
    """The file is valid, but its sender may not change a provider, model or tool that it would change."""


@dataclass(frozen=True)
class SharedChange:
    section: str
    position: int
    slug: str
    old: dict[str, Any] | None  # None if the entry is new
    new: dict[str, Any]  # only what differs


def shared_changes(file: TeamFile, may_read_environment: bool) -> list[SharedChange]:
    changes = []
    for section, table in TABLES.items():
        rows = table.objects.in_bulk(field_name="slug")
        for position, entry in enumerate(getattr(file, section)):
            new = _given_values(entry, may_read_environment)
            old = row_values(rows[entry.slug], new) if entry.slug in rows else None
            if old:
                # A new address clears the key's variable, so one that is stated has to be set again.
                restated = {"api_key_env"} if old.get("base_url") != new.get("base_url") else set()
                new = {key: value for key, value in new.items() if value != old[key] or key in restated}
            if new:
                changes.append(SharedChange(section, position, entry.slug, old, new))
    return changes


def _given_values(entry: ProviderSpec | ModelSpec | ToolSpec, may_read_environment: bool) -> dict[str, Any]:
    left_out = KEPT_IF_OMITTED - entry.model_fields_set if isinstance(entry, ProviderSpec) else set()
    if not may_read_environment:
        left_out.add("api_key_env")
    values = entry.model_dump(exclude=left_out)
    return {key: list(value) if isinstance(value, tuple) else value for key, value in values.items()}


def sections_editable_by(user: Any) -> set[str]:
    return {
        section
        for section, table in TABLES.items()
        if user.has_perm(f"agents_app.change_{table._meta.model_name}")
    }


def refuse_forbidden(changes: list[SharedChange], editable_sections: Collection[str]) -> None:
    problems = [
        Problem((change.section, change.position), _refusal(change))
        for change in changes
        if change.section not in editable_sections
    ]
    if problems:
        raise SharedEditRefused(*problems)


def _refusal(change: SharedChange) -> str:
    if change.old is None:
        return _("You do not have permission to add “%s”, which all teams would share.") % change.slug
    cause = _("You do not have permission to change “{}”, which all teams share. It differs in: {}.")
    return cause.format(change.slug, ", ".join(change.new))


def apply_changes(changes: list[SharedChange]) -> None:
    for change in changes:
        columns = {key: value for key, value in change.new.items() if key not in ("fallback", "api_key_env")}
        if "provider" in columns:
            columns["provider"] = Provider.objects.get(slug=columns["provider"])
        TABLES[change.section].objects.update_or_create(slug=change.slug, defaults=columns)
    # Afterwards, since a fallback may come later in the file, and a new address clears the variable.
    for change in changes:
        row = TABLES[change.section].objects.filter(slug=change.slug)
        if "fallback" in change.new:
            row.update(fallback=LanguageModel.objects.filter(slug=change.new["fallback"]).first())
        if "api_key_env" in change.new:
            row.update(api_key_env=change.new["api_key_env"])
