"""The OpenAPI schema at /api/schema/, and the page that browses it."""

import threading
from typing import Any

from django.urls import include, path, reverse
from django.views.generic import TemplateView
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularAPIView
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.request import Request
from rest_framework.response import Response

from agents_app.models import Team
from agents_app.teams.revisions import live_revisions, spec_of
from conversations.api.policies import ApiView
from conversations.api.schema_settings import SCHEMA_SETTINGS

ERROR = {
    "type": "object",
    "required": ["error"],
    "properties": {
        "error": {
            "type": "object",
            "required": ["code", "detail"],
            "properties": {
                "code": {"type": "string", "description": "For programs."},
                "detail": {"type": "string", "description": "For people."},
            },
        }
    },
}
# In place of the "string" that the reference page would put in every field, and that these routes refuse.
SAMPLE_BODIES: dict[str, dict[str, Any]] = {
    "ImaginedMessage": {"text": "I was charged twice"},
    "NewContact": {"email": "visitor@example.com"},
}


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = "conversations.api.auth.BearerAuthentication"
    name = "bearer"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "An API key or a conversation's token."}


def add_errors(result: dict[str, Any], **context: Any) -> dict[str, Any]:
    """Every route fails in the same shape."""
    result["components"]["schemas"]["Error"] = ERROR
    content = {"application/json": {"schema": {"$ref": "#/components/schemas/Error"}}}
    for operations in result["paths"].values():
        for operation in operations.values():
            operation["responses"]["4XX"] = {"description": "Refused.", "content": content}
    return result


class SchemaView(SpectacularAPIView, ApiView):
    """YAML, or JSON for a client that asks for it."""

    authentication_classes = permission_classes = []
    content_negotiation_class = DefaultContentNegotiation
    custom_settings = SCHEMA_SETTINGS
    patterns = [path("api/v1/", include("conversations.api.urls"))]
    one_at_a_time = threading.Lock()  # drf-spectacular puts custom settings in a global while it works

    @extend_schema(exclude=True)
    def get(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        with self.one_at_a_time:
            response: Response = super().get(request, *args, **kwargs)
        if root := reverse("home").rstrip("/"):
            response.data["servers"] = [{"url": root}]
        samples = SAMPLE_BODIES | {"NewConversation": {"team": _sample_team()}}
        for name, body in samples.items():
            response.data["components"]["schemas"][name]["example"] = body
        return response


def _sample_team() -> str:
    """Anyone may read the schema, so it names only a team that the front page lists."""
    live = live_revisions(list(Team.objects.values_list("pk", flat=True))).values()
    return next((team.slug for team in map(spec_of, live) if team.public and team.entry), "your-team")


urlpatterns = [
    path("schema/", SchemaView.as_view(), name="api_schema"),
    path("docs/", TemplateView.as_view(template_name="api/docs.html"), name="api_docs"),
]
