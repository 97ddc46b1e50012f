"""How long the admin's history pages take with many turns stored.

    python -m benchmarks.admin_pages                                    # SQLite
    python -m benchmarks.admin_pages --database postgres:///postgres    # in a scratch database beside it

Every turn falls within the home page's period, which is its worst case. A time is the median of several
requests through Django's whole stack, after one to warm up.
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
BATCH = 500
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
    for done in range(0, turns // TURNS_PER_CONVERSATION, BATCH):
        count = min(BATCH, turns // TURNS_PER_CONVERSATION - done)
        share = done * TURNS_PER_CONVERSATION / turns
        rows = [row for _ in range(count) for row in conversation_rows(chance, revisions, share)]
        with transaction.atomic():
            for model in dict.fromkeys(map(type, rows)):
                model.objects.bulk_create(row for row in rows if type(row) is model)
    if connection.vendor == "postgresql":
        connection.cursor().execute("VACUUM ANALYZE")  # as autovacuum would have by now


def conversation_rows(chance: random.Random, revisions: list[Any], share: float) -> Iterator[Any]:
    from django.utils import timezone

    from agents_app.teams.revisions import spec_of
    from conversations.models import Conversation

    revision = chance.choice(revisions)
    at = timezone.now() - timedelta(days=28 * (1 - share), minutes=chance.randrange(600))
    conversation = Conversation(
        team_id=revision.team_id,
        channel=chance.choices(["chat", "api", "test"], [80, 19, 1])[0],
        owner=next(iter(spec_of(revision).active_agents)),
        stored_state={"actions": [sentence(chance, 60)]},  # about as long as a real state
        usage={"model_calls": TURNS_PER_CONVERSATION, "known_cost": "0.0048"},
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
        "Conversations": found,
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


def time_pages(repeats: int) -> None:
    from django.contrib.auth.models import User
    from django.db import connection
    from django.test import Client
    from django.test.utils import CaptureQueriesContext

    client = Client()
    client.force_login(User.objects.create_superuser("benchmark"))
    print(f"{'Page':36}{'Queries':>8}{'Median':>11}{'Fastest':>11}")
    for name, url in pages().items():
        times = []
        for _ in range(repeats + 1):
            with CaptureQueriesContext(connection) as queries:
                started = time.perf_counter()
                assert client.get(url).status_code == 200, url
                times.append(1000 * (time.perf_counter() - started))
        print(f"{name:36}{len(queries):8}{statistics.median(times[1:]):8.0f} ms{min(times):8.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--database", default="", help="a PostgreSQL URL; SQLite if left out")
    parser.add_argument("--turns", type=int, default=100_000)
    parser.add_argument("--repeats", type=int, default=5)
    options = parser.parse_args()
    with scratch_database(options.database):
        store_history(options.turns)
        print(f"{options.turns:,} turns on {'PostgreSQL' if options.database else 'SQLite'}")
        time_pages(options.repeats)


if __name__ == "__main__":
    main()
