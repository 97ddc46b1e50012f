"""Opening the file of labelled cases that an evaluation command is given."""

from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from django.core.management.base import CommandError

from conversations.routing.cases import CasesError

T = TypeVar("T")


def read_labelled_file(file: Path, parse: Callable[[bytes], T]) -> T:
    try:
        return parse(file.read_bytes())
    except OSError as error:
        raise CommandError(f"Cannot read {file}: {error.strerror}.") from error
    except CasesError as error:
        raise CommandError(f"{file}: {error}") from error
