"""An OpenAPI document, from bytes or from an address."""

import json
from contextlib import suppress
from typing import Any

import yaml
from django.utils.translation import gettext as _
from yaml.composer import Composer
from yaml.constructor import BaseConstructor
from yaml.cyaml import CParser  # type: ignore[attr-defined]
from yaml.resolver import BaseResolver

from agents_app.knowledge.crawling.fetching import Fetched, Fetcher, NotFetched
from agents_app.knowledge.crawling.scope import address_of

MAX_MEGABYTES = 20
MAX_BYTES = MAX_MEGABYTES << 20
MAX_YAML_MEGABYTES = 3  # YAML is read far more slowly than JSON


class BadDocument(ValueError):
    """No tool can be made from it."""


class _Loader(Composer, CParser, BaseConstructor, BaseResolver):
    """Leaves every value as text, so that NO stays a country. Python composes, as C has no depth limit."""

    def __init__(self, text: str) -> None:
        CParser.__init__(self, text)
        for base in (Composer, BaseConstructor, BaseResolver):
            base.__init__(self)

    def construct_mapping(self, node: Any, deep: bool = False) -> Any:
        mapping = super().construct_mapping(node, deep)
        bases = mapping.pop("<<", [])
        for base in bases if isinstance(bases, list) else [bases]:
            mapping = base | mapping if isinstance(base, dict) else mapping
        return mapping


def read_document(data: bytes) -> dict[str, Any]:
    if len(data) > MAX_BYTES:
        raise BadDocument(_("The document is larger than the limit of %d MB.") % MAX_MEGABYTES)
    try:
        document = _parse(data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError:
        raise BadDocument(_("This is not UTF-8 text. Save the document as UTF-8.")) from None
    except RecursionError:
        raise BadDocument(_("The document is nested too deeply to be read.")) from None
    if isinstance(document, dict) and "swagger" in document:
        raise BadDocument(_("This is a Swagger 2 document. Convert it to OpenAPI 3 first."))
    if not (isinstance(document, dict) and str(document.get("openapi")).startswith("3")):
        raise BadDocument(_("This is not an OpenAPI 3 document, which has a line such as “openapi: 3.1.0”."))
    return document


def _parse(text: str) -> Any:
    with suppress(ValueError):
        return json.loads(text, parse_constant=str)
    if len(text) > MAX_YAML_MEGABYTES << 20:
        cause = _("This is not valid JSON, and YAML is read only up to %d MB.")
        raise BadDocument(cause % MAX_YAML_MEGABYTES)
    try:
        return _Loader(text).get_single_data()
    except yaml.YAMLError as error:
        cause = " ".join(str(error).replace('in "<unicode string>",', "at").split())
        raise BadDocument(_("This is neither valid JSON nor valid YAML: %s.") % cause[:300]) from None


async def fetch_document(address: str) -> Fetched:
    if (url := address_of(address)) is None:
        raise BadDocument(_("The address must start with https:// or http:// and a host."))
    fetcher = Fetcher()
    try:
        return await fetcher.get(url, obey_robots=False)
    except NotFetched as error:
        raise BadDocument(str(error)) from error
    finally:
        await fetcher.close()
