"""Writing a team, and the shared entries that it uses, as a team file."""

import re
from collections.abc import Collection
from decimal import Decimal
from typing import Any

import yaml

from agents_app.models import LanguageModel, Team
from agents_app.spec import Spec
from agents_app.team_tests.rows import export_tests
from agents_app.teamfile.references import (
    fallback_chain,
    installed_fallbacks,
    model_references,
    tool_references,
)
from agents_app.teamfile.shared import TABLES, shared_values
from agents_app.teamfile.spec import ModelSpec, ProviderSpec, ToolSpec
from agents_app.teams.rows import OWN_TABLES, read_rows

USER_AND_PASSWORD = re.compile(r"(?<=://)[^/?#]*@")
ODD_LINE_BREAK = re.compile("[\x85\u2028\u2029]")  # YAML keeps these only as escapes


def export_team(team: Team) -> dict[str, Any]:
    """The rows as they are now and the shared entries they use, as plain JSON with no secrets."""
    spec = read_rows(team.pk)
    fallbacks = installed_fallbacks()
    tests = export_tests(team)
    named = [*(slug for _path, slug in model_references(spec)), *(test.get("model") for test in tests)]
    models = {slug for first in named for slug in fallback_chain(first, fallbacks)}
    providers = LanguageModel.objects.filter(slug__in=models).values_list("provider__slug", flat=True)
    shared = {
        "providers": _entries("providers", ProviderSpec, set(providers)),
        "models": _entries("models", ModelSpec, models),
        "tools": _entries("tools", ToolSpec, {slug for _path, slug in tool_references(spec)}),
    }
    settings = spec.model_dump(exclude_defaults=True)
    graph = {key: settings.pop(key) for key in OWN_TABLES if key in settings}
    if Team.objects.filter(pk=team.pk, require_tests=True).exists():
        settings["require_tests"] = True
    sections = shared | graph | {"tests": tests}
    return _as_json({"format": spec.format} | settings | {k: v for k, v in sections.items() if v})


def _entries(section: str, spec: type[Spec], slugs: Collection[str | None]) -> list[dict[str, Any]]:
    entries = []
    for row in TABLES[section].objects.filter(slug__in=slugs):
        values = shared_values(row, spec.model_fields)
        for key in values.keys() & {"url", "base_url"}:
            values[key] = USER_AND_PASSWORD.sub("", values[key], count=1)
        if "parameters" in values:
            values["parameters"] = dict(sorted(values["parameters"].items()))
        defaults = {key: _as_json(field.default) for key, field in spec.model_fields.items()}
        entries.append({key: value for key, value in values.items() if value != defaults[key]})
    return entries


def _as_json(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: _as_json(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_as_json(item) for item in value]
    if isinstance(value, Decimal | float):
        return int(value) if value == int(value) else float(value)
    return value


class _Dumper(yaml.SafeDumper):
    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, indentless=False)  # indents a list under its key

    def ignore_aliases(self, data: Any) -> bool:
        return True

    def represent_text(self, text: str) -> yaml.ScalarNode:
        style = '"' if ODD_LINE_BREAK.search(text) else "|" if "\n" in text else None
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_text)


def dump(document: dict[str, Any]) -> str:
    return yaml.dump(_as_json(document), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=100)
