"""For work that takes a core for minutes, which in a thread would hold up chats."""

import asyncio
import os
import sys
from contextlib import suppress


async def run_command(*arguments: str) -> int:
    """Run a management command in a child process, and give its exit status."""
    environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
    process = await asyncio.create_subprocess_exec(
        sys.executable, "-m", "django", *arguments, env=environment
    )
    try:
        return await process.wait()
    finally:
        with suppress(ProcessLookupError):
            process.kill()  # the worker is stopping, and another will take the job
