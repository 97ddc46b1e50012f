"""What passes from a source to a library: a file as it was fetched, and the page that is read from it."""

from dataclasses import dataclass

from agents_app.matching.wording import caseless

SECTION_SEPARATOR = " / "


class Unreadable(ValueError):
    """A file, or a whole source, that cannot be used. The text names the cause, for staff."""


class NoText(Unreadable):
    """A sound file with no words in it, such as a scan."""


@dataclass(frozen=True)
class File:
    key: str  # the same on every sync: its path within the source, or its address
    data: bytes
    url: str = ""  # where a visitor can read it
    content_type: str = ""  # as a server or a program gave it; without it, the key's suffix decides
    title: str = ""  # given beside the text, and so preferred to any that is found in it
    folders: tuple[str, ...] = ()  # from the top of the source down to it


@dataclass(frozen=True)
class Skipped:
    key: str
    cause: str
    gone: bool = False  # it no longer exists or may no longer be read, so its last good version goes too
    hides_others: bool = False  # it may have listed other files, so none can be taken to be gone


@dataclass(frozen=True)
class Page:
    title: str
    text: str  # Markdown with no HTML or images. A heading may end in {#anchor}
    url: str = ""
    breadcrumbs: tuple[str, ...] = ()  # the sections that the page says it is in, outermost first


def is_within(section: str, outer: str) -> bool:
    """Whether it is that section or one inside it, in any letter case."""
    return caseless(section + SECTION_SEPARATOR).startswith(caseless(outer + SECTION_SEPARATOR))
