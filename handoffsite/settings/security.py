"""What makes the site safe on the open internet: HTTPS, browser policies and limits."""

from datetime import timedelta
from ipaddress import ip_network

import environ
from django.core.exceptions import ImproperlyConfigured

_env = environ.Env()
_https = _env.bool("HANDOFF_HTTPS", False)

SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _https
SECURE_REDIRECT_EXEMPT = ["^healthz$"]
SECURE_HSTS_SECONDS = _env.int("HANDOFF_HSTS_SECONDS", 180 * 24 * 3600) if _https else 0
SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = _https

_proxies = _env.list("HANDOFF_TRUSTED_PROXIES", default=["127.0.0.1", "::1"] if _https else [])
try:
    HANDOFF_TRUSTED_PROXIES = [ip_network(proxy.strip(), strict=False) for proxy in _proxies]
except ValueError as error:
    raise ImproperlyConfigured(f"HANDOFF_TRUSTED_PROXIES: {error}.") from None

AUTHENTICATION_BACKENDS = ["axes.backends.AxesStandaloneBackend", "django.contrib.auth.backends.ModelBackend"]
# The pair, so that a stranger cannot lock an administrator out, nor one colleague a whole office.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_CLIENT_IP_CALLABLE = "handoffsite.middleware.login_address"
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_ENABLE_RETRY_AFTER_HEADER = True
AXES_LOCKOUT_TEMPLATE = "locked_out.html"
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False

DATA_UPLOAD_MAX_MEMORY_SIZE = 8 * 1024 * 1024  # a team file of 5 MB comes back in a form, after its preview
DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000
DATA_UPLOAD_MAX_NUMBER_FILES = 2000  # for a library
