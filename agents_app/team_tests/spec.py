"""The shape of a team's tests, in a team file and in their rows."""

from typing import Annotated, Any, Self

from django.utils.translation import gettext as _
from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from agents_app.spec import Name, NamedTexts, OptionalText, Slug, Spec

MAX_TESTS = 200
MAX_STEPS = 50
MAX_TURNS = 20
USUAL_TURNS = 6
MAX_RESULT_LENGTH = 50_000


def _with_arguments(call: Any) -> Any:
    """A call may be written as its bare name."""
    if isinstance(call, dict) and len(call) == 1:
        return {name: arguments or {} for name, arguments in call.items()}
    if isinstance(call, str):
        return {call: {}}
    raise ValueError(_("Write a call as a tool's name, or as {name: {argument: value}}."))


Call = Annotated[dict[Name, dict[str, OptionalText]], BeforeValidator(_with_arguments)]
Line = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=32_000)]
Sentence = Annotated[str, StringConstraints(strip_whitespace=True, max_length=2000)]
ToolResult = Annotated[OptionalText, Field(max_length=MAX_RESULT_LENGTH)]


class Expect(Spec):
    owner: Slug | None = None
    calls: tuple[Call, ...] = ()
    contains: tuple[Sentence, ...] = ()
    lacks: tuple[Sentence, ...] = ()
    cites: tuple[Sentence, ...] = ()
    guardrail: Slug | None = None
    judge: Sentence = ""


class Step(Spec):
    say: Line
    decline: bool = False  # answer no to what the turn asks, rather than yes
    expect: Expect = Expect()


class TeamTestSpec(Spec):
    name: Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
    variables: NamedTexts = {}
    tool_results: dict[Name, ToolResult] = {}
    steps: tuple[Step, ...] = ()
    visitor: Sentence = ""  # the goal of a visitor that a model plays
    max_turns: Annotated[int, Field(ge=1, le=MAX_TURNS)] = USUAL_TURNS
    model: Slug | None = None  # plays the visitor, and judges
    expect: Expect = Expect()  # of the whole conversation

    @model_validator(mode="after")
    def _has_one_visitor(self, info: Any) -> Self:
        if info.context is None and bool(self.steps) == bool(self.visitor):
            raise ValueError(_("A test needs either steps or a visitor's goal, and not both."))
        if info.context is None and len(self.steps) > MAX_STEPS:
            raise ValueError(_("A test has at most %d steps.") % MAX_STEPS)
        return self

    @property
    def definition(self) -> dict[str, Any]:
        """All that decides its result, as it is stored."""
        return self.model_dump(mode="json", exclude_defaults=True, exclude={"name"})


def _check_tests(tests: tuple[TeamTestSpec, ...]) -> tuple[TeamTestSpec, ...]:
    if len(tests) > MAX_TESTS:
        raise ValueError(_("A team has at most %d tests.") % MAX_TESTS)
    names = [test.name for test in tests]
    if twice := next((name for name in names if names.count(name) > 1), None):
        raise ValueError(_("Two tests are called “%s”.") % twice)
    return tests


TeamTests = Annotated[tuple[TeamTestSpec, ...], AfterValidator(_check_tests)]


def check_requirement(require_tests: bool, review: bool) -> None:
    if require_tests and not review:
        raise ValueError(
            _("Requiring tests needs review, or edits would go live before they could be tested.")
        )
