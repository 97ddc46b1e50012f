"""Adding a site or files to a library, and reading again, scheduling or removing a source."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_POST

from agents_app.models import Library, Source
from agents_app.teams.shared_rows import teams_using
from conversations.admin.libraries.fields import AddressField, FilesField, SiteField
from conversations.admin.libraries.pages import (
    for_editors,
    library_url,
    render_library_page,
    sources_of,
)
from conversations.services.errors import Refusal
from conversations.services.knowledge import sources


class ScheduleForm(forms.Form):
    sync_hours = forms.TypedChoiceField(
        label=gettext_lazy("Read it again"),
        help_text=gettext_lazy("So that changes to the site reach your agents."),
        choices=[*Source.Schedule.choices, ("", gettext_lazy("Only when I ask"))],
        coerce=int,
        empty_value=None,
        required=False,
        initial=Source.Schedule.DAILY,
    )


class SiteForm(ScheduleForm):
    address = SiteField(label=gettext_lazy("Address of the site"))

    field_order = ["address"]


class FilesForm(forms.Form):
    uploads = FilesField(label=gettext_lazy("Files"))
    base_url = AddressField(
        label=gettext_lazy("Where visitors can read them (optional)"),
        help_text=gettext_lazy(
            "If the files are on your site too, the address of their folder. Replies then link to them."
        ),
        required=False,
    )


@for_editors
def library_add_site(request: HttpRequest, pk: int) -> HttpResponse:
    library, form = get_object_or_404(Library, pk=pk), SiteForm(request.POST or None)
    if form.is_valid():
        sources.add_site(library, **form.cleaned_data)
        return redirect(library_url(library))
    return render_library_page(request, library, "add_site", _("Add a site"), {"form": form})


@for_editors
def library_add_files(request: HttpRequest, pk: int) -> HttpResponse:
    library = get_object_or_404(Library, pk=pk)
    form = FilesForm(request.POST, request.FILES) if request.method == "POST" else FilesForm()
    if form.is_valid():
        try:
            sources.add_files(library, form.cleaned_data["uploads"], form.cleaned_data["base_url"])
            return redirect(library_url(library))
        except Refusal as refusal:
            form.add_error("uploads", refusal.detail)
    return render_library_page(request, library, "add_files", _("Upload files"), {"form": form})


@for_editors
@require_POST
def source_read(request: HttpRequest, pk: int, source_id: int) -> HttpResponse:
    library = get_object_or_404(Library, pk=pk)
    if source := _source(request, library, source_id):
        sources.request_sync(source)
    return redirect(library_url(library))


@for_editors
@require_POST
def source_tidy(request: HttpRequest, pk: int, source_id: int) -> HttpResponse:
    library = get_object_or_404(Library, pk=pk)
    source = _source(request, library, source_id)
    if source and source.kind == Source.Kind.UPLOADS and source.status in Source.BEING_READ:
        messages.warning(request, _("Wait until the files have been read."))
    elif source and source.kind == Source.Kind.UPLOADS:
        sources.remove_skipped_uploads(source)
    return redirect(library_url(library))


@for_editors
@require_POST
def source_schedule(request: HttpRequest, pk: int, source_id: int) -> HttpResponse:
    library, form = get_object_or_404(Library, pk=pk), ScheduleForm(request.POST)
    source = _source(request, library, source_id)
    if source and source.kind in (Source.Kind.SITE, Source.Kind.PATH) and form.is_valid():
        sources.set_schedule(source, form.cleaned_data["sync_hours"])
        messages.success(request, _("The schedule is saved."))
    elif source:
        messages.error(request, _("This source cannot have that schedule."))
    return redirect(library_url(library))


@for_editors
def source_remove(request: HttpRequest, pk: int, source_id: int) -> HttpResponse:
    library = get_object_or_404(Library, pk=pk)
    source = _source(request, library, source_id)
    if source and request.method != "POST":
        context = {"source": source, "teams": teams_using(library)}
        return render_library_page(request, library, "remove_source", _("Remove a source"), context)
    if source:
        sources.remove_source(source)
        messages.success(request, _("“%s” is removed.") % source)
    return redirect(library_url(library))


def _source(request: HttpRequest, library: Library, source_id: int) -> Source | None:
    if not (source := sources_of(library).filter(pk=source_id).first()):
        messages.warning(request, _("That source has been removed."))
    return source


urlpatterns = [
    path("libraries/<int:pk>/add-site/", library_add_site, name="library_add_site"),
    path("libraries/<int:pk>/upload/", library_add_files, name="library_add_files"),
    path("libraries/<int:pk>/sources/<int:source_id>/read/", source_read, name="source_read"),
    path("libraries/<int:pk>/sources/<int:source_id>/tidy/", source_tidy, name="source_tidy"),
    path("libraries/<int:pk>/sources/<int:source_id>/schedule/", source_schedule, name="source_schedule"),
    path("libraries/<int:pk>/sources/<int:source_id>/remove/", source_remove, name="source_remove"),
]
