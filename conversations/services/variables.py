from collections.abc import Mapping
from typing import Any

from conversations.models import Conversation
from conversations.services.log import ConversationId, locked
from conversations.services.starting import check_variables


def set_variables(conversation_id: ConversationId, changes: Mapping[str, Any]) -> Conversation:
    """None removes a variable. A running turn sees the change from its next step."""
    with locked(conversation_id) as log:
        merged = {**log.conversation.variables, **changes}
        log.conversation.variables = {name: value for name, value in merged.items() if value is not None}
        check_variables(log.conversation.variables)
    return log.conversation
