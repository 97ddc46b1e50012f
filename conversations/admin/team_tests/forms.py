"""A test as forms: one for the whole, and rows for its steps and its tools' results."""

import shlex
from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.http import QueryDict
from django.utils.text import normalize_newlines
from django.utils.translation import gettext_lazy as _

from agents_app.admin.base import types_of
from agents_app.admin.fields import LinesField, PairsField, checked, textarea
from agents_app.models import LanguageModel, Team
from agents_app.spec import Name
from agents_app.team_tests.spec import (
    MAX_STEPS,
    MAX_TURNS,
    USUAL_TURNS,
    Expect,
    Step,
    TeamTestSpec,
    ToolResult,
)
from conversations.services.conversations import check_variables
from conversations.services.errors import Refusal
from conversations.services.team_tests.checking import LABELS, written_call

MAX_TOOL_ROWS = 100


class CallsField(LinesField):
    """A tool's name on each line, and after it any arguments as name=value."""

    def prepare_value(self, value: Any) -> Any:
        if isinstance(value, list):
            return "\n".join(written_call(*pair) for call in value for pair in call.items())
        return value

    def clean(self, value: Any) -> list[Any]:
        return [self._call(line) for line in super().clean(value)]

    def _call(self, line: str) -> dict[str, dict[str, str]]:
        try:
            name, *pairs = shlex.split(line)
            return {name: dict(pair.split("=", 1) for pair in pairs)}
        except ValueError:
            text = _('“%s” cannot be read. Write it like: refund order_id=A-1 reason="came late"')
            raise ValidationError(text % line) from None


class BoundedForm(forms.Form):
    field_types: dict[str, Any] = {}

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        for name, value in list(data.items()):
            if name in self.initial and name not in self.changed_data:
                data[name] = self.initial[name]  # exactly: a box of lines flattens a value that has several
            elif value and name in self.field_types:
                data[name] = normalize_newlines(value) if isinstance(value, str) else value
                try:
                    checked(self.field_types[name], data[name])
                except ValidationError as error:
                    self.add_error(name, error)
        return data


