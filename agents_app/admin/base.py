"""Base classes of the admin's forms and ModelAdmins."""

import hashlib
import re
from typing import Any

from django import forms
from django.contrib import messages
from django.contrib.admin import display, helpers
from django.contrib.admin.widgets import RelatedFieldWidgetWrapper
from django.core.exceptions import ValidationError
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import reverse
from django.utils.text import Truncator, normalize_newlines
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from unfold.admin import ModelAdmin

from agents_app.access.roles import TeamIds
from agents_app.admin.fields import checked
from agents_app.admin.names import check_name
from agents_app.admin.pages import Crumb, set_breadcrumbs, set_trail, team_url
from agents_app.models import LanguageModel, Team
from agents_app.safe_forms.conflicts import MergingForm
from agents_app.signals import teams_holding
from agents_app.spec import Spec
from agents_app.teams import revisions
from agents_app.text import unique_slug

COLLAPSED = ["collapse"]


def types_of(spec: type[Spec], prefix: str = "") -> dict[str, Any]:
    return {prefix + key: field.rebuild_annotation() for key, field in spec.model_fields.items()}


class PlainForm(MergingForm):
    field_types: dict[str, Any] = {}  # annotations whose bounds the fields of these names must keep
    empty_labels: dict[str, Any] = {}
    team_ids: TeamIds = None  # for a limited role, the teams whose rows it may offer

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for name, label in self.empty_labels.items():
            if isinstance(field := self.fields.get(name), forms.ModelChoiceField):
                field.empty_label = label

    def limit_choices(self, name: str, rows: QuerySet[Any]) -> None:
        """Offer only these rows in a field. A read-only field is not in the form, and is skipped."""
        if isinstance(field := self.fields.get(name), forms.ModelChoiceField):
            field.queryset = rows

    def clean(self) -> dict[str, Any]:
        for name, value in list(self.cleaned_data.items()):
            if isinstance(value, str):
                # Browsers send CRLF, which would make an untouched text look edited in the team's history.
                self.cleaned_data[name] = normalize_newlines(value)
            if name in self.field_types and value != "" and not isinstance(value, Model | QuerySet | None):
                try:
                    checked(self.field_types[name], value)
                except ValidationError as error:
                    self.add_error(name, error)
        return self.cleaned_data


class AutoSlugForm(PlainForm):
    """A row with a name and a slug. The slug is made from the name, unless one is typed."""

    slug_is_taken = gettext_lazy("That short name is taken.")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        # An imported row may have no name, and need not be given one.
        if "name" in self.fields and (self.instance.name or not self.instance.pk):
            self.fields["name"].required = True
        if "slug" in self.fields:
            self.fields["slug"].required = False

    def taken_slugs(self) -> set[str]:
        return set(type(self.instance)._default_manager.values_list("slug", flat=True))

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if data.get("name") and data["name"] != self.instance.name:
            try:
                check_name(data["name"], self._siblings())
            except ValidationError as error:
                self.add_error("name", error)
        if not self.instance.pk:
            taken = self.taken_slugs()
            if data.get("slug", "").lower() in map(str.lower, taken):
                self.add_error("slug", self.slug_is_taken)
            elif not data.get("slug") and data.get("name"):
                self.instance.slug = data["slug"] = unique_slug(data["name"], taken)
        return data

    def _siblings(self) -> list[Model]:
        """The other rows with the same owner, such as an agent's team or a model's provider."""
        owners = [field.name for field in self.instance._meta.fields if field.many_to_one and not field.null]
        same = {name: self.cleaned_data.get(name, getattr(self.instance, name, None)) for name in owners}
        return list(type(self.instance)._default_manager.filter(**same).exclude(pk=self.instance.pk))


def text_column(heading: Any, attribute: str = "", *, length: int = 200, ordering: str | None = None) -> Any:
    """A column of a list: an attribute of the row, or else its name, cut to a length."""

    @display(description=heading, ordering=ordering)
    def column(self: ModelAdmin, row: Model) -> str:
        return Truncator(getattr(row, attribute) if attribute else row).chars(length)

    return column


def without_field(fieldsets: Any, unneeded: str) -> list[Any]:
    return [
        (title, {**options, "fields": [name for name in options["fields"] if name != unneeded]})
        for title, options in fieldsets
    ]


