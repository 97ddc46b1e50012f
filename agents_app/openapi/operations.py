"""Each operation of a document as a tool, or with the reason why it cannot be one."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import quote, urljoin

from anyascii import anyascii
from django.utils.translation import gettext as _
from pydantic import ValidationError

from agents_app.addresses import is_web_address
from agents_app.models import Tool
from agents_app.openapi.reading import BadDocument
from agents_app.openapi.schemas import SchemaWriter, Unusable, listing, mapping, resolve, text
from agents_app.spec import NAME_PATTERN
from agents_app.teamfile.spec import ToolSpec
from agents_app.text import printable, storable
from agents_app.tools.config import PLACEHOLDER
from agents_app.tools.http_client import BODY_METHODS
from agents_app.tools.parameters import is_true, types_in
from agents_app.tools.schemas import MAX_DESCRIPTION, Schema, acceptable_name
from agents_app.validation import TeamFileError
from agents_app.validation.messages import explain
from agents_app.validation.normalising import normalise

MAX_OPERATIONS = 2000
METHODS = ("get", "post", "put", "patch", "delete", "head", "options", "trace", "query")
JSON_TYPE = re.compile(r"application/json\b|\*/\*|application/\*")
HEADERS_SET_BY_CLIENT = ("accept", "content-type", "authorization")  # OpenAPI says to ignore these


@dataclass
class Operation:
    name: str  # its operationId, or else one made from its method and path
    method: str
    path: str
    summary: str = ""
    tool: dict[str, Any] = field(default_factory=dict)  # as in a team file; empty if it is skipped
    skipped: str = ""  # why
    left_out: list[str] = field(default_factory=list)  # optional parts that the tool lacks, each with why

    def __str__(self) -> str:
        return f"{self.name} ({self.method} {self.path})"


def operations_in(
    document: dict[str, Any], *, base_url: str = "", found_at: str = "", prefix: str = ""
) -> list[Operation]:
    """`base_url` replaces the document's servers. `found_at`, its own address, completes a relative one."""
    found = list(_listed(document))
    if not found:
        raise BadDocument(_("The document has no operations under “paths”."))
    if len(found) > MAX_OPERATIONS:
        raise BadDocument(_("The document has more than the limit of %d operations.") % MAX_OPERATIONS)
    if base_url and (not is_web_address(base_url) or {"?", "#"} & set(base_url)):
        raise BadDocument(_("The API's address must be like https://api.example.com/v1."))
    taken: set[str] = set()
    for operation, source in found:
        if not operation.skipped:
            server = base_url or _server(document, source, found_at)
            taken.add(slug := acceptable_name(_slug(prefix + operation.name), taken))
            try:
                operation.tool = _ToolWriter(document, operation, source).write(slug, server)
            except Unusable as error:
                operation.skipped = storable(str(error))
            except RecursionError:
                operation.skipped = _("Its references go round in a circle.")
    return [operation for operation, _source in found]


def _listed(document: dict[str, Any]) -> Iterator[tuple[Operation, dict[str, Any]]]:
    for path, node in mapping(document.get("paths")).items():
        try:
            item = resolve(document, node) if path.startswith("/") else {}
        except Unusable as error:
            yield Operation(printable(path), "*", printable(path), skipped=str(error)), {}
            continue
        for method in (method for method in METHODS if isinstance(item.get(method), dict)):
            own = item[method]
            name = text(own.get("operationId")) or "_".join([method, *re.findall(r"[^\W_]+", path)])
            summary = text(own.get("summary")) or text(own.get("description"))
            operation = Operation(_one_line(name), method.upper(), _one_line(path), _one_line(summary))
            parameters = [*listing(item.get("parameters")), *listing(own.get("parameters"))]
            yield operation, {"servers": item.get("servers"), **own, "parameters": parameters, "path": path}


def _one_line(words: str) -> str:
    return "".join(filter(str.isprintable, " ".join(words[:200].split())))


def _server(document: dict[str, Any], source: dict[str, Any], found_at: str) -> str:
    server = mapping(next(iter(listing(source["servers"]) or listing(document.get("servers"))), None))
    variables = mapping(server.get("variables"))
    url = PLACEHOLDER.sub(
        lambda match: str(mapping(variables.get(match[1])).get("default", "")), text(server.get("url")) or "/"
    )
    with suppress(ValueError):
        url = urljoin(found_at, url)
    if not is_web_address(url):
        cause = _("The document does not say where the API is. Give the API's address (--base-url).")
        raise BadDocument(cause)
    return url


