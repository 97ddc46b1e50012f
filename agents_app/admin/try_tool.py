"""A tool's "Try it" page: staff fill in what an agent would, and see what the agent would be told."""

from typing import Any

from asgiref.sync import async_to_sync
from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import path, reverse
from django.utils.translation import gettext as _

from agents_app.admin.pages import Crumb, admin_page, render_page, set_breadcrumbs
from agents_app.models import Tool
from agents_app.tools import Action, BadArguments, BadTool, Outcome, perform, tool_config
from agents_app.tools.actions import actions_of
from agents_app.tools.schemas import main_type

FIELD_FOR_TYPE: dict[str, type[forms.Field]] = {
    "integer": forms.IntegerField,
    "number": forms.FloatField,
    "boolean": forms.NullBooleanField,
    "array": forms.JSONField,
    "object": forms.JSONField,
}


class TryToolForm(forms.Form):
    def __init__(self, action: Action, data: Any) -> None:
        super().__init__(data)
        self.action = action
        parameters = action.schema.parameters
        for name, schema in parameters["properties"].items():
            self.fields[f"argument-{name}"] = FIELD_FOR_TYPE.get(main_type(schema), forms.CharField)(
                label=name,
                help_text=schema.get("description", ""),
                required=name in parameters.get("required", ()),
            )
        for name in action.tool.variables:
            self.fields[f"variable-{name}"] = forms.CharField(
                label=name, help_text=_("A variable. In a real conversation it is filled in for the agent.")
            )

    def run(self) -> Outcome:
        try:
            invocation = self.action.bind(self._typed("argument-"), self._typed("variable-"))
        except BadArguments as error:
            return Outcome(False, str(error))
        return async_to_sync(perform)(self.action.tool, invocation)

    def _typed(self, prefix: str) -> dict[str, Any]:
        return {
            name.removeprefix(prefix): value
            for name, value in self.cleaned_data.items()
            if name.startswith(prefix) and value not in ("", None)
        }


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
            context["outcome"] = form.run()

    set_breadcrumbs(
        request,
        Crumb(_("Tools"), reverse("admin:agents_app_tool_changelist")),
        Crumb(tool.slug, reverse("admin:agents_app_tool_change", args=[pk])),
        Crumb(_("Try it")),
    )
    return render_page(request, "admin/handoff/tool_try.html", _("Try it"), context)


urlpatterns = [path("tools/<int:pk>/try/", tool_try, name="tool_try")]
