"""How long the admin's history pages take with many turns stored.

    python -m benchmarks.admin_pages                                    # SQLite
    python -m benchmarks.admin_pages --database postgres:///postgres    # in a scratch database beside it

Every turn falls within the home page's period, which is its worst case. A time is the median of several
requests through Django's whole stack, after one to warm up. The home page is timed before and after the job
that counts past days has run.
"""

import argparse
import os
import random
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from decimal import Decimal
from typing import Any

import django

TURNS_PER_CONVERSATION = 4
SAMPLE = 500  # conversations that are made in Python; the rest are copies
DAYS = 28
WORDS = (
    "please could you help with my order invoice refund password account delivery card charged twice "
    "cannot sign in the a of yesterday today thanks still waiting plan cancel change address broken"
)


@contextmanager
def scratch_database(url: str) -> Iterator[None]:
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="handoffsite.settings",
            HANDOFF_DATA_DIR=folder,
            HANDOFF_ALLOWED_HOSTS="testserver",
            DATABASE_URL=url,
        )
        django.setup()
        from django.db import connection

        name = "handoff_admin_benchmark" if url else f"{folder}/benchmark.sqlite3"
        connection.settings_dict["TEST"]["NAME"] = name
        usual_name = connection.settings_dict["NAME"]
        connection.creation.create_test_db(verbosity=0, autoclobber=True, serialize=False)
        try:
            yield
        finally:
            connection.creation.destroy_test_db(usual_name, verbosity=0)


