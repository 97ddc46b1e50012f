from typing import Any

from django import template

from conversations.services.files import limits

register = template.Library()


@register.inclusion_tag("chat/files.html")
def file_tray(error_class: str) -> dict[str, Any]:
    return {
        "error_class": error_class,
        "most": str(limits.MAX_PER_MESSAGE),
        "megabytes": limits.MAX_MEGABYTES,
        "largest": str(limits.MAX_MEGABYTES << 20),  # as text, which no locale reformats
        "suffixes": ",".join([*limits.IMAGE_SUFFIXES, *limits.DOCUMENT_TYPES]),
    }
