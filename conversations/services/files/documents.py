"""Reads a document in a process of its own, so that a slow or broken one holds up no chat."""

import json
import logging
import subprocess
import sys
from contextlib import suppress

from django.conf import settings

from agents_app.knowledge.pages import File, NoText, Unreadable
from agents_app.knowledge.readers import is_readable, read_page
from agents_app.languages import for_visitor
from conversations.runtime.processes import child_environment

logger = logging.getLogger(__name__)

READING_SECONDS = 30
MAX_CHARACTERS = 32_000


def read_document(suffix: str, data: bytes) -> tuple[str, bool]:
    """Its text, which a scan does not have, and whether that was cut. Raises Unreadable."""
    try:
        child = subprocess.run(
            [sys.executable, "-m", __name__, suffix],
            input=data,
            stdout=subprocess.PIPE,
            env=child_environment(),
            timeout=READING_SECONDS,
            check=True,
        )
    except subprocess.TimeoutExpired:
        raise Unreadable(
            for_visitor("The file takes too long to read. Send only the part that matters.")
        ) from None
    except subprocess.CalledProcessError as error:
        logger.warning("The reader of a %s file ended with status %d", suffix, error.returncode)
        raise Unreadable(
            for_visitor("It is damaged, or is not the kind of file that its name says.")
        ) from None
    answer = json.loads(child.stdout)
    if "cause" in answer:
        raise Unreadable(answer["cause"])
    return answer["text"][:MAX_CHARACTERS], len(answer["text"]) > MAX_CHARACTERS


def _answer_for(suffix: str, data: bytes) -> dict[str, str]:
    key = f"file{suffix}" if is_readable(f"file{suffix}") else "file.txt"
    try:
        # Given a title, the reader leaves the document's own heading in its text.
        return {"text": read_page(File(key, data, title=key)).text[: MAX_CHARACTERS + 1]}
    except NoText:
        return {"text": ""}
    except Unreadable as cause:
        return {"cause": str(cause)}


if __name__ == "__main__":
    settings.configure(USE_I18N=False)  # loading the apps would take several times as long as most reading
    with suppress(BrokenPipeError), sys.stdout:  # the worker may have been killed meanwhile
        json.dump(_answer_for(sys.argv[1], sys.stdin.buffer.read()), sys.stdout)
