from typing import Any

from django.contrib import admin, messages
from django.db.models import CASCADE, Count, QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.html import format_html
from django.utils.translation import gettext_lazy as _
from unfold.views import ChangeList

from agents_app.admin.base import COLLAPSED, TeamPartAdmin, text_column
from agents_app.admin.pages import team_url
from agents_app.admin.team_form import TeamForm
from agents_app.models import LanguageModel, Revision, Team
from agents_app.safe_forms.site import site
from agents_app.teams.moving import what_stays_elsewhere
from agents_app.teams.revisions import live_revisions, spec_of


class TeamList(ChangeList):
    def get_results(self, request: HttpRequest) -> None:
        super().get_results(request)
        live = live_revisions([team.pk for team in self.result_list])
        models = LanguageModel.objects.select_related("provider").in_bulk(field_name="slug")
        for team in self.result_list:  # the list says what visitors get, not what waits for review
            team.live = spec_of(live[team.pk])
            team.live_model = models.get(team.live.default_model)

    def url_for_result(self, result: Team) -> str:
        return team_url(result)


@admin.register(Team, site=site)
class TeamAdmin(TeamPartAdmin):
    form = TeamForm
    list_display = ["title", "about", "agent_count", "answers_with", "audience"]
    ordering = ["name", "slug"]
    list_before_template = "admin/handoff/team_list_intro.html"
    search_fields = ["name", "slug", "description"]
    add_fieldsets = [
        (None, {"fields": ["name", "description", "default_model", "public"]}),
        (_("Advanced"), {"classes": COLLAPSED, "fields": ["slug"]}),
    ]
    fieldsets = [
        (None, {"fields": ["name", "description", "entry_agent", "default_model", "instructions"]}),
        (_("Going live"), {"fields": ["public", "review", "require_tests"]}),
        (
            _("The chat window"),
            {
                "fields": [
                    ("chat_title", "chat_colour"),
                    "chat_greeting",
                    "chat_suggestions",
                    "show_agents",
                    "chat_uploads",
                    "chat_ratings",
                    "chat_origins",
                ]
            },
        ),
        (_("Languages"), {"classes": COLLAPSED, "fields": ["languages", "default_language"]}),
        (
            _("Routing"),
            {
                "classes": COLLAPSED,
                "fields": [
                    "router_mode",
                    "router_model",
                    "fallback_agent",
                    "back_phrases",
                    ("cooldown_turns", "max_handoffs_per_turn"),
                ],
            },
        ),
        (
            _("Budgets and privacy"),
            {"classes": COLLAPSED, "fields": [("daily_budget", "conversation_budget"), "retention_days"]},
        ),
        (
            _("Advanced"),
            {
                "classes": COLLAPSED,
                "fields": [
                    "variables",
                    "summary_model",
                    ("history_tokens", "max_tool_calls_per_turn"),
                    "slug",
                ],
            },
        ),
    ]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Team]:
        return Team.objects.annotate(agent_count=Count("agents"))

    def get_changelist(self, request: HttpRequest, **kwargs: Any) -> type[ChangeList]:
        return TeamList

    title = text_column(_("Team"), ordering="name")
    about = text_column(_("Description"), "description", length=55)
    agent_count = text_column(_("Agents"), "agent_count", ordering="agent_count")

    @admin.display(description=_("Answers with"))
    def answers_with(self, team: Any) -> str:
        has_pages = any(agent.knowledge for agent in team.live.agents)
        return str(team.live_model or (_("Pages and saved answers") if has_pages else _("Saved answers")))

    @admin.display(description=_("Who can chat"))
    def audience(self, team: Any) -> str:
        tone, text = ("ho-good", _("Open to visitors")) if team.live.public else ("", _("Private"))
        return format_html('<span class="ho-badge {}">{}</span>', tone, text)

    def team_of(self, obj: Team) -> Team:
        return obj

    def trail_of(self, obj: Team) -> list[Any]:
        return [_("Settings")]

    def save_model(self, request: HttpRequest, obj: Any, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if "default_model" in form.changed_data and (staying := what_stays_elsewhere(obj)):
            messages.warning(request, staying)

    def response_post_save_change(self, request: HttpRequest, obj: Any) -> HttpResponse:
        return HttpResponseRedirect(team_url(obj))

    def url_after_deleting(self, obj: Team) -> None:
        return None

    def consequences_of_deleting(self, obj: Team) -> list[Any]:
        lost = ", ".join(
            f"{model._meta.verbose_name_plural} ({count})" for model, count in self._dependents(obj).items()
        )
        return [
            _("The team and its history are deleted for good. Export it first if you may want it back."),
            *([_("Deleted with it: %(list)s.") % {"list": lost}] if lost else []),
            _("Its chat link, the chat bubble on your website and any program that uses it stop working."),
            _("Models, tools and libraries are shared between teams, and stay."),
        ]

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> tuple[Any, ...]:
        # Django would load and list every conversation and turn. Counting is enough.
        forbidden = {
            model._meta.verbose_name_plural
            for team in objs
            for model in self._dependents(team)
            if not request.user.has_perm(f"{model._meta.app_label}.delete_{model._meta.model_name}")
        }
        return [], {}, forbidden, []

    def _dependents(self, team: Team) -> dict[Any, int]:
        """How many rows of each kind go with the team, apart from its history."""
        counts = {
            link.related_model: link.related_model._default_manager.filter(**{link.field.name: team}).count()
            for link in Team._meta.related_objects
            if link.on_delete is CASCADE and link.related_model is not Revision
        }
        return {model: count for model, count in counts.items() if count}
