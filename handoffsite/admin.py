"""Staff accounts and their roles."""

from collections.abc import Iterable
from typing import Any

from django.conf import settings
from django.contrib import admin, messages
from django.contrib.admin import actions
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group, User
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _
from unfold import forms as unfold_forms
from unfold.admin import ModelAdmin
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget

from handoffsite.staff.administrators import NEEDED_TO_ADMINISTER, check_one_remains, lock_administrators
from handoffsite.staff.permissions_field import PermissionsField
from handoffsite.staff.role_admin import RoleTeamsAdmin

admin.site.unregister([User, Group])
# Django words every title, button and message from these, and the product says "role".
Group._meta.verbose_name, Group._meta.verbose_name_plural = _("role"), _("roles")

ROLES_HELP = _(
    "An Editor changes teams, agents and answers. An Operator reads conversations and answers in the inbox. "
    "A Viewer can look, but change nothing. Only an administrator changes models, tools and keys."
)


class UserForm(unfold_forms.UserChangeForm):
    def clean(self) -> dict[str, Any]:
        data: dict[str, Any] = super().clean()
        if lost := [name for name in NEEDED_TO_ADMINISTER if data.get(name) is False]:
            try:
                check_one_remains(without=[self.instance])
            except ValidationError as error:
                self.add_error(lost[0], error)
        return data


class NewUserForm(unfold_forms.UserCreationForm):
    def validate_passwords(self, *args: Any, **kwargs: Any) -> None:
        typed = self.cleaned_data
        if settings.HANDOFF_OIDC and typed.get("email") and not (typed["password1"] or typed["password2"]):
            typed["usable_password"] = "false"
        super().validate_passwords(*args, **kwargs)


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin, ModelAdmin):
    form = UserForm
    add_form = NewUserForm
    change_password_form = unfold_forms.AdminPasswordChangeForm
    actions = ["delete_selected"]
    compressed_fields = False
    list_display = ["username", "first_name", "last_name", "roles", "is_active"]
    list_filter = ["groups", "is_active"]
    readonly_fields = ["password_link", "last_login"]
    add_fieldsets = [
        (
            None,
            {
                "fields": [
                    "username",
                    ("first_name", "last_name"),
                    "email",
                    "password1",
                    "password2",
                    "groups",
                ]
            },
        )
    ]
    fieldsets = [
        (None, {"fields": ["username", ("first_name", "last_name"), "email", "password_link"]}),
        (_("What they may do"), {"fields": ["is_active", "groups", "is_superuser"]}),
        (_("Advanced"), {"classes": ["collapse"], "fields": ["is_staff", "user_permissions", "last_login"]}),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[User]:
        return super().get_queryset(request).prefetch_related("groups")

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "groups":
            widget = UnfoldAdminCheckboxSelectMultipleWidget
            return db_field.formfield(label=_("Roles"), help_text=ROLES_HELP, widget=widget)
        if db_field.name == "user_permissions":
            return PermissionsField(_("Allowed besides their roles"))
        if db_field.name == "first_name":
            kwargs["help_text"] = _("Visitors see this name on replies. Without one, they see the username.")
        if db_field.name == "email" and settings.HANDOFF_OIDC:
            kwargs["help_text"] = _("Single sign-on finds them by this address, so they need no password.")
        if db_field.name == "is_superuser":
            kwargs |= {"label": _("Administrator"), "help_text": _("May do everything.")}
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        if not change:
            obj.is_staff = True  # visitors have no accounts, so every user is here to sign in
        super().save_model(request, obj, form, change)

    def get_object(self, request: HttpRequest, object_id: str, from_field: Any = None) -> User | None:
        if request.method == "POST" and transaction.get_connection().in_atomic_block:
            lock_administrators()  # before any one user's row, or two edits could wait for each other
        return super().get_object(request, object_id, from_field)

    @transaction.atomic
    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        user = self.get_object(request, object_id)
        if user and self.has_delete_permission(request, user) and (refusal := _refusal(request, [user])):
            return refusal
        return super().delete_view(request, object_id, extra_context)

    @admin.action(description=_("Delete the selected users"), permissions=["delete"])
    @transaction.atomic
    def delete_selected(self, request: HttpRequest, users: QuerySet[User]) -> HttpResponse | None:
        return _refusal(request, users) or actions.delete_selected(self, request, users)

    @admin.display(description=_("Password"))
    def password_link(self, user: User) -> str:
        url = reverse("admin:auth_user_password_change", args=[user.pk])
        return format_html('<a class="ho-link" href="{}">{}</a>', url, _("Set a new password"))

    @admin.display(description=_("Roles"))
    def roles(self, user: User) -> str:
        return str(_("Administrator")) if user.is_superuser else ", ".join(map(str, user.groups.all()))


def _refusal(request: HttpRequest, to_delete: Iterable[User]) -> HttpResponse | None:
    try:
        check_one_remains(without=to_delete)
    except ValidationError as error:
        messages.error(request, error.message)
        return redirect("admin:auth_user_changelist")
    return None


@admin.register(Group)
class GroupAdmin(RoleTeamsAdmin):
    list_before_template = "admin/handoff/role_list_intro.html"
    list_display = ["name", "counts_in", "people"]

    def get_fields(self, request: HttpRequest, obj: Group | None = None) -> Any:
        return [*super().get_fields(request, obj), "permissions"]

    def get_list_display(self, request: HttpRequest) -> list[str]:
        return [*self.list_display, *(["copy"] if self.has_add_permission(request) else [])]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Group]:
        return super().get_queryset(request).prefetch_related("user_set", "permissions")

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "permissions":
            return PermissionsField(_("What it allows"))
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    @admin.display(description="")
    def copy(self, role: Group) -> str:
        allowed = ",".join(str(permission.pk) for permission in role.permissions.all())
        url = reverse("admin:auth_group_add", query={"permissions": allowed})
        return format_html('<a class="ho-link" href="{}">{}</a>', url, _("Copy"))

    @admin.display(description=_("People"))
    def people(self, role: Group) -> str:
        return Truncator(", ".join(map(str, role.user_set.all()))).chars(100) or str(_("Nobody yet"))
