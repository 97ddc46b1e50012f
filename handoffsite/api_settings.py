"""Settings of the REST API and its OpenAPI schema."""

from typing import Any

REST_FRAMEWORK: dict[str, Any] = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["conversations.api.auth.BearerAuthentication"],
    "DEFAULT_PERMISSION_CLASSES": ["conversations.api.auth.KeyOnly"],
    "DEFAULT_THROTTLE_CLASSES": ["conversations.api.throttling.Limits"],
    "DEFAULT_PARSER_CLASSES": ["rest_framework.parsers.JSONParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "conversations.api.responses.AlwaysJson",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_SCHEMA_CLASS": "drf_spectacular.openapi.AutoSchema",
    "EXCEPTION_HANDLER": "conversations.api.errors.error_response",
}

SPECTACULAR_SETTINGS: dict[str, Any] = {
    "TITLE": "Handoff API",
    "VERSION": "1",
    "DESCRIPTION": (
        "Conversations that pass between AI agents and people.\n\n"
        "Send `Authorization: Bearer …` with an API key, for the full view, or with a conversation's "
        "`token`, for the visitor's view of that one conversation. "
        "Ignore types, fields and values that you do not know."
    ),
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_AUTHENTICATION": [],
    "SORT_OPERATIONS": False,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "POSTPROCESSING_HOOKS": ["conversations.api.schema.add_errors"],
}
