"""Connect a model, on one page. It posts by script, so the key stays in its box and is never sent back."""

from typing import Any

from asgiref.sync import async_to_sync
from django import forms
from django.contrib import messages
from django.db import transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import path, reverse
from django.utils.translation import gettext_lazy as _
from django.views.decorators.debug import sensitive_post_parameters

from agents_app.admin.base import requested_id
from agents_app.admin.fields import SecretField
from agents_app.admin.pages import admin_page, render_page, team_url
from agents_app.models import Team
from agents_app.providers.calls import call_model
from agents_app.providers.catalogue import explain, list_models
from agents_app.providers.connecting import connect_model
from agents_app.providers.presets import PRESETS
from agents_app.providers.types import Message, ModelConfig, Prompt, ProviderError
from agents_app.teams import revisions

GREETING = Prompt("Reply with one word.", (Message("user", "Hello"),), max_tokens=64)


class ConnectForm(forms.Form):
    preset = forms.ChoiceField(
        label=_("Service"), choices=[(key, preset.label) for key, preset in PRESETS.items()]
    )
    api_key = SecretField(
        label=_("API key"),
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text=_(
            "Stored encrypted and never shown again. Leave it empty to use one that you saved before."
        ),
    )
    base_url = forms.CharField(
        label=_("Address"), required=False, help_text=_("Leave it empty for the service's usual address.")
    )
    name = forms.CharField(label=_("Model that answers visitors"), required=False)
    cheap_name = forms.CharField(
        label=_("Cheaper model for routing and summaries"),
        required=False,
        help_text=_("Optional. A small model does these jobs faster and for less."),
    )
    teams = forms.ModelMultipleChoiceField(
        Team.objects.all(),
        label=_("Use it for these teams"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    @property
    def service(self) -> dict[str, str]:
        return {key: self.cleaned_data[key] for key in ("preset", "api_key", "base_url")}

    def unsaved_config(self, name: str) -> ModelConfig:
        """The configuration that connecting this model would give. Nothing is stored."""
        with transaction.atomic():
            config = connect_model(name=name, **self.service).config()
            transaction.set_rollback(True)
        return config

    def offered_models(self) -> list[str]:
        config = self.unsaved_config("any")
        return async_to_sync(list_models)(config.preset, config.kind, config.base_url, config.api_key)

    def check_models_answer(self) -> None:
        if not self.cleaned_data["name"]:
            raise ValueError(_("Choose the model that answers visitors."))
        for name in {self.cleaned_data["name"], self.cleaned_data["cheap_name"]} - {""}:
            async_to_sync(call_model)(self.unsaved_config(name), GREETING)

    @transaction.atomic
    def save(self, author: Any) -> None:
        columns = {"default_model": connect_model(name=self.cleaned_data["name"], **self.service)}
        if cheap_name := self.cleaned_data["cheap_name"]:
            cheap = connect_model(name=cheap_name, **self.service)
            columns |= {"router_model": cheap, "summary_model": cheap}
        for team in self.cleaned_data["teams"]:
            Team.objects.filter(pk=team.pk).update(**columns)
            revisions.record_edit(team, author)


@sensitive_post_parameters("api_key")
@admin_page("agents_app.add_provider", "agents_app.change_provider", "agents_app.add_languagemodel")
def connect_page(request: HttpRequest) -> HttpResponse:
    team = requested_id(request, "team")
    ticked = [team] if team else Team.objects.filter(default_model=None)
    form = ConnectForm(request.POST if request.method == "POST" else None, initial={"teams": ticked})
    if not request.user.has_perm("agents_app.change_team"):
        form.fields["teams"].queryset = Team.objects.none()  # type: ignore[attr-defined]
    if form.is_bound:
        return _handle_post(request, form)
    addresses = {key: preset.base_url for key, preset in PRESETS.items()}
    context = {"form": form, "addresses": addresses}
    return render_page(request, "admin/handoff/connect_model.html", _("Connect a model"), context)


def _handle_post(request: HttpRequest, form: ConnectForm) -> JsonResponse:
    if not form.is_valid():
        problems = [f"{field.label}: {error}" for field in form for error in field.errors]
        return JsonResponse({"advice": " ".join(problems)}, status=400)
    try:
        if request.POST.get("step") == "test":
            return JsonResponse({"models": form.offered_models()})
        form.check_models_answer()
        form.save(request.user)
    except ProviderError as error:
        return JsonResponse({"advice": explain(error), "detail": str(error)}, status=400)
    except ValueError as error:
        return JsonResponse({"advice": str(error)}, status=400)

    messages.success(
        request, _("%(model)s answered, and is connected.") % {"model": form.cleaned_data["name"]}
    )
    teams = form.cleaned_data["teams"]
    if waiting := ", ".join(str(team) for team in teams if team.review):
        messages.warning(request, _("It is used once you publish: %(teams)s.") % {"teams": waiting})
    models = reverse("admin:agents_app_languagemodel_changelist")
    return JsonResponse({"next": team_url(teams[0]) if len(teams) == 1 else models})


urlpatterns = [path("connect-model/", connect_page, name="connect_model")]
