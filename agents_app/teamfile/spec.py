"""What a team file holds beyond a revision: tests, and the providers, models and tools that teams share."""

import re
from decimal import Decimal
from typing import Annotated, Any, Literal, Self

from django.utils.translation import gettext as _
from pydantic import AfterValidator, BeforeValidator, Field, model_validator

from agents_app.addresses import holds_login
from agents_app.spec import Name, OptionalText, Slug, Spec, TeamSpec, Title, ToolSlug, WebAddress
from agents_app.team_tests.spec import TeamTests, check_requirement
from agents_app.tools.config import HEADER_NAME, ToolConfig
from agents_app.tools.parameters import read_parameter


def _check_no_password(url: str) -> str:
    if holds_login(url):
        raise ValueError(_("An address cannot hold a password. The admin has a field for secrets."))
    return url


def _check_key_variable(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]{0,91}_API_KEY", name):
        raise ValueError(_("This must be the name of an environment variable that ends in _API_KEY."))
    return name


def _check_header_name(name: str) -> str:
    if not re.fullmatch(HEADER_NAME, name):
        raise ValueError(_("Give only the header's name, such as Authorization. Its value is a secret."))
    return name


def _check_result_path(path: str) -> str:
    if not all(path.split(".")) or path.startswith("$.") or "[" in path:
        raise ValueError(_("Say where the value is in the result, as in customer.id or orders.0.id."))
    return path


ServiceAddress = Annotated[WebAddress, AfterValidator(_check_no_password)]
Price = Annotated[Decimal, Field(ge=0, max_digits=12, decimal_places=6)]
Seconds = Annotated[float, Field(gt=0, le=3600)]
Method = Annotated[
    Literal["GET", "POST", "PUT", "PATCH", "DELETE"], BeforeValidator(lambda method: str(method).upper())
]


class ProviderSpec(Spec):
    slug: Slug
    name: Title = ""
    preset: Slug = ""
    kind: Literal["openai_compatible", "openai_responses", "anthropic"] = "openai_compatible"
    base_url: Annotated[ServiceAddress, Field(max_length=500)]
    api_key_env: Annotated[str, AfterValidator(_check_key_variable)] = ""
    needs_key: bool = False
    first_token_timeout: Seconds = 60


class ModelSpec(Spec):
    slug: Slug
    provider: Slug
    name: Title
    context_window: Annotated[int, Field(ge=1, le=1_000_000_000)] = 32_000
    supports_tools: bool = True
    supports_images: bool = False
    guided: bool = False
    input_price: Price | None = None
    cached_input_price: Price | None = None
    output_price: Price | None = None
    fallback: Slug | None = None


class ToolSpec(Spec):
    slug: ToolSlug
    kind: Literal["http", "mcp", "python"] = "http"
    description: str = ""
    method: Method = "GET"
    url: Annotated[ServiceAddress, Field(max_length=2000)] = ""
    function: ToolSlug = ""
    parameters: dict[Name, Annotated[Any, AfterValidator(read_parameter)]] = {}
    variables: tuple[Name, ...] = ()
    sets: dict[Name, Annotated[OptionalText, AfterValidator(_check_result_path)]] = {}
    only: tuple[str, ...] = ()
    needs_headers: tuple[Annotated[str, AfterValidator(_check_header_name)], ...] = ()
    approval: Literal["none", "visitor", "staff"] = "none"
    timeout: Seconds = 15

    @model_validator(mode="after")
    def _can_be_called(self) -> Self:
        ToolConfig(**self.model_dump(exclude={"needs_headers"})).check()
        return self


class TeamFile(TeamSpec):
    providers: tuple[ProviderSpec, ...] = ()
    models: tuple[ModelSpec, ...] = ()
    tools: tuple[ToolSpec, ...] = ()
    tests: TeamTests = ()
    require_tests: bool = False

    @model_validator(mode="after")
    def _can_require_tests(self) -> Self:
        check_requirement(self.require_tests, self.review)
        return self
