"""A visitor's rating of a conversation."""

from agents_app.languages import for_visitor_lazy
from conversations import events
from conversations.guardrails.checking import with_masks_of
from conversations.models import Conversation
from conversations.models.conversations import SCORES
from conversations.services.errors import Refusal, check_storable
from conversations.services.event_log import locked
from conversations.services.teams import current_team

MAX_COMMENT_LENGTH = 2000


def rate(conversation: Conversation, score: int, comment: str = "") -> Conversation:
    """Replaces any earlier rating. The comment stays out of the log, so that a replaced one is gone."""
    if score not in SCORES:
        raise Refusal(400, "invalid", for_visitor_lazy("The score must be a whole number from 1 to 5."))
    check_storable(comment, "comment", MAX_COMMENT_LENGTH)
    comment = with_masks_of(current_team(conversation), "visitor", comment.strip()).text
    with locked(conversation.id) as log:
        conversation = log.conversation
        if (conversation.rating, conversation.rating_comment) != (score, comment):
            conversation.rating, conversation.rating_comment = score, comment
            log.append(events.Rating(score))
    return conversation
