from django.db import transaction

from conversations.models import Conversation
from conversations.runtime.hub import hub
from conversations.services.log import ConversationId, locked


def erase(conversation_id: ConversationId) -> None:
    """Delete a conversation with all that hangs from it, stop its turn and close its sockets."""
    with transaction.atomic():
        with locked(conversation_id) as log:
            log.conversation.epoch += 1
        topic = str(log.conversation.id)
        Conversation.objects.filter(pk=topic).delete()
        transaction.on_commit(lambda: hub.publish_from_thread(topic, {"kind": "erased"}))
