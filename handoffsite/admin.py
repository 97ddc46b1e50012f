"""Staff accounts and their roles."""

from typing import Any

from django.contrib import admin
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.models import Group, User
from django.db.models import QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils.html import format_html
from django.utils.text import Truncator
from django.utils.translation import gettext_lazy as _
from unfold import forms as unfold_forms
from unfold.admin import ModelAdmin
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget

from handoffsite.admin_permissions import PermissionsField

admin.site.unregister([User, Group])
# Django words every title, button and message from these, and the product says "role".
Group._meta.verbose_name, Group._meta.verbose_name_plural = _("role"), _("roles")

ROLES_HELP = _(
    "An Editor changes teams, agents and answers. An Operator reads conversations and answers in the inbox. "
    "A Viewer can look, but change nothing. Only an administrator changes models, tools and keys."
)


@admin.register(User)
class UserAdmin(auth_admin.UserAdmin, ModelAdmin):
    form = unfold_forms.UserChangeForm
    add_form = unfold_forms.UserCreationForm
    change_password_form = unfold_forms.AdminPasswordChangeForm
    compressed_fields = False
    list_display = ["username", "first_name", "last_name", "roles", "is_active"]
    list_filter = ["groups", "is_active"]
    readonly_fields = ["password_link", "last_login"]
    add_fieldsets = [
        (None, {"fields": ["username", ("first_name", "last_name"), "password1", "password2", "groups"]})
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
        if db_field.name == "is_superuser":
            kwargs |= {"label": _("Administrator"), "help_text": _("May do everything.")}
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        if not change:
            obj.is_staff = True  # visitors have no accounts, so every user is here to sign in
        super().save_model(request, obj, form, change)

    @admin.display(description=_("Password"))
    def password_link(self, user: User) -> str:
        url = reverse("admin:auth_user_password_change", args=[user.pk])
        return format_html('<a class="ho-link" href="{}">{}</a>', url, _("Set a new password"))

    @admin.display(description=_("Roles"))
    def roles(self, user: User) -> str:
        return str(_("Administrator")) if user.is_superuser else ", ".join(map(str, user.groups.all()))


@admin.register(Group)
class GroupAdmin(auth_admin.GroupAdmin, ModelAdmin):
    actions = None
    compressed_fields = False
    list_before_template = "admin/handoff/role_list_intro.html"
    list_display = ["name", "people"]
    search_fields = []

    def get_queryset(self, request: HttpRequest) -> QuerySet[Group]:
        return super().get_queryset(request).prefetch_related("user_set")

    def formfield_for_dbfield(self, db_field: Any, request: HttpRequest, **kwargs: Any) -> Any:
        if db_field.name == "permissions":
            return PermissionsField(_("What it allows"))
        return super().formfield_for_dbfield(db_field, request, **kwargs)

    @admin.display(description=_("People"))
    def people(self, role: Group) -> str:
        return Truncator(", ".join(map(str, role.user_set.all()))).chars(100) or str(_("Nobody yet"))
