"""The types of single values in a team, each with its bounds."""

from decimal import Decimal
from typing import Annotated, Literal
from urllib.parse import urlsplit

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.utils.translation import gettext as _
from pydantic import AfterValidator, BeforeValidator, Field, StringConstraints

from agents_app.addresses import is_web_address
from agents_app.languages import check_language
from agents_app.text import printable

SLUG_PATTERN = r"^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$"
NAME_PATTERN = r"^[A-Za-z_][A-Za-z0-9_-]{0,63}$"  # what every provider accepts for tools and arguments
COLOUR_PATTERN = r"^#[0-9a-fA-F]{6}$"
RETURN_TOOL = "return_to_caller"
SEARCH_TOOL = "search_knowledge"
TRANSFER_PREFIX = "transfer_to_"


def is_reserved(tool_name: str) -> bool:
    return tool_name == RETURN_TOOL or tool_name.startswith(TRANSFER_PREFIX)


def _check_tool_slug(slug: str) -> str:
    if is_reserved(slug):
        raise ValueError(_("A tool cannot be called “%s”: such names are kept for handoffs.") % slug)
    return slug


def check_fact_name(name: str) -> str:
    if name == "reason":
        raise ValueError(_("Every handoff has a “reason” already. Use a name such as refund_reason."))
    return name


def _check_web_address(url: str) -> str:
    if not is_web_address(url):
        raise ValueError(
            _("This must be a web address that starts with https:// or http://, with no space or wrong port.")
        )
    return url


def check_origin(url: str) -> str:
    if not is_web_address(url) or urlsplit(url).path.strip("/"):
        cause = _("“%s” must be a site with no path, such as https://www.example.com.")
        raise ValueError(cause % printable(url))
    return url


def check_email(text: str) -> str:
    try:
        validate_email(text)
    except ValidationError:
        raise ValueError(_("“%s” is not an e-mail address.") % printable(text)) from None
    return text


Slug = Annotated[str, StringConstraints(pattern=SLUG_PATTERN)]
ToolSlug = Annotated[Slug, AfterValidator(_check_tool_slug)]
Name = Annotated[str, StringConstraints(pattern=NAME_PATTERN)]
Title = Annotated[str, StringConstraints(max_length=200)]
OptionalText = Annotated[str, BeforeValidator(lambda text: "" if text is None else text)]
NamedTexts = dict[Name, OptionalText]
WebAddress = Annotated[str, AfterValidator(_check_web_address)]
Dollars = Annotated[Decimal, Field(ge=0, max_digits=12, decimal_places=4)]
Language = Annotated[str, AfterValidator(check_language)]
Languages = Annotated[tuple[Language, ...], AfterValidator(lambda codes: tuple(dict.fromkeys(codes)))]
RouterMode = Literal["cascade", "model", "agents"]
ContextPolicy = Literal["summary", "full", "recent", "none"]
Redaction = Literal["email", "phone", "card"]
# Many YAML tools turn a bare `off` into false before Handoff sees it.
Reasoning = Annotated[
    Literal["off", "low", "medium", "high"],
    BeforeValidator(lambda level: "off" if level is False or level == "false" else level),
]
