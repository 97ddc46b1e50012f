"""Give teams Python tools and hooks, from a `handoff.py` in an installed app. See docs/python.md."""

from collections.abc import Callable
from typing import Any, TypeVar, overload

from agents_app.tools import functions
from agents_app.tools.context import Context
from conversations.services import hooks

__all__ = ["Context", "on_handoff", "tool"]

F = TypeVar("F", bound=Callable[..., Any])


@overload
def tool(function: F, /) -> F: ...
@overload
def tool(*, name: str = "", read_only: bool = False) -> Callable[[F], F]: ...
def tool(function: F | None = None, /, *, name: str = "", read_only: bool = False) -> Any:
    """Offer the function to teams. One that is `read_only` may be repeated, and run beside others."""

    def register(function: F) -> F:
        functions.register(function, name or function.__name__, read_only=read_only)
        return function

    return register(function) if function else register


@overload
def on_handoff(function: F, /) -> F: ...
@overload
def on_handoff(
    *, team: str = "", source: str = "", target: str = "", timeout: float = hooks.TIMEOUT
) -> Callable[[F], F]: ...
def on_handoff(
    function: F | None = None,
    /,
    *,
    team: str = "",
    source: str = "",
    target: str = "",
    timeout: float = hooks.TIMEOUT,
) -> Any:
    """Run the function after each handoff with these slugs, before the receiver's prompt is built."""

    def register(function: F) -> F:
        hooks.register(hooks.Hook(function, team, source, target, timeout))
        return function

    return register(function) if function else register
