"""The part of a role's form that limits it to some teams. A host project gets only this part."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.models import Group
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from unfold.admin import ModelAdmin
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget, UnfoldBooleanSwitchWidget

from agents_app.models import Team, TeamLimit


class RoleForm(forms.ModelForm):
    all_teams = forms.BooleanField(
        label=_("Counts in every team"), initial=True, required=False, widget=UnfoldBooleanSwitchWidget
    )
    teams = forms.ModelMultipleChoiceField(
        Team.objects.all(),
        label=_("Only in these teams"),
        required=False,
        widget=UnfoldAdminCheckboxSelectMultipleWidget,
        help_text=_(
            "A limited role cannot add or delete teams and libraries, change models, tools or mailboxes, or "
            "reach keys, webhooks, users and roles, whatever it allows. Its people's other roles still count."
        ),
    )

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if limit := TeamLimit.objects.filter(role=self.instance.pk).first():
            self.initial |= {"all_teams": False, "teams": list(limit.teams.all())}  # type: ignore[operator]

    def clean(self) -> dict[str, Any]:
        super().clean()
        data = self.cleaned_data
        if data["all_teams"] and data.get("teams"):
            self.add_error("teams", _("To limit the role to these, switch off “Counts in every team”."))
        if not data["all_teams"] and not data.get("teams"):
            self.add_error("teams", _("Tick at least one team, or let the role count in every team."))
        return data


class RoleTeamsAdmin(ModelAdmin):
    form = RoleForm
    actions = None
    compressed_fields = False
    list_display = ["name", "counts_in"]
    ordering = ["name"]

    def get_queryset(self, request: HttpRequest) -> Any:
        return super().get_queryset(request).prefetch_related("handoff_limit__teams")

    def get_fields(self, request: HttpRequest, obj: Group | None = None) -> Any:
        may_edit = obj is None or self.has_change_permission(request, obj)
        return ["name", *(["all_teams", "teams"] if may_edit else ["counts_in"])]

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if form.cleaned_data["all_teams"]:
            TeamLimit.objects.filter(role=form.instance).delete()
        else:
            TeamLimit.objects.get_or_create(role=form.instance)[0].teams.set(form.cleaned_data["teams"])

    @admin.display(description=_("Teams"))
    def counts_in(self, role: Group) -> Any:
        if not hasattr(role, "handoff_limit"):
            return _("Every team")
        return ", ".join(map(str, role.handoff_limit.teams.all())) or _("None: its teams were deleted")


class HostRoleAdmin(RoleTeamsAdmin):
    """The project's own admin makes its groups, and gives them permissions."""

    readonly_fields = ["name"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Group | None = None) -> bool:
        return False
