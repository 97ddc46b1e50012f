"""A cache for what is built from a team's texts, in which an edit pushes out the versions before it."""

import threading
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field
from typing import Generic, TypeVar

T = TypeVar("T")

LEAST_VERSIONS = 2  # what is live, and a draft
MOST_TEXTS = 2500  # in all the versions of one thing, so that a small team keeps many for replays


@dataclass(eq=False)
class _Version(Generic[T]):
    key: Hashable
    name: str
    texts: frozenset[str]
    lock: threading.Lock = field(default_factory=threading.Lock)
    built: T | None = None

    def is_version_of(self, other: "_Version[T]") -> bool:
        # Agents of different teams may have one name.
        return self.name == other.name and 2 * len(self.texts & other.texts) > len(self.texts)


class VersionCache(Generic[T]):
    def __init__(self, size: int) -> None:
        self._size = size
        self._lock = threading.Lock()
        self._by_key: dict[Hashable, _Version[T]] = {}
        self._by_use: dict[_Version[T], None] = {}  # the least recently used first

    def get(self, key: Hashable, build: Callable[[], T], name: str, texts: Iterable[str]) -> T:
        """Built once for each key. Only callers with the same key wait for it."""
        with self._lock:
            version = self._by_key.get(key)
            if version is None:
                version = _Version(key, name, frozenset(texts))
                self._make_room(version)
                self._by_key[key] = version
            self._by_use.pop(version, None)
            self._by_use[version] = None
        with version.lock:
            if version.built is None:
                version.built = build()
            return version.built

    def peek(self, key: Hashable) -> T | None:
        """What has been built, with no waiting."""
        with self._lock:
            if (version := self._by_key.get(key)) is None:
                return None
            self._by_use[version] = self._by_use.pop(version)
            return version.built

    def forget(self, key: Hashable) -> None:
        with self._lock:
            if version := self._by_key.get(key):
                self._drop(version)

    def _make_room(self, new: _Version[T]) -> None:
        earlier = [version for version in self._by_use if version.is_version_of(new)]
        while len(earlier) >= LEAST_VERSIONS and sum(len(v.texts) for v in [*earlier, new]) > MOST_TEXTS:
            self._drop(earlier.pop(0))
        if len(self._by_use) >= self._size:
            self._drop(next(iter(self._by_use)))

    def _drop(self, version: _Version[T]) -> None:
        del self._by_use[version], self._by_key[version.key]
