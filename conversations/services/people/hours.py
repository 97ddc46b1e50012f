"""What a desk's office hours mean for a conversation."""

from django.utils import timezone
from django.utils.formats import date_format

from agents_app.languages import for_visitor, override_both_languages, visitor_language
from agents_app.office_hours import Closed, closed_at
from agents_app.spec import AgentSpec
from conversations.models import Conversation
from conversations.services.people import presence


def closed_to(conversation: Conversation, desk: AgentSpec | None) -> Closed | None:
    """An open inbox does not open a closed desk, but someone who takes up this conversation does."""
    if not (desk and desk.hours) or conversation.claimed_by_id or presence.is_answered_by_key(conversation):
        return None
    return closed_at(desk.hours, timezone.now())


def is_staffed(conversation: Conversation, desk: AgentSpec | None) -> bool:
    return not closed_to(conversation, desk) and presence.is_attended(conversation)


def closed_notice(closed: Closed) -> str:
    """It gives the date, never "tomorrow", because it may be read days later."""
    if closed.until is None:
        return for_visitor("Our staff are away for now, so the reply may take a while.")
    with override_both_languages(visitor_language.get()):
        # Translators: a date, in the letters of Django's `date` filter. This one gives "Monday, January 4".
        day = date_format(closed.until, for_visitor("l, F j"))
    return for_visitor("Our staff are away right now. The desk opens on %(day)s at %(time)s (%(zone)s).") % {
        "day": day,
        "time": f"{closed.until:%H:%M}",
        "zone": str(closed.until.tzinfo).replace("_", " "),
    }
