"""The error that an invalid team raises, with the place and cause of each problem."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from difflib import get_close_matches

from django.utils.translation import gettext as _

from agents_app.text import printable

Path = tuple[str | int, ...]

MAX_PROBLEMS = 20


@dataclass(frozen=True)
class Problem:
    path: Path
    cause: str
    line: int | None = None

    @property
    def place(self) -> str:
        """Such as: line 12, agents[1].keywords"""
        steps = (f"[{step}]" if isinstance(step, int) else f".{printable(step)}" for step in self.path)
        line = _("line %d") % self.line if self.line else ""
        return ", ".join(filter(None, [line, "".join(steps).removeprefix(".")]))

    def __str__(self) -> str:
        return f"{self.place}: {self.cause}" if self.place else self.cause


class TeamFileError(ValueError):
    """A team that cannot be used, with the place and the cause of each problem."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__()
        self.problems = problems[:MAX_PROBLEMS]

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))

    def add_lines(self, lines: Mapping[Path, int]) -> None:
        def nearest(path: Path) -> int | None:
            return (lines.get(path) or nearest(path[:-1])) if path else None

        self.problems = tuple(replace(p, line=p.line or nearest(p.path)) for p in self.problems)


def did_you_mean(typed: str, known: Iterable[str]) -> str:
    """A sentence to append to a cause; empty if nothing is near."""
    by_lower_case = {name.lower(): name for name in known}
    near = get_close_matches(typed[:100].lower(), by_lower_case, n=1)
    return " " + _("Did you mean “%s”?") % by_lower_case[near[0]] if near else ""
