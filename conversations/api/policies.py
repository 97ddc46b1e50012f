"""What every API view does, said here so that a host project's REST_FRAMEWORK setting stays its own."""

from typing import Any

from drf_spectacular.openapi import AutoSchema
from rest_framework.parsers import JSONParser
from rest_framework.renderers import JSONRenderer
from rest_framework.settings import APISettings, api_settings
from rest_framework.views import APIView
from rest_framework.viewsets import ViewSetMixin

from conversations.api.auth import BearerAuthentication, KeyOnly
from conversations.api.responses import AlwaysJson
from conversations.api.throttling import Limits


def _schema_class() -> Any:
    """`@extend_schema` builds on the project's default class, so drf-spectacular's must outrank that."""
    default: Any = api_settings.DEFAULT_SCHEMA_CLASS
    return default if issubclass(default, AutoSchema) else type("Schema", (AutoSchema, default), {})


class ApiView(APIView):
    settings = APISettings({"EXCEPTION_HANDLER": "conversations.api.errors.error_response"})
    authentication_classes = [BearerAuthentication]
    permission_classes: Any = [KeyOnly]
    throttle_classes = [Limits]
    parser_classes: Any = [JSONParser]
    renderer_classes: Any = [JSONRenderer]
    content_negotiation_class: Any = AlwaysJson
    metadata_class = None
    versioning_class = None
    schema: Any = _schema_class()()


class ApiViewSet(ViewSetMixin, ApiView):
    pass
