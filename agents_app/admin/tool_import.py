"""Tools from an OpenAPI document: give the document, then pick its operations."""

from dataclasses import asdict
from typing import Any
from urllib.parse import urlsplit
from uuid import uuid4

from asgiref.sync import async_to_sync
from django import forms
from django.contrib import messages
from django.core.exceptions import ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path, reverse
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from agents_app.admin.fields import SecretField, checked_address, textarea
from agents_app.admin.pages import Crumb, admin_page, render_page, set_breadcrumbs
from agents_app.models import Tool
from agents_app.openapi.importing import create_tools, skip_installed, still_to_do
from agents_app.openapi.operations import Operation, operations_in
from agents_app.openapi.reading import MAX_BYTES, BadDocument, fetch_document, read_document
from agents_app.tools import BadTool, ToolConfig

SESSION_KEY = "read_operations"  # holds them between the two pages


class DocumentForm(forms.Form):
    address = forms.CharField(
        label=_("The document's address"),
        required=False,
        validators=[checked_address],
        widget=forms.URLInput({"placeholder": "https://api.example.com/openapi.json"}),
    )
    file = forms.FileField(
        label=_("Or its file"), required=False, widget=forms.FileInput({"accept": ".json,.yaml,.yml"})
    )
    base_url = forms.CharField(
        label=_("The API's address"),
        required=False,
        widget=forms.URLInput,
        help_text=_("Leave it empty to use the one in the document."),
    )
    slug_prefix = forms.SlugField(
        label=_("Start each tool's name with"),
        required=False,
        max_length=20,
        help_text=_("Optional. A start such as shop_ keeps them apart from another API's tools."),
    )

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        if self.errors:
            return data
        if bool(data["address"]) == bool(data["file"]):
            raise ValidationError(_("Give either the document's address or its file."))
        try:
            fetched = data["address"] and async_to_sync(fetch_document)(data["address"])
            document = read_document(fetched.data if fetched else data["file"].read(MAX_BYTES + 1))
            found_at = str(fetched.url) if fetched else ""
            operations = operations_in(
                document, base_url=data["base_url"], found_at=found_at, prefix=data["slug_prefix"]
            )
        except BadDocument as error:
            raise ValidationError(str(error)) from error
        return data | {"operations": operations}


class PickForm(forms.Form):
    operations = forms.MultipleChoiceField(
        error_messages={"required": _("Tick at least one operation.")}, widget=forms.CheckboxSelectMultiple
    )
    approval = forms.ChoiceField(
        label=_("Who approves those that can change something"),
        choices=Tool.Approval.choices,
        initial=Tool.Approval.NONE,
        widget=forms.RadioSelect,
    )
    new_secret = SecretField(
        label=_("Secret headers"),
        widget=textarea(2, "Authorization: Bearer …"),
        help_text=_("For all of these tools. One a line, as Name: value. Stored encrypted."),
    )

    def __init__(self, data: Any, operations: list[Operation]) -> None:
        super().__init__(data)
        self.by_slug = {each.tool["slug"]: each for each in operations if each.tool}
        self.fields["operations"].choices = [(slug, slug) for slug in self.by_slug]  # type: ignore[attr-defined]
        self.fields["new_secret"].widget.attrs.update(autocomplete="off", spellcheck="false")

    def clean_operations(self) -> list[Operation]:
        return [self.by_slug[slug] for slug in dict.fromkeys(self.cleaned_data["operations"])]

    def clean_new_secret(self) -> str:
        try:
            ToolConfig(slug="", url="", secret_headers=self.cleaned_data["new_secret"]).headers()
        except BadTool as error:
            raise ValidationError(str(error)) from error
        return self.cleaned_data["new_secret"]


@admin_page("agents_app.add_tool")
def tool_import(request: HttpRequest) -> HttpResponse:
    title = _("Import from OpenAPI")
    set_breadcrumbs(request, Crumb(_("Tools"), reverse("admin:agents_app_tool_changelist")), Crumb(title))
    if "read" in request.GET:
        return _pick(request, title)
    form = DocumentForm(request.POST, request.FILES) if request.method == "POST" else DocumentForm()
    if not form.is_valid():
        return render_page(request, "admin/handoff/tool_import.html", title, {"form": form})
    token = uuid4().hex
    request.session[SESSION_KEY] = {token: [asdict(each) for each in form.cleaned_data["operations"]]}
    return redirect(f"{request.path}?read={token}")


def _pick(request: HttpRequest, title: Any) -> HttpResponse:
    operations = [
        Operation(**each) for each in request.session.get(SESSION_KEY, {}).get(request.GET["read"], ())
    ]
    if not operations:
        messages.warning(request, _("That list is out of date. Give the document again."))
        return redirect("admin:tool_import")
    form = PickForm(request.POST if request.method == "POST" else None, operations)
    if form.is_valid():
        del request.session[SESSION_KEY]
        return _create(request, **form.cleaned_data)
    skip_installed(operations)
    usable = [each for each in operations if each.tool]
    context = {
        "form": form,
        "usable": usable,
        "skipped": [each for each in operations if each.skipped],
        "hosts": sorted({urlsplit(each.tool["url"]).netloc for each in usable}),
        "headers": sorted({name for each in usable for name in each.tool["needs_headers"]}),
    }
    return render_page(request, "admin/handoff/tool_pick.html", title, context)


def _create(
    request: HttpRequest, operations: list[Operation], approval: str, new_secret: str
) -> HttpResponse:
    if tools := create_tools(operations, approval=approval, secret_headers=new_secret):
        text = ngettext(
            "Added %d tool. Tick it on each agent that may use it.",
            "Added %d tools. Tick them on each agent that may use them.",
            len(tools),
        )
        messages.success(request, text % len(tools))
    for warning in [*(each.skipped for each in operations if each.skipped), *still_to_do(tools)]:
        messages.warning(request, warning)
    return redirect("admin:agents_app_tool_changelist")


urlpatterns = [path("tools/import/", tool_import, name="tool_import")]
