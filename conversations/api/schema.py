"""The OpenAPI schema at /api/schema/, and the page that browses it."""

from typing import Any

from django.urls import path
from django.views.generic import TemplateView
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from drf_spectacular.views import SpectacularAPIView
from rest_framework.negotiation import DefaultContentNegotiation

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


class SchemaView(SpectacularAPIView):
    """YAML, or JSON for a client that asks for it."""

    content_negotiation_class = DefaultContentNegotiation


urlpatterns = [
    path("schema/", SchemaView.as_view(), name="api_schema"),
    path("docs/", TemplateView.as_view(template_name="api/docs.html"), name="api_docs"),
]
