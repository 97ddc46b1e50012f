"""Handoff's own settings, each with its default. docs/settings.md describes them.

A Django project may set any of them. One that it leaves out is read from the environment here.
"""

from pathlib import Path

import environ

_env = environ.Env()


def _list(name: str) -> list[str]:
    return [entry.strip() for entry in _env.list(name, default=[]) if entry.strip()]


HANDOFF_URL = _env.str("HANDOFF_URL", "").strip().rstrip("/")
HANDOFF_EXTENSIONS = _list("HANDOFF_EXTENSIONS")
HANDOFF_PRIVATE_HOSTS = _list("HANDOFF_PRIVATE_HOSTS")
HANDOFF_EMBEDDING_MODEL = _env.str("HANDOFF_EMBEDDING_MODEL", "Xenova/all-MiniLM-L6-v2")
HANDOFF_LEASE_SECONDS = _env.float("HANDOFF_LEASE_SECONDS", 20)
HANDOFF_DRAIN_SECONDS = _env.float("HANDOFF_DRAIN_SECONDS", 25)
HANDOFF_STALL_SECONDS = _env.float("HANDOFF_STALL_SECONDS", 30)
HANDOFF_REPLY_SECONDS = _env.float("HANDOFF_REPLY_SECONDS", 600)
REDIS_URL = _env.str("REDIS_URL", "")

# For each visitor's address, in a minute. 0 lifts a limit.
HANDOFF_VISITOR_RATES = {
    "conversations": _env.int("HANDOFF_CONVERSATIONS_PER_MINUTE", 120),
    "messages": _env.int("HANDOFF_MESSAGES_PER_MINUTE", 300),
    "files": _env.int("HANDOFF_FILES_PER_MINUTE", 60),
    "sockets": _env.int("HANDOFF_SOCKETS_PER_MINUTE", 300),
    "requests": _env.int("HANDOFF_REQUESTS_PER_MINUTE", 3000),
}
HANDOFF_OPEN_SOCKETS = _env.int("HANDOFF_OPEN_SOCKETS", 500)

# Handoff sets these itself.
HANDOFF_URLCONF: str | None = None  # that of its requests, if it is not ROOT_URLCONF
_packages = Path(__file__).resolve().parents[1]
# A wheel carries templates and static files inside handoffsite; a checkout keeps them beside it.
HANDOFF_ASSETS_DIR = (
    _packages / "handoffsite" if (_packages / "handoffsite/templates").is_dir() else _packages
)
