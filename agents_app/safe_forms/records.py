"""Rows that every worker can find, but that open only with something that the browser sends."""

import base64
import json
from datetime import timedelta
from typing import Any

from cryptography.fernet import Fernet, InvalidToken
from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.crypto import salted_hmac

from agents_app.models import FormRecord

GRACE = timedelta(minutes=1)  # an expired record stays for a request that was already waiting for it


class Record:
    """Its name and its key are both made from `parts`, which are not stored."""

    def __init__(self, *parts: Any) -> None:
        source = json.dumps(parts, default=str)  # a user's key may be a UUID
        self.digest = salted_hmac("handoff.forms.name", source, algorithm="sha256").hexdigest()
        key = salted_hmac("handoff.forms.key", source, algorithm="sha256").digest()
        self.cipher = Fernet(base64.urlsafe_b64encode(key))

    @property
    def rows(self) -> QuerySet[FormRecord]:
        return FormRecord.objects.filter(pk=self.digest)

    def create(self) -> bool:
        """True for just one of any number of callers."""
        now = timezone.now()
        (
            self.rows.filter(expires_at__lte=now) | FormRecord.objects.filter(expires_at__lt=now - GRACE)
        ).delete()
        # No page can be sent after its session has ended.
        expires_at = now + timedelta(seconds=settings.SESSION_COOKIE_AGE)
        return FormRecord.objects.get_or_create(pk=self.digest, defaults={"expires_at": expires_at})[1]

    def write(self, value: Any, *, expire: bool = False) -> None:
        sealed = self.cipher.encrypt(json.dumps(value).encode()).decode()
        self.rows.update(sealed=sealed, **({"expires_at": timezone.now()} if expire else {}))

    def read(self, max_age_seconds: int | None = None) -> Any:
        """None if nothing is written, or it is too old."""
        sealed = self.rows.values_list("sealed", flat=True).first() or ""
        try:
            return json.loads(self.cipher.decrypt(sealed, max_age_seconds))
        except InvalidToken:
            return None
