"""Outgoing mail. With no mail server, mail is printed."""

import environ

_env = environ.Env()

EMAIL_HOST = _env.str("HANDOFF_EMAIL_HOST", "")
_backend = _env.str("HANDOFF_EMAIL_BACKEND", "")
_smtp = "conversations.services.notifications.smtp.EmailBackend"
EMAIL_BACKEND = _backend or (_smtp if EMAIL_HOST else "django.core.mail.backends.console.EmailBackend")
HANDOFF_SENDS_MAIL = bool(EMAIL_HOST or _backend)  # if not, no screen may promise any
EMAIL_PORT = _env.int("HANDOFF_EMAIL_PORT", 587)
EMAIL_HOST_USER = _env.str("HANDOFF_EMAIL_HOST_USER", "")
EMAIL_HOST_PASSWORD = _env.str("HANDOFF_EMAIL_HOST_PASSWORD", "")
EMAIL_USE_SSL = _env.bool("HANDOFF_EMAIL_USE_SSL", EMAIL_PORT == 465)
EMAIL_USE_TLS = _env.bool("HANDOFF_EMAIL_USE_TLS", not EMAIL_USE_SSL)
EMAIL_TIMEOUT = 30  # for a backend named in HANDOFF_EMAIL_BACKEND
DEFAULT_FROM_EMAIL = _env.str("HANDOFF_EMAIL_FROM", "") or "Handoff <handoff@localhost>"
