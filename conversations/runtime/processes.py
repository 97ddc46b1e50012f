"""For work that takes a core for minutes, which in a thread would hold up chats."""

import asyncio
import os
import sys
from contextlib import suppress


def child_environment() -> dict[str, str]:
    """For a Python that must import what this one can, however this one was started."""
    return os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}


async def run_command(*arguments: str) -> int:
    """Run a management command in a child process, and give its exit status."""
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "django", *arguments, env=child_environment()
    )
    try:
        return await process.wait()
    finally:
        with suppress(ProcessLookupError):
            process.kill()  # the worker is stopping, and another will take the job
