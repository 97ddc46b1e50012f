"""What a team file holds beyond the team: the providers, models and tools that teams share."""

import re
from decimal import Decimal
from typing import Annotated, Literal, Self
from urllib.parse import urlsplit

from django.utils.translation import gettext as _
from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints, model_validator

from agents_app.spec import Name, NamedTexts, Slug, Spec, TeamSpec, Title
from agents_app.tools.config import ToolConfig
from agents_app.validation.consistency import is_reserved, is_web_address


def _web_address(url: str) -> str:
    if not is_web_address(url):
        raise ValueError(_("This must be a web address that starts with https:// or http://."))
    if "@" in urlsplit(url).netloc:
        raise ValueError(_("An address cannot hold a user name or password. Enter secrets in the admin."))
    return url


def _key_variable(name: str) -> str:
    if not re.fullmatch(r"[A-Za-z_][A-Za-z0-9_]{0,91}_API_KEY", name):
        raise ValueError(_("This must be the name of an environment variable that ends in _API_KEY."))
    return name


def _not_reserved(name: str) -> str:
    if is_reserved(name):
        raise ValueError(_("A tool cannot be called “%s”: such names are kept for handoffs.") % name)
    return name


WebAddress = Annotated[str, AfterValidator(_web_address)]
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
    base_url: Annotated[str, StringConstraints(max_length=500), AfterValidator(_web_address)]
    api_key_env: Annotated[str, AfterValidator(_key_variable)] = ""
    first_token_timeout: Seconds = 60


class ModelSpec(Spec):
    slug: Slug
    provider: Slug
    name: Title
    context_window: Annotated[int, Field(gt=0, le=1_000_000_000)] = 32_000
    supports_tools: bool = True
    input_price: Price | None = None
    cached_input_price: Price | None = None
    output_price: Price | None = None
    fallback: Slug | None = None


class ToolSpec(Spec):
    slug: Annotated[Slug, AfterValidator(_not_reserved)]
    kind: Literal["http", "mcp"] = "http"
    description: str = ""
    method: Method = "GET"
    url: WebAddress
    parameters: NamedTexts = {}
    variables: tuple[Name, ...] = ()
    only: tuple[str, ...] = ()
    approval: Literal["none", "visitor", "staff"] = "none"
    timeout: Seconds = 15

    @model_validator(mode="after")
    def _can_be_called(self) -> Self:
        ToolConfig(**self.model_dump()).check()
        return self


class TeamFile(TeamSpec):
    providers: tuple[ProviderSpec, ...] = ()
    models: tuple[ModelSpec, ...] = ()
    tools: tuple[ToolSpec, ...] = ()
