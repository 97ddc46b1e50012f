from typing import Any

from django.contrib import admin
from django.utils.translation import gettext_lazy as _

from agents_app.admin.base import PlainAdmin, PlainForm, text_column
from agents_app.admin.fields import textarea
from agents_app.safe_forms.site import site
from conversations.models import CannedReply


class CannedReplyForm(PlainForm):
    empty_labels = {"team": _("All teams")}

    class Meta:
        widgets = {"text": textarea(5, _("Hello {{ name }}, this is {{ operator_first_name }}."))}
        help_texts = {
            "shortcut": _("One word, such as refund. Typing /refund in the inbox then offers this reply."),
            "text": _(
                "It may hold {{ operator }}, {{ operator_first_name }}, {{ team }}, {{ user_id }}, and any "
                "of the conversation's variables and facts. One with no value is left for you to fill in."
            ),
        }
        error_messages = {"shortcut": {"invalid": _("Use letters, digits, - and _, with no space or slash.")}}

    def clean_shortcut(self) -> str:
        return self.cleaned_data["shortcut"].lower()

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        others = CannedReply.objects.exclude(pk=self.instance.pk)
        if others.filter(shortcut=data.get("shortcut"), team=data.get("team")).exists():
            self.add_error("shortcut", _("Another canned reply has that shortcut."))
        return data


@admin.register(CannedReply, site=site)
class CannedReplyAdmin(PlainAdmin):
    form = CannedReplyForm
    fields = ["shortcut", "text", "team"]
    fixed_once_saved = []
    list_display = ["title", "extract", "teams"]
    list_select_related = ["team"]
    search_fields = ["shortcut", "text"]
    list_before_template = "admin/inbox/canned_list_intro.html"

    title = text_column(_("Shortcut"), ordering="shortcut")
    extract = text_column(_("Text"), "text", length=110)

    @admin.display(description=_("Team"), ordering="team__name")
    def teams(self, reply: CannedReply) -> Any:
        return reply.team or _("All teams")
