"""“This should have gone to…”, and the list of the corrections that it has made."""

from typing import Any
from uuid import UUID

from django import forms
from django.contrib import admin, messages
from django.contrib.admin.options import IncorrectLookupParameters
from django.db.models import F, OuterRef, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path, reverse
from django.utils.html import format_html
from django.utils.text import Truncator
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from agents_app.access.roles import teams_for
from agents_app.access.rows import within
from agents_app.admin.base import PlainAdmin
from agents_app.admin.pages import admin_page, mount, render_page, set_trail
from agents_app.models import Agent, AgentName
from agents_app.safe_forms.site import site
from conversations.admin import spreadsheets
from conversations.admin.conversations import conversation_url, set_conversation_trail
from conversations.admin.spreadsheets import EXPORT, Column, Sheet, moment
from conversations.models import Conversation, Correction, Turn
from conversations.reports.scope import PERIODS, Scope
from conversations.reports.transcript import page_of_turn
from conversations.reports.wording import Names
from conversations.services.router.corrections import MAX_EXAMPLE_LENGTH, correct, withdraw
from conversations.services.router.replay import check_on_draft
from conversations.services.teams import name_without_agent


class CorrectionForm(forms.Form):
    agent = forms.ModelChoiceField(
        Agent.objects.none(), label=_("It should have gone to"), widget=forms.RadioSelect
    )
    text = forms.CharField(
        label=_("The message, as an example"),
        help_text=_("Reword it if you like. Take out names, addresses, order numbers and the like."),
        max_length=MAX_EXAMPLE_LENGTH,
        widget=forms.Textarea({"rows": 3, "dir": "auto"}),
    )

    def __init__(self, data: Any, turn: Turn) -> None:
        super().__init__(data, initial={"text": turn.message})
        agents: Any = self.fields["agent"]
        agents.queryset = turn.conversation.team.agents.filter(enabled=True)
        del self.fields["text"].widget.attrs["maxlength"]  # a longer message must be editable down to it


@admin_page("conversations.view_conversation", "conversations.add_correction", "agents_app.change_agent")
def correct_turn(request: HttpRequest, id: UUID) -> HttpResponse:
    turn = get_object_or_404(Turn.objects.select_related("conversation__team"), pk=id)
    conversation, title = turn.conversation, gettext("Correct")
    if conversation.channel == Conversation.Channel.TEST:
        back = reverse("admin:team_try", args=[conversation.team_id])
        set_trail(request, conversation.team, title)
    else:
        back = f"{conversation_url(conversation)}?page={page_of_turn(turn.number)}#turn-{turn.number}"
        set_conversation_trail(request, conversation, title)

    form = CorrectionForm(request.POST or None, turn)
    if form.is_valid():
        agent = form.cleaned_data["agent"]
        _report(request, agent, *correct(turn, agent, form.cleaned_data["text"], request.user))
        return redirect(back)
    went_to = Names([conversation.team_id]).of(conversation.team_id, turn.owner, turn.created_at)
    context = {"form": form, "turn": turn, "went_to": went_to, "back": back}
    return render_page(request, "admin/conversations/correct.html", title, context)


def _report(request: HttpRequest, agent: Agent, correction: Correction, taken_from: list[Agent]) -> None:
    said = [gettext("Saved as an example for %s.") % agent]
    if taken_from:
        said.append(gettext("It is no longer an example for %s.") % ", ".join(map(str, taken_from)))
    if correction.team.review:
        said.append(gettext("It goes live when the team is published."))
    messages.success(request, " ".join(said))
    if not (check := check_on_draft(correction)).holds:
        text = gettext("The router would still not send it to %(agent)s. %(reason)s")
        messages.warning(request, text % {"agent": agent, "reason": check.outcome.reason})


class PeriodFilter(admin.SimpleListFilter):
    title = _("period")
    parameter_name = "days"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [(str(days), label) for days, label in PERIODS.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Correction]) -> QuerySet[Correction]:
        days = next((days for days in PERIODS if str(days) == self.value()), None)
        return queryset & Scope(days).corrections()


