"""How drf-spectacular writes the schema, whatever a host project sets for its own."""

from typing import Any

SCHEMA_SETTINGS: dict[str, Any] = {
    "TITLE": "Handoff API",
    "VERSION": "1",
    "DESCRIPTION": (
        "Conversations that pass between AI agents and people.\n\n"
        "Send `Authorization: Bearer …` with an API key, for the full view, or with a conversation's "
        "`token`, for the visitor's view of that one conversation. "
        "Ignore types, fields and values that you do not know."
    ),
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SORT_OPERATIONS": False,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "COMPONENT_SPLIT_REQUEST": False,
    "PREPROCESSING_HOOKS": [],
    "POSTPROCESSING_HOOKS": ["conversations.api.schema.add_errors"],
}
