"""What visitors say to any team, and the form of a message apart from its subject."""

import math
import re
from collections.abc import Sequence
from pathlib import Path

import yaml

from agents_app.matching.wording import is_unspaced, plain

_FILE = yaml.safe_load(Path(__file__).with_name("stock_phrases.yaml").read_bytes())
_SECOND_SENTENCE = re.compile(r"[.!?。！？]\s*\w")


def _split(listed: str) -> tuple[str, ...]:
    return tuple(phrase.strip() for phrase in listed.split("|"))


SMALL_TALK = _split(_FILE["small_talk"])
FOLLOW_UPS = _split(_FILE["follow_ups"])
OTHER_REQUESTS = _split(_FILE["other_requests"])
GROUPS = (SMALL_TALK, FOLLOW_UPS, OTHER_REQUESTS)

_PLAIN_SMALL_TALK = frozenset(map(plain, SMALL_TALK))
_CUES = [[cue if is_unspaced(cue) else f" {cue} " for cue in _split(cues)] for cues in _FILE["cues"].values()]


def is_small_talk(text: str) -> bool:
    return len(text) < 100 and plain(text) in _PLAIN_SMALL_TALK


def form_of(text: str, terms: Sequence[str]) -> list[float]:
    """Its length, and whether it has a number, a second sentence and each kind of cue."""
    words = f" {plain(text)} "
    cued = [any(cue in words for cue in cues) for cues in _CUES]
    return [math.log1p(min(len(terms), 40)) / 3, "0" in terms, bool(_SECOND_SENTENCE.search(text)), *cued]
