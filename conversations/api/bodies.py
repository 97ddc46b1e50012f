"""The shapes of request bodies. What the values may be is for the services to say."""

from typing import Any

from rest_framework import serializers
from rest_framework.request import Request


class Text(serializers.CharField):
    """A JSON string, exactly as sent."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**{"trim_whitespace": False, "allow_blank": True, **options})

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return data


class NewConversation(serializers.Serializer):
    team = Text(allow_blank=False)
    variables = serializers.DictField(default=dict)
    user_id = serializers.CharField(max_length=200, allow_blank=True, allow_null=True, default="")


class Streamable(serializers.Serializer):
    stream = serializers.BooleanField(default=False)


class NewMessage(Streamable):
    text = Text()
    client_id = Text(allow_null=True, default="")


class NewAnswer(Streamable):
    question = serializers.UUIDField()
    accept = serializers.BooleanField()


class NewHandoff(serializers.Serializer):
    target = Text(allow_blank=False, max_length=64)
    reason = Text(max_length=2000, default="")


class EventQuery(serializers.Serializer):
    after = serializers.IntegerField(min_value=0, max_value=2**31 - 1, default=0)


def body_of(request: Request, shape: type[serializers.Serializer]) -> dict[str, Any]:
    return valid(shape(data=request.data))


def valid(serializer: serializers.Serializer) -> dict[str, Any]:
    serializer.is_valid(raise_exception=True)
    return serializer.validated_data
