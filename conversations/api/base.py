from functools import cached_property

from conversations.api.auth import KeyOrToken, caller_of
from conversations.api.policies import ApiViewSet
from conversations.models import Conversation
from conversations.services.access import conversation_for
from conversations.services.access.visibility import Audience


class ConversationRoutes(ApiViewSet):
    """Routes under conversations/{id}/. The conversation is found, and the caller checked, on first use."""

    permission_classes = [KeyOrToken]
    lookup_field = "id"
    queryset = Conversation.objects.none()  # tells the schema what an id is

    @cached_property
    def conversation(self) -> Conversation:
        return conversation_for(
            caller_of(self.request), self.kwargs["id"], to_act=self.request.method != "GET"
        )

    @cached_property
    def audience(self) -> Audience:
        return Audience.of(caller_of(self.request), self.conversation)