class PlainAdmin(ModelAdmin):
    """Says what deleting a row would do, and records it in the history of the teams that used the row."""

    actions: Any = None
    compressed_fields = False
    warn_unsaved_form = True
    delete_confirmation_template = "admin/handoff/delete.html"
    fixed_once_saved: list[str] = ["slug"]

    def consequences_of_deleting(self, obj: Any) -> list[str]:
        return []

    def warnings_before_deleting(self, obj: Any) -> list[str]:
        """What visitors will notice."""
        return []

    def get_readonly_fields(self, request: HttpRequest, obj: Model | None = None) -> list[str]:
        return [*self.readonly_fields, *(self.fixed_once_saved if obj else [])]

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.related_model is LanguageModel:
            kwargs["queryset"] = LanguageModel.objects.select_related("provider")
        field = super().formfield_for_dbfield(db_field, request, **kwargs)
        if field and isinstance(field.widget, RelatedFieldWidgetWrapper):
            field.widget = field.widget.widget  # without the icons that open pop-up windows
        return field

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], **kwargs: Any
    ) -> HttpResponse:
        if kwargs["add"]:
            listing = reverse(f"admin:{self.opts.app_label}_{self.opts.model_name}_changelist")
            set_breadcrumbs(request, Crumb(self.opts.verbose_name_plural, listing), Crumb(_("New")))
        elif not self.has_change_permission(request, obj := kwargs["obj"]):
            context["adminform"] = self._disabled_form(request, obj)
        return super().render_change_form(request, context, **kwargs)

    def _disabled_form(self, request: HttpRequest, obj: Model) -> helpers.AdminForm:
        # Django's own read-only page prints stored values, which here are JSON and secrets.
        form = self.get_form(request, obj)(instance=obj)
        for field in form.fields.values():
            field.disabled = True
        fieldsets, readonly = self.get_fieldsets(request, obj), self.get_readonly_fields(request, obj)
        return helpers.AdminForm(form, list(fieldsets), {}, readonly, model_admin=self)

    def render_delete_form(self, request: HttpRequest, context: dict[str, Any]) -> HttpResponse:
        return super().render_delete_form(request, context | self._before_deleting(context["object"]))

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        obj = self.get_object(request, object_id) if "seen" in request.POST else None
        if (
            obj
            and self.has_delete_permission(request, obj)
            and request.POST["seen"] != self._before_deleting(obj)["seen"]
        ):
            messages.warning(request, _("Nothing was deleted, because what that would do has changed."))
            return HttpResponseRedirect(request.get_full_path())
        return super().delete_view(request, object_id, extra_context)

    def _before_deleting(self, obj: Model) -> dict[str, Any]:
        warnings, consequences = self.warnings_before_deleting(obj), self.consequences_of_deleting(obj)
        # Without its numbers, or a busy team's count of conversations would never hold still.
        told = re.sub(r"\d+", "", " ".join(map(str, [*warnings, *consequences])))
        seen = hashlib.sha256(told.encode()).hexdigest()
        return {"warnings": warnings, "consequences": consequences, "seen": seen}

    def delete_model(self, request: HttpRequest, obj: Model) -> None:
        teams = [team for team in teams_holding(obj) if team != obj]
        super().delete_model(request, obj)
        for team in teams:
            revisions.record_edit(team, request.user)


class TeamPartAdmin(PlainAdmin):
    """A row that belongs to one team. Its pages sit under that team's, and lead back to it."""

    def team_of(self, obj: Any) -> Team:
        raise NotImplementedError

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        revisions.record_edit(self.team_of(form.instance), request.user)

    @display(description=gettext_lazy("Team"))
    def its_team(self, obj: Any) -> Team:
        return self.team_of(obj)

    def trail_of(self, obj: Any) -> list[Any]:
        return [str(obj)]

    def url_after_editing(self, obj: Any) -> str:
        return team_url(self.team_of(obj))

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], **kwargs: Any
    ) -> HttpResponse:
        if not kwargs["add"]:
            obj = kwargs["obj"]
            set_trail(request, self.team_of(obj), *self.trail_of(obj))
        return super().render_change_form(request, context, **kwargs)

    def response_post_save_add(self, request: HttpRequest, obj: Model) -> HttpResponse:
        return self.response_post_save_change(request, obj)

    def response_post_save_change(self, request: HttpRequest, obj: Model) -> HttpResponse:
        came_from_a_list = "_changelist_filters" in request.GET
        if came_from_a_list or not request.user.has_perm("agents_app.view_team"):
            return super().response_post_save_change(request, obj)
        return HttpResponseRedirect(self.url_after_editing(obj))

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        obj = self.get_object(request, object_id)
        response = super().delete_view(request, object_id, extra_context)
        is_deleted = obj and response.status_code == 302 and not self.get_object(request, object_id)
        if is_deleted and request.user.has_perm("agents_app.view_team"):
            return HttpResponseRedirect(self.url_after_deleting(obj) or response["Location"])
        return response

    def url_after_deleting(self, obj: Any) -> str | None:
        return self.url_after_editing(obj)


def requested_id(request: HttpRequest, name: str) -> int | None:
    """The id in a link such as "add/?team=3"."""
    return as_id(request.GET.get(name, ""))


def as_id(value: str) -> int | None:
    return int(value) if value.isdecimal() and len(value) < 19 else None
