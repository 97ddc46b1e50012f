"""What an edit costs a large team: time and storage. `first_reply` measures the next reply.

    python -m benchmarks.edits                                    # SQLite
    python -m benchmarks.edits --database postgres:///postgres    # in a scratch database beside it

Times are this process's CPU, so that other work on the machine does not count.
"""

import argparse
import random
import statistics
import time
from collections.abc import Callable
from itertools import permutations
from typing import Any

from benchmarks.admin_pages import scratch_database

AGENTS_WITH_ANSWERS = 3


def seconds(action: Callable[..., object], *arguments: Any) -> float:
    started = time.process_time()
    action(*arguments)
    return time.process_time() - started


def kilobytes_stored() -> float:
    from django.db import connection

    with connection.cursor() as cursor:
        if connection.vendor == "sqlite":
            cursor.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
        else:
            cursor.execute("SELECT pg_database_size(current_database())")
        return cursor.fetchone()[0] / 1024


def document_with_answers(count: int, agents: int) -> dict[str, Any]:
    """Each has a question of 8 words and an answer of 160, drawn from the matcher's English vocabulary."""
    from agents_app.matching.words import vocabulary

    chance, words = random.Random(1), sorted(vocabulary("en").kinds)

    def text(length: int) -> str:
        return " ".join(chance.choices(words, k=length)).capitalize()

    def answer() -> dict[str, str]:
        return {"question": f"{text(8)}?", "answer": "\n".join(f"{text(40)}." for _ in range(4))}

    slugs = [f"agent-{number}" for number in range(agents)]
    return {
        "slug": "answers",
        "agents": [{"slug": slug, "answers": [answer() for _ in range(count // agents)]} for slug in slugs],
        "edges": [{"source": source, "target": target} for source, target in permutations(slugs, 2)],
    }


def edit_answers(count: int, repeats: int) -> None:
    from agents_app.models import SavedAnswer
    from agents_app.teamfile import import_team
    from agents_app.teams.revisions import draft_revision, record_edit

    team = import_team(document_with_answers(count, AGENTS_WITH_ANSWERS))
    rows = iter(SavedAnswer.objects.all()[:: count // (2 * repeats + 1)])

    def edit(column: str) -> None:
        row = next(rows)
        setattr(row, column, f"Now {getattr(row, column)}")
        row.save()
        record_edit(team, None)

    for column in ("answer", "question"):
        stored = kilobytes_stored()
        saves = [seconds(edit, column) for _ in range(repeats)]
        print(
            f"Editing one {column} of {count:,}: saved in {statistics.median(saves):.2f} s, "
            f"{(kilobytes_stored() - stored) / repeats:,.0f} KB stored"
        )
    team.review = True
    team.save()
    edit("answer")
    lookups = [seconds(draft_revision, team.pk) for _ in range(repeats)]
    print(f"A test chat finds its draft in {1000 * statistics.median(lookups):.0f} ms")


def edit_mesh(size: int) -> None:
    from django.db import connection

    from agents_app.teamfile import import_team
    from agents_app.teams.edges import connect, every_pair
    from agents_app.teams.revisions import live_revision, restore, spec_of

    slugs = [f"agent-{number}" for number in range(size)]
    edges = [{"source": a, "target": b, "share_results": True} for a, b in permutations(slugs, 2)]
    document = {"slug": "mesh", "agents": [{"slug": slug} for slug in slugs]}
    team = import_team(document)
    print(f"{size} agents and {len(edges):,} edges")

    def report(name: str, action: Callable[..., object], *arguments: Any) -> None:
        cursors = []

        def note_writes(execute: Any, sql: str, params: Any, many: bool, context: Any) -> Any:
            if sql.startswith(("INSERT", "UPDATE", "DELETE")):
                cursors.append(context["cursor"])
            return execute(sql, params, many, context)

        with connection.execute_wrapper(note_writes):
            taken = seconds(action, *arguments)
        print(f"  {name:32}{taken:6.2f} s{sum(cursor.rowcount for cursor in cursors):8,} rows written")
        spec_of(live_revision(team.pk))

    report("Connect all", connect, team, every_pair(team), None)
    whole = live_revision(team.pk)
    changed = [edges[0] | {"context": "none"}, *edges[1:]]
    report("Import, one edge changed", import_team, document | {"edges": changed})
    report("Import, one edge removed", import_team, document | {"edges": edges[1:]})
    report("Restore that edge", restore, whole, None)
    import_team(document | {"edges": edges[1:]})
    report("Add it in the grid", connect, team, every_pair(team)[:1], None)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--database", default="", help="a PostgreSQL URL; SQLite if left out")
    parser.add_argument("--answers", type=int, default=3000)
    parser.add_argument("--agents", type=int, default=100)
    parser.add_argument("--repeats", type=int, default=10)
    options = parser.parse_args()
    with scratch_database(options.database):
        edit_answers(options.answers, options.repeats)
        edit_mesh(options.agents)


if __name__ == "__main__":
    main()
