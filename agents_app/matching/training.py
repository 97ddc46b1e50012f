"""Finds a large team's classifier or answer index, which are slow to build.

It looks in memory, and then in the store. Until the training job has filled that, a turn gets a stand-in:
a quick approximation. agents_app/teams/training.py is the store.
"""

import hashlib
import json
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from agents_app.matching import embeddings
from agents_app.matching.versions import VersionCache

T = TypeVar("T")

STAND_IN_SECONDS = 300  # then the training job is taken to be broken, and a turn does the work

# On import, since an upgrade may replace the files under a running process.
_FILES = sorted(path for path in Path(__file__).parent.rglob("*") if path.suffix in (".py", ".yaml"))
CODE = hashlib.sha256(b"".join([*map(Path.read_bytes, _FILES), version("snowballstemmer").encode()]))


def made_by() -> str:
    """A digest of this package's code and the embedding model. Work stored under another is ignored."""
    return digest_of([CODE.hexdigest(), embeddings.model_name()])


def digest_of(texts: object) -> str:
    return hashlib.sha256(json.dumps(texts, default=vars).encode()).hexdigest()


class Trainer(ABC, Generic[T]):
    """Builds one thing from `source`. `stored` is what `work` gave for this source or an earlier one."""

    classes: ClassVar[tuple[type, ...]] = ()  # of the objects in its work

    def __init__(self, name: str, source: Hashable) -> None:
        self.name, self.source = name, source

    @cached_property
    def digest(self) -> str:
        return digest_of(self.source)

    @abstractmethod
    def texts(self) -> Iterable[str]:
        """The source's texts. Two sources that share most of them count as versions of one."""

    @abstractmethod
    def work(self, stored: Any) -> object:
        """All that is slow, in a form that `archive.pack` takes."""

    @abstractmethod
    def build(self, stored: Any) -> T:
        """The real thing, however long it takes. The same whatever is stored."""

    @abstractmethod
    def stand_in(self, stored: Any) -> T | None:
        """Something quick and nearly as good. None if the real thing is quick."""


class Store(Protocol):
    ask_for_training: Callable[[], None] | None  # None: the caller waits, and gets no stand-in

    def has(self, trainer: Trainer[Any]) -> bool: ...

    def read(self, trainer: Trainer[Any]) -> Any:
        """The stored work for the trainer's source, or else for its latest other source, or else None."""


current_store: ContextVar[Store | None] = ContextVar("current_store", default=None)


@contextmanager
def using_store(store: Store | None) -> Iterator[None]:
    token = current_store.set(store)
    try:
        yield
    finally:
        current_store.reset(token)


class TrainedCache(Generic[T]):
    def __init__(self, size: int) -> None:
        self._real = VersionCache[T](size)
        self._stand_ins = VersionCache[tuple[T, float]](size)  # each with its deadline

    def get(self, trainer: Trainer[T]) -> T:
        key, store = trainer.source, current_store.get()
        if (real := self._real.peek(key)) is not None:
            return real
        if store is None or not trainer.source:
            return self._build(trainer, None)
        if store.ask_for_training is None:
            return self._build(trainer, store.read(trainer))
        if cached := self._stand_ins.peek(key):
            stand_in, deadline = cached
            if time.monotonic() > deadline:
                return self._build(trainer, store.read(trainer))
            if not store.has(trainer):
                return stand_in
        stored = store.read(trainer)
        if not store.has(trainer):
            store.ask_for_training()
        return self._build_or_stand_in(trainer, stored)

    def _build_or_stand_in(self, trainer: Trainer[T], stored: Any) -> T:
        if (stand_in := trainer.stand_in(stored)) is None:
            return self._build(trainer, stored)
        cached = stand_in, time.monotonic() + STAND_IN_SECONDS
        self._stand_ins.get(trainer.source, lambda: cached, trainer.name, trainer.texts())
        return stand_in

    def _build(self, trainer: Trainer[T], stored: Any) -> T:
        real = self._real.get(trainer.source, lambda: trainer.build(stored), trainer.name, trainer.texts())
        self._stand_ins.forget(trainer.source)
        return real
