"""A team's guardrails: their list, their form, and the box in which to try a sentence."""

from typing import Any

from asgiref.sync import async_to_sync
from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import get_object_or_404
from django.urls import path, reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget

from agents_app.access.roles import teams_for
from agents_app.access.rows import within
from agents_app.admin.base import COLLAPSED, AutoSlugForm, TeamPartAdmin, types_of
from agents_app.admin.fields import LinesField, textarea
from agents_app.admin.pages import admin_page, mount, render_page
from agents_app.models import Guardrail, Team
from agents_app.safe_forms.site import site
from agents_app.spec import MAX_GUARDRAILS, GuardrailSpec
from agents_app.teams.revisions import draft_revision, spec_of
from agents_app.validation.guardrails import KIND_SETTINGS, SETTINGS, guardrail_problems
from conversations.guardrails.checking import Checked, set_reply
from conversations.services.errors import MAX_MESSAGE_LENGTH
from conversations.services.guardrails import try_guardrail

RULE_FIELDS = ["kind", "words", "types", "examples", "policy", "model", "checks", "action", "reply"]


class GuardrailForm(AutoSlugForm):
    words = LinesField(
        label=_("Words and phrases"),
        help_text=_("One a line. Only whole words count, in capitals or not, so list plurals too."),
    )
    types = forms.MultipleChoiceField(
        label=_("Kinds of data"),
        required=False,
        choices=[
            ("email", _("E-mail addresses")),
            ("phone", _("Phone numbers")),
            ("card", _("Card numbers")),
        ],
        widget=UnfoldAdminCheckboxSelectMultipleWidget,
        help_text=_("With none ticked, it looks for all three."),
    )
    examples = LinesField(
        label=_("Examples of the subject"),
        rows=5,
        placeholder=_("What dose should I take?"),
        help_text=_("One a line. Ten or more, worded in different ways, work best."),
    )

    field_types = types_of(GuardrailSpec)
    empty_labels = {"model": _("None chosen")}

    class Meta:
        widgets = {"policy": textarea(3, _("Never promise a refund.")), "reply": textarea(2)}
        help_texts = {
            "policy": _(
                "Each check is a model call. On replies, the visitor sees nothing until the whole reply "
                "has been checked. What cannot be checked is stopped, unless it was only to be marked."
            ),
            "model": _(
                "A rule uses the team's default model unless you choose one. For a subject, a model is "
                "optional, and is asked only about doubtful texts."
            ),
            "action": _("Where the chat cannot be passed to a person, the set reply is sent."),
            "reply": _("What the visitor reads when something is stopped. Empty gives a standard line."),
            "slug": _("Its name in team files and events. Empty makes one from the name."),
        }

    def taken_slugs(self) -> set[str]:
        team = self.cleaned_data.get("team")
        return set(team.guardrails.values_list("slug", flat=True)) if team else set()

    def clean_team(self) -> Team:
        team: Team = self.cleaned_data["team"]
        if team.guardrails.count() >= MAX_GUARDRAILS:
            raise forms.ValidationError(gettext("A team has at most %d guardrails.") % MAX_GUARDRAILS)
        return team

    def clean(self) -> dict[str, Any]:
        data = self.cleaned_data
        for name in set(KIND_SETTINGS) - set(SETTINGS.get(data.get("kind", ""), KIND_SETTINGS)):
            data[name] = getattr(Guardrail(), name)  # it is hidden, so what it holds is left over
            self.errors.pop(name, None)
        data = super().clean()
        if self.errors.keys().isdisjoint(RULE_FIELDS):
            for name, cause in guardrail_problems(self.as_spec()):
                self.add_error(name, cause)
        return data

    def as_spec(self) -> GuardrailSpec:
        values = {name: self.cleaned_data[name] for name in RULE_FIELDS}
        return GuardrailSpec.model_validate(
            values | {"slug": "typed", "model": getattr(values["model"], "slug", None)}
        )


@admin.register(Guardrail, site=site)
class GuardrailAdmin(TeamPartAdmin):
    form = GuardrailForm
    radio_fields = {"kind": admin.VERTICAL, "checks": admin.VERTICAL, "action": admin.VERTICAL}
    fixed_once_saved = ["team", "slug"]
    list_display = ["__str__", "team", "kind", "checks", "action"]
    list_select_related = ["team"]
    change_form_outer_after_template = "admin/guardrails/try.html"
    fieldsets = [
        (None, {"fields": [("name", "team"), *RULE_FIELDS]}),
        (_("Advanced"), {"classes": COLLAPSED, "fields": ["slug"]}),
    ]

    class Media:
        css = {"all": ["admin_pages/guardrails.css"]}
        js = ["admin_pages/guardrails.js"]

    def team_of(self, obj: Guardrail) -> Team:
        return obj.team

    def url_after_editing(self, obj: Guardrail) -> str:
        return reverse("admin:team_guardrails", args=[obj.team_id])


class SentenceForm(forms.Form):
    team = forms.ModelChoiceField(Team.objects.all(), label=_("Team"))
    sentence = forms.CharField(label=_("Sentence"), max_length=MAX_MESSAGE_LENGTH)


@admin_page("agents_app.view_team", "agents_app.view_guardrail")
def team_guardrails(request: HttpRequest, pk: int) -> HttpResponse:
    team = get_object_or_404(Team, pk=pk)
    context = {"guardrails": team.guardrails.all()}
    return render_page(request, "admin/guardrails/list.html", _("Guardrails"), context, team=team)


@admin_page("agents_app.change_guardrail")
@require_POST
def guardrail_try(request: HttpRequest) -> HttpResponse:
    """The guardrail as it stands in the form, saved or not."""
    rule = forms.modelform_factory(Guardrail, GuardrailForm, fields=RULE_FIELDS)(request.POST)
    asked = SentenceForm(request.POST)
    teams: Any = asked.fields["team"]
    teams.queryset = within(teams_for(request.user, "agents_app.change_guardrail"), teams.queryset)
    for form in (rule, asked):
        for name, errors in form.errors.items():
            return JsonResponse({"verdict": f"{form[name].label}: {errors[0]}", "tone": "bad"})
    assert isinstance(rule, GuardrailForm)
    team_id, guardrail = asked.cleaned_data["team"].pk, rule.as_spec()
    team = spec_of(draft_revision(team_id))
    checked = async_to_sync(try_guardrail)(team_id, team, guardrail, asked.cleaned_data["sentence"])
    verdict = _in_words(guardrail, checked, set_reply(guardrail, team.variables))
    return JsonResponse({"verdict": verdict, "tone": "warn" if checked.hits else "good"})


def _in_words(guardrail: GuardrailSpec, checked: Checked, reply: str) -> str:
    if not checked.hits:
        return gettext("This goes through.")
    outcome = {
        "block": gettext("This is stopped, and the visitor reads: “%s”") % reply,
        "mask": gettext("This becomes: “%s”") % checked.text,
        "person": gettext("This is stopped, and the chat is passed to a person if it can be."),
        "flag": gettext("This goes through, marked for staff."),
    }
    return f"{outcome[guardrail.action]}\n{checked.hits[0].reason}"


mount(
    [
        path("teams/<int:pk>/guardrails/", team_guardrails, name="team_guardrails"),
        path("try-guardrail/", guardrail_try, name="guardrail_try"),
    ]
)
