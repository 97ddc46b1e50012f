"""Form fields that let people type, as plain lines, what is stored as JSON."""

import re
from collections.abc import Mapping
from itertools import groupby
from typing import Any

import pydantic
from django import forms
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils.choices import CallableChoiceIterator
from django.utils.translation import gettext as _
from unfold.widgets import UnfoldAdminSelectWidget, UnfoldAdminTextareaWidget

from agents_app.models import Agent
from agents_app.spec import NAME_PATTERN, Name, WebAddress
from agents_app.text import unique_slug
from agents_app.validation.messages import explain


def textarea(rows: int, placeholder: Any = "") -> UnfoldAdminTextareaWidget:
    return UnfoldAdminTextareaWidget({"rows": rows, "placeholder": placeholder, "dir": "auto"})


def checked(annotation: Any, value: Any) -> Any:
    """The value, if it is within the bounds of one of the spec's types. The error reads as a team file's."""
    try:
        pydantic.TypeAdapter(annotation).validate_python(value)
    except pydantic.ValidationError as error:
        raise ValidationError([problem.cause for problem in explain(error, annotation)]) from None
    return value


def checked_address(address: str) -> Any:
    return checked(WebAddress, address)


def _lines(text: str) -> list[str]:
    return [line.strip() for line in text.splitlines() if line.strip()]


def _one_line(text: str) -> str:
    return " ".join(_lines(text))


class MultilineField(forms.CharField):
    def __init__(self, *, rows: int = 3, placeholder: Any = "", **kwargs: Any) -> None:
        super().__init__(required=False, widget=textarea(rows, placeholder), **kwargs)

    def has_changed(self, initial: Any, data: Any) -> bool:
        return _lines(self.prepare_value(initial) or "") != _lines(data or "")


class LinesField(MultilineField):
    """A list, typed one item a line."""

    def prepare_value(self, value: Any) -> Any:
        return "\n".join(map(_one_line, value)) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        return list(dict.fromkeys(_lines(super().clean(value))))


class PairsField(MultilineField):
    """A mapping, typed as "name: value" lines."""

    def prepare_value(self, value: Any) -> Any:
        if isinstance(value, Mapping):
            return "\n".join(f"{name}: {_one_line(text)}" for name, text in value.items())
        return value

    def clean(self, value: Any) -> dict[str, str]:
        pairs: dict[str, str] = {}
        for line in _lines(super().clean(value)):
            name, *rest = (part.strip() for part in re.split("[:：]", line, maxsplit=1))
            if not rest:
                raise ValidationError(
                    _("“%(line)s” has no colon. Write each line as name: value.") % {"line": line}
                )
            name, value = self.pair_from(name, rest[0])
            if name in pairs:
                raise ValidationError(_("“%(name)s” is there twice.") % {"name": name})
            pairs[checked(Name, name)] = value
        return pairs

    def pair_from(self, name: str, value: str) -> tuple[str, str]:
        return name, value


class QuestionsField(PairsField):
    """Things to find out. A name typed in plain words becomes one that models accept."""

    def pair_from(self, name: str, value: str) -> tuple[str, str]:
        return (name, value) if short_name(name) == name else (short_name(name), value or name)


def short_name(name: str) -> str:
    if re.fullmatch(NAME_PATTERN, name) or not any(map(str.isalnum, name)):
        return name
    return re.sub(r"^(?=\d)", "_", unique_slug(name, ()).replace("-", "_"))


class SecretField(forms.CharField):
    """Write-only: it shows neither what is stored nor what was just typed."""

    write_only = True  # so that it is kept through a mistake in another field, whatever its widget

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(required=False, **kwargs)

    def prepare_value(self, value: Any) -> str:
        return ""

    def has_changed(self, initial: Any, data: Any) -> bool:
        return bool(data)


class AgentChoiceField(forms.ModelChoiceField):
    """One agent, listed under its team's name."""

    widget = UnfoldAdminSelectWidget

    def __init__(self, agents: QuerySet[Agent], **kwargs: Any) -> None:
        ordered = agents.select_related("team").order_by("team__name", "team", "position", "id")
        super().__init__(ordered, **kwargs)

    def iterator(self, field: Any) -> Any:  # type: ignore[override]
        return CallableChoiceIterator(self._grouped)

    def _grouped(self) -> list[Any]:
        assert self.queryset is not None
        by_team = groupby(self.queryset.all(), lambda agent: agent.team)
        groups = [(str(team), [(agent.pk, str(agent)) for agent in agents]) for team, agents in by_team]
        return [("", _("Choose an agent")), *groups]
