"""A tool's parameters as rows that people can edit, and back. A member of a group is named group.member."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from django.core.exceptions import ValidationError
from django.utils.translation import gettext_lazy as _

from agents_app.tools.parameters import OWN_KEYWORDS, Parameters, as_schema, is_optional, types_in
from agents_app.tools.schemas import Schema

LIST_OF = "list of "
OTHER = "other"  # a schema that no kind describes, such as a union
KINDS = {
    "string": _("Text"),
    "integer": _("Whole number"),
    "number": _("Number"),
    "boolean": _("Yes or no"),
    "object": _("Group"),
    "list of string": _("List of texts"),
    "list of integer": _("List of whole numbers"),
    "list of number": _("List of numbers"),
    "list of object": _("List of groups"),
}
SHOWN_KEYWORDS = {"type", "description", "enum", "minimum", "maximum", "items", "properties", "required"}


@dataclass(frozen=True)
class Row:
    name: str = ""
    kind: str = "string"
    optional: bool = False
    description: str = ""
    choices: str = ""  # one a line
    minimum: str = ""
    maximum: str = ""
    was: str = field(default="", compare=False)  # its stored name, by which it keeps what no row shows

    def __str__(self) -> str:
        """In words, for when two people have edited the tool."""
        need = _("optional") if self.optional else _("required")
        bounds = f"{self.minimum}…{self.maximum}" if self.minimum or self.maximum else ""
        details = [KINDS.get(self.kind), need, *self.choices.splitlines(), bounds]
        return f"{self.name} ({', '.join(map(str, filter(None, details)))}) {self.description}".strip()


def rows_of(parameters: Parameters) -> dict[Row, Schema]:
    """Each row with the schema that it shows."""
    return {
        row: schema
        for name, each in parameters.items()
        for row, schema in _rows(name, each if isinstance(each, dict) else as_schema(each), is_optional(each))
    }


def hidden_rules(schema: Schema) -> str:
    """What a row keeps without showing it."""
    rules = {key: value for part in (schema, _element(schema)) for key, value in part.items()}
    return ", ".join(
        key if isinstance(value, list | dict) else f"{key}: {value}"
        for key, value in rules.items()
        if key not in {*SHOWN_KEYWORDS, "optional"}
    )


def parameters_of(rows: list[Row], stored: Parameters) -> dict[str, str | Schema]:
    """Numbers are still text here."""
    _check_names(rows)
    before = {row.name: (row, schema) for row, schema in rows_of(stored).items()}
    parameters: dict[str, str | Schema] = {}
    for row in _members(rows, ""):
        schema = _schema(row, rows, before)
        schema.pop("optional", None)
        if row.optional:
            parameters[row.name] = schema | {"optional": True}
        else:
            is_plain_text = schema == as_schema(row.description)
            parameters[row.name] = row.description if is_plain_text else schema
    return parameters


def _rows(name: str, schema: Schema, optional: bool) -> Iterator[tuple[Row, Schema]]:
    element = _element(schema)
    kind = (LIST_OF if element is not schema else "") + _type_of(element)
    choices = "\n".join(str(choice) for choice in element.get("enum", ()) if choice is not None)
    least, most = (str(element.get(key, "")) for key in ("minimum", "maximum"))
    description = schema.get("description", "").strip()
    kind = kind if kind in KINDS else OTHER
    yield Row(name, kind, optional, description, choices, least, most, was=name), schema
    for member, each in _shown_members(element).items():
        yield from _rows(f"{name}.{member}", each, member not in element.get("required", ()))


def _type_of(schema: Schema) -> str:
    types = [name for name in types_in(schema) if name != "null"]
    return types[0] if len(types) == 1 else OTHER


def _element(schema: Schema) -> Schema:
    """The schema of a list's items, or of the value itself."""
    return schema["items"] if _type_of(schema) == "array" and "items" in schema else schema


def _shown_members(element: Schema) -> dict[str, Schema]:
    members = element.get("properties", {}) if _type_of(element) == "object" else {}
    return {} if any("." in name or name != name.strip() or not name for name in members) else members


def _members(rows: list[Row], group: str) -> list[Row]:
    return [row for row in rows if row.name.rpartition(".")[0] == group]


def _check_names(rows: list[Row]) -> None:
    kinds: dict[str, str] = {}
    for row in rows:
        if not all(row.name.split(".")):
            raise ValidationError(_("Each row needs a name, such as order_id or address.city."))
        if row.name in kinds:
            raise ValidationError(_("“%(name)s” is there twice.") % {"name": row.name})
        kinds[row.name] = row.kind
    for name in kinds:
        if (group := name.rpartition(".")[0]) and not kinds.get(group, "").endswith("object"):
            text = _("“%(name)s” needs a row called “%(group)s” that is a group, or a list of groups.")
            raise ValidationError(text % {"name": name, "group": group})


def _schema(row: Row, rows: list[Row], before: Mapping[str, tuple[Row, Schema]]) -> Schema:
    old, schema = deepcopy(before.get(row.was, (Row(kind=""), {})))
    if old.kind != row.kind:
        old, schema = Row(), _empty(row.kind)
    element = _element(schema)
    if row.description != old.description:
        _set(schema, "description", row.description)
    # The page hides the boxes that do not suit the kind, so what is left in them does not count.
    if row.choices != old.choices and row.kind.endswith(("string", "integer", "number")):
        _set(element, "enum", [line.strip() for line in row.choices.splitlines() if line.strip()])
    if row.kind.endswith(("integer", "number")):
        _set(element, "minimum", row.minimum)
        _set(element, "maximum", row.maximum)
    members = {member.name.rpartition(".")[2]: member for member in _members(rows, row.name)}
    if members or _shown_members(element):
        _set(element, "properties", {name: _schema(each, rows, before) for name, each in members.items()})
        _set(element, "required", [name for name, each in members.items() if not each.optional])
    return {key: value for key, value in schema.items() if key not in OWN_KEYWORDS or "." not in row.name}


def _empty(kind: str) -> Schema:
    if kind.startswith(LIST_OF):
        return {"type": "array", "items": _empty(kind.removeprefix(LIST_OF))}
    return {} if kind == OTHER else {"type": kind}


def _set(schema: Schema, key: str, value: Any) -> None:
    if value:
        schema[key] = value
    else:
        schema.pop(key, None)
