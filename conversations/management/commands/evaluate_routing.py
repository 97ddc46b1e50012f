import json
from argparse import ArgumentParser
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from django.core.management.base import CommandError
from tqdm import tqdm

from agents_app.knowledge.search import libraries_of
from agents_app.management.base import DatabaseCommand, team_named
from agents_app.matching import embeddings
from agents_app.matching.classifier import classifier_for
from agents_app.spec import TeamSpec
from agents_app.teams.revisions import live_revision, spec_of
from conversations.management.labelled_files import read_labelled_file
from conversations.routing.cases import read_cases
from conversations.routing.evaluation import Case, Outcome, confusions, route_case, score

CONFUSED_PAIRS = 10
SHARES = {
    "accuracy": "Accuracy",
    "switch_recall": "Changes of subject followed",
    "false_switch_rate": "False switches",
    "out_of_scope_recall": "Out-of-scope messages kept",
    "unsure_share": "Unsure, so left to a model",
    "sure_accuracy": "Accuracy when sure",
}


class Command(DatabaseCommand):
    help = "Score a team's router on labelled cases. Calls no language model and stores nothing."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("slug", help="The team.")
        parser.add_argument("file", type=Path, help="JSON Lines: a message or a conversation on each line.")
        parser.add_argument("--json", action="store_true", dest="as_json", help="Print one JSON object.")

    def handle(self, *args: Any, slug: str, file: Path, as_json: bool, **options: Any) -> None:
        team = _team(slug)
        cases = read_labelled_file(file, lambda data: read_cases(data, team.active_agents))
        self._train(team)
        outcomes = self._play(team, cases, quiet=options["verbosity"] == 0)
        self.stdout.write(json.dumps(score(outcomes)) if as_json else "\n".join(_report(team, outcomes)))

    def _train(self, team: TeamSpec) -> None:
        """Ahead of the cases, so that no decision's time includes it."""
        if team.router.mode != "cascade":
            self.stderr.write(
                f"The router's mode is “{team.router.mode}”, which leaves most turns to a model."
            )
            return
        if not embeddings.wait_for_model():
            self.stderr.write("There is no embedding model, so these scores are for n-grams alone.")
        classifier_for(team)

    def _play(self, team: TeamSpec, cases: Sequence[Case], quiet: bool) -> list[Outcome]:
        libraries = libraries_of(team)
        turns = (outcome for case in cases for outcome in route_case(team, case, libraries))
        return list(tqdm(turns, total=sum(map(len, cases)), unit="turn", mininterval=0.5, disable=quiet))


def _team(slug: str) -> TeamSpec:
    spec = spec_of(live_revision(team_named(slug).pk))
    if spec.entry is None:
        raise CommandError(f"The team “{slug}” has no enabled agent.")
    return spec


def _report(team: TeamSpec, outcomes: Sequence[Outcome]) -> Iterator[str]:
    scores = score(outcomes)
    rows = {
        "Turns": f"{len(outcomes):,}",
        **{label: "-" if scores[key] is None else f"{scores[key]:.1%}" for key, label in SHARES.items()},
        "Median time of a decision": f"{scores['ms_per_turn']:.1f} ms",
    }
    yield f"Routing for {team.slug}\n"
    yield from (f"  {label:<30}{value:>9}" for label, value in rows.items())
    if confused := confusions(outcomes).most_common(CONFUSED_PAIRS):
        yield "\nMost confused (labelled -> routed)\n"
        yield from (f"  {count:>5}  {wanted or '(nobody)'} -> {got}" for (wanted, got), count in confused)
