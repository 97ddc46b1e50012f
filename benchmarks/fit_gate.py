"""Fits the classifier's gates on labelled data sets, and scores them on sets that they were not fitted on.

    python -m benchmarks.fit_gate FOLDER [--only GATE] [--validate] [--write]

FOLDER holds NAME_team.json and NAME_dev.jsonl for each set, in the formats of docs/routing.md.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import asdict
from functools import cache
from itertools import product
from pathlib import Path
from unittest.mock import patch

import numpy as np
from django.conf import settings
from django.test import override_settings
from tqdm import tqdm

from agents_app.matching import embeddings, gate, phrasing
from benchmarks import fit_phrasing
from benchmarks.fit_scenes import (
    Scene,
    in_another_language,
    load_sets,
    small_scenes,
    written_scenes,
    written_sets,
)
from benchmarks.fit_weights import Lesson, fit, lessons_of
from conversations.routing.evaluation import route_case, score

Gates = dict[str, gate.Gate]

MULTILINGUAL_MODELS = {
    "multilingual": embeddings.MULTILINGUAL_MODEL,
    "large_multilingual": embeddings.LARGE_MULTILINGUAL_MODEL,
}
MODELS = {"english": embeddings.ENGLISH_MODEL, **MULTILINGUAL_MODELS, "spelling": ""}
UNREAD_LANGUAGES = {"english": ("zh", "several"), "spelling": ("several",)}
TEAMS_PER_SET = 24


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", choices=MODELS, help="fit this gate, and keep the others as they are")
    parser.add_argument(
        "--validate", action="store_true", help="also score each set with weights from the others"
    )
    parser.add_argument("--write", action="store_true", help="replace the product's weights")
    options = parser.parse_args()
    if not settings.configured:
        settings.configure()
    if not (sets := load_sets(options.folder)):
        parser.error(f"{options.folder} has no NAME_team.json")

    scenes = scenes_of(sets)
    names = [options.only] if options.only else list(MODELS)
    lessons = {name: read(scenes, name) for name in names}
    gates = gate.fitted_gates() | {name: fit(lessons[name]) for name in names}
    if options.write:
        write(gates)
        fit_phrasing.write(_phrasing_without(""))
    with routing_by(gates):
        for whole, name in product(sets, names):
            report(f"{whole.source}, fitted on all", name, [whole])
        for kind in ("3 examples", "0 examples"):
            report(f"small teams, {kind}", names[0], [scene for scene in scenes if scene.kind == kind])
    for whole in sets if options.validate else ():
        others = {name: [each for each in lessons[name] if each.source != whole.source] for name in names}
        with routing_by(gates | {name: fit(others[name]) for name in names}):
            for name in names:
                # What a model cannot read goes to the spelling gate, which must not have seen the set either.
                if "spelling" in names or whole.language not in UNREAD_LANGUAGES.get(name, ()):
                    report(f"{whole.source}, left out", name, [whole])


def scenes_of(sets: Sequence[Scene]) -> list[Scene]:
    return [
        *sets,
        *(scene for whole in sets for scene in small_scenes(whole, TEAMS_PER_SET)),
        *(scene for whole in written_sets() for scene in written_scenes(whole)),
    ]


def read(scenes: Sequence[Scene], name: str) -> list[Lesson]:
    scenes = [scene for scene in scenes if scene.language not in UNREAD_LANGUAGES.get(name, ())]
    if name in MULTILINGUAL_MODELS:
        english = [s for s in scenes if s.language == "en" and s.kind.endswith("examples")]
        scenes = [*scenes, *map(in_another_language, english[::3])]
    lessons = []
    with using(name):
        for scene in tqdm(scenes, desc=name, unit="team", disable=None):
            with seeing_through_the_cipher(scene), phrasing_without(scene.source if scene.is_written else ""):
                lessons += lessons_of(scene, by_meaning=bool(MODELS[name]))
    return lessons


@contextmanager
def using(name: str) -> Iterator[None]:
    with override_settings(HANDOFF_EMBEDDING_MODEL=MODELS[name]):
        if MODELS[name] and not embeddings.wait_for_model():
            raise SystemExit(f"{MODELS[name]} did not load.")
        yield


def phrasing_without(source: str) -> AbstractContextManager[object]:
    """Phrasing looks surer than it is on the teams that it was fitted on, and would mislead the gate."""
    fitted = _phrasing_without(source)
    return patch.object(phrasing, "fitted_phrasing", lambda: fitted)


@cache
def _phrasing_without(source: str) -> phrasing.Phrasing:
    return fit_phrasing.fit_phrasing([scene for scene in written_sets() if scene.source != source])


@contextmanager
def seeing_through_the_cipher(scene: Scene) -> Iterator[None]:
    """To a multilingual model, a translation keeps its meaning and loses its spelling."""
    embed, clear = embeddings.embed, scene.clear_texts if embeddings.is_multilingual() else {}
    with patch.object(embeddings, "embed", lambda texts: embed([clear.get(text, text) for text in texts])):
        yield


@contextmanager
def routing_by(gates: Gates) -> Iterator[None]:
    with phrasing_without(""), patch.object(gate, "fitted_gates", lambda: gates):
        yield


def report(title: str, name: str, scenes: Sequence[Scene]) -> None:
    with using(name):
        outcomes = [
            outcome for scene in scenes for case in scene.cases for outcome in route_case(scene.team, case)
        ]
    shares = {key: value for key, value in score(outcomes).items() if key not in ("turns", "ms_per_turn")}
    print(
        f"{title:<26} {name:<18}",
        *(f"{key} {value:.1%}" for key, value in shares.items() if value is not None),
        flush=True,
    )


def write(gates: Gates) -> None:
    stored = {
        name: {part: np.round(np.asarray(values, float), 4).tolist() for part, values in asdict(each).items()}
        for name, each in gates.items()
    }
    gate.WEIGHTS_FILE.write_text(json.dumps(stored, separators=(",", ":")) + "\n")


if __name__ == "__main__":
    main()
