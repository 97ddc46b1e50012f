from collections.abc import Iterable
from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _
from unfold.widgets import UnfoldAdminCheckboxSelectMultipleWidget

from agents_app.admin.base import COLLAPSED, PlainForm, TeamPartAdmin, requested_id, types_of
from agents_app.admin.fields import AgentChoiceField, PairsField, QuestionsField, textarea
from agents_app.models import Agent, Edge, Team
from agents_app.safe_forms.site import site
from agents_app.spec import RETURN_TOOL, EdgeSpec, transfer_tool_name
from agents_app.teams.edges import NEW_EDGE_SETTINGS


class EdgeForm(PlainForm):
    redact = forms.MultipleChoiceField(
        label=_("Hide from the receiver"),
        required=False,
        choices=[
            ("email", _("E-mail addresses")),
            ("phone", _("Phone numbers")),
            ("card", _("Card numbers")),
        ],
        widget=UnfoldAdminCheckboxSelectMultipleWidget,
        help_text=_("They stay hidden from whoever the receiver hands on to."),
    )
    requires = QuestionsField(
        label=_("Must be known first"),
        placeholder=_("Order number: Your order number"),
        help_text=_("One a line, as name: what to ask for. The visitor is asked before the handoff."),
    )
    formats = QuestionsField(
        label=_("What the answers look like"),
        placeholder=_("Order number: A-12345"),
        help_text=_(
            "Optional. One a line, as name: an example, or name: email, phone, number, code, or yes or no. "
            "An example fits any letters and digits in the same places; put commas between several. "
            "A visitor who has given it already is not asked, and any other answer is not accepted."
        ),
    )
    when = PairsField(
        label=_("Only while variables have these values"),
        placeholder=_("plan: pro"),
        help_text=_(
            "One a line, as name: value. Variables come from the team's settings or your own systems, "
            "never from what a visitor says."
        ),
    )

    field_types = types_of(EdgeSpec)

    class Meta:
        widgets = {"description": textarea(2), "notice_text": textarea(2)}
        labels = {
            "notice": _("What the visitor sees"),
            "router": _("Keywords and examples may send messages this way"),
            "tool_name": _("Name of this handoff for the model"),
        }
        help_texts = {
            "description": _("Leave it empty to use what the receiver says it handles."),
            "notice_text": _(
                "The line or the question that the visitor reads. Empty gives the standard one."
            ),
            "share_results": _(
                "The receiver can read what tools returned earlier, so it need not look it up again. "
                "Your choices of what is passed on and what is hidden apply to this too."
            ),
            "returns": _("The receiver does one job, then hands the conversation back with the result."),
            "router": _("When off, only an agent's model, staff or a program can take this handoff."),
            "tool_name": _("Leave it empty for transfer_to_ and the receiver's short name."),
        }

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if "requires" in data and (unknown := data.get("formats", {}).keys() - data["requires"].keys()):
            self.add_error("formats", _("“%s” is not listed under “Must be known first”.") % min(unknown))
        source, target = data.get("source"), data.get("target")
        if not source or not target:
            return data
        others = Edge.objects.filter(source=source).exclude(pk=self.instance.pk).select_related("target")
        if source == target:
            self.add_error("target", _("An agent cannot hand over to itself."))
        elif source.team_id != target.team_id:
            self.add_error("target", _("Both agents must be in the same team."))
        elif any(edge.target == target for edge in others):
            self.add_error("target", _("There is already a handoff this way between these two."))
        elif self._tool_name_is_taken(data.get("tool_name", ""), source, target, others):
            self.add_error(
                "tool_name", _("This agent has another handoff or tool of that name. Type another.")
            )
        return data

    def _tool_name_is_taken(self, name: str, source: Agent, target: Agent, others: Iterable[Edge]) -> bool:
        chosen = {edge.tool_name for edge in others}
        if not name:
            return transfer_tool_name(target.slug) in chosen
        # The default names of edges that do not exist yet stay free too, since "Connect all" may add them.
        defaults = {transfer_tool_name(agent.slug) for agent in source.team.agents.exclude(pk=target.pk)}
        return name in {RETURN_TOOL, *chosen, *defaults, *source.tools.values_list("slug", flat=True)}


@admin.register(Edge, site=site)
class EdgeAdmin(TeamPartAdmin):
    form = EdgeForm
    radio_fields = {"context": admin.VERTICAL, "notice": admin.VERTICAL}
    fixed_once_saved = []
    list_display = ["__str__", "its_team", "context", "notice"]
    list_filter = ["source__team"]
    list_select_related = ["source__team", "target"]
    search_fields = ["source__name", "target__name", "description"]
    fieldsets = [
        (None, {"fields": [("source", "target"), "description", "notice", "notice_text"]}),
        (_("What the receiver is told"), {"fields": ["context", "redact", "requires", "formats"]}),
        (
            _("Advanced"),
            {"classes": COLLAPSED, "fields": ["share_results", "returns", "router", "when", "tool_name"]},
        ),
    ]

    def get_form(self, request: HttpRequest, obj: Edge | None = None, **kwargs: Any) -> Any:
        form = super().get_form(request, obj, **kwargs)
        team = obj.source.team_id if obj else requested_id(request, "team")
        agents = Agent.objects.filter(team=team) if team else Agent.objects.all()
        form.base_fields["source"] = AgentChoiceField(agents, label=_("From"))
        form.base_fields["target"] = AgentChoiceField(agents, label=_("To"))
        return form

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        return {**NEW_EDGE_SETTINGS, **super().get_changeform_initial_data(request)}

    def team_of(self, obj: Edge) -> Team:
        return obj.source.team

    def consequences_of_deleting(self, obj: Edge) -> list[Any]:
        return [
            _("%(source)s can no longer hand conversations straight to %(target)s. Both agents stay.")
            % {"source": obj.source, "target": obj.target}
        ]
