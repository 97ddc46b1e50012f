"""The shapes of request bodies and queries. What the values may be is for the services to say."""

from typing import Any
from uuid import UUID

from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers
from rest_framework.request import Request

from agents_app.models import Source
from conversations.models import Conversation
from conversations.models.conversations import SCORES
from conversations.services.errors import Refusal
from conversations.services.handoffs import MAX_REASON_LENGTH
from conversations.services.ratings import MAX_COMMENT_LENGTH
from conversations.services.turn_waiting import PATIENCE_SECONDS

SCALARS = [{"type": "string"}, {"type": "number"}, {"type": "boolean"}]


class Text(serializers.CharField):
    """A JSON string, exactly as sent."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"trim_whitespace": False, "allow_blank": True, **options})

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return data


class Flag(serializers.BooleanField):
    """JSON's true or false. An approval is not something to read from "yes" or 1."""

    def to_internal_value(self, data: Any) -> bool:
        if not isinstance(data, bool):
            self.fail("invalid")
        return data


class Id(serializers.UUIDField):
    def to_internal_value(self, data: Any) -> UUID:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class WholeNumber(serializers.IntegerField):
    def to_internal_value(self, data: Any) -> int:
        if type(data) not in (int, float):
            self.fail("invalid")
        return super().to_internal_value(data)


class Seconds(serializers.FloatField):
    def to_internal_value(self, data: Any) -> float:
        if type(data) not in (int, float):
            self.fail("invalid")
        return super().to_internal_value(data)


@extend_schema_field({"oneOf": [{"type": "string", "maxLength": 200, "nullable": True}, {"type": "integer"}]})
class UserId(serializers.CharField):
    """Text, or a database's integer id."""

    def to_internal_value(self, data: Any) -> str:
        if isinstance(data, float):
            self.fail("invalid")
        return super().to_internal_value(data)


@extend_schema_field({"type": "object", "additionalProperties": {"anyOf": SCALARS}})
class Variables(serializers.DictField):
    pass


class NewConversation(serializers.Serializer):
    team = Text(allow_blank=False, help_text="The team's slug.")
    variables = Variables(default=dict, help_text="Laid over the team's defaults. Key only.")
    user_id = UserId(
        max_length=200,
        trim_whitespace=False,
        allow_blank=True,
        allow_null=True,
        default="",
        help_text="Your own name for the visitor. Key only.",
    )
    email = Text(allow_null=True, default="", help_text="Where staff replies are mailed. Key only.")
    language = Text(
        allow_null=True,
        default="",
        max_length=100,
        help_text="Such as fr or zh-CN. If the team lacks it, Accept-Language decides, then its default.",
    )


class VariableChanges(serializers.Serializer):
    variables = serializers.DictField(help_text="Text, numbers or booleans to set. Null removes a variable.")


class Streamable(serializers.Serializer):
    stream = Flag(default=False, help_text="Answer with server-sent events.")
    wait = Seconds(
        min_value=0,
        max_value=PATIENCE_SECONDS,
        default=PATIENCE_SECONDS,
        help_text="How many seconds to wait for the turn before answering 202.",
    )


class WithFiles(serializers.Serializer):
    text = Text(default="", help_text="At most 32,000 characters. It may be blank only beside files.")
    files = serializers.ListField(child=Id(), default=list, help_text="The ids of up to five uploads.")

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if not (attrs["files"] or "text" in self.initial_data):
            raise serializers.ValidationError({"text": self.error_messages["required"]})
        return attrs


class NewMessage(WithFiles, Streamable):
    client_id = Text(allow_null=True, default="", help_text="Sending it again gives the same turn.")
    merge = Flag(default=False, help_text="Share one reply with other such messages that wait behind a turn.")


class NewAnswer(Streamable):
    question = Id()
    accept = Flag()


class NewHandoff(serializers.Serializer):
    target = Text(allow_blank=False, max_length=64)
    reason = Text(max_length=MAX_REASON_LENGTH, default="")


class NewStaffMessage(WithFiles):
    author = Text(help_text="The name that the visitor sees.")
    client_id = Text(allow_null=True, default="", help_text="The same one never makes a second message.")


class NewContact(serializers.Serializer):
    email = Text(help_text="Blank to stop the e-mails.")


class NewRating(serializers.Serializer):
    score = WholeNumber(min_value=SCORES[0], max_value=SCORES[-1])
    comment = Text(max_length=MAX_COMMENT_LENGTH, allow_null=True, default="")


class NextMessage(serializers.Serializer):
    text = Text()


class ImaginedMessage(NextMessage):
    owner = Text(allow_blank=False, max_length=64, required=False, help_text="By default, the entry agent.")
    variables = Variables(default=dict)
    facts = serializers.DictField(child=Text(), default=dict)


class NewDocument(serializers.Serializer):
    title = Text(allow_blank=False, max_length=300)
    text = Text(allow_blank=False, help_text="Markdown, HTML or plain text, of 200,000 characters at most.")
    url = Text(allow_null=True, default="", help_text="Where a visitor can read it.")


class NewSite(serializers.Serializer):
    url = Text(allow_blank=False)
    sync_hours = serializers.ChoiceField(
        Source.Schedule.values, allow_null=True, default=None, help_text="How often to read it again."
    )


@extend_schema_field({"type": "string", "format": "binary"})
class File(serializers.FileField):
    pass


class NewFile(serializers.Serializer):
    file = File(help_text="An image or a document, of 10 MB at most.")


class NewFiles(serializers.Serializer):
    file = serializers.ListField(child=File(allow_empty_file=True), allow_empty=False)
    base_url = Text(default="", help_text="Where visitors can read these files.")


class SearchQuery(serializers.Serializer):
    q = Text(allow_blank=False, max_length=2000)
    limit = serializers.IntegerField(min_value=1, max_value=50, default=10)


class EventQuery(serializers.Serializer):
    after = serializers.IntegerField(min_value=0, max_value=2**31 - 1, default=0, help_text="A `seq`.")


class PageQuery(serializers.Serializer):
    cursor = Text(allow_blank=False, required=False, help_text="As `next` gives it.")
    limit = serializers.IntegerField(min_value=1, max_value=200, default=50)


class ConversationQuery(PageQuery):
    team = Text(allow_blank=False, required=False)
    user_id = Text(allow_blank=False, required=False)
    owner = Text(allow_blank=False, required=False)
    status = serializers.ChoiceField(Conversation.Status.values, required=False)
    channel = serializers.ChoiceField(["chat", "api", "openai"], required=False)
    created_after = serializers.DateTimeField(required=False)
    created_before = serializers.DateTimeField(required=False)
    updated_after = serializers.DateTimeField(required=False)


def body_of(request: Request, shape: type[serializers.Serializer]) -> dict[str, Any]:
    if not isinstance(request.data, dict):
        raise Refusal(400, "invalid", "The body must be a JSON object.")
    return valid(shape(data=request.data))


def query_of(request: Request, shape: type[serializers.Serializer]) -> dict[str, Any]:
    """A blank or misspelt filter is refused, since ignoring it would list other people's conversations."""
    serializer = shape(data=request.query_params.dict())
    if unknown := sorted(request.query_params.keys() - serializer.fields.keys()):
        known = ", ".join(serializer.fields)
        raise Refusal(400, "invalid", f"There is no parameter {unknown[0][:80]!a}. This route takes {known}.")
    return valid(serializer)


def valid(serializer: serializers.Serializer) -> dict[str, Any]:
    serializer.is_valid(raise_exception=True)
    return serializer.validated_data
