"""Creating and updating the providers, models and tools of a file. Other teams may use them too."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import Any

from django.utils.translation import gettext as _

from agents_app.models import LanguageModel, Provider, Tool
from agents_app.teamfile.spec import ModelSpec, ProviderSpec, TeamFile, ToolSpec
from agents_app.teams.rows import row_values
from agents_app.validation import Problem, TeamFileError

TABLES: dict[str, Any] = {"providers": Provider, "models": LanguageModel, "tools": Tool}
# These settings differ between installations, so a file that omits them keeps them.
KEPT_IF_OMITTED = {"name", "preset", "api_key_env", "first_token_timeout", "needs_key", "needs_headers"}
# A new address clears secrets, so what the file says of them has to be set again.
ABOUT_SECRETS = {"api_key_env", "needs_key", "needs_headers"}


class SharedEditRefused(TeamFileError):
    """The file is valid, but its sender may not change a provider, model or tool that it would change."""


@dataclass(frozen=True)
class SharedChange:
    section: str
    position: int
    slug: str
    old: dict[str, Any] | None  # None if the entry is new
    new: dict[str, Any]  # only what differs
    copy_of: str = ""  # the installed entry that a new one starts from


def shared_changes(file: TeamFile, may_read_environment: bool) -> list[SharedChange]:
    changes = []
    for section, table in TABLES.items():
        rows = table.objects.in_bulk(field_name="slug")
        for position, entry in enumerate(getattr(file, section)):
            new = _given_values(entry, may_read_environment)
            old = shared_values(rows[entry.slug], new) if entry.slug in rows else None
            is_new_address = not old or any(old.get(key) != new.get(key) for key in ("base_url", "url"))
            if old:
                restated = ABOUT_SECRETS if is_new_address else set()
                new = {
                    key: value
                    for key, value in new.items()
                    if _differs(key, old[key], value) or key in restated
                }
            if (
                is_new_address
                and isinstance(entry, ProviderSpec)
                and entry.api_key_env
                and not may_read_environment
            ):
                new["needs_key"] = True  # in place of the variable that this sender may not name
            if new:
                changes.append(SharedChange(section, position, entry.slug, old, new))
    return changes


def shared_values(row: Provider | LanguageModel | Tool, keys: Iterable[str]) -> dict[str, Any]:
    """The row as a file describes it. A secret that it holds is one that it needs."""
    values = row_values(row, keys)
    if isinstance(row, Provider):
        values["needs_key"] = row.needs_key or bool(row.api_key)
    if isinstance(row, Tool):
        values["needs_headers"] = list(dict.fromkeys([*row.needs_headers, *row.header_names]))
    return values


def _differs(key: str, installed: Any, given: Any) -> bool:
    # A file that asks for fewer secrets than the row has changes nothing.
    if key == "needs_key":
        return given and not installed
    if key == "needs_headers":
        return not set(map(str.lower, given)) <= set(map(str.lower, installed))
    return given != installed


def _given_values(entry: ProviderSpec | ModelSpec | ToolSpec, may_read_environment: bool) -> dict[str, Any]:
    left_out = KEPT_IF_OMITTED - entry.model_fields_set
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
        if change.copy_of:  # so it has the same secrets, unless its address is another
            copy = TABLES[change.section].objects.get(slug=change.copy_of)
            copy.pk, copy.slug = None, change.slug
            copy.save()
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
