"""What a file's name and address say: a title to fall back on, and where its links lead."""

import re
from contextlib import suppress
from pathlib import PurePosixPath
from urllib.parse import quote, unquote, urljoin

from agents_app.addresses import is_web_address
from agents_app.knowledge.pages import File

FOLDER_PAGES = ("index", "_index", "readme")
ADDRESS = re.compile(r"https?://([^?#]*)")


def path_of(key: str) -> str:
    """A key is a path already, or an address, whose host counts as the top folder."""
    if address := ADDRESS.match(key):
        return unquote(address[1]) if "/" in address[1].rstrip("/") else f"{address[1].rstrip('/')}/index"
    return key


def is_folder_page(file: File) -> bool:
    return PurePosixPath(path_of(file.key)).stem.lower() in FOLDER_PAGES


def title_from_name(file: File) -> str:
    path = PurePosixPath(path_of(file.key))
    name = (is_folder_page(file) and path.parent.name) or path.stem
    words = re.sub("[-_]+", " ", re.sub(r"^\d{1,3}[-_](?=\D)", "", name)).strip() or name
    return words[:1].upper() + words[1:]


def absolute(base: str, href: str) -> str:
    """The link's full address, safe in Markdown. It is empty if it would not work from a chat."""
    with suppress(ValueError):
        url = quote(urljoin(base, href.strip()), safe="%/:?#@!$&'*+,;=[]")
        if is_web_address(url) or url.startswith(("mailto:", "tel:")):
            return url
    return ""
