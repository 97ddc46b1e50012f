"""Pydantic's errors, in words for the person who typed the value."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, get_args

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from pydantic import ValidationError
from pydantic_core import ErrorDetails

from agents_app.spec import COLOUR_PATTERN, NAME_PATTERN, SLUG_PATTERN
from agents_app.text import printable
from agents_app.validation.problems import MAX_PROBLEMS, Path, Problem, did_you_mean

NOT_A_MAPPING = gettext_lazy("This must be a set of “key: value” pairs.")
NOT_A_NUMBER = gettext_lazy("“{input}” is not a number. Write it like 0.5, with no unit or comma.")
TOO_LONG = gettext_lazy("This is longer than {max_length} characters.")
CAUSES = {
    "missing": gettext_lazy("This is required."),
    "string_type": gettext_lazy(
        "This must be text. Put it in quotes if it holds “: ” or starts with a bracket."
    ),
    "tuple_type": gettext_lazy("This must be a list, such as [one, two]."),
    "dict_type": NOT_A_MAPPING,
    "model_type": NOT_A_MAPPING,
    "bool_parsing": gettext_lazy("“{input}” must be true or false."),
    "int_parsing": gettext_lazy(
        "“{input}” is not a whole number. Write it like 1200, with no unit or comma."
    ),
    "float_parsing": NOT_A_NUMBER,
    "decimal_parsing": NOT_A_NUMBER,
    "finite_number": NOT_A_NUMBER,
    "literal_error": gettext_lazy("“{input}” must be {expected}."),
    "greater_than": gettext_lazy("This must be more than {gt}."),
    "greater_than_equal": gettext_lazy("This must be at least {ge}."),
    "less_than_equal": gettext_lazy("This must be at most {le}."),
    "string_too_long": TOO_LONG,
    "too_long": TOO_LONG,
}
PATTERNS = {
    SLUG_PATTERN: gettext_lazy(
        "“{input}” is not a slug: use up to 64 ASCII letters, digits, - and _, with a letter or digit first."
    ),
    NAME_PATTERN: gettext_lazy(
        "“{input}” cannot be used as a name. Start with a letter, and use up to 64 of a to z, digits, "
        "- and _, as in order_number."
    ),
    COLOUR_PATTERN: gettext_lazy("“{input}” is not a colour. Write it like #4f46e5."),
}
SECRET_KEYS = {"api_key", "secret_headers"}


def explain(error: ValidationError, spec: Any) -> Iterator[Problem]:
    for detail in islice(error.errors(include_url=False), MAX_PROBLEMS):
        path = tuple(step for step in detail["loc"] if step != "[key]")
        yield Problem(path, _cause(detail, path, spec))


def _cause(detail: ErrorDetails, path: Path, spec: Any) -> str:
    context = detail.get("ctx", {})
    if detail["type"] == "extra_forbidden":
        return _unknown_key(path, spec)
    if path == ("format",):
        return _("This version of Handoff reads only format 1.")
    if detail["type"] == "value_error":
        return str(context["error"])
    if detail["type"] == "string_pattern_mismatch":
        wording = PATTERNS.get(context["pattern"], _("“{input}” does not match {pattern}."))
    else:
        wording = CAUSES.get(detail["type"], "{message}.")
    typed = detail["input"] if isinstance(detail["input"], str) else "…"
    return wording.format(input=printable(typed), message=detail["msg"], **context)


def _unknown_key(path: Path, spec: Any) -> str:
    *parents, key = path
    if key in SECRET_KEYS:
        return _("Secrets do not belong in a team file. Enter this in the admin.")
    for step in parents:
        spec = get_args(spec)[0] if isinstance(step, int) else spec.model_fields[step].annotation
    known = list(spec.model_fields)
    hint = did_you_mean(str(key), known) or " " + _("The keys here are: %s.") % ", ".join(known)
    return _("Unknown key.") + hint
