"""Finding out, and saying, that the data folder is full or read-only."""

import errno
import os
import sqlite3
import tempfile
from pathlib import Path

PROBE_BYTES = 256_000  # about what a turn writes to SQLite's log
SQLITE_STORAGE_ERRORS = ("SQLITE_FULL", "SQLITE_READONLY", "SQLITE_CANTOPEN", "SQLITE_IOERR")


def write_fault(database: Path) -> str:
    """Why this SQLite file cannot be written to, in the system's words, or "" if it can."""
    try:
        with tempfile.TemporaryFile(dir=database.parent) as probe:
            probe.write(bytes(PROBE_BYTES))
    except OSError as error:
        return os.strerror(error.errno or errno.EIO)
    # Opening the file to find out would drop this process's locks on it.
    is_protected = database.exists() and not os.access(database, os.W_OK)
    return f"{database.name} is read-only" if is_protected else ""


def storage_error(error: BaseException | None) -> sqlite3.Error | None:
    """SQLite's complaint about its disk, if that is what led to this error."""
    while error and not getattr(error, "sqlite_errorname", "").startswith(SQLITE_STORAGE_ERRORS):
        error = error.__cause__ or error.__context__
    return error if isinstance(error, sqlite3.Error) else None


def cannot_write(folder: Path, cause: object) -> SystemExit:
    return SystemExit(
        f"Handoff cannot write to its data folder, {folder} ({cause}): "
        "make room there, allow writing, or set HANDOFF_DATA_DIR to another folder."
    )
