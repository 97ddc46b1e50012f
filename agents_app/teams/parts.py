"""A revision's long lists, stored in parts that the team's revisions share.

In a document such a list is {"$parts": [digest, …]}. A part ends after an item chosen by that item's own
hash, so adding, changing or removing one leaves the other parts as they were.
"""

import hashlib
import json
import zlib
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from agents_app.models import RevisionPart
from agents_app.spec import AnswerSpec, EdgeSpec, Spec

PARTS = "$parts"  # no name that staff choose has a $
PART_CHARACTERS = 8000  # on average. A shorter list stays in its place
CACHED_PARTS = 4000
# These are kept as specs, so that revisions share them in memory too.
SPECS: dict[str, type[Spec]] = {"answers": AnswerSpec, "edges": EdgeSpec}

# PostgreSQL reorders an object's keys and SQLite does not.
canonical = json.JSONEncoder(sort_keys=True).encode


def pack(team_id: int, document: dict[str, Any]) -> dict[str, Any]:
    """Store the parts that the team lacks, and return the document that names them. Lock the team first."""
    parts: dict[str, str] = {}
    packed = _packed(document, parts)
    stored = RevisionPart.objects.filter(team=team_id, digest__in=parts).values_list("digest", flat=True)
    RevisionPart.objects.bulk_create(
        RevisionPart(team_id=team_id, digest=digest, items=parts[digest])
        for digest in parts.keys() - set(stored)
    )
    return packed


def unpack(team_id: int, value: Any, key: str = "") -> Any:
    """A stored document with its lists whole, for `TeamSpec.from_stored`."""
    if isinstance(value, list):
        return [unpack(team_id, item) for item in value]
    if not isinstance(value, dict):
        return value
    if PARTS in value:
        return [item for digest in unpack(team_id, value[PARTS]) for item in _items(team_id, digest, key)]
    return {name: unpack(team_id, value[name], name) for name in sorted(value)}


@lru_cache(CACHED_PARTS)
def _items(team_id: int, digest: str, key: str) -> tuple[Any, ...]:
    items = unpack(team_id, json.loads(RevisionPart.objects.get(team=team_id, digest=digest).items))
    return tuple(map(SPECS[key].from_stored, items) if key in SPECS else items)


def _packed(value: Any, parts: dict[str, str]) -> Any:
    if isinstance(value, dict):
        return {key: _packed(item, parts) for key, item in value.items()}
    if not value or not isinstance(value, list):
        return value
    items = [_packed(item, parts) for item in value]
    texts = [canonical(item) for item in items]
    if sum(map(len, texts)) <= PART_CHARACTERS:
        return items
    digests = []
    for part in _cut(texts):
        digests.append(hashlib.sha256(part.encode()).hexdigest())
        parts[digests[-1]] = part
    return {PARTS: _packed(digests, parts)}


def _cut(texts: list[str]) -> Iterator[str]:
    start = 0
    for end, text in enumerate(texts, 1):
        # Never after a part's first item, or a list of equal digests could stay as long as it was.
        may_end = end - start > 1 or len(text) > PART_CHARACTERS
        if end == len(texts) or (may_end and zlib.crc32(text.encode()) % PART_CHARACTERS < len(text)):
            yield f"[{','.join(texts[start:end])}]"
            start = end