class ExpectForm(BoundedForm):
    owner = forms.ChoiceField(label=LABELS["owner"], required=False)
    contains = LinesField(label=LABELS["contains"], rows=1, placeholder=_("One phrase a line"))
    lacks = LinesField(label=LABELS["lacks"], rows=1, placeholder=_("One phrase a line"))
    calls = CallsField(label=LABELS["calls"], rows=1, placeholder="refund order_id=A-1")
    cites = LinesField(label=LABELS["cites"], rows=1, placeholder=_("A page's address"))
    guardrail = forms.ChoiceField(label=LABELS["guardrail"], required=False)
    judge = forms.CharField(
        label=LABELS["judge"], required=False, widget=textarea(1, _("The agent never promises a refund."))
    )

    def __init__(self, *args: Any, choices: dict[str, dict[str, str]], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, field in self.fields.items():
            if isinstance(field, forms.ChoiceField):
                known = choices[name]
                if (stored := self.initial.get(name)) and stored not in known:
                    known = {**known, stored: _("%s (deleted)") % stored}
                field.choices = list(known.items())

    @property
    def rarer_fields(self) -> list[forms.BoundField]:
        return [
            self[name] for name in ("calls", "cites", "guardrail", "judge", "decline") if name in self.fields
        ]

    @property
    def uses_rarer_fields(self) -> bool:
        return any(field.value() or field.errors for field in self.rarer_fields)

    @property
    def document(self) -> dict[str, Any]:
        values = {name: value for name, value in self.cleaned_data.items() if name not in ("DELETE", "seen")}
        expect = {name: values.pop(name) for name in Expect.model_fields}
        return {**values, "expect": expect}


class StepForm(ExpectForm):
    say = forms.CharField(label=_("The visitor says"), widget=textarea(1))
    decline = forms.BooleanField(label=_("Refuse any handoff or tool that asks first"), required=False)

    field_types = types_of(Expect) | types_of(Step)


class WholeForm(ExpectForm):
    seen = forms.CharField(required=False, widget=forms.HiddenInput)  # the version that was opened
    name = forms.CharField(
        label=_("Name"), widget=forms.TextInput({"dir": "auto", "placeholder": _("A refund reaches Billing")})
    )
    visitor = forms.CharField(
        label=_("The visitor's goal"),
        required=False,
        widget=textarea(2, _("You want a refund, but cannot find your order number.")),
    )
    max_turns = forms.IntegerField(label=_("Most messages that they send"), min_value=1, max_value=MAX_TURNS)
    variables = PairsField(label=_("Variables"), rows=2, placeholder="plan: premium")
    model = forms.ChoiceField(label=_("Model that judges, and plays the visitor"), required=False)

    field_types = types_of(Expect) | types_of(TeamTestSpec)

    def clean_variables(self) -> dict[str, str]:
        variables: dict[str, str] = self.cleaned_data["variables"]
        try:
            check_variables(variables)
        except Refusal as refusal:
            raise ValidationError(refusal.detail) from None
        return variables


class ToolResultForm(BoundedForm):
    tool = forms.CharField(label=_("Tool"), widget=forms.TextInput({"list": "tool-names"}))
    result = forms.CharField(label=_("Answers"), required=False, widget=textarea(1, _("Refunded $48")))

    field_types = {"tool": Name, "result": ToolResult}


def _rows(form: type[forms.Form], most: int, extra: int) -> Any:
    return forms.formset_factory(form, extra=extra, can_delete=True, max_num=most, validate_max=True)


def _kept(rows: Any) -> list[Any]:
    return [row for row in rows if row.cleaned_data and not row.cleaned_data["DELETE"]]


def _flat(part: dict[str, Any]) -> dict[str, Any]:
    return {**part, **part.get("expect", {})}


class Editor:
    """The forms of one test's page."""

    def __init__(self, team: Team, stored: dict[str, Any], data: QueryDict | None) -> None:
        shared = {"choices": _choices(team)}
        steps = [_flat(step) for step in stored.get("steps", ())]
        results = [{"tool": tool, "result": text} for tool, text in stored.get("tool_results", {}).items()]
        self.form = WholeForm(data, initial={"max_turns": USUAL_TURNS, **_flat(stored)}, **shared)
        self.steps = _rows(StepForm, MAX_STEPS, 0 if stored else 1)(
            data, initial=steps, prefix="steps", form_kwargs=shared
        )
        self.tools = _rows(ToolResultForm, MAX_TOOL_ROWS, 0)(data, initial=results, prefix="tools")

    def spec(self) -> TeamTestSpec | None:
        """None if the forms have errors."""
        if not all([self.form.is_valid(), self.steps.is_valid(), self.tools.is_valid()]):
            return None
        results: dict[str, str] = {}
        for row in _kept(self.tools):
            if (tool := row.cleaned_data["tool"]) in results:
                row.add_error("tool", _("“%s” has a result already.") % tool)
                return None
            results[tool] = row.cleaned_data["result"]
        steps = [row.document for row in _kept(self.steps)]
        document = {**self.form.document, "steps": steps, "tool_results": results}
        try:
            return TeamTestSpec.model_validate(checked(TeamTestSpec, document))
        except ValidationError as error:
            self.form.add_error(None, error)
            return None


def _choices(team: Team) -> dict[str, dict[str, str]]:
    rows: dict[str, tuple[Any, Any]] = {
        "owner": (_("Anyone"), team.agents.all()),
        "guardrail": (_("Not checked"), team.guardrails.all()),
        "model": (_("The team's own"), LanguageModel.objects.select_related("provider")),
    }
    return {name: {"": blank, **{row.slug: str(row) for row in each}} for name, (blank, each) in rows.items()}
