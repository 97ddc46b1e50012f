"""Narrows a ModelAdmin's list, filters, actions and choices to the teams of a limited role."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.admin.utils import get_fields_from_path
from django.db.models import Model, QuerySet
from django.http import HttpRequest

from agents_app.access.roles import TeamIds, teams_for
from agents_app.access.rows import PATHS_TO_TEAM, within
from agents_app.models import Team


class TeamLimitedAdmin(admin.ModelAdmin):
    def teams_to(self, request: HttpRequest, *verbs: str) -> TeamIds:
        """Where the user may do any of these to the model's rows."""
        names = [f"{self.opts.app_label}.{verb}_{self.opts.model_name}" for verb in verbs]
        each = [teams_for(request.user, name) for name in names]
        return None if None in each else frozenset().union(*filter(None, each))

    def get_queryset(self, request: HttpRequest) -> QuerySet[Any]:
        rows, teams = super().get_queryset(request), self.teams_to(request, "view", "change")
        if teams and PATHS_TO_TEAM.get(self.opts.label) == "team" and self.opts.get_field("team").null:
            return within(teams, rows) | rows.filter(team=None)  # those are for all teams
        return within(teams, rows)

    def get_list_filter(self, request: HttpRequest) -> Any:
        return [
            (each, TeamFilter) if isinstance(each, str) and self._leads_to_team(each) else each
            for each in super().get_list_filter(request)
        ]

    def _leads_to_team(self, path: str) -> bool:
        return get_fields_from_path(self.model, path)[-1].related_model is Team

    def response_action(
        self, request: HttpRequest, queryset: QuerySet[Any], *args: Any, **kwargs: Any
    ) -> Any:
        for action, _name, _description in filter(None, map(self.get_action, request.POST.getlist("action"))):
            verbs = getattr(action, "allowed_permissions", ["change"])
            queryset = within(self.teams_to(request, *verbs), queryset)
        return super().response_action(request, queryset, *args, **kwargs)

    def get_form(self, request: HttpRequest, obj: Model | None = None, *args: Any, **kwargs: Any) -> Any:
        form: Any = super().get_form(request, obj, *args, **kwargs)
        verb = "add" if obj is None else "change" if self.has_change_permission(request, obj) else "view"
        if (teams := self.teams_to(request, verb)) is None:
            return form
        options = {"team_ids": teams, "is_editable": verb != "view"}
        limited = type(form)(form.__name__, (TeamLimitedForm, form), options)
        limited._meta, limited.base_fields = form._meta, form.base_fields  # as the admin has adjusted them
        return limited


class TeamLimitedForm(forms.BaseForm):
    team_ids: frozenset[int]
    is_editable: bool

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field in self.fields.values():
            if isinstance(field, forms.ModelChoiceField) and field.queryset is not None:
                field.queryset = within(self.team_ids, field.queryset)
                if field.queryset.model is Team and not field.required and self.is_editable:
                    field.required, field.empty_label = True, None  # no team would mean all of them


class TeamFilter(admin.RelatedFieldListFilter):
    def field_choices(self, field: Any, request: HttpRequest, model_admin: Any) -> list[Any]:
        teams = within(model_admin.teams_to(request, "view", "change"), Team.objects.all())
        return [(team.pk, str(team)) for team in teams]
