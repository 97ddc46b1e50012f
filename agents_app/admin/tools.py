import re
from typing import Any

from django import forms
from django.contrib import admin
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminSelectWidget, UnfoldAdminTextInputWidget, UnfoldBooleanWidget

from agents_app.admin.base import COLLAPSED, PlainForm, text_column, types_of
from agents_app.admin.fields import LinesField, PairsField, SecretField, textarea
from agents_app.admin.parameters_field import ParametersField
from agents_app.admin.secret_fields import SecretFieldAdmin
from agents_app.admin.shared_rows import SharedRowAdmin
from agents_app.models import Tool
from agents_app.safe_forms.site import site
from agents_app.spec import SLUG_PATTERN
from agents_app.teamfile.spec import ToolSpec
from agents_app.text import unique_slug
from agents_app.tools import BadTool, ToolConfig, functions


class ToolForm(PlainForm):
    slug = forms.CharField(
        label=_("Name"),
        max_length=64,
        widget=UnfoldAdminTextInputWidget({"placeholder": _("Look up an order")}),
        help_text=_("It becomes the short name that agents know the tool by, and never changes."),
    )
    function = forms.ChoiceField(
        label=_("Function"),
        required=False,
        widget=UnfoldAdminSelectWidget,
        help_text=_("Developers add these with @tool. Its docstring stands in for an empty “What it does”."),
    )
    parameters = ParametersField(
        label=_("What the agent fills in"),
        required=False,
        help_text=_(
            "Those not in the address are sent with the request. A call with a wrong value is not sent, "
            "and the agent is told what to correct."
        ),
    )
    sets = PairsField(
        label=_("Variables that it sets"),
        rows=2,
        placeholder="customer_id: customer.id",
        help_text=_(
            "One a line, as variable: where it is in the JSON result. Variables are trusted, and can open "
            "handoffs and tools, so take only what your system has checked."
        ),
    )
    variables = LinesField(
        label=_("Variables sent with it"),
        rows=2,
        placeholder="customer_id",
        help_text=_(
            "One name a line. Their values come from the conversation, and neither agent nor visitor can "
            "change them. The tool is not offered while one is missing."
        ),
    )
    only = LinesField(
        label=_("Only these of the server's tools"),
        help_text=_("One name a line. Leave it empty to offer them all. “Try it” lists them."),
    )
    needs_headers = LinesField(
        label=_("Secret headers that it needs"),
        rows=2,
        placeholder="Authorization",
        help_text=_("One name a line, with no value. Its teams' checks name any that is not entered."),
    )
    new_secret = SecretField(
        label=_("Secret headers"),
        widget=textarea(2, "Authorization: Bearer …"),
        help_text=_(
            "One a line, as Name: value. Stored encrypted and never shown again. "
            "Moving the address to another site clears them."
        ),
    )
    forget_secret = forms.BooleanField(
        label=_("Remove the saved headers"), required=False, widget=UnfoldBooleanWidget
    )

    field_types = types_of(ToolSpec)

    class Meta:
        widgets = {"description": textarea(2, _("Finds where an order is, and when it will arrive."))}
        labels = {"slug": _("Name")}  # once it is read-only
        help_texts = {
            "description": _("Agents read this to decide when to use it."),
            "url": _("Braces insert a value, as in https://shop.example.com/orders/{order_id}."),
            "approval": _("Ask for approval if it changes anything, such as a refund."),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.kind == Tool.Kind.PYTHON:
            self.initial["function"] = self.instance.function or self.instance.slug
        self.fields["function"].choices = _function_choices(self.initial.get("function"))  # type: ignore[attr-defined]
        self.fields["parameters"].widget.stored = self.instance.parameters
        self.fields["new_secret"].widget.attrs.update(autocomplete="off", spellcheck="false")
        if self.instance.secret_headers:
            self.fields["new_secret"].widget.attrs["placeholder"] = _(
                "Some are set. Leave empty to keep them."
            )

    def clean_slug(self) -> str:
        name: str = self.cleaned_data["slug"]
        slug = name if re.fullmatch(SLUG_PATTERN, name) else unique_slug(name, ()).replace("-", "_")
        if Tool.objects.filter(slug__iexact=slug).exists():
            raise ValidationError(_("There is already a tool called “%(name)s”.") % {"name": slug})
        return slug

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if data.get("kind") == Tool.Kind.PYTHON:
            return self._as_python_tool(data)
        data["function"] = ""
        if not {"url", "kind", "parameters", "variables", "new_secret"} <= data.keys():
            return data
        config = ToolConfig(
            slug="",
            url=data["url"],
            kind=data["kind"],
            parameters=data["parameters"],
            variables=tuple(data["variables"]),
            secret_headers=data["new_secret"],
        )
        try:
            config.check()
        except BadTool as error:
            self.add_error("url" if error.field == "url" else "new_secret", str(error))
        return data

    def _as_python_tool(self, data: dict[str, Any]) -> dict[str, Any]:
        if data.get("function") == "":
            self.add_error("function", _("Choose a function."))
        elif data.get("function") == data.get("slug", self.instance.slug):
            data["function"] = ""
        return data | {"url": ""}


def _function_choices(chosen: str | None) -> list[tuple[str, Any]]:
    choices = {
        name: Truncator(f"{name}: {function.description}".removesuffix(": ")).chars(90)
        for name, function in sorted(functions.registered.items())
    }
    if chosen and chosen not in choices:
        choices[chosen] = _("%s (not registered)") % chosen
    return [("", _("Choose one") if choices else _("None is registered")), *choices.items()]


@admin.register(Tool, site=site)
class ToolAdmin(SharedRowAdmin, SecretFieldAdmin):
    form = ToolForm
    secret = "secret_headers"
    secret_cleared = _("The address is now another site's, so the secret headers were cleared.")
    radio_fields = {"kind": admin.HORIZONTAL, "approval": admin.VERTICAL}
    list_display = ["name", "does", "kind", "approval"]
    list_before_template = "admin/handoff/tool_list_intro.html"
    change_form_outer_before_template = "admin/handoff/tool_links.html"
    search_fields = ["slug", "description"]
    fieldsets = [
        (None, {"fields": ["slug", "kind", "function", "description", "approval"]}),
        (
            _("The request"),
            {"fields": ["url", "method", "parameters", "only", "variables", "new_secret", "forget_secret"]},
        ),
        (_("The result"), {"fields": ["sets"]}),
        (_("Advanced"), {"classes": COLLAPSED, "fields": ["timeout", "needs_headers"]}),
    ]

    name = text_column(_("Tool"), ordering="slug")
    does = text_column(_("What it does"), "description", length=90)

    def response_post_save_add(self, request: HttpRequest, obj: Tool) -> HttpResponse:
        if not self.has_change_permission(request, obj):
            return super().response_post_save_add(request, obj)
        return redirect("admin:tool_try", obj.pk)

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> tuple[Any, ...]:
        return [], {}, set(), []  # only its links to agents go with it

    def effects_of_losing(self, obj: Tool) -> list[Any]:
        agents = ", ".join(f"{agent} ({agent.team})" for agent in obj.agents.select_related("team"))
        return [_("These agents lose it: %s.") % agents] if agents else []
