"""Gives a ModelAdmin's form and inlines the handling of conflicts."""

from collections.abc import Iterator
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.utils import unquote
from django.db import transaction
from django.db.models import Model
from django.forms import Media
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.utils.translation import gettext as _

from agents_app.models import Team
from agents_app.safe_forms.conflicts import MergingForm, edited_fields, in_words, labels_of, seen_of
from agents_app.safe_forms.inlines import MergingFormSet
from agents_app.signals import teams_holding

# Unfold replaces these, but in a host project the names lead to Django's.
UNFOLDS_OWN = ["admin/js/actions.js", "admin/js/admin/RelatedObjectLookups.js"]


def with_mixin(mixin: type, base: Any) -> Any:
    if issubclass(base, mixin):
        return base
    return type(base)(base.__name__, (mixin, base), {"__module__": base.__module__})


class MergingAdmin(admin.ModelAdmin):
    @property
    def media(self) -> Media:
        media: Any = super().media
        return Media(css=media._css, js=[f"unfold/{js}" if js in UNFOLDS_OWN else js for js in media._js])

    def get_form(self, *args: Any, **kwargs: Any) -> Any:
        return _merging(super().get_form(*args, **kwargs))

    def get_formsets_with_inlines(self, *args: Any, **kwargs: Any) -> Iterator[Any]:
        for formset, inline in super().get_formsets_with_inlines(*args, **kwargs):
            formset = with_mixin(MergingFormSet, formset)
            formset.form = _merging(formset.form)
            yield formset, inline

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> Model | None:
        """For a save, the row is locked and then read, so that two at one moment see each other."""
        row: Model | None = super().get_object(request, object_id, from_field)
        if not (row and request.method == "POST" and transaction.get_connection().in_atomic_block):
            return row
        teams = Team.objects.filter(pk__in=teams_holding(row).values("pk"))
        for rows in (teams, self.model._base_manager.filter(pk=row.pk)):  # in the order of every other writer
            list(rows.select_for_update(no_key=True).order_by("pk").values_list("pk"))
        return super().get_object(request, object_id, from_field)

    def save_related(self, request: HttpRequest, form: Any, formsets: Any, change: bool) -> None:
        super().save_related(request, form, formsets, change)
        if merged := form.other_edits.merged:
            text = _("Someone changed %s while you were editing. That change is kept.")
            messages.info(request, text % labels_of(merged))

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        pk = unquote(object_id or "")
        seen = seen_of(request.POST, self.model, pk)
        if seen and self.has_change_permission(request) and not super().get_object(request, pk):
            return self._deleted_page(request, seen)
        return super().changeform_view(request, object_id, *args, **kwargs)

    def _deleted_page(self, request: HttpRequest, seen: dict[str, str]) -> HttpResponse:
        typed = edited_fields(self.get_form(request, fields=None)(request.POST), seen)
        for formset, inline in self.get_formsets_with_inlines(request):
            options = self.get_formset_kwargs(request, self.model(), inline, formset.get_default_prefix())
            # With no row left, the formset holds only what was edited or added.
            typed += [
                field for form in formset(**options) for field in form if field.data and not field.is_hidden
            ]
        context = {
            **self.admin_site.each_context(request),
            "title": _("Not saved"),
            "opts": self.opts,
            "typed": [(field.label, in_words(field, field.data)) for field in typed],
        }
        return TemplateResponse(request, "admin/handoff/deleted_meanwhile.html", context, status=409)


def _merging(form: Any) -> Any:
    merging = with_mixin(MergingForm, form)
    merging._meta, merging.base_fields = form._meta, form.base_fields  # as the admin has adjusted them
    return merging
