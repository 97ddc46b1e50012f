"""The list of libraries, and the forms that add, rename and delete one."""

from typing import Any

from django.contrib import admin, messages
from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from unfold.views import ChangeList

from agents_app.admin.base import COLLAPSED, AutoSlugForm, PlainAdmin, text_column
from agents_app.models import Document, Library, Source
from agents_app.safe_forms.site import site
from agents_app.spec import Slug
from agents_app.teams.shared_rows import names_of, teams_using
from conversations.admin.libraries.pages import library_url, set_library_trail
from conversations.services.knowledge.sources import remove_library


class LibraryForm(AutoSlugForm):
    field_types = {"slug": Slug}

    class Meta:
        labels = {"slug": _("Short name")}
        help_texts = {
            "name": _("For example Help centre. Only staff see it."),
            "slug": _("Used by programs and in team files. It is made from the name, and never changes."),
        }


class LibraryList(ChangeList):
    def get_queryset(self, request: HttpRequest, exclude_parameters: Any = None) -> QuerySet[Library]:
        sources = Source.objects.filter(library=OuterRef("pk"))
        libraries: QuerySet[Library] = super().get_queryset(request, exclude_parameters)
        return libraries.annotate(
            page_count=Count("sources__documents", filter=Q(sources__documents__state=Document.State.LIVE)),
            is_being_read=Exists(sources.filter(status__in=Source.BEING_READ)),
            has_failure=Exists(sources.filter(status=Source.Status.FAILED)),
        )

    def url_for_result(self, result: Library) -> str:
        return library_url(result)


@admin.register(Library, site=site)
class LibraryAdmin(PlainAdmin):
    form = LibraryForm
    list_display = ["title", "page_count", "status"]
    list_before_template = "admin/libraries/list_intro.html"
    ordering = ["name", "slug"]
    fieldsets = [(None, {"fields": ["name"]}), (_("Advanced"), {"classes": COLLAPSED, "fields": ["slug"]})]

    title = text_column(_("Library"), ordering="name")
    page_count = text_column(_("Pages"), "page_count")

    @admin.display(description=_("Status"))
    def status(self, library: Any) -> str:
        if library.is_being_read:
            tone, text = "ho-info", _("Reading")
        elif library.has_failure:
            tone, text = "ho-bad", _("A source failed")
        else:
            tone, text = ("ho-good", _("Ready")) if library.page_count else ("", _("Empty"))
        return format_html('<span class="ho-badge {}">{}</span>', tone, text)

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return LibraryList

    def render_change_form(
        self, request: HttpRequest, context: dict[str, Any], **kwargs: Any
    ) -> HttpResponse:
        if not kwargs["add"]:
            set_library_trail(request, kwargs["obj"], str(_("Settings")))
        return super().render_change_form(request, context, **kwargs)

    def response_post_save_add(self, request: HttpRequest, obj: Library) -> HttpResponse:
        return redirect(library_url(obj))

    def response_post_save_change(self, request: HttpRequest, obj: Library) -> HttpResponse:
        return redirect(library_url(obj))

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> tuple[Any, ...]:
        return [], {}, set(), []  # Django would load every passage

    def consequences_of_deleting(self, obj: Library) -> list[Any]:
        consequences: list[Any] = []
        if pages := Document.objects.live_in(obj).count():
            text = ngettext("Its %d page is deleted for good.", "Its %d pages are deleted for good.", pages)
            consequences += [text % pages, _("Your own site and files are not touched.")]
        return consequences if teams_using(obj) else [*consequences, _("No team uses it.")]

    def warnings_before_deleting(self, obj: Library) -> list[Any]:
        teams = teams_using(obj)
        return [_("These teams can no longer answer from it: %s.") % names_of(teams)] if teams else []

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        remove_library(obj)

    def delete_view(self, request: HttpRequest, object_id: str, extra_context: Any = None) -> HttpResponse:
        library = self.get_object(request, object_id)
        is_confirmed = library and request.POST.get("seen") == self._before_deleting(library)["seen"]
        if not (library and is_confirmed and self.has_delete_permission(request, library)):
            return super().delete_view(request, object_id, extra_context)
        self.delete_model(request, library)  # outside Django's transaction, which chats would wait for
        messages.success(request, _("The library “%s” is deleted.") % library)
        return redirect("admin:agents_app_library_changelist")
