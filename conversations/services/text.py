"""Checks on text that comes from outside."""

from django.utils.translation import gettext as _

from agents_app.storable import UNSTORABLE
from conversations.services.errors import Refusal

MAX_MESSAGE_LENGTH = 32_000


def check_message(text: str) -> None:
    if not text.strip():
        raise Refusal(400, "blank_message", _("The message is blank."))
    if len(text) > MAX_MESSAGE_LENGTH:
        detail = _("The message has %(length)d characters; the limit is %(limit)d.")
        raise Refusal(400, "message_too_long", detail % {"length": len(text), "limit": MAX_MESSAGE_LENGTH})
    check_storable(text, "text", MAX_MESSAGE_LENGTH)


def check_storable(text: str, field: str, limit: int) -> None:
    names = {"field": field, "limit": limit}
    if len(text) > limit:
        raise Refusal(400, "invalid", _("%(field)s is longer than %(limit)d characters.") % names)
    if UNSTORABLE.search(text):
        raise Refusal(400, "invalid", _("%(field)s holds a NUL or half of a surrogate pair.") % names)
