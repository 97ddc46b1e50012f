"""From a help centre to a team: give its address, watch it load, and create the team that is proposed."""

from collections.abc import Sequence
from dataclasses import replace
from hashlib import sha256
from typing import Any

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied, ValidationError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from agents_app.admin.names import check_name, free_name
from agents_app.admin.pages import Crumb, admin_page, render_page, set_breadcrumbs, team_url, teams_crumb
from agents_app.knowledge.proposal import FRONT_DESK_NAME, PEOPLE_NAME, Specialist, propose_specialists
from agents_app.models import Agent, LanguageModel, Library, Source, Team
from agents_app.teams.shared_rows import teams_using
from conversations.admin.libraries.fields import FilesField, SiteField
from conversations.admin.libraries.pages import CHANGE, SEE, sources_of
from conversations.services.errors import Refusal
from conversations.services.knowledge import help_centres

MAY_PROPOSE = (SEE, "agents_app.add_team")
MAY_LOAD = (*MAY_PROPOSE, "agents_app.add_library", CHANGE)
LAST_LOADED = "last_loaded_library"  # in the session, so that a fresh start clears away a failed one


class HelpCentreForm(forms.Form):
    address = SiteField(label=gettext_lazy("Address of your help centre"), required=False)
    uploads = FilesField(label=gettext_lazy("Or upload its pages"), required=False)

    def clean(self) -> None:
        if self.errors:
            return
        if self.cleaned_data["uploads"]:
            if self.cleaned_data["address"] not in ("", self.initial.get("address")):
                self.add_error("address", _("Give an address or files, not both. You can add more later."))
            self.cleaned_data["address"] = ""
        elif not self.cleaned_data["address"]:
            self.add_error("address", _("Give the address of your help centre, or choose a file."))


class ProposalForm(forms.Form):
    name = forms.CharField(
        label=gettext_lazy("Name of the team"),
        help_text=gettext_lazy("Visitors see it at the top of the chat."),
        max_length=200,
        widget=forms.TextInput({"dir": "auto"}),
    )
    model = forms.ModelChoiceField(
        LanguageModel.objects.select_related("provider"),
        label=gettext_lazy("Model that answers"),
        help_text=gettext_lazy("A model writes replies from your pages. With none, agents quote the pages."),
        empty_label=gettext_lazy("None: quote the pages"),
        required=False,
    )

    def __init__(self, data: Any, specialists: Sequence[Specialist], **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        self.rows = [self._add_row(specialist) for specialist in specialists]

    def _add_row(self, specialist: Specialist) -> tuple[Specialist, forms.BoundField, forms.BoundField]:
        # Named for the section, since a sync may change the order before the form is sent.
        suffix = sha256(specialist.section.encode()).hexdigest()[:12]
        tick = forms.CheckboxInput({"aria-label": _("Include %s") % specialist.name})
        box = forms.TextInput({"aria-label": _("Name for %s") % specialist.name, "class": "ho-input"})
        self.fields[f"use-{suffix}"] = forms.BooleanField(initial=True, required=False, widget=tick)
        self.fields[f"name-{suffix}"] = forms.CharField(
            initial=specialist.name, required=False, max_length=200, widget=box
        )
        return specialist, self[f"use-{suffix}"], self[f"name-{suffix}"]

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        check_name(name, Team.objects.all())
        return name

    def clean(self) -> None:
        chosen: list[Specialist] = []
        taken = [Agent(name=str(FRONT_DESK_NAME)), Agent(name=str(PEOPLE_NAME))]
        for specialist, use, name in self.rows:
            if self.cleaned_data.get(use.name) and name.name in self.cleaned_data:
                typed = self.cleaned_data[name.name] or specialist.name
                try:
                    check_name(typed, taken)
                except ValidationError as error:
                    self.add_error(name.name, error)
                taken.append(Agent(name=typed))
                chosen.append(replace(specialist, name=typed))
        self.cleaned_data["specialists"] = chosen


@admin_page(*MAY_LOAD)
def team_from_help_centre(request: HttpRequest) -> HttpResponse:
    form = HelpCentreForm(request.POST, request.FILES) if request.method == "POST" else HelpCentreForm()
    last = Library.objects.filter(pk=request.session.get(LAST_LOADED, 0)).first()
    if library := _load(request, form, last if last and help_centres.is_leftover(last) else None):
        return redirect("admin:team_from_library", library.pk)
    context = {"form": form, "libraries": Library.objects.order_by("-pk")}
    return _render(request, "start", 1, context)


@admin_page(*MAY_PROPOSE)
def team_from_library(request: HttpRequest, library_id: int) -> HttpResponse:
    if not (library := Library.objects.filter(pk=library_id).first()):  # as on going back after a correction
        return redirect("admin:team_from_help_centre")
    sources, pages = list(sources_of(library)), help_centres.headings_of(library)
    context: dict[str, Any] = {"library": library, "sources": sources}
    is_creating = "name" in request.POST and pages
    coming = [
        source
        for source in sources
        if source.status in Source.BEING_READ and not (pages and source.synced_at)
    ]
    if coming and not is_creating:
        return _render(request, "loading", 2, context | {"sources": coming, "has_pages": bool(pages)})
    if not pages:
        return _correct(request, library, context)

    initial = {"name": free_name(str(library), Team.objects.all()), "model": LanguageModel.objects.first()}
    form = ProposalForm(request.POST if is_creating else None, propose_specialists(pages), initial=initial)
    if not form.is_valid():
        context |= {"form": form, "page_count": len(pages), "teams": teams_using(library)}
        return _render(request, "proposal", 3, context)
    name, specialists, model = (form.cleaned_data[key] for key in ("name", "specialists", "model"))
    team = help_centres.create_team(library, name, specialists, model, request.user)
    messages.success(request, _("%s is ready to try. It is closed to visitors until you open it.") % team)
    may_try = request.user.has_perms(["agents_app.view_team", "agents_app.change_team"])
    return redirect(reverse("admin:team_try", args=[team.pk]) if may_try else team_url(team))


def _correct(request: HttpRequest, library: Library, context: dict[str, Any]) -> HttpResponse:
    if not request.user.has_perms(MAY_LOAD):
        raise PermissionDenied
    sites = [source.location for source in context["sources"] if source.kind == Source.Kind.SITE]
    form = HelpCentreForm(
        request.POST or None, request.FILES or None, initial={"address": next(iter(sites), "")}
    )
    if loaded := _load(request, form, library):
        return redirect("admin:team_from_library", loaded.pk)
    return _render(request, "start", 1, context | {"form": form})


def _load(request: HttpRequest, form: HelpCentreForm, correcting: Library | None) -> Library | None:
    if not form.is_valid():
        return None
    try:
        address, uploads = form.cleaned_data["address"], form.cleaned_data["uploads"]
        library = help_centres.load_help_centre(address, uploads, correcting)
    except Refusal as refusal:
        form.add_error("uploads", refusal.detail)
        return None
    request.session[LAST_LOADED] = library.pk
    return library


def _render(request: HttpRequest, template: str, step: int, context: dict[str, Any]) -> HttpResponse:
    title = _("Make a team from your help centre")
    set_breadcrumbs(request, teams_crumb(), Crumb(title))
    return render_page(request, f"admin/libraries/wizard_{template}.html", title, {**context, "step": step})


urlpatterns = [
    path("teams/from-help-centre/", team_from_help_centre, name="team_from_help_centre"),
    path("teams/from-library/<int:library_id>/", team_from_library, name="team_from_library"),
]
