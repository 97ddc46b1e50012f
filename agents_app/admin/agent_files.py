"""An agent's examples and saved answers, from spreadsheets and back."""

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from agents_app.admin.pages import admin_page, render_page
from agents_app.models import Agent
from agents_app.uploads import spreadsheets
from agents_app.uploads.content import MAX_ENTRIES, Added, Content, UploadError, add_to_agent

XLSX = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
MEGABYTE = 1024 * 1024


class SpreadsheetForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("Spreadsheet"),
        help_text=gettext_lazy("CSV or .xlsx, up to %(megabytes)d MB and %(rows)s rows.")
        % {"megabytes": spreadsheets.MAX_MEGABYTES, "rows": f"{MAX_ENTRIES:,}"},
        widget=forms.FileInput(attrs={"accept": ".csv,.tsv,.txt,.xlsx"}),
    )

    def content(self) -> Content:
        upload = self.cleaned_data["file"]
        return spreadsheets.read_spreadsheet(
            upload.read(spreadsheets.MAX_MEGABYTES * MEGABYTE + 1), upload.name
        )


@admin_page("agents_app.change_agent")
def agent_upload(request: HttpRequest, pk: int) -> HttpResponse:
    agent = get_object_or_404(Agent.objects.select_related("team"), pk=pk)
    form = SpreadsheetForm(request.POST, request.FILES) if request.method == "POST" else SpreadsheetForm()
    if form.is_valid():
        try:
            content = form.content()
            source = form.cleaned_data["file"].name
            added = add_to_agent(agent, content, request.user, _("Added from %s") % source)
        except UploadError as error:
            form.add_error(None, str(error))
        else:
            messages.success(request, _report(added))
            if content.ignored:
                messages.warning(request, _("Not used: %s.") % ", ".join(content.ignored))
            return redirect("admin:agents_app_agent_change", pk)
    title = _("Upload a spreadsheet for %s") % agent
    return render_page(
        request, "admin/files/upload.html", title, {"form": form, "agent": agent}, team=agent.team
    )


def _report(added: Added) -> str:
    counts = [
        (added.examples, ngettext("Added %d example.", "Added %d examples.", added.examples)),
        (added.answers, ngettext("Added %d saved answer.", "Added %d saved answers.", added.answers)),
        (added.updated, ngettext("Updated %d saved answer.", "Updated %d saved answers.", added.updated)),
        (added.unchanged, ngettext("%d was there already.", "%d were there already.", added.unchanged)),
    ]
    return " ".join(sentence % count for count, sentence in counts if count)


@admin_page("agents_app.view_team")
def agent_download(request: HttpRequest, pk: int) -> HttpResponse:
    agent = get_object_or_404(Agent.objects.select_related("team"), pk=pk)
    try:
        workbook = spreadsheets.write_spreadsheet(agent)
    except UploadError as error:
        messages.error(request, str(error))
        return redirect("admin:agents_app_agent_change", pk)
    disposition = content_disposition_header(True, f"{agent.team.slug}-{agent.slug}.xlsx")
    return HttpResponse(workbook, content_type=XLSX, headers={"Content-Disposition": disposition})


urlpatterns = [
    path("agents/<int:pk>/upload/", agent_upload, name="agent_upload"),
    path("agents/<int:pk>/download/", agent_download, name="agent_download"),
]
