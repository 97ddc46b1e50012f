"""The form field in which a tool's parameters are edited as rows."""

import re
from dataclasses import replace
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.core.validators import ProhibitNullCharactersValidator
from django.template.loader import render_to_string
from django.utils.text import normalize_newlines

from agents_app.admin.fields import checked, short_name
from agents_app.admin.parameter_rows import KINDS, Row, hidden_rules, parameters_of, rows_of
from agents_app.spec import Name
from agents_app.tools.parameters import Parameters, read_parameter

TEXT_COLUMNS = ("name", "kind", "description", "choices", "minimum", "maximum", "was")


class ParameterRows(forms.Widget):
    use_fieldset = True
    stored: Parameters = {}  # set by the form

    class Media:
        css = {"all": ["admin_pages/tools.css"]}
        js = ["admin_pages/parameter_rows.js"]

    def render(self, name: str, value: Any, attrs: Any = None, renderer: Any = None) -> Any:
        rules = {row.name: hidden_rules(schema) for row, schema in rows_of(self.stored).items()}
        rows = [(row, rules.get(row.was)) for row in value or ()]
        context = {"name": name, "rows": rows, "empty": Row(), "kinds": KINDS, "attrs": attrs}
        return render_to_string("admin/handoff/parameter_rows.html", context)

    def value_from_datadict(self, data: Any, files: Any, name: str) -> list[Row]:
        if name in data:  # MergingForm has put it there, to keep someone else's edit
            return list(rows_of(self.stored))
        prefixes = [key.removesuffix("name") for key in data if re.fullmatch(rf"{name}-\d+-name", key)]
        rows = (_posted_row(data, prefix) for prefix in prefixes)
        return [row for row in rows if row.name or row.description or row.choices]

    def value_omitted_from_data(self, data: Any, files: Any, name: str) -> bool:
        return False  # with no row left, the tool has no parameters


def _posted_row(data: Any, prefix: str) -> Row:
    texts = {column: normalize_newlines(data.get(prefix + column, "")).strip() for column in TEXT_COLUMNS}
    return Row(**texts, optional=prefix + "optional" in data)


class ParametersField(forms.Field):
    widget = ParameterRows

    def prepare_value(self, value: Any) -> Any:
        return list(rows_of(value)) if isinstance(value, dict) else value

    def has_changed(self, initial: Any, data: Any) -> bool:
        return self.prepare_value(initial or {}) != data

    def clean(self, value: list[Row]) -> Parameters:
        stored = self.widget.stored
        if not self.has_changed(stored, value):
            return stored
        ProhibitNullCharactersValidator()(" ".join(map(str, value)))
        parameters = {}
        for name, parameter in parameters_of(list(map(_with_short_name, value)), stored).items():
            try:
                parameters[checked(Name, name)] = read_parameter(parameter)
            except ValueError as error:
                raise ValidationError(f"{name}: {error}") from error
        return parameters


def _with_short_name(row: Row) -> Row:
    """A parameter that was named in plain words keeps those as its description, if it has none."""
    parameter, dot, member = row.name.partition(".")
    name = short_name(parameter) + dot + member
    return row if name == row.name else replace(row, name=name, description=row.description or row.name)
