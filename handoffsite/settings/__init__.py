"""Django's settings for Handoff on its own, all read from the environment. docs/settings.md describes each.

A new HANDOFF_ setting goes in agents_app/defaults.py, so that other projects get its default too.
"""

from pathlib import Path
from urllib.parse import urlsplit

import environ
from django.conf import global_settings

from agents_app.defaults import *  # noqa: F403
from agents_app.defaults import HANDOFF_ASSETS_DIR, HANDOFF_URL
from conversations.api.schema_settings import SCHEMA_SETTINGS
from handoffsite.admin_theme import HANDOFF_ADMIN_THEME as HANDOFF_ADMIN_THEME
from handoffsite.admin_theme import UNFOLD_SCRIPTS
from handoffsite.data_folder import cannot_write
from handoffsite.file_storage import attachment_storage
from handoffsite.oidc.config import provider_from_environment
from handoffsite.settings import logs
from handoffsite.settings.mail import *  # noqa: F403
from handoffsite.settings.secret_key import stored_secret_key
from handoffsite.settings.security import *  # noqa: F403
from handoffsite.sqlite import SQLITE_OPTIONS

env = environ.Env()

DATA_DIR = Path(env.str("HANDOFF_DATA_DIR", "data")).expanduser().resolve()
try:
    DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    SECRET_KEY = env.str("HANDOFF_SECRET_KEY", "") or stored_secret_key(DATA_DIR / "secret_key")
except OSError as error:
    raise cannot_write(DATA_DIR, error.strerror) from None

SECRET_KEY_FALLBACKS = env.list("HANDOFF_OLD_SECRET_KEYS", default=[])
DEBUG = env.bool("HANDOFF_DEBUG", False)
ALLOWED_HOSTS = [h.strip() for h in env.list("HANDOFF_ALLOWED_HOSTS", default=["localhost", "127.0.0.1"])]
if public_host := urlsplit(HANDOFF_URL).hostname:
    ALLOWED_HOSTS.append(public_host)
    CSRF_TRUSTED_ORIGINS = [HANDOFF_URL]  # for a proxy that rewrites Host

INSTALLED_APPS = [
    "daphne",
    "handoffsite",
    "agents_app",
    "conversations",
    "unfold.apps.BasicAppConfig",
    "unfold.contrib.filters",
    "handoffsite.apps.SafeAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.sessions",
    "django.contrib.messages",
    "django.contrib.staticfiles",
    "axes",
    "rest_framework",
    "drf_spectacular",
    "drf_spectacular_sidecar",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "servestatic.middleware.ServeStaticMiddleware",
    "handoffsite.middleware.PolicyMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "handoffsite.middleware.TimeZoneMiddleware",
    "axes.middleware.AxesMiddleware",
    # Keep this synchronous one last: Django then runs all those above in one thread, with no switching.
    "handoffsite.middleware.TeamCorsMiddleware",
]

ROOT_URLCONF = "handoffsite.urls"
ASGI_APPLICATION = "handoffsite.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [HANDOFF_ASSETS_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [HANDOFF_ASSETS_DIR / "static", UNFOLD_SCRIPTS]
SERVESTATIC_USE_FINDERS = True  # so that there is no collectstatic step

STORAGES = {**global_settings.STORAGES, "attachments": attachment_storage(DATA_DIR)}

if env.str("DATABASE_URL", ""):
    DATABASES = {"default": env.db_url("DATABASE_URL")}
else:
    DATABASES = {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / "handoff.sqlite3"}}

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    DATABASES["default"]["OPTIONS"] = dict(SQLITE_OPTIONS)
else:
    DATABASES["default"]["ENGINE"] = "handoffsite.postgres"
    DATABASES["default"]["CONN_HEALTH_CHECKS"] = True
    DATABASES["default"]["OPTIONS"] = {
        # The pool doubles its wait between attempts to reconnect, so it must soon give up and start again.
        "pool": {"min_size": 2, "max_size": 20, "timeout": 2, "reconnect_timeout": 4},
        "connect_timeout": 5,
        # Frees the locks of a worker that froze, or was cut off, in the middle of a transaction.
        "options": "-c idle_in_transaction_session_timeout=60s",
        **DATABASES["default"].get("OPTIONS", {}),
    }

SPECTACULAR_SETTINGS = SCHEMA_SETTINGS  # for the `spectacular` command
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
LANGUAGE_CODE = env.str("HANDOFF_LANGUAGE", "en")
TIME_ZONE = env.str("HANDOFF_TIME_ZONE", "UTC")
LOGIN_URL = "admin:login"
LOGIN_REDIRECT_URL = "admin:index"
HANDOFF_OIDC = provider_from_environment()  # not in the defaults: a host project signs its own people in

AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "plain": {"()": logs.Formatter, "format": "{asctime} {levelname} {name}: {message}", "style": "{"}
    },
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"level": "ERROR"},
        "django.request": {"filters": [logs.is_not_health_check]},
        "django.security.DisallowedHost": {"filters": [logs.without_traceback]},
        "agents_app": {"level": env.str("HANDOFF_LOG_LEVEL", "INFO")},
        "conversations": {"level": env.str("HANDOFF_LOG_LEVEL", "INFO")},
    },
}
