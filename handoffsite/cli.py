"""The `handoff` command, which is `manage.py` under another name."""

import os
import signal
import sys

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "handoffsite.settings")
    try:
        execute_from_command_line()
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
