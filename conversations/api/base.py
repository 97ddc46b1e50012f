from functools import cached_property

from rest_framework.request import Request

from conversations.api.auth import KeyOrToken, caller_of
from conversations.api.policies import ApiViewSet
from conversations.models import Conversation
from conversations.services.access import Caller, conversation_for
from conversations.services.access.visibility import Audience


class ConversationRoutes(ApiViewSet):
    """Routes under conversations/{id}/. The conversation is found, and the caller checked, on first use."""

    permission_classes = [KeyOrToken]
    lookup_field = "id"
    queryset = Conversation.objects.none()  # tells the schema what an id is
    language = ""  # of errors: the conversation's, as soon as that is known

    def perform_authentication(self, request: Request) -> None:
        if isinstance(request.auth, Caller) and request.auth.conversation:
            self.language = request.auth.conversation.language

    @cached_property
    def conversation(self) -> Conversation:
        conversation = conversation_for(
            caller_of(self.request), self.kwargs["id"], to_act=self.request.method != "GET"
        )
        self.language = conversation.language
        return conversation

    @cached_property
    def audience(self) -> Audience:
        return Audience.of(caller_of(self.request), self.conversation)
