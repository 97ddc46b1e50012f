"""The server runs on uvloop, which takes a tenth off a turn's CPU."""

import asyncio
import os

SERVING_COMMANDS = ("serve", "start")


def use_uvloop() -> None:
    """Before Django is set up, since Daphne makes its loop as it is imported."""
    import uvloop  # Windows has none, and can still run the other commands

    # Half of these threads may look up names. With the usual four, two slow look-ups would hold up the rest.
    os.environ.setdefault("UV_THREADPOOL_SIZE", "32")
    asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())
