"""Checking web and e-mail addresses, and reducing the first to origins."""

from urllib.parse import urlsplit

import httpx
from django.core.exceptions import ValidationError
from django.core.validators import validate_email

MAX_URL_LENGTH = 2000
MAX_EMAIL_LENGTH = 254


def is_web_address(url: str) -> bool:
    # Django's URLValidator refuses one-word hosts, such as the name of a container.
    if len(url) > MAX_URL_LENGTH or " " in url or not url.isprintable():
        return False
    try:
        parts = urlsplit(url)
        return parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False


def is_plain_email(email: str) -> bool:
    # Quoted and encoded names pass Django's check, but could hide other text or another address.
    if len(email) > MAX_EMAIL_LENGTH or not email.isprintable() or '"' in email or "=?" in email:
        return False
    try:
        validate_email(email)
    except ValidationError:
        return False
    return True


def holds_login(url: str) -> bool:
    """Whether a user name or a password comes before the host."""
    return "@" in urlsplit(url).netloc


def origin_of(address: str) -> str | None:
    """The address as a browser writes it in an Origin header, or None if its host cannot exist."""
    try:
        url = httpx.URL(address.lower())
        return f"{url.scheme}://{url.netloc.decode().encode('idna').decode()}"  # idna refuses "a..b"
    except (httpx.InvalidURL, UnicodeError):
        return None
