"""The files of a folder or a zip, listed before any is read."""

import os
import stat
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath
from typing import IO
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from django.utils.translation import gettext as _

from agents_app.knowledge.pages import Skipped, Unreadable
from agents_app.text import storable

MAX_UNPACKED_MEGABYTES = 1000
ENCRYPTED_FLAG = 0x1
UTF8_NAME_FLAG = 0x800
# Sphinx puts a copy of every page in _sources, and listings of code in _modules.
CLUTTER = {"__macosx", "node_modules", "thumbs.db", "desktop.ini", "_sources", "_modules", "_static"}
ASSET_SUFFIXES = {
    *(".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".avif", ".ico", ".bmp", ".tif", ".tiff"),
    *(".css", ".scss", ".less", ".js", ".mjs", ".jsx", ".ts", ".tsx", ".map", ".wasm", ".webmanifest"),
    *(".woff", ".woff2", ".ttf", ".otf", ".eot", ".mp3", ".mp4", ".webm", ".mov"),
}


@dataclass(frozen=True)
class Entry:
    key: str
    size: int
    open: Callable[[], IO[bytes]]


def suffix_of(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def key_for(name: str) -> str:
    """macOS spells an accented letter in a file's name as two characters."""
    return unicodedata.normalize("NFC", storable(name))


def list_folder(top: Path) -> Iterator[Entry | Skipped]:
    top = top.resolve()
    folders = [top]
    while folders:
        folder = folders.pop()
        try:
            paths = [path for path in folder.iterdir() if not _is_clutter(path.name)]
        except OSError as error:
            cause = _("The folder cannot be opened: %s.") % error.strerror
            if folder == top:
                raise Unreadable(cause) from error
            yield Skipped(key_for(folder.relative_to(top).as_posix()), cause, hides_others=True)
            continue
        for path in paths:
            if os.path.isdir(path) and not os.path.islink(path):
                folders.append(path)
            elif suffix_of(path.name) not in ASSET_SUFFIXES:
                yield from _on_disk(path, top)


def _on_disk(path: Path, top: Path) -> Iterator[Entry | Skipped]:
    key = key_for(path.relative_to(top).as_posix())
    try:
        if path.is_symlink() and not Path(os.path.realpath(path)).is_relative_to(top):
            yield Skipped(key, _("It is a link to something outside the folder."), gone=True)
        elif stat.S_ISREG((status := path.stat()).st_mode):
            yield Entry(key, status.st_size, lambda: path.open("rb"))
        elif not path.is_dir():  # a linked folder's files are listed where they really are
            yield Skipped(key, _("It is not an ordinary file."))
    except OSError as error:
        yield Skipped(key, _("It cannot be opened: %s.") % error.strerror)


def list_zip(archive: ZipFile) -> Iterator[Entry | Skipped]:
    # Of two members with one name the later counts, as it does when a zip is unpacked.
    members = {_path_of(info): info for info in archive.infolist() if not info.filename.endswith(("/", "\\"))}
    members = {path: info for path, info in members.items() if path and not any(map(_is_clutter, path))}
    is_wrapped = len({path[0] for path in members}) == 1 and all(len(path) > 1 for path in members)
    unpacked = 0
    for path, info in members.items():
        key = "/".join(path[1:] if is_wrapped else path)
        if suffix_of(key) in ASSET_SUFFIXES:
            continue
        if cause := _why_not_unpacked(info):
            yield Skipped(key, cause, hides_others=suffix_of(key) == ".jsonl")
            continue
        # zipfile never gives more than a member declares: one that holds more fails its checksum.
        unpacked += info.file_size
        if unpacked > MAX_UNPACKED_MEGABYTES << 20:
            cause = _("Unpacked, the zip is larger than the limit of {:,} MB. Split it into parts.")
            raise Unreadable(cause.format(MAX_UNPACKED_MEGABYTES))
        yield Entry(key, info.file_size, partial(archive.open, info))


def _path_of(info: ZipInfo) -> tuple[str, ...]:
    name = info.filename
    if not info.flag_bits & UTF8_NAME_FLAG:
        with suppress(UnicodeError):  # macOS and Linux write UTF-8 without saying so
            name = name.encode("cp437").decode()
    return tuple(part for part in key_for(name).replace("\\", "/").split("/") if part not in ("", ".", ".."))


def _why_not_unpacked(info: ZipInfo) -> str:
    if info.flag_bits & ENCRYPTED_FLAG:
        return _("It is encrypted. Make the zip again with no password.")
    if stat.S_ISLNK(info.external_attr >> 16):
        return _("It is a link to another file.")
    if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # zipfile expands the others with no limit
        return _("It is compressed in an unusual way. Make the zip again with the standard method, Deflate.")
    return ""


def _is_clutter(name: str) -> bool:
    return name.startswith((".", "~$")) or name.lower() in CLUTTER
