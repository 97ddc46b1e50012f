"""The ways in which a turn fails, and the plain sentence that the visitor gets for each."""

from django.utils.translation import gettext_lazy as _

from conversations.models import Turn
from conversations.services.log import Log
from conversations.services.turns import end_turn, give_up_on_tools

FAILURES = {
    "provider_error": _("Sorry, I can't answer right now. Please try again in a moment."),
    "cut_short": _("Sorry, that reply was cut short. Please try again."),
    "empty_reply": _("Sorry, I couldn't come up with a reply. Please try again."),
    "context_overflow": _("That message is too long for me. Please send a shorter one."),
    "tool_outcome_unknown": _("I was interrupted during an action, and can't tell whether it went through."),
    "interrupted": _("Sorry, I kept being interrupted. Please try again."),
    "no_agents": _("Sorry, nobody is available to answer right now."),
    "internal_error": _("Sorry, something went wrong on our side. Please try again."),
}


def fail_turn(log: Log, turn: Turn, code: str, cause: str = "") -> None:
    """`cause` is for staff. The visitor gets only the code and its sentence."""
    if give_up_on_tools(log, turn):
        code = "tool_outcome_unknown"
    end_turn(log, turn, Turn.Status.FAILED, {"code": code, "detail": str(FAILURES[code]), "cause": cause})
