"""Connect a model, on one page. It posts by script, so the key stays in its box and is never sent back."""

from decimal import Decimal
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
from agents_app.models import LanguageModel, Team
from agents_app.providers.calls import call_model
from agents_app.providers.catalogue import explain, list_models, listing_proves_key
from agents_app.providers.connecting import connect_model
from agents_app.providers.presets import PRESETS
from agents_app.providers.pricing import has_price
from agents_app.providers.types import Message, ModelConfig, Prompt, ProviderError
from agents_app.teams import revisions
from agents_app.teams.moving import use_models, what_stays_elsewhere
from agents_app.teams.shared_rows import names_of, teams_using

GREETING = Prompt("Reply with one word.", (Message("user", "Hello"),), max_tokens=64)
# Each field that names a model, with the prefix of the fields for its prices.
MODEL_FIELDS = {"name": "", "cheap_name": "cheap_"}
PRICES = ("input_price", "output_price")


def price_field(label: Any) -> forms.DecimalField:
    return forms.DecimalField(label=label, required=False, min_value=0, max_digits=12, decimal_places=6)


class ConnectForm(forms.Form):
    preset = forms.ChoiceField(
        label=_("Service"), choices=[(key, preset.label) for key, preset in PRESETS.items()]
    )
    api_key = SecretField(
        label=_("API key"),
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
        help_text=_(
            "Stored encrypted and never shown again. Leave it empty to use one that you saved before. "
            "A new key is used only by the teams that you choose."
        ),
    )
    base_url = forms.CharField(
        label=_("Address"), required=False, help_text=_("Leave it empty for the service's usual address.")
    )
    name = forms.CharField(label=_("Model that answers visitors"), required=False)
    cheap_name = forms.CharField(
        label=_("Cheaper model for routing and summaries"),
        required=False,
        help_text=_(
            "Optional. It is faster and costs less, but a very small model can route worse than none."
        ),
    )
    input_price = price_field(_("Price of text it reads"))
    output_price = price_field(_("Price of text it writes"))
    cheap_input_price = price_field(_("Price of text it reads"))
    cheap_output_price = price_field(_("Price of text it writes"))
    teams = forms.ModelMultipleChoiceField(
        Team.objects.all(),
        label=_("Use it for these teams"),
        required=False,
        widget=forms.CheckboxSelectMultiple,
    )

    def connect(self, name: str) -> LanguageModel:
        service = {key: self.cleaned_data[key] for key in ("preset", "api_key", "base_url")}
        return connect_model(name=name, for_teams=self.cleaned_data["teams"], **service)

    def unsaved_config(self, name: str) -> ModelConfig:
        """The configuration that connecting this model would give. Nothing is stored."""
        with transaction.atomic():
            config = self.connect(name).config()
            transaction.set_rollback(True)
        return config

    def test_result(self) -> dict[str, Any]:
        config = self.unsaved_config("any")
        service = (config.preset, config.kind, config.base_url)
        models = async_to_sync(list_models)(*service, config.api_key)
        is_proven = config.api_key and async_to_sync(listing_proves_key)(*service)
        return {"models": models} if is_proven else {"models": models, "unproven": True}

    def unpriced_fields(self) -> list[str]:
        named = {field: name for field in MODEL_FIELDS if (name := self.cleaned_data[field])}
        return [field for field, name in named.items() if not has_price(self.unsaved_config(name))]

    def typed_prices(self, field: str) -> dict[str, Decimal]:
        typed = {column: self.cleaned_data[MODEL_FIELDS[field] + column] for column in PRICES}
        prices = {column: price for column, price in typed.items() if price is not None}
        if len(prices) == 1:
            raise ValueError(_("Give both prices of %s, or neither.") % self.cleaned_data[field])
        return prices

    def check_models_answer(self) -> None:
        if not self.cleaned_data["name"]:
            raise ValueError(_("Choose the model that answers visitors."))
        for name in {self.cleaned_data["name"], self.cleaned_data["cheap_name"]} - {""}:
            async_to_sync(call_model)(self.unsaved_config(name), GREETING)

    @transaction.atomic
    def save(self, author: Any) -> list[str]:
        """Returns warnings of what is left to do, and of what else has changed."""
        models = {field: self.connect(name) for field in MODEL_FIELDS if (name := self.cleaned_data[field])}
        warnings = [text for field, model in models.items() if (text := self._set_prices(field, model))]
        for team in self.cleaned_data["teams"]:
            team = revisions.lock_team(team.pk)
            use_models(team, models["name"], models.get("cheap_name"))
            revisions.record_edit(team, author)
            warnings.append(what_stays_elsewhere(team))
        if waiting := names_of(team for team in self.cleaned_data["teams"] if team.review):
            warnings.append(_("It is used once you publish: %(teams)s.") % {"teams": waiting})
        return list(filter(None, dict.fromkeys(warnings)))

    def _set_prices(self, field: str, model: LanguageModel) -> str:
        model.refresh_from_db()  # both fields may name it
        if has_price(model.config()):
            return ""
        if not (prices := self.typed_prices(field)):
            return _("The prices of %s are not known, so no budget counts its calls.") % model.name
        LanguageModel.objects.filter(pk=model.pk).update(**prices)
        others = names_of(team for team in teams_using(model) if team not in self.cleaned_data["teams"])
        return others and _("The prices of {} also apply to {}.").format(model.name, others)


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
            return JsonResponse(form.test_result())
        if request.POST.get("step") == "prices":
            return JsonResponse({"unpriced": form.unpriced_fields()})
        form.check_models_answer()
        warnings = form.save(request.user)
    except ProviderError as error:
        return JsonResponse({"advice": explain(error), "detail": str(error)}, status=400)
    except ValueError as error:
        return JsonResponse({"advice": str(error)}, status=400)

    messages.success(
        request, _("%(model)s answered, and is connected.") % {"model": form.cleaned_data["name"]}
    )
    teams = form.cleaned_data["teams"]
    for warning in warnings:
        messages.warning(request, warning)
    models = reverse("admin:agents_app_languagemodel_changelist")
    return JsonResponse({"next": team_url(teams[0]) if len(teams) == 1 else models})


urlpatterns = [path("connect-model/", connect_page, name="connect_model")]
