"""Who is asking: the holder of an API key, a visitor with a token, or a member of staff."""

import base64
import hashlib
import secrets
from dataclasses import dataclass, field
from datetime import timedelta
from importlib import import_module
from typing import Any

from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings
from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY, get_user_model
from django.contrib.auth.models import User
from django.contrib.sessions.backends.base import SessionBase
from django.core import signing
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from agents_app.access.roles import may
from agents_app.languages import for_visitor_lazy
from conversations.models import ApiKey, Conversation, sql
from conversations.services.errors import Refusal, no_such_conversation
from conversations.services.event_log import ConversationId, locked

KEY_PREFIX, TOKEN_PREFIX, STAFF_PREFIX = "hk_", "ht_", "hs_"
TOKEN_IDLE_LIFE = timedelta(days=30)
STAFF_TOKEN_LIFE = timedelta(hours=12)


@dataclass(frozen=True)
class Caller:
    secret: str = field(repr=False)
    key: ApiKey | None = None
    conversation: Conversation | None = None  # the one that a token opens
    is_staff: bool = False

    @property
    def is_visitor(self) -> bool:
        return self.key is None and not self.is_staff


def identify(secret: str) -> Caller:
    try:
        if secret.startswith(TOKEN_PREFIX):
            return Caller(secret, conversation=_visitors_conversation(secret.removeprefix(TOKEN_PREFIX)))
        if secret.startswith(STAFF_PREFIX):
            conversation = _staffs_conversation(secret.removeprefix(STAFF_PREFIX))
            return Caller(secret, conversation=conversation, is_staff=True)
        return Caller(secret, key=ApiKey.objects.get(digest=_digest(secret), revoked_at=None))
    except (signing.BadSignature, InvalidToken, UnicodeError, ApiKey.DoesNotExist, Conversation.DoesNotExist):
        raise bad_token() from None


def bad_token() -> Refusal:
    return Refusal(401, "bad_token", for_visitor_lazy("This key or token is wrong, expired or revoked."))


def conversation_for(
    caller: Caller, conversation_id: ConversationId, *, to_act: bool = False
) -> Conversation:
    """The conversation, if the caller may see it. Someone else's looks like one that does not exist."""
    if own := caller.conversation:
        if str(own.id) != str(conversation_id).lower():
            raise no_such_conversation()
        if to_act and caller.is_staff and own.channel != Conversation.Channel.TEST:
            raise Refusal(403, "forbidden", _("Staff cannot act as the visitor, except in a test chat."))
        return own
    conversation = sql.conversation_by_id(conversation_id)
    if not (conversation and caller.key and caller.key.covers(conversation.team_id)):
        raise no_such_conversation()
    return conversation


def is_erased(secret: str) -> bool:
    """Whether this is a real token whose conversation is gone. Nobody else is told that one ever existed."""
    signer = _staff_signer() if secret.startswith(STAFF_PREFIX) else _signer()
    try:
        signed = signer.unsign(secret.partition("_")[2])
    except (signing.BadSignature, UnicodeError):
        return False
    return sql.conversation_by_id(signed.partition(".")[0]) is None


def issue_key(key: ApiKey) -> str:
    """Save the key with a new secret, and return that secret, which is stored only as a hash."""
    secret = KEY_PREFIX + secrets.token_urlsafe(32)
    key.digest, key.prefix = _digest(secret), secret[:10]
    key.save()
    return secret


def token_for(conversation: Conversation) -> str:
    return TOKEN_PREFIX + _signer().sign(f"{conversation.id.hex}.{conversation.token_version}")


def replace_token(conversation_id: ConversationId) -> Conversation:
    with locked(conversation_id) as log:
        log.conversation.token_version += 1
        log.conversation.token_used_at = timezone.now()
    return log.conversation


def staff_token_for(session: SessionBase, conversation: Conversation) -> str:
    """Lets an admin page follow one conversation, in the full view, while its session lasts."""
    # Encrypted, because the page's scripts see the token and must not learn the session's key.
    sealed = _session_cipher().encrypt((session.session_key or "").encode()).decode()
    return STAFF_PREFIX + _staff_signer().sign(f"{conversation.id.hex}.{sealed}")


def _visitors_conversation(token: str) -> Conversation:
    conversation_id, version = _signer().unsign(token).split(".")
    now = timezone.now()
    conversation = sql.conversation_by_id(conversation_id)
    if not conversation or conversation.token_version != int(version):
        raise signing.BadSignature
    idle = now - conversation.token_used_at
    if idle >= TOKEN_IDLE_LIFE:
        raise signing.SignatureExpired
    if idle > timedelta(hours=1):
        Conversation.objects.filter(pk=conversation_id).update(token_used_at=now)
    return conversation


def _staffs_conversation(token: str) -> Conversation:
    conversation_id, sealed = _staff_signer().unsign(token, max_age=STAFF_TOKEN_LIFE).split(".")
    conversation = Conversation.objects.get(pk=conversation_id)
    sessions = import_module(settings.SESSION_ENGINE)
    user = _signed_in(sessions.SessionStore(_session_cipher().decrypt(sealed).decode()))
    needed = ["conversations.view_conversation", "conversations.answer_conversation"]
    if conversation.channel == Conversation.Channel.TEST:
        needed.append("agents_app.change_team")
    if not (user and any(may(user, name, conversation.team_id) for name in needed)):
        raise signing.BadSignature
    return conversation


def _signed_in(session: SessionBase) -> User | None:
    """Changing a password ends a session too. Django's `get_user` would also write to it."""
    key: Any = session.get(SESSION_KEY)
    user = get_user_model()._default_manager.filter(pk=key).first()
    if not (user and user.is_active and user.is_staff):
        return None
    if constant_time_compare(session.get(HASH_SESSION_KEY, ""), user.get_session_auth_hash()):
        return user
    return None


def _session_cipher() -> Fernet:
    return Fernet(base64.urlsafe_b64encode(salted_hmac("handoff.session", "", algorithm="sha256").digest()))


def _signer() -> signing.Signer:
    return signing.Signer(salt="handoff.token", sep=".")


def _staff_signer() -> signing.TimestampSigner:
    return signing.TimestampSigner(salt="handoff.staff", sep=".")


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
