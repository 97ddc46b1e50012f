from rest_framework.request import Request
from rest_framework.throttling import BaseThrottle

from conversations.services.access import Caller
from conversations.services.access.rate_limits import Use, admit


class Limits(BaseThrottle):
    def allow_request(self, request: Request, view: object) -> bool:
        caller = request.auth if isinstance(request.auth, Caller) else None
        admit(caller, _use_of(request, getattr(view, "action", None)), request.META.get("REMOTE_ADDR", ""))
        return True


def _use_of(request: Request, action: str | None) -> Use:
    if request.method != "POST" or action == "cancel":  # someone over their limit can still press Stop
        return "requests"
    return "conversations" if action == "create" else "files" if action == "files" else "messages"
