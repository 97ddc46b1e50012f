from rest_framework.authentication import BaseAuthentication
from rest_framework.permissions import BasePermission
from rest_framework.request import Request

from conversations.models import ApiKey
from conversations.services.access import Caller, identify
from conversations.services.errors import Refusal


class BearerAuthentication(BaseAuthentication):
    """Sets `request.auth` to the Caller."""

    def authenticate(self, request: Request) -> tuple[None, Caller] | None:
        header = request.headers.get("Authorization")
        if not header:
            return None
        scheme, _, secret = header.partition(" ")
        if scheme.lower() != "bearer":
            raise Refusal(401, "bad_token", "Send the key or token as `Authorization: Bearer …`.")
        return None, identify(secret.strip())


class KeyOrToken(BasePermission):
    def has_permission(self, request: Request, view: object) -> bool:
        return caller_of(request) is not None


class KeyOnly(BasePermission):
    def has_permission(self, request: Request, view: object) -> bool:
        return key_of(request) is not None


def caller_of(request: Request) -> Caller:
    if not isinstance(request.auth, Caller):
        raise Refusal(401, "not_authenticated", "Send an API key or a token as `Authorization: Bearer …`.")
    return request.auth


def key_of(request: Request) -> ApiKey:
    if key := caller_of(request).key:
        return key
    raise Refusal(403, "key_required", "This route needs an API key, not a conversation's token.")
