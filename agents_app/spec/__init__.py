"""A team as frozen values: what a revision holds, and all that routing and prompts may read.

Every bound is an annotation in this package or in teamfile/spec.py. Team files, the API and the admin's
forms are checked against the annotations. Stored revisions are not, so a bound can be tightened safely.
"""

from agents_app.spec.base import Spec
from agents_app.spec.team import (
    ANY_STAFF,
    MAX_GUARDRAILS,
    PUBLIC_DAILY_BUDGET,
    AgentSpec,
    AnswerSpec,
    ChatSpec,
    EdgeSpec,
    GuardrailSpec,
    HoursSpec,
    RouterSpec,
    TeamSpec,
    facts_lacking,
    transfer_tool_name,
)
from agents_app.spec.values import (
    COLOUR_PATTERN,
    NAME_PATTERN,
    RETURN_TOOL,
    SEARCH_TOOL,
    SLUG_PATTERN,
    ContextPolicy,
    Name,
    NamedTexts,
    OptionalText,
    Redaction,
    Slug,
    Title,
    ToolSlug,
    WebAddress,
    is_reserved,
)

__all__ = [
    "ANY_STAFF",
    "COLOUR_PATTERN",
    "MAX_GUARDRAILS",
    "NAME_PATTERN",
    "PUBLIC_DAILY_BUDGET",
    "RETURN_TOOL",
    "SEARCH_TOOL",
    "SLUG_PATTERN",
    "AgentSpec",
    "AnswerSpec",
    "ChatSpec",
    "ContextPolicy",
    "EdgeSpec",
    "GuardrailSpec",
    "HoursSpec",
    "Name",
    "NamedTexts",
    "OptionalText",
    "Redaction",
    "RouterSpec",
    "Slug",
    "Spec",
    "TeamSpec",
    "Title",
    "ToolSlug",
    "WebAddress",
    "facts_lacking",
    "is_reserved",
    "transfer_tool_name",
]