class _ToolWriter:
    def __init__(self, document: dict[str, Any], operation: Operation, source: dict[str, Any]) -> None:
        self.document, self.operation, self.source = document, operation, source
        self.schemas = SchemaWriter(document)
        self.path: str = source["path"].partition("#")[0]
        self.query: list[str] = []
        self.parameters: dict[str, Schema] = {}
        self.headers: list[str] = []

    def write(self, slug: str, server: str) -> dict[str, Any]:
        if self.operation.method not in Tool.METHODS:
            raise Unusable(_("A tool cannot send a %s request.") % self.operation.method)
        self.headers += self._credentials()
        self._add_body()  # first, since only its names cannot be changed
        listed = (resolve(self.document, node) for node in self.source["parameters"])
        for (name, place), each in {(text(p.get("name")), text(p.get("in"))): p for p in listed}.items():
            required = place == "path" or is_true(each.get("required"))
            try:
                self._add_parameter(name, place, each, required)
            except Unusable as error:
                self._leave_out(name, str(error), required)
        for name in PLACEHOLDER.findall(self.path):
            self.parameters.setdefault(name, {"type": "string"})
        url = server.rstrip("/") + self.path
        about = dict.fromkeys(text(self.source.get(key)) for key in ("summary", "description"))
        return _checked(
            {
                "slug": slug,
                "description": "\n".join(filter(None, about))[:MAX_DESCRIPTION],
                "method": self.operation.method,
                "url": ("&" if "?" in url else "?").join(filter(None, [url, "&".join(self.query)])),
                "parameters": self.parameters,
                "needs_headers": list(dict.fromkeys(self.headers)),
            }
        )

    def _credentials(self) -> list[str]:
        """The headers of the first way to sign in that needs only headers."""
        ways = listing(self.source.get("security", self.document.get("security")))
        if not ways or {} in ways:
            return []
        schemes = mapping(mapping(self.document.get("components")).get("securitySchemes"))
        for way in ways:
            headers = [_header_of(resolve(self.document, schemes.get(name))) for name in mapping(way)]
            if all(headers):
                return headers
        raise Unusable(_("It needs a key in the address or a client certificate. Tools send only headers."))

    def _add_body(self) -> None:
        body = resolve(self.document, self.source.get("requestBody"))
        if not (content := mapping(body.get("content"))):
            return
        kind = next(filter(JSON_TYPE.match, content), None)
        if kind is None:
            raise Unusable(_("Its body is %s. Tools send only JSON.") % printable(", ".join(content)))
        if self.operation.method not in BODY_METHODS:
            cause = _("A %s request is sent with no body.") % self.operation.method
            return self._leave_out(_("its body"), cause, is_true(body.get("required")))
        schema = self.schemas.write(mapping(content[kind]).get("schema"), depth=-1)
        if "properties" not in schema:
            raise Unusable(_("Its body is not one JSON object with named fields."))
        for name, member in schema["properties"].items():
            required = name in schema.get("required", ())
            if re.fullmatch(NAME_PATTERN, name):
                self.parameters[name] = member if required else member | {"optional": True}
            else:
                self._leave_out(name, _("Its name cannot be a parameter's."), required)
        return None

    def _add_parameter(self, name: str, place: str, source: dict[str, Any], required: bool) -> None:
        if place == "header" and name.lower() in HEADERS_SET_BY_CLIENT:
            return
        if place == "header" and required:
            self.headers.append(name)
            return
        if place in ("header", "cookie"):
            raise Unusable(_("An agent cannot fill in a header or a cookie."))
        if place not in ("path", "query"):
            raise Unusable(_("Its “in” is “%s”, and not path or query.") % printable(place))
        schema = self._in_address(source, place)
        if description := text(source.get("description")):
            schema["description"] = description[:MAX_DESCRIPTION]
        own_name = acceptable_name(name, self.parameters)
        if name in self.parameters:
            own_name = acceptable_name(f"{place}_{name}", self.parameters)
        self.parameters[own_name] = schema if required else schema | {"optional": True}
        if place == "path":
            self.path = self.path.replace(f"{{{name}}}", f"{{{own_name}}}")
        elif own_name != name or self.operation.method in BODY_METHODS:
            self.query.append(f"{quote(storable(name), safe='$')}={{{own_name}}}")

    def _in_address(self, source: dict[str, Any], place: str) -> Schema:
        schema = self.schemas.write(source.get("schema"))
        usual_style = "simple" if place == "path" else "form"
        style = text(source.get("style")) or usual_style
        is_object = "object" in types_in(schema)
        if "content" in source or style != ("deepObject" if is_object else usual_style):
            raise Unusable(_("It is written into the address in a style that tools lack."))
        if "array" in types_in(schema) and not is_true(source.get("explode", True)):
            schema["explode"] = False
        return schema

    def _leave_out(self, name: str, cause: str, required: bool) -> None:
        if required:
            raise Unusable(_("It needs “{}”. {}").format(printable(name), cause))
        self.operation.left_out.append(_("Left out: “{}”. {}").format(printable(name), cause))


def _header_of(scheme: dict[str, Any]) -> str:
    if scheme.get("type") == "apiKey":
        return {"header": text(scheme.get("name")), "cookie": "Cookie"}.get(text(scheme.get("in")), "")
    return "" if scheme.get("type") == "mutualTLS" else "Authorization"


def _slug(name: str) -> str:
    slug = re.sub(r"[^A-Za-z0-9_-]+", "_", anyascii(name)).strip("_-")
    return slug if slug[:1].isalpha() else f"call_{slug}"


def _checked(tool: dict[str, Any]) -> dict[str, Any]:
    """By the rules of a team file, so that a team with this tool can be exported and imported again."""
    try:
        spec = ToolSpec.model_validate(normalise(tool))
    except TeamFileError as error:
        raise Unusable(str(error)) from None
    except ValidationError as error:
        raise Unusable(str(next(explain(error, ToolSpec)))) from None
    return spec.model_dump(mode="json", include=set(tool))