@admin.register(Correction, site=site)
class CorrectionAdmin(PlainAdmin):
    list_display = ["message", "team", "went", "belongs", "author", "created_at", "remove"]
    list_display_links = None
    list_filter = ["team", PeriodFilter]
    list_select_related = ["team", "author"]
    list_before_template = "admin/conversations/corrections_intro.html"
    fields = ["text", "team", "author", "created_at"]
    fixed_once_saved = []
    readonly_fields = fields
    search_fields = ["text"]
    ordering = ["-id"]

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Correction | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Correction | None = None) -> bool:
        return request.user.has_perms(["conversations.delete_correction", "agents_app.change_agent"])

    def get_list_display(self, request: HttpRequest) -> list[str]:
        return self.list_display if self.has_delete_permission(request) else self.list_display[:-1]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Correction]:
        names = AgentName.objects.filter(team=OuterRef("team")).values("name")
        then = names.exclude(until__lte=Coalesce(OuterRef("turn__created_at"), OuterRef("created_at")))
        return Correction.objects.annotate(
            went_name=Subquery(then.filter(slug=OuterRef("went_to"))[:1]),
            belongs_name=Subquery(names.filter(slug=OuterRef("belongs_to")).reverse()[:1]),
            conversation_id=F("turn__conversation"),
            channel=F("turn__conversation__channel"),
            turn_number=F("turn__number"),
        )

    def consequences_of_deleting(self, obj: Correction) -> list[str]:
        consequences = [gettext("Replay no longer checks this message.")]
        if obj.added_example:
            consequences.append(gettext("Its example is removed too. The team's earlier versions keep it."))
        return consequences

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        withdraw(obj, request.user)

    @admin.display(description=_("Message"))
    def message(self, row: Any) -> str:
        text = Truncator(row.text).chars(140)
        if row.channel in (None, Conversation.Channel.TEST):
            return format_html("<bdi>{}</bdi>", text)
        url = reverse("admin:conversations_conversation_change", args=[row.conversation_id])
        link = f"{url}?page={page_of_turn(row.turn_number)}#turn-{row.turn_number}"
        return format_html('<a class="ho-link" href="{}"><bdi>{}</bdi></a>', link, text)

    @admin.display(description=_("Went to"))
    def went(self, row: Any) -> str:
        return row.went_name or name_without_agent(row.went_to)

    @admin.display(description=_("Belongs to"))
    def belongs(self, row: Any) -> str:
        return row.belongs_name or row.belongs_to

    @admin.display(description="")
    def remove(self, row: Correction) -> str:
        url = reverse("admin:conversations_correction_delete", args=[row.pk])
        return format_html('<a class="ho-link" href="{}">{}</a>', url, _("Remove"))


@admin_page("conversations.view_correction", EXPORT)
def corrections_sheet(request: HttpRequest) -> HttpResponse:
    listing: Any = site.get_model_admin(Correction)
    list_url = reverse("admin:conversations_correction_changelist")
    try:
        found = listing.get_changelist_instance(request).queryset
    except IncorrectLookupParameters:
        return redirect(f"{list_url}?{request.GET.urlencode()}")  # which deals with the mistake
    found = within(teams_for(request.user, "conversations.view_correction", EXPORT), found)
    if found.count() > spreadsheets.MAX_ROWS:
        return spreadsheets.too_many_rows(request, list_url)
    headings = [_("Team"), _("Went to"), _("Belongs to"), _("Author")]
    columns = [Column(_("Message"), 60), *map(Column, headings), moment(gettext("Made"))]
    rows = (
        [
            row.text,
            str(row.team),
            listing.went(row),
            listing.belongs(row),
            row.author and row.author.get_username(),
            row.created_at,
        ]
        for row in found
    )
    return spreadsheets.spreadsheet("corrections", Sheet(gettext("Corrections"), columns, rows))


mount(
    [
        path("conversations/conversation/turns/<uuid:id>/correct/", correct_turn, name="correct_turn"),
        path("corrections/spreadsheet/", corrections_sheet, name="corrections_sheet"),
    ]
)
