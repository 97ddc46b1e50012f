"""What makes a team valid. A team file and the rows edited in the admin pass the same rules."""

from itertools import islice
from typing import Any, TypeVar

from pydantic import ValidationError

from agents_app.spec import TeamSpec
from agents_app.validation.consistency import inconsistencies
from agents_app.validation.messages import explain
from agents_app.validation.normalising import normalise
from agents_app.validation.problems import MAX_PROBLEMS, Path, Problem, TeamFileError

__all__ = ["Path", "Problem", "TeamFileError", "validate_team"]

T = TypeVar("T", bound=TeamSpec)


def validate_team(document: Any, spec: type[T]) -> T:
    try:
        team = spec.model_validate(normalise(document))
    except ValidationError as error:
        raise TeamFileError(*explain(error, spec)) from None
    if problems := list(islice(inconsistencies(team), MAX_PROBLEMS)):
        raise TeamFileError(*problems)
    return team
