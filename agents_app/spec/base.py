"""How any part of a team is read: strictly when it is given, and without bounds when it was stored."""

from functools import cache
from typing import Any, Self, get_type_hints

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationInfo, model_validator

STORED = "stored"  # the validation context in which bounds do not apply


class Spec(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @classmethod
    def from_stored(cls, document: dict[str, Any]) -> Self:
        """Read what any release stored: with no bounds, and with defaults for keys that were added since."""
        return cls.model_validate(document, context=STORED)

    @model_validator(mode="wrap")
    @classmethod
    def _read(cls, given: Any, validate: Any, info: ValidationInfo) -> Any:
        if not isinstance(given, dict):
            return validate(given)
        if info.context == STORED:
            types = _unbounded_types(cls)
            keys = types.keys() & given.keys()
            values = {key: types[key].validate_python(given[key], context=STORED) for key in keys}
            return cls.model_construct(**values)
        # An empty value means the default. An unknown key stays, so that it is reported.
        known = cls.model_fields
        return validate({k: v for k, v in given.items() if k not in known or v not in (None, "")})


@cache
def _unbounded_types(spec: type[Spec]) -> dict[str, TypeAdapter[Any]]:
    hints = get_type_hints(spec)  # which leaves out all that Annotated adds
    return {key: TypeAdapter(hints[key]) for key in spec.model_fields}
