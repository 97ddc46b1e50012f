"""Whole teams as files: import with a preview, export, duplicate, and start from a starter team."""

from typing import Any
from uuid import uuid4

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from agents_app.admin.names import check_name, free_name
from agents_app.admin.pages import admin_page, render_page, team_url
from agents_app.models import Team
from agents_app.teamfile import MAX_BYTES, TeamFileError, copy_team, dump, export_team, parse
from agents_app.teamfile.importing import carry_out, plan_import
from agents_app.teamfile.parsing import MAX_MEGABYTES
from agents_app.teamfile.preview import preview_of
from agents_app.teamfile.shared import sections_editable_by
from agents_app.teams.checks import check_team
from agents_app.teams.publish_state import publish_state_of
from agents_app.teams.revisions import lock_team
from agents_app.teams.starters import load_starter, starter_document, starter_slugs
from agents_app.text import unique_slug

SESSION_KEY = "previewed_team_file"  # holds the file between its preview and its import


class TeamFileForm(forms.Form):
    file = forms.FileField(
        label=gettext_lazy("Team file"),
        help_text=gettext_lazy("YAML or JSON, up to %d MB.") % MAX_MEGABYTES,
        widget=forms.FileInput(attrs={"accept": ".yaml,.yml,.json"}),
    )


def _check_team_name(name: str) -> None:
    check_name(name, Team.objects.all())


class NameForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Name of the new team"), max_length=200, validators=[_check_team_name]
    )


class StarterForm(forms.Form):
    starter = forms.ChoiceField(choices=lambda: [(slug, slug) for slug in starter_slugs()])
    name = forms.CharField(
        label=gettext_lazy("Name of the new team"),
        help_text=gettext_lazy("Leave it empty to keep the starter's name."),
        max_length=200,
        required=False,
        validators=[_check_team_name],
    )


@admin_page()
def team_import(request: HttpRequest) -> HttpResponse:
    if not any(request.user.has_perm(f"agents_app.{action}_team") for action in ("add", "change")):
        raise PermissionDenied
    is_upload = request.method == "POST" and "preview" not in request.POST
    form = TeamFileForm(request.POST, request.FILES) if is_upload else TeamFileForm()
    context: dict[str, Any] = {"form": form}
    try:
        if "preview" in request.POST:
            return _confirm_import(request)
        if form.is_valid():
            upload = form.cleaned_data["file"]
            return _preview_import(request, parse(upload.read(MAX_BYTES + 1), upload.name))
    except TeamFileError as error:
        context["problems"] = error.problems
    return render_page(request, "admin/files/import.html", _("Import a team"), context)


def _preview_import(request: HttpRequest, document: dict[str, Any]) -> HttpResponse:
    # Each button checks its own permissions. The preview needs those of the first.
    exists = Team.objects.filter(slug=str(document.get("slug"))).exists()
    team_seen = _state_of_replaced(document)
    editable = sections_editable_by(request.user)
    plan = plan_import(document, may_edit_shared=editable if exists else True, may_read_environment=False)
    separate = plan_import(
        document, may_edit_shared=True if exists else editable, may_read_environment=False, separate=True
    )
    preview = preview_of(plan, separate)
    if not request.user.has_perm("agents_app.view_team" if preview.replaces else "agents_app.add_team"):
        raise PermissionDenied
    token = uuid4().hex
    request.session[SESSION_KEY] = {
        "token": token,
        "document": document,
        "shared": repr(plan.shared),
        "team": team_seen,
    }
    context = {"preview": preview, "file": plan.file, "token": token}
    return render_page(request, "admin/files/preview.html", _("Import %s") % plan.file.label, context)


