"""Outgoing mail. With no mail server, mail is printed."""

import environ

_env = environ.Env()

EMAIL_HOST = _env.str("HANDOFF_EMAIL_HOST", "")
_backend = _env.str("HANDOFF_EMAIL_BACKEND", "")
EMAIL_BACKEND = _backend or f"django.core.mail.backends.{'smtp' if EMAIL_HOST else 'console'}.EmailBackend"
HANDOFF_SENDS_MAIL = bool(EMAIL_HOST or _backend)  # if not, no screen may promise any
EMAIL_PORT = _env.int("HANDOFF_EMAIL_PORT", 587)
EMAIL_HOST_USER = _env.str("HANDOFF_EMAIL_HOST_USER", "")
EMAIL_HOST_PASSWORD = _env.str("HANDOFF_EMAIL_HOST_PASSWORD", "")
EMAIL_USE_SSL = _env.bool("HANDOFF_EMAIL_USE_SSL", EMAIL_PORT == 465)
EMAIL_USE_TLS = _env.bool("HANDOFF_EMAIL_USE_TLS", not EMAIL_USE_SSL)
EMAIL_TIMEOUT = 30
DEFAULT_FROM_EMAIL = _env.str("HANDOFF_EMAIL_FROM", "") or "Handoff <handoff@localhost>"
