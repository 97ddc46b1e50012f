import base64
from typing import Any

from cryptography.fernet import Fernet, InvalidToken, MultiFernet
from django.conf import settings
from django.db import models
from django.utils.crypto import salted_hmac


class EncryptedTextField(models.TextField):
    """Text that is stored encrypted under the installation's secret key."""

    def get_prep_value(self, value: Any) -> str:
        return _cipher().encrypt(value.encode()).decode() if value else ""

    def from_db_value(self, value: str, *args: Any) -> str:
        try:
            return _cipher().decrypt(value).decode() if value else ""
        except InvalidToken:
            # The secret key has changed. Reading as unset keeps the admin open for a new value.
            return ""


def _cipher() -> MultiFernet:
    secrets = [settings.SECRET_KEY, *settings.SECRET_KEY_FALLBACKS]
    digests = (salted_hmac("handoff.secrets", "", secret, algorithm="sha256").digest() for secret in secrets)
    return MultiFernet([Fernet(base64.urlsafe_b64encode(digest)) for digest in digests])