def _confirm_import(request: HttpRequest) -> HttpResponse:
    previewed = request.session.get(SESSION_KEY, {})
    if previewed.get("token") != request.POST["preview"]:
        messages.warning(request, _("That preview is out of date. Choose the file again."))
        return redirect("admin:team_import")
    document = previewed["document"]
    # Only the Replace button overwrites a team, even one that has taken the slug since the preview.
    if "replace" not in request.POST and Team.objects.filter(slug=document["slug"]).exists():
        document = document | {"slug": _free_slug(document["slug"])}
    action = "change" if Team.objects.filter(slug=document["slug"]).exists() else "add"
    if not request.user.has_perm(f"agents_app.{action}_team"):
        raise PermissionDenied
    if action == "add" and document.get("name"):
        document = document | {"name": free_name(str(document["name"]), Team.objects.all())}
    with transaction.atomic():
        editable, separate = sections_editable_by(request.user), action == "add"
        plan = plan_import(document, may_edit_shared=editable, may_read_environment=False, separate=separate)
        if not separate and repr(plan.shared) != previewed.get("shared"):
            messages.warning(request, _("A provider, model or tool was edited meanwhile. Please look again."))
            return _preview_import(request, document)
        if not separate and _state_of_replaced(document) != previewed.get("team"):
            messages.warning(request, _("The team was edited while you were reading. Please look again."))
            return _preview_import(request, document)
        team = carry_out(plan, request.user)
    del request.session[SESSION_KEY]
    if any(found.code in ("no_key", "no_headers") for found in check_team(team, serving=False)):
        messages.warning(
            request, _("%s is imported, but needs secrets to work. Its checks list them.") % team
        )
    else:
        messages.success(request, _("%s is imported and live.") % team)
    return redirect(team_url(team))


@admin_page("agents_app.view_team")
def team_export(request: HttpRequest, pk: int) -> HttpResponse:
    team = get_object_or_404(Team, pk=pk)
    try:
        text = dump(export_team(team))
    except TeamFileError:
        return _redirect_to_checks(request, team)
    headers = {"Content-Disposition": content_disposition_header(True, f"{team.slug}.yaml")}
    return HttpResponse(text, content_type="application/yaml; charset=utf-8", headers=headers)


@admin_page("agents_app.view_team", "agents_app.add_team")
def team_duplicate(request: HttpRequest, pk: int) -> HttpResponse:
    team = get_object_or_404(Team, pk=pk)
    suggested = free_name(_("%s (copy)") % str(team)[:180], Team.objects.all())
    form = NameForm(request.POST or None, initial={"name": suggested})
    if not form.is_valid():
        return render_page(request, "admin/files/duplicate.html", _("Duplicate"), {"form": form}, team=team)
    name = form.cleaned_data["name"]
    try:
        copy = copy_team(team, slug=_free_slug(name), name=name, author=request.user)
    except TeamFileError:
        return _redirect_to_checks(request, team)
    return _show_new_team(request, copy)


@admin_page("agents_app.add_team")
def team_from_starter(request: HttpRequest) -> HttpResponse:
    form = StarterForm(request.POST or None)
    starters = {slug: starter_document(slug) for slug in starter_slugs()}
    if not form.is_valid():
        context = {"form": form, "starters": starters}
        return render_page(request, "admin/files/starter.html", _("Start from a starter team"), context)
    starter = form.cleaned_data["starter"]
    name = form.cleaned_data["name"] or free_name(starters[starter].get("name", starter), Team.objects.all())
    team = load_starter(starter, _free_slug(name), author=request.user, name=name, public=False)
    return _show_new_team(request, team)


@transaction.atomic
def _state_of_replaced(document: dict[str, Any]) -> str | None:
    team = Team.objects.filter(slug=str(document.get("slug"))).first()
    return publish_state_of(lock_team(team.pk)).seen if team else None


def _free_slug(name: str) -> str:
    return unique_slug(name, Team.objects.values_list("slug", flat=True))


def _show_new_team(request: HttpRequest, team: Team) -> HttpResponse:
    messages.success(request, _("%s is ready to edit. It is closed to visitors until you open it.") % team)
    return redirect(team_url(team))


def _redirect_to_checks(request: HttpRequest, team: Team) -> HttpResponse:
    messages.error(request, _("This team must be put right first. Its checks say how."))
    return redirect(team_url(team))


urlpatterns = [
    path("teams/import/", team_import, name="team_import"),
    path("teams/starters/", team_from_starter, name="team_from_starter"),
    path("teams/<int:pk>/export/", team_export, name="team_export"),
    path("teams/<int:pk>/duplicate/", team_duplicate, name="team_duplicate"),
]
