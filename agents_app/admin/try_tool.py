"""A tool's "Try it" page: staff fill in what an agent would, and see what the agent would be told."""

from typing import Any

from asgiref.sync import async_to_sync
from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path, reverse
from django.utils.translation import gettext as _

from agents_app.admin.fields import LinesField
from agents_app.admin.pages import Crumb, admin_page, render_page, set_breadcrumbs
from agents_app.models import Tool
from agents_app.tools import Action, BadArguments, BadTool, Outcome, perform, tool_config
from agents_app.tools.actions import actions_of
from agents_app.tools.result_variables import with_variables
from agents_app.tools.schemas import Schema, main_type

FIELD_FOR_TYPE: dict[str, type[forms.Field]] = {
    "integer": forms.IntegerField,
    "number": forms.FloatField,
    "boolean": forms.NullBooleanField,
    "array": forms.JSONField,
    "object": forms.JSONField,
}
LEFT_EMPTY: tuple[Any, ...] = ("", None, [], {})


class ListField(LinesField):
    """Values of one type, one a line."""

    def __init__(self, item: forms.Field, **kwargs: Any) -> None:
        super().__init__(rows=2, placeholder=_("One a line"), **kwargs)
        self.item = item

    def clean(self, value: Any) -> list[Any]:
        return [self.item.clean(line) for line in super().clean(value)]


class TryToolForm(forms.Form):
    """A group has a field for each of its members. A list of groups is tried with one group."""

    def __init__(self, action: Action, data: Any) -> None:
        super().__init__(data)
        self.action = action
        self._add_members("", action.schema.parameters, required=True)
        for name in action.tool.variables:
            self.fields[f"variable-{name}"] = forms.CharField(
                label=name, help_text=_("A variable. In a real conversation it is filled in for the agent.")
            )

    def _add_members(self, prefix: str, group: Schema, *, required: bool) -> None:
        for name, schema in group["properties"].items():
            is_required = required and name in group.get("required", ())
            if inner := _group_in(schema):
                self._add_members(f"{prefix}{name}.", inner, required=is_required)
            else:
                field = self.fields[f"argument-{prefix}{name}"] = _field_for(schema)
                field.label, field.help_text = prefix + name, schema.get("description", "")
                field.required = is_required

    def run(self) -> Outcome:
        tool = self.action.tool
        variables = {name: self.cleaned_data[f"variable-{name}"] for name in tool.variables}
        try:
            invocation = self.action.bind(self._typed("", self.action.schema.parameters), variables)
        except BadArguments as error:
            return Outcome(False, str(error))
        return with_variables(async_to_sync(perform)(tool, invocation), tool.sets)

    def _typed(self, prefix: str, group: Schema) -> dict[str, Any]:
        values = {}
        for name, schema in group["properties"].items():
            if inner := _group_in(schema):
                members = self._typed(f"{prefix}{name}.", inner)
                values[name] = members if inner is schema or not members else [members]
            else:
                values[name] = self.cleaned_data[f"argument-{prefix}{name}"]
        return {name: value for name, value in values.items() if value not in LEFT_EMPTY}


def _group_in(schema: Schema) -> Schema | None:
    inner = schema.get("items", schema)
    return inner if inner.get("properties") else None


def _field_for(schema: Schema) -> forms.Field:
    if "enum" in schema:
        return forms.ChoiceField(choices=[(each, each) for each in ["", *filter(None, schema["enum"])]])
    if "items" in schema and main_type(schema["items"]) not in ("array", "object"):
        return ListField(_field_for(schema["items"]))
    return FIELD_FOR_TYPE.get(main_type(schema), forms.CharField)()


@admin_page("agents_app.change_tool")
def tool_try(request: HttpRequest, pk: int) -> HttpResponse:
    tool = get_object_or_404(Tool, pk=pk)
    context: dict[str, Any] = {"tool": tool}
    try:
        actions = async_to_sync(actions_of)(tool_config(tool), fresh=True)
    except BadTool as error:
        actions, context["problem"] = [], str(error)

    # The action is chosen by name, so the right one runs even if an MCP server's list has changed.
    wanted = request.GET.get("action")
    action = next((action for action in actions if wanted in (None, action.remote_name)), None)
    if action:
        form = TryToolForm(action, request.POST if request.method == "POST" else None)
        context |= {"actions": actions, "action": action, "form": form}
        if form.is_valid():
            outcome = form.run()
            context |= {"outcome": outcome, "variables": list(outcome.variables.items())}

    set_breadcrumbs(
        request,
        Crumb(_("Tools"), reverse("admin:agents_app_tool_changelist")),
        Crumb(tool.slug, reverse("admin:agents_app_tool_change", args=[pk])),
        Crumb(_("Try it")),
    )
    return render_page(request, "admin/handoff/tool_try.html", _("Try it"), context)


urlpatterns = [path("tools/<int:pk>/try/", tool_try, name="tool_try")]
