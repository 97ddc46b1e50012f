"""Fits the classifier's gate on labelled data sets, and scores it on sets that it was not fitted on.

    python -m benchmarks.fit_gate FOLDER [--validate] [--write]

FOLDER holds NAME_team.json and NAME_dev.jsonl for each set, in the formats of docs/routing.md.
"""

import argparse
import json
import warnings
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from unittest.mock import patch

import numpy as np
from django.conf import settings
from django.test import override_settings
from sklearn.exceptions import ConvergenceWarning
from tqdm import tqdm

from agents_app.matching import embeddings, gate
from benchmarks.fit_scenes import Scene, load_sets, small_scenes, written_scenes
from benchmarks.fit_weights import Step, fit, steps_of
from conversations.routing.evaluation import route_case, score

Gates = dict[bool, gate.Gate]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--validate", action="store_true", help="also score each set with weights from the others"
    )
    parser.add_argument("--write", action="store_true", help="replace the product's weights")
    options = parser.parse_args()
    if not settings.configured:
        settings.configure(HANDOFF_EMBEDDING_MODEL="Xenova/all-MiniLM-L6-v2")
    if not (sets := load_sets(options.folder)):
        parser.error(f"{options.folder} has no NAME_team.json")
    if embeddings.embed([]) is None:
        parser.error("the embedding model did not load")
    warnings.simplefilter("ignore", ConvergenceWarning)  # stopping early is meant: it carries over better

    scenes = [*sets, *(scene for whole in sets for scene in small_scenes(whole)), *written_scenes()]
    steps = {True: read(scenes, by_meaning=True), False: read(scenes, by_meaning=False)}
    gates = {by_meaning: fit(steps[by_meaning]) for by_meaning in steps}
    if options.write:
        write(gates)
    for whole in sets:
        report(f"{whole.source}, fitted on all", [whole], gates)
    for whole in sets if options.validate else ():
        others = {kind: fit([step for step in steps[kind] if step.source != whole.source]) for kind in steps}
        report(f"{whole.source}, left out", [whole], others)
    with override_settings(HANDOFF_EMBEDDING_MODEL=""):
        for whole in sets:
            report(f"{whole.source}, n-grams alone", [whole], gates)
    for kind in ("3 examples", "0 examples"):
        report(f"small teams, {kind}", [scene for scene in scenes if scene.kind == kind], gates)


def read(scenes: Sequence[Scene], by_meaning: bool) -> list[Step]:
    with override_settings(HANDOFF_EMBEDDING_MODEL=settings.HANDOFF_EMBEDDING_MODEL if by_meaning else ""):
        steps = [step for scene in tqdm(scenes, unit="team", disable=None) for step in steps_of(scene)]
    return [step for step in steps if step.evidence.by_meaning == by_meaning]


def report(title: str, scenes: Sequence[Scene], gates: Gates) -> None:
    with patch.object(gate, "fitted_gates", lambda: gates):
        outcomes = [
            outcome for scene in scenes for case in scene.cases for outcome in route_case(scene.team, case)
        ]
    shares = {key: value for key, value in score(outcomes).items() if key not in ("turns", "ms_per_turn")}
    print(
        f"{title:<30}",
        *(f"{key} {value:.1%}" for key, value in shares.items() if value is not None),
        flush=True,
    )


def write(gates: Gates) -> None:
    stored = {
        "meaning" if by_meaning else "spelling": {
            part: np.round(np.asarray(values, float), 4).tolist() for part, values in asdict(weights).items()
        }
        for by_meaning, weights in gates.items()
    }
    gate.WEIGHTS_FILE.write_text(json.dumps(stored) + "\n")


if __name__ == "__main__":
    main()
