from typing import Annotated, Any

from django.contrib import admin, messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path
from django.utils import timezone
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST
from pydantic import Field
from unfold.decorators import display
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget

from agents_app.admin.base import PlainAdmin, PlainForm
from agents_app.admin.pages import admin_page, mount, render_page
from agents_app.safe_forms.site import site
from conversations.models import ApiKey
from conversations.services.access import issue_key


class ApiKeyForm(PlainForm):
    field_types = {"requests_per_minute": Annotated[int, Field(ge=1, le=1_000_000)]}

    class Meta:
        widgets = {"teams": UnfoldAdminCheckboxSelectMultipleWidget}
        labels = {"teams": _("Only these teams")}
        help_texts = {
            "name": _("What it is for, such as “Shop backend”. It is shown on the handoffs that it makes."),
            "all_teams": _("A key can read, answer and erase every conversation of the teams it may use."),
            "teams": _("These count once “May use every team” is off."),
            "can_configure": _("It can replace a team with a team file, which goes live without review."),
            "can_edit_shared": _("Its team files can also add and change these, which all teams share."),
            "requests_per_minute": _("Leave it empty for no limit."),
        }

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if data.get("all_teams") and data.get("teams"):
            self.add_error("teams", _("To limit the key to these, switch off “May use every team”."))
        if not data.get("all_teams") and not data.get("teams"):
            self.add_error("teams", _("Tick at least one team, or let the key use every team."))
        if data.get("can_edit_shared") and not data.get("can_configure"):
            self.add_error("can_edit_shared", _("This needs “May change teams” too."))
        return data


@admin.register(ApiKey, site=site)
class ApiKeyAdmin(PlainAdmin):
    form = ApiKeyForm
    fixed_once_saved = []
    list_display = ["name", "starts_with", "uses", "can_configure", "created_at", "state"]
    list_before_template = "admin/integrations/key_list_intro.html"
    change_form_outer_before_template = "admin/integrations/key_links.html"
    search_fields = ["name", "prefix"]
    ordering = ["-created_at"]
    fieldsets = [
        (None, {"fields": ["name", "all_teams", "teams"]}),
        (_("Rights and limits"), {"fields": ["can_configure", "can_edit_shared", "requests_per_minute"]}),
    ]

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).prefetch_related("teams")

    @admin.display(description=_("Starts with"))
    def starts_with(self, key: ApiKey) -> str:
        return f"{key.prefix}…"

    @admin.display(description=_("Teams"))
    def uses(self, key: ApiKey) -> Any:
        return _("Every team") if key.all_teams else ", ".join(map(str, key.teams.all()))

    @display(description=_("State"), label={"active": "success", "revoked": "danger"})
    def state(self, key: ApiKey) -> tuple[str, Any]:
        return ("revoked", _("Revoked")) if key.revoked_at else ("active", _("Active"))

    def save_model(self, request: HttpRequest, obj: ApiKey, form: Any, change: bool) -> None:
        if change:  # not `revoked_at`, or a save could undo a revocation made meanwhile
            obj.save(update_fields=[name for name in form.changed_data if name != "teams"])
        else:
            vars(request)["new_key"] = issue_key(obj)

    def response_add(self, request: HttpRequest, obj: ApiKey, post_url_continue: Any = None) -> HttpResponse:
        # In the answer itself: a message would put the key in a cookie or in the session.
        context = {"key": obj, "secret": vars(request)["new_key"]}
        return render_page(request, "admin/integrations/new_key.html", _("Your new API key"), context)

    def consequences_of_deleting(self, obj: ApiKey) -> list[Any]:
        return [_("Programs that use it are refused from now on. Their conversations stay.")]

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> tuple[Any, ...]:
        return [], {}, set(), []  # only its links to teams go with it


@admin_page("conversations.change_apikey")
@require_POST
def revoke_key(request: HttpRequest, pk: int) -> HttpResponse:
    key = get_object_or_404(ApiKey, pk=pk)
    ApiKey.objects.filter(pk=pk, revoked_at=None).update(revoked_at=timezone.now())
    messages.success(request, _("“%(name)s” is revoked.") % {"name": key})
    return redirect("admin:conversations_apikey_changelist")


mount([path("keys/<int:pk>/revoke/", revoke_key, name="key_revoke")])
