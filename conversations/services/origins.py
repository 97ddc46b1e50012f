"""Which web pages may talk to a conversation."""

from django.core.exceptions import ValidationError

from conversations.models import Conversation
from conversations.services.teams import current_team


def is_welcome(origin: str, host: str, conversation_id: str) -> bool:
    """Our own pages are, and so are those of the sites that the team lists."""
    if origin.lower() in (f"http://{host.lower()}", f"https://{host.lower()}"):
        return True
    try:
        return origin in current_team(Conversation.objects.get(pk=conversation_id)).chat.origins
    except (Conversation.DoesNotExist, ValidationError):
        return False
