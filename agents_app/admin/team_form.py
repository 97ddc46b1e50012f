from typing import Any

from django import forms
from django.core.exceptions import ValidationError
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _
from unfold.widgets import (
    UnfoldAdminCheckboxSelectMultipleWidget,
    UnfoldAdminColorInputWidget,
    UnfoldAdminSelectWidget,
)

from agents_app.addresses import is_web_address, origin_of
from agents_app.admin.base import AutoSlugForm, types_of
from agents_app.admin.fields import LinesField, PairsField, textarea
from agents_app.languages import LANGUAGES
from agents_app.models import Agent
from agents_app.spec import PUBLIC_DAILY_BUDGET, ChatSpec, RouterSpec, TeamSpec
from agents_app.team_tests.spec import check_requirement


class TeamForm(AutoSlugForm):
    variables = PairsField(
        label=_("Variables"),
        placeholder=_("company: Acme"),
        help_text=_(
            "One a line, as name: value. Write {{ company }} in any instructions to insert one. "
            "Your own systems can set other values for each conversation."
        ),
    )
    languages = forms.MultipleChoiceField(
        label=_("Languages"),
        required=False,
        choices=LANGUAGES,
        widget=UnfoldAdminCheckboxSelectMultipleWidget,
        help_text=_("Those that your visitors write in."),
    )
    default_language = forms.ChoiceField(
        label=_("Default language"),
        required=False,
        choices={"": _("The first that is ticked"), **LANGUAGES},
        widget=UnfoldAdminSelectWidget,
        help_text=_("For a visitor whose own language is not ticked."),
    )
    back_phrases = LinesField(
        label=_("Phrases that mean “go back”"),
        rows=4,
        help_text=_("One a line. A message that says only this returns to the previous agent."),
    )
    chat_suggestions = LinesField(
        label=_("Suggested first questions"), help_text=_("One a line. Visitors see them as buttons.")
    )
    chat_origins = LinesField(
        label=_("Websites that may show the chat"),
        placeholder="https://www.example.com",
        help_text=_("One a line. The chat bubble works only on these sites."),
    )

    field_types = types_of(TeamSpec) | types_of(RouterSpec) | types_of(ChatSpec, prefix="chat_")
    empty_labels = {
        "entry_agent": _("The first agent"),
        "default_model": _("None: reply with saved answers and pages"),
        "summary_model": _("The same model that answers"),
        "router_model": _("None"),
        "fallback_agent": _("Nobody: they stay with the first agent"),
    }

    class Meta:
        widgets = {
            "description": textarea(2),
            "instructions": textarea(5, _("Be brief and friendly. Never promise a refund.")),
            "chat_greeting": textarea(2),
            "chat_colour": UnfoldAdminColorInputWidget,
        }
        labels = {
            "slug": _("Short name"),
            "entry_agent": _("Conversations start with"),
            "default_model": _("Model that answers"),
            "summary_model": _("Model that writes summaries"),
            "router_mode": _("How a message finds its agent"),
            "router_model": _("Model that settles doubtful cases"),
            "cooldown_turns": _("Messages before bouncing back"),
            "fallback_agent": _("Messages that fit nobody go to"),
            "max_handoffs_per_turn": _("Most handoffs for one message"),
            "history_tokens": _("Length of history sent to a model"),
            "daily_budget": _("Daily budget, in US dollars"),
            "conversation_budget": _("Budget for one conversation, in US dollars"),
            "retention_days": _("Erase conversations after this many days"),
        }
        help_texts = {
            "slug": _("Used in links and by programs. It is made from the name, and never changes."),
            "description": _("Visitors read it on the front page, and when they ask what the team can do."),
            "public": _("Anyone with the link can chat. When off, only staff and programs with a key can."),
            "show_agents": _("When off, visitors see one assistant under the team's name, and no handoffs."),
            "instructions": _("Tone, rules and facts that all agents share. Each agent adds its own."),
            "default_model": _("For every agent that has no model of its own."),
            "summary_model": _(
                "Long conversations are summarised for the next agent. A cheap model will do."
            ),
            "router_model": _(
                "Asked when keywords and examples leave doubt. A very small model can do worse than none."
            ),
            "cooldown_turns": _(
                "For this many messages after a handoff, a conversation goes back only on clear evidence."
            ),
            "max_handoffs_per_turn": _("After this many, whoever has the conversation answers."),
            "max_tool_calls_per_turn": _(
                "For all agents together. It stops one that keeps on calling tools."
            ),
            "history_tokens": _("In tokens. Past it, old tool results go, then old text is summarised."),
            "daily_budget": format_lazy(
                _(
                    "Once it is spent, agents use saved answers until the next day. "
                    "Left empty, it is ${amount} for a team open to visitors, and unlimited for others."
                ),
                amount=PUBLIC_DAILY_BUDGET,
            ),
            "conversation_budget": _("Leave it empty for no limit."),
            "retention_days": _("Leave it empty to keep them."),
            "chat_title": _("Shown above the chat. Left empty, it is the team's name."),
            "chat_greeting": _("What visitors read before they write."),
            "chat_uploads": _("Screenshots and documents. Only a model that can see images is shown them."),
            "chat_ratings": _("One to five stars, and a comment. The home page then shows satisfaction."),
            "require_tests": _("It also holds for imports. Restoring an earlier version is always allowed."),
            "review": _(
                "Edits wait for Publish. When off, they go live as you save, along with any that wait."
            ),
        }

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        agents = Agent.objects.filter(team=self.instance.pk)
        self.limit_choices("entry_agent", agents)
        self.limit_choices("fallback_agent", agents)
        self.initial["default_language"] = next(iter(self.instance.languages), "")

    def clean(self) -> dict[str, Any]:
        data = super().clean()
        if "languages" in data:
            data["languages"] = self._default_first(data["languages"], data.get("default_language", ""))
        return data

    def _default_first(self, ticked: list[str], default: str) -> list[str]:
        """The others keep their stored order, so that an untouched form changes nothing."""
        if default and "default_language" in self.changed_data:
            ticked = [*ticked, default]
        order = [default, *self.instance.languages, *ticked] if default else ticked
        return [code for code in dict.fromkeys(order) if code in ticked]

    def clean_require_tests(self) -> bool:
        required: bool = self.cleaned_data["require_tests"]
        try:
            check_requirement(required, self.cleaned_data["review"])
        except ValueError as error:
            raise ValidationError(str(error)) from None
        return required

    def clean_chat_origins(self) -> list[str | None]:
        """Any page's address will do, since that is what people paste."""
        addresses = self.cleaned_data["chat_origins"]
        for address in addresses:
            if not (is_web_address(address) and origin_of(address)):
                cause = _("“%s” is misspelt, or does not start with https:// or http://.")
                raise ValidationError(cause % address)
        return list(dict.fromkeys(map(origin_of, addresses)))
