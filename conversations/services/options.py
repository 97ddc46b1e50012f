from agents_app.spec import TeamSpec
from conversations.models import Conversation
from conversations.services.handoffs import way_back


def options_for(conversation: Conversation, team: TeamSpec) -> dict[str, bool]:
    """What the chat may offer the visitor now."""
    return {
        "back": way_back(conversation, team) is not None,
        "person": False,
        "staff_online": False,
        "email_left": bool(conversation.visitor_email),
    }
