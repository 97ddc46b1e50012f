"""Permissions as a row of tick boxes for each kind of thing, in place of Django's two long lists."""

from typing import Any

from django import forms
from django.contrib import admin
from django.contrib.auth.models import Permission
from django.db.models import Q
from django.utils.text import capfirst
from django.utils.translation import gettext_lazy as _

VERBS = {
    "view": _("See"),
    "add": _("Add"),
    "change": _("Change"),
    "delete": _("Delete"),
    "answer": _("Answer in the inbox"),
    "export": _("Export to a spreadsheet"),
}
FOR_CUSTOM_PAGES = [
    "view_revision",
    "view_conversation",
    "delete_conversation",
    "answer_conversation",
    "export_conversation",
]


class PermissionsField(forms.ModelMultipleChoiceField):
    def __init__(self, label: Any) -> None:
        widget = forms.CheckboxSelectMultiple({"class": "ho-permissions"})
        super().__init__(Permission.objects.all(), label=label, required=False, widget=widget)
        self.choices = _rows()


def _rows() -> list[tuple[str, list[tuple[int, Any]]]]:
    """The permissions that some page needs, and any already granted, so that saving never drops one."""
    wanted = Q(codename__in=FOR_CUSTOM_PAGES) | Q(group__isnull=False) | Q(user__isnull=False)
    wanted_ids = set(Permission.objects.filter(wanted).values_list("pk", flat=True))
    permissions = Permission.objects.select_related("content_type").order_by("pk")
    rows: dict[str, list[tuple[int, Any]]] = {}
    for permission in sorted(permissions, key=lambda each: not each.codename.startswith("view_")):
        model = permission.content_type.model_class()
        if permission.pk in wanted_ids or (model and admin.site.is_registered(model)):
            things = str(model._meta.verbose_name_plural) if model else permission.content_type.model
            label = VERBS.get(permission.codename.partition("_")[0], permission.name)
            rows.setdefault(capfirst(things), []).append((permission.pk, label))
    return sorted(rows.items())
