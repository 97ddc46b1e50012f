"""Reading a sitemap: XML or a list of addresses, either of which may be gzipped."""

import re
import zlib
from dataclasses import dataclass, field
from xml.parsers import expat

from django.utils.translation import gettext as _

from agents_app.knowledge.pages import Unreadable

# Both are the limits of the sitemap protocol.
MAX_MEGABYTES = 50
MAX_ADDRESSES = 50_000
GZIP_START = b"\x1f\x8b"
XML_ROOT = re.compile(rb"<(\w+:)?(urlset|sitemapindex)[\s>/]")
ADDRESS_LINE = re.compile(rb"https?://\S+[ \t]*(\r|\n|$)")


@dataclass
class Sitemap:
    pages: list[str] = field(default_factory=list)
    sitemaps: list[str] = field(default_factory=list)


def read_sitemap(data: bytes) -> Sitemap | None:
    """None if it is something else, such as a page."""
    try:
        if data.startswith(GZIP_START):
            data = zlib.decompressobj(zlib.MAX_WBITS | 16).decompress(data, (MAX_MEGABYTES << 20) + 1)
        if len(data) > MAX_MEGABYTES << 20:
            raise Unreadable(_("Unpacked, the sitemap is larger than the limit of %d MB.") % MAX_MEGABYTES)
        data = data.removeprefix(b"\xef\xbb\xbf").lstrip()
        if ADDRESS_LINE.match(data):
            sitemap = Sitemap(data.decode(errors="replace").split(maxsplit=MAX_ADDRESSES))
            _check_length(sitemap)
            return sitemap
        return _from_xml(data) if data.startswith(b"<") and XML_ROOT.search(data[:4096]) else None
    except Unreadable:
        raise
    except (zlib.error, expat.ExpatError, LookupError, ValueError) as error:
        raise Unreadable(_("The sitemap is damaged: %s.") % error) from error


def _from_xml(data: bytes) -> Sitemap:
    sitemap = Sitemap()
    lists = {("urlset", "url", "loc"): sitemap.pages, ("sitemapindex", "sitemap", "loc"): sitemap.sitemaps}
    open_tags: list[str] = []
    text: list[str] = []

    def start(name: str, attributes: dict[str, str]) -> None:
        open_tags.append(name.rpartition(":")[2])
        text.clear()
        if len(open_tags) > 20:
            raise expat.ExpatError(_("it is nested too deeply"))

    def end(name: str) -> None:
        if (addresses := lists.get(tuple(open_tags))) is not None:  # type: ignore[arg-type]
            addresses.append("".join(text).strip())
            _check_length(sitemap)
        open_tags.pop()

    def refuse_entity(*declaration: object) -> None:
        raise Unreadable(_("The sitemap declares XML entities, which are not read."))

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = text.append
    parser.EntityDeclHandler = refuse_entity
    parser.Parse(data, True)
    return sitemap


def _check_length(sitemap: Sitemap) -> None:
    if len(sitemap.pages) + len(sitemap.sitemaps) > MAX_ADDRESSES:
        raise Unreadable(_("The sitemap lists more than {:,} addresses.").format(MAX_ADDRESSES))
