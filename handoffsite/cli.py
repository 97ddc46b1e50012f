"""The `handoff` command, which is `manage.py` under another name."""

import os
import signal
import sys
from pathlib import Path

from django.core.management import execute_from_command_line
from django.db import Error, connection

from handoffsite.data_folder import cannot_write, storage_error, write_fault
from handoffsite.serving.event_loop import SERVING_COMMANDS, use_uvloop


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "handoffsite.settings")
    if sys.argv[1:] and sys.argv[1] in SERVING_COMMANDS:
        use_uvloop()
    try:
        execute_from_command_line()
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except Error as error:
        if not (complaint := storage_error(error)):
            raise
        database = Path(connection.settings_dict["NAME"])
        raise cannot_write(database.parent, write_fault(database) or complaint) from None