def store_history(turns: int) -> None:
    """The starter teams, and conversations with all the rows that real ones leave."""
    from django.db import connection, transaction

    from agents_app.teams.revisions import live_revision
    from agents_app.teams.starters import load_starter, starter_slugs

    chance = random.Random(1)
    revisions = [live_revision(load_starter(slug).pk) for slug in starter_slugs()]
    copies = max(1, turns // TURNS_PER_CONVERSATION // SAMPLE)
    step = timedelta(days=DAYS) / copies
    rows = [row for _ in range(SAMPLE) for row in conversation_rows(chance, revisions, step)]
    with transaction.atomic():
        for model in dict.fromkeys(map(type, rows)):
            model.objects.bulk_create(row for row in rows if type(row) is model)
            copy_rows(model, copies, step)
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")  # as autovacuum would have by now


def copy_rows(model: Any, copies: int, step: timedelta) -> None:
    """Each copy is one step later, and has its number at the end of its ids. The ORM would take an hour."""
    from django.db import connection

    on_postgres = connection.vendor == "postgresql"

    def copied(field: Any) -> str:
        column, kind = f'"{field.column}"', getattr(field, "target_field", field).get_internal_type()
        if kind == "UUIDField" and on_postgres:
            return f"(left({column}::text, 30) || lpad(n::text, 6, '0'))::uuid"
        if kind == "UUIDField":
            return f"substr({column}, 1, 26) || printf('%06d', n)"
        if kind == "DateTimeField" and on_postgres:
            return f"{column} + n * interval '{step.total_seconds()} seconds'"
        if kind == "DateTimeField":
            return f"datetime({column}, (n * {step.total_seconds()}) || ' seconds')"
        return f"{column} + n" if field.name in ("first_token_ms", "first_response_seconds") else column

    fields = [field for field in model._meta.concrete_fields if field is not model._meta.auto_field]
    table, columns = model._meta.db_table, ", ".join(f'"{field.column}"' for field in fields)
    connection.cursor().execute(
        f"WITH RECURSIVE copies(n) AS (SELECT 0 UNION ALL SELECT n + 1 FROM copies WHERE n + 1 < {copies})"
        f" INSERT INTO {table} ({columns}) SELECT {', '.join(map(copied, fields))}"
        f" FROM copies CROSS JOIN {table} WHERE n > 0"
    )


def conversation_rows(chance: random.Random, revisions: list[Any], step: timedelta) -> Iterator[Any]:
    from django.utils import timezone

    from agents_app.teams.revisions import spec_of
    from conversations.models import Conversation

    revision = chance.choice(revisions)
    at = timezone.now() - timedelta(days=DAYS) + step * chance.random()
    conversation = Conversation(
        team_id=revision.team_id,
        channel=chance.choices(["chat", "api", "test"], [80, 19, 1])[0],
        owner=next(iter(spec_of(revision).active_agents)),
        stored_state={"actions": [sentence(chance, 60)]},  # about as long as a real state
        usage={"model_calls": TURNS_PER_CONVERSATION, "known_cost": "0.0048"},
        cost=Decimal("0.0048"),
        answered=chance.random() < 0.9,
        rating=chance.randint(1, 5) if chance.random() < 0.2 else None,
        turn_count=TURNS_PER_CONVERSATION,
        message_count=2 * TURNS_PER_CONVERSATION,
        created_at=at,
        updated_at=at,
    )
    yield conversation
    for number in range(1, TURNS_PER_CONVERSATION + 1):
        yield from turn_rows(chance, conversation, revision, number)


def turn_rows(chance: random.Random, conversation: Any, revision: Any, number: int) -> Iterator[Any]:
    from agents_app.teams.revisions import spec_of
    from conversations.models import Escalation, Event, ModelCall, Receipt, Turn

    source = conversation.owner
    edges = spec_of(revision).open_edges(source, {})
    target = conversation.owner = chance.choice(edges).target if edges and chance.random() < 0.35 else source
    scores = {source: 0.08, target: 0.91}
    shared = {"conversation": conversation, "created_at": conversation.created_at}
    turn = Turn(
        **shared,
        number=number,
        text=sentence(chance, 14),
        reply=sentence(chance, 60),
        first_seq=conversation.last_seq + 1,
        revision=revision,
        status="failed" if chance.random() < 0.01 else "completed",
        owner=target,
        usage={"model_calls": 1, "input_tokens": 900, "output_tokens": 80, "known_cost": "0.0012"},
        routing={"from": source, "to": target, "reason": "It fits.", "sure": True, "scores": scores},
        unfitted=chance.random() < 0.03,
        first_token_ms=int(chance.lognormvariate(6.6, 0.7)),
        latency_ms=3000,
    )
    yield turn

    def event(type: str, **data: Any) -> Any:
        conversation.last_seq += 1
        return Event(conversation=conversation, turn=turn, seq=conversation.last_seq, type=type, data=data)

    yield event("message", role="user", text=turn.text)
    if target != source:
        hop = {
            "source": source,
            "target": target,
            "trigger": chance.choice(["classifier", "keyword", "agent"]),
        }
        yield event("handoff", **hop)
        yield Receipt(
            **shared,
            **hop,
            turn=turn,
            seq=conversation.last_seq,
            revision=revision,
            scores=scores,
            context="summary",
            sent={"system": sentence(chance, 400), "messages": []},
            bounced=chance.random() < 0.05,
        )
        if spec_of(revision).active_agents[target].is_desk:
            yield Escalation(**shared)
            conversation.escalated_from = conversation.escalated_from or source
            conversation.first_response_seconds = int(chance.lognormvariate(5, 1.2))
    yield event("message", role="agent", text=turn.reply, author=target)
    yield event("turn.ended", turn={"reply": turn.reply})
    model = chance.choice(["small", "large"])
    yield ModelCall(**shared, turn=turn, purpose="agent", agent=target, model=model, cost=Decimal("0.0012"))


def sentence(chance: random.Random, words: int) -> str:
    return " ".join(chance.choices(WORDS.split(), k=words))


def pages() -> dict[str, str]:
    from conversations.models import Conversation

    conversation = Conversation.objects.filter(channel="chat").latest("created_at")
    team, found = conversation.team_id, "/admin/conversations/conversation/"
    return {
        "Home": "/admin/",
        "Home, one team": f"/admin/?team={team}",
        "Home, 90 days": "/admin/?days=90",
        "Home, as a spreadsheet": "/admin/report/",
        "Conversations": found,
        "Conversations, rated 1 or 2": f"{found}?rating=unsatisfied",
        "Conversations, page 100": f"{found}?page=100",
        "Conversations, one team and agent": f"{found}?team={team}&agent={conversation.owner}",
        "Conversations, with a failure": f"{found}?days=30&happened=failure",
        "Conversations, passed to people": f"{found}?days=30&happened=escalation",
        "Conversations, by model": f"{found}?days=30&model=small",
        "Search, common words": f"{found}?q=refund+twice",
        "Search, no match": f"{found}?q=zeppelin",
        "A transcript": f"{found}{conversation.pk}/",
        "Corrections": "/admin/conversations/correction/",
        "Traffic on the map": f"/admin/teams/{team}/traffic/",
    }


def time_pages(repeats: int, only: str) -> None:
    from django.contrib.auth.models import User
    from django.test import Client

    from conversations.reports.activity import count_day, days_to_count

    client = Client()
    client.cookies["time_zone"] = "America/New_York"  # whose days are not the counted ones
    client.force_login(User.objects.create_superuser("benchmark"))
    print(f"{'Page':36}{'Queries':>8}{'Median':>11}{'Fastest':>11}{'Own CPU':>11}")
    time_page(client, "Home, before days are counted", "/admin/", repeats)
    started = time.perf_counter()
    for day in days_to_count():
        count_day(day)
    print(f"{'Counting the days, once':44}{1000 * (time.perf_counter() - started):8.0f} ms")
    for name, url in pages().items():
        if name.startswith(only):
            time_page(client, name, url, repeats)


def time_page(client: Any, name: str, url: str, repeats: int) -> None:
    from django.db import connection
    from django.test.utils import CaptureQueriesContext

    times, cpu_times = [], []
    for _ in range(repeats + 1):
        with CaptureQueriesContext(connection) as queries:
            started, cpu_started = time.perf_counter(), time.thread_time()
            assert client.get(url).status_code == 200, url
            times.append(1000 * (time.perf_counter() - started))
            cpu_times.append(1000 * (time.thread_time() - cpu_started))
    shown = statistics.median(times[1:]), min(times), statistics.median(cpu_times[1:])
    print(f"{name:36}{len(queries):8}" + "".join(f"{ms:8.0f} ms" for ms in shown))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--database", default="", help="a PostgreSQL URL; SQLite if left out")
    parser.add_argument("--turns", type=int, default=100_000)
    parser.add_argument("--repeats", type=int, default=5)
    parser.add_argument("--only", default="", help="the start of the names of pages to time, such as Home")
    options = parser.parse_args()
    with scratch_database(options.database):
        store_history(options.turns)
        print(f"{options.turns:,} turns on {'PostgreSQL' if options.database else 'SQLite'}")
        time_pages(options.repeats, options.only)


if __name__ == "__main__":
    main()
