"""How django-unfold draws the admin."""

from typing import Any

UNFOLD: dict[str, Any] = {
    "SITE_TITLE": "Handoff",
    "SITE_HEADER": "Handoff",
    "STYLES": ["/static/admin_pages/pages.css"],
}
