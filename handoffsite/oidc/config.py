"""The provider, as the environment describes it."""

from dataclasses import dataclass, field
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

VARIABLES = ["HANDOFF_OIDC_ISSUER", "HANDOFF_OIDC_CLIENT_ID", "HANDOFF_OIDC_CLIENT_SECRET"]
DISCOVERY_PATH = "/.well-known/openid-configuration"
LOOPBACK = ("localhost", "127.0.0.1", "::1")


@dataclass(frozen=True)
class Provider:
    issuer: str
    client_id: str
    client_secret: str = field(repr=False)

    @property
    def discovery_url(self) -> str:
        return self.issuer.removesuffix(DISCOVERY_PATH).rstrip("/") + DISCOVERY_PATH


def provider_from_environment() -> Provider | None:
    values = {name: environ.Env.ENVIRON.get(name, "").strip() for name in VARIABLES}
    if not any(values.values()):
        return None
    if missing := [name for name, value in values.items() if not value]:
        raise ImproperlyConfigured(f"Single sign-on also needs {' and '.join(missing)}.")
    provider = Provider(*values.values())
    address = urlsplit(provider.issuer)
    if not (address.scheme == "https" or (address.scheme == "http" and address.hostname in LOOPBACK)):
        raise ImproperlyConfigured("HANDOFF_OIDC_ISSUER must start with https://.")
    return provider
