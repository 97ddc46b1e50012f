"""Keeps what people wrote, and routine noise, out of the log."""

import logging
import traceback
from typing import Any


class Formatter(logging.Formatter):
    def formatException(self, exc_info: Any) -> str:
        """With only the first line of each error: PostgreSQL and pydantic quote the data below theirs."""
        parts = traceback.format_exception(exc_info[1])
        return "".join(part if part[0] in " \n" else part.partition("\n")[0] + "\n" for part in parts).strip()


def is_not_health_check(record: logging.LogRecord) -> bool:
    """A 503 from /healthz is normal while a worker starts or drains, so it is not logged."""
    asked = getattr(getattr(record, "request", None), "path", None)
    return (asked, getattr(record, "status_code", None)) != ("/healthz", 503)


def without_traceback(record: logging.LogRecord) -> bool:
    record.exc_info = None
    return True
